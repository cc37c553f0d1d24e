"""PTX out of fat binaries, object files, libraries, archives and wheels. Knows no PTX grammar.

Importing this package loads nothing, so that `signatures` is cheap to ask about every input.
"""
