"""Hold every command to the stated limits. `python -m tools.limits --help` says how."""
