"""The instruction set as data."""
