"""Programs for developing ptxkit. They are not installed with it."""
