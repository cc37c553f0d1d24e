"""Makes and changes whole modules."""
