"""Holds the graph and data-flow analyses to naive references: `python -m tools.dataflow`."""
