"""Rules for spec/texture.isa."""

from ..conditions import Fields

# A vector has 1, 2 or 4 elements, so three coordinates are padded to four.
_COORDINATES = {"1d": 1, "2d": 2, "a1d": 2}
_AXES = {"1d": 1, "a1d": 1, "2d": 2, "a2d": 2, "2dms": 2, "a2dms": 2}


def coordinate_counts(fields: Fields) -> str:
    """enough coordinates for the geometry, with its layer and sample."""
    return _at_least(_COORDINATES.get(fields["geom"], 4))


def offset_counts(fields: Fields) -> str:
    """at least one for each axis."""
    return _at_least(gradient_count(fields))


def gradient_count(fields: Fields) -> int:
    """one for each axis."""
    return _AXES.get(fields["geom"], 4)


def _at_least(count: int) -> str:
    """ptxas ignores surplus elements, and lets a scalar pass for any vector."""
    return "|".join(str(length) for length in (1, 2, 4) if length >= count) + "|0"
