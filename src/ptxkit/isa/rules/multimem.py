"""How much one multimem access moves."""

from __future__ import annotations

from ..conditions import Fields
from ..types import TYPES


def has_legal_size(fields: Fields) -> bool:
    """a size of 32, 64 or 128 bits"""
    return int(fields["vec"][1:] or 1) * TYPES[fields["type"]].bits in (32, 64, 128)
