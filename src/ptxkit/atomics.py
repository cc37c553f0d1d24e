"""From "atomic add of this type, at this scope" to the one legal instruction."""

from .transform.atomics import Selection, from_intrinsic, select

__all__ = ["Selection", "from_intrinsic", "select"]
