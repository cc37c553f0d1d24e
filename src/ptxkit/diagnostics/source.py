"""A text with a name, and stretches of it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple


class Source:
    """The text of one file. Line numbers are worked out when first asked for."""

    __slots__ = ("__weakref__", "_line_starts", "name", "text")

    def __init__(self, text: str, name: str = "<string>") -> None:
        self.text = text
        self.name = name
        self._line_starts: Sequence[int] | None = None

    def __repr__(self) -> str:
        return f"<Source {self.name}>"

    def __reduce__(self) -> tuple[type[Source], tuple[str, str]]:
        return Source, (self.text, self.name)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        starts = self._starts()
        line = bisect_right(starts, offset, hi=len(starts) - 1)
        return line, offset - starts[line - 1] + 1

    def line_bounds(self, line: int) -> tuple[int, int]:
        """The offsets at which a line starts and ends, without its line feed."""
        starts = self._starts()
        return starts[line - 1], starts[line] - 1

    def _starts(self) -> Sequence[int]:
        if self._line_starts is None:
            from array import array  # a fifth of the memory of a list, for millions of lines

            starts = array("q", [0])
            starts.extend(map(re.Match.end, re.finditer("\n", self.text)))
            starts.append(len(self.text) + 1)
            self._line_starts = starts
        return self._line_starts


class Span(NamedTuple):
    """The characters `start:end` of a source. Lines and columns count from 1."""

    source: Source
    start: int
    end: int

    @property
    def file(self) -> str:
        return self.source.name

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.position(self.start)[1]

    @property
    def end_line(self) -> int:
        return self.source.position(self.end)[0]

    @property
    def end_column(self) -> int:
        """The column just after the last character."""
        return self.source.position(self.end)[1]

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def __repr__(self) -> str:
        return f"<Span {self}-{self.end_line}:{self.end_column}>"
