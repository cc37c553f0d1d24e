"""Short programs that use ptxkit. Each runs by itself."""
