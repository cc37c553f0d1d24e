"""Writes all that is generated from the spec: `python -m tools.generate`."""
