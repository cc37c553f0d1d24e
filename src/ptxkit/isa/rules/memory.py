"""How much one load or store moves."""

from __future__ import annotations

from ..conditions import Fields
from ..types import TYPES


def _bits(fields: Fields) -> int:
    return int(fields["vec"][1:] or 1) * TYPES[fields["type"]].bits


def moves_256_bits(fields: Fields) -> bool:
    """a 256-bit vector"""
    return _bits(fields) == 256


def too_wide(fields: Fields) -> bool:
    """a vector of more than 256 bits"""
    return _bits(fields) > 256
