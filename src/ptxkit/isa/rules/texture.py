"""Rules for spec/texture.isa."""

from ..arguments import Argument
from ..conditions import Fields, Operands

# A vector has 1, 2 or 4 elements, so three coordinates are padded to four.
_COORDINATES = {"1d": 1, "2d": 2, "a1d": 2}
_AXES = {"1d": 1, "a1d": 1, "2d": 2, "a2d": 2, "2dms": 2, "a2dms": 2}


def coordinate_counts(fields: Fields) -> str:
    """at least one for each axis, layer and sample"""
    return _at_least(_COORDINATES.get(fields["geom"], 4))


def offset_counts(fields: Fields) -> str:
    """at least one for each axis"""
    return _at_least(gradient_count(fields))


def gradient_count(fields: Fields) -> int:
    """one for each axis"""
    return _AXES.get(fields["geom"], 4)


def float_layer(fields: Fields, operands: Operands) -> bool:
    """a float as the first of several coordinates"""
    return any(first.type in ("f32", "f64") for first in operands["c"].items[:1])


def depth_as_offset(fields: Fields, operands: Operands) -> bool:
    """a last scalar that ptxas reads as a depth"""
    offset = operands.get("e")
    if offset is None or "f" in operands:
        return False
    if offset.kind == "name":
        return fields["ctype"] == "f32" and fields["geom"] != "3d"
    return _may_be_depth(offset)


def misread_when_unified(fields: Fields, operands: Operands) -> bool:
    """operands that ptxas refuses once it has taken the sampler for the coordinates

    In unified mode it judges each later operand by the role of the one that follows it.
    """
    geom = fields["geom"]
    if "dpdx" in operands and _length(operands["c"]) != gradient_count(fields):
        return True
    roles = (
        ("dpdy", "e", "f") if "dpdy" in operands else ("lod" if "lod" in operands else "c", *"ef")
    )
    extras = [operands[role] for role in roles if role in operands]
    if geom.endswith("cube") and _length(extras[0]):
        return True
    if len(extras) > 2:
        return False
    has_depth = _may_be_depth(extras[-1])
    if has_depth and geom in ("3d", "2dms", "a2dms"):
        return True
    if length := _length(extras[0]):
        return length < gradient_count(fields)
    return not has_depth


def _may_be_depth(argument: Argument) -> bool:
    scalar = argument.kind in ("reg", "imm") and not _length(argument)
    return scalar and argument.type in ("b32", "f32", "f64")


def _length(argument: Argument) -> int:
    return len(argument.items) or (0 if argument.selector else argument.length)


def _at_least(count: int) -> str:
    """ptxas ignores surplus elements, and lets a scalar pass for any vector."""
    return "|".join(str(length) for length in (1, 2, 4) if length >= count) + "|0"
