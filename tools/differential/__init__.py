"""Compares `ptxkit.check` with ptxas, on single instructions: `python -m tools.differential`."""
