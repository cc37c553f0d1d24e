"""Tokens, nodes, parser, printer and JSON. Does not know whether a program is legal."""
