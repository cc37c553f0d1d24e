"""Operands that do not survive where ptxas expands an instruction into others.

It pastes their text into a template, in which only simple operands parse.
"""

from collections.abc import Iterator

from ..arguments import COMPONENTS, Argument
from ..conditions import Fields, Operands
from ..types import TYPES


def compound_operand(fields: Fields, operands: Operands) -> bool:
    """An operand like `r+1`, `v.x` or a function."""
    return any(
        (value.offset and value.kind != "address")
        or value.selector in COMPONENTS
        or value.kind == "func"
        for value in (*operands.values(), *_elements(operands))
    )


def unmovable_element(fields: Fields, operands: Operands) -> bool:
    """A predicate or a part like `r.b0` in a vector."""
    return any(item.type == "pred" or item.has_video_selector for item in _elements(operands))


def narrow_special_address(fields: Fields, operands: Operands) -> bool:
    """An address in a special register of less than 64 bits."""
    bases = (operand.items[0] for operand in operands.values() if operand.kind == "address")
    return any(base.kind == "sreg" and TYPES[base.type].bits < 64 for base in bases)


def _elements(operands: Operands) -> Iterator[Argument]:
    return (item for value in operands.values() if value.kind == "vector" for item in value.items)
