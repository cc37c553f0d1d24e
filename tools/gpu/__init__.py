"""Runs built and rewritten kernels on a GPU: `python -m tools.gpu`. It needs only the driver."""
