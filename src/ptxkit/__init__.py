"""Read, check, build and write NVIDIA PTX."""

__version__ = "0.1.0"
