"""Reads the `.isa` files. docs/spec.md describes the notation."""

from .entries import read_family
from .outline import SpecError

__all__ = ["SpecError", "read_family"]
