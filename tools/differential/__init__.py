"""Compares `ptxkit.check` with ptxas, instruction by instruction: `python -m tools.differential`."""
