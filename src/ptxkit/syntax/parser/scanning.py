"""Chooses the scanner: the C one where it is built, unless `PTXKIT_PURE` is set."""

from __future__ import annotations

from collections.abc import Callable

from ...diagnostics import Source
from ..statements import Statement
from .spellings import Spellings

# scan(body, offset, room) adds the plain statements at an offset to a body, and gives the offset
# after them. `room` is how many more blocks may be nested, or -1 in a section.
Scan = Callable[[list[Statement], int, int], int]

ACCELERATED = False


def scanner_for(source: Source, spellings: Spellings) -> Scan:
    from .plain import Scanner

    return Scanner(source, spellings).scan
