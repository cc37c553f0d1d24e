"""Reads the `.isa` files. docs/spec.md describes the notation."""

from .family import Family
from .outline import SpecError

__all__ = ["Family", "SpecError"]
