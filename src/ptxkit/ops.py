# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
"""A typed class for every mnemonic."""

from .syntax.ops import (
    Bra,
    BrxIdx,
    Call,
    Exit,
    Mad,
    Ret,
)

__all__ = [
    "Bra",
    "BrxIdx",
    "Call",
    "Exit",
    "Mad",
    "Ret",
]
