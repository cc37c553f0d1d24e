"""Refuses an argument of the wrong Python type where it enters, in the caller's own terms."""

from __future__ import annotations

from types import UnionType

from .errors import PtxError


class WrongType(PtxError, TypeError):
    """A public function was given another kind of object than it takes."""


def expect(value: object, kind: type | UnionType, wanted: str) -> None:
    """`wanted` says what the caller should have given, such as "a module"."""
    if not isinstance(value, kind):
        raise WrongType(f"expected {wanted}, not {type(value).__name__}")
