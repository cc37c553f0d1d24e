"""Rules for spec/video.isa."""

from ..arguments import COMPONENTS
from ..conditions import Fields, Operands


def has_component(fields: Fields, operands: Operands) -> bool:
    """A component of a vector as an operand."""
    return any(operand.selector in COMPONENTS for operand in operands.values())
