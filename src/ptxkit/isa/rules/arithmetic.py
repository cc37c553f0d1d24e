"""Rules for spec/arithmetic.isa."""

from ..conditions import Fields


def doubled(fields: Fields) -> str:
    """twice as wide as `type`."""
    return fields["type"][0] + str(2 * int(fields["type"][1:]))


def accumulator(fields: Fields) -> str:
    """`u32` if both sources are unsigned, else `s32`."""
    return "u32" if fields["atype"] == fields["btype"] == "u32" else "s32"
