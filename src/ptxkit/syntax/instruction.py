"""The instruction node: the base of every class in `ops`."""

from __future__ import annotations

from ..isa.spelling import spell
from .operands import Guard, Operand
from .statements import SimpleStatement


class Instruction(SimpleStatement):
    """`@guard opcode operands;`."""

    __slots__ = ("guard", "opcode", "operands")
    _fields = ("opcode", "operands", "guard")
    opcode: str
    operands: tuple[Operand, ...]
    guard: Guard | None

    @property
    def mnemonic(self) -> str:
        return spell(self.opcode).mnemonic

    @property
    def modifiers(self) -> tuple[str, ...]:
        return spell(self.opcode).modifiers


def class_of(opcode: str) -> type[Instruction]:
    """The class for a spelling such as `ld.global.f32`: its mnemonic alone decides."""
    return Instruction
