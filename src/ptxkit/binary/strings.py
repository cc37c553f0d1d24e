"""PTX that a program keeps as a C string, to hand to the driver."""

from __future__ import annotations

import re
from collections.abc import Generator

from .findings import MAX_ENTRY_SIZE, Finding, Stored, check_size
from .regions import Region
from .signatures import FAT_BINARY

OPENING = b".version"

_GAP = rb"(?:\s|//[^\n]*+|/\*(?s:.*?)\*/)*+"
_HEADER = re.compile(
    rb"\.version\s++(\d{1,3}\.\d{1,3})%b\.target\s[\w\s,]*?\b(?:sm|compute)_(\d{2,4}[af]?)\b" % _GAP
)
_COMMENTS = re.compile(_GAP)
_NOT_TEXT = re.compile(rb"[\0-\x08\x0e-\x1f]")
_LONGEST_HEADER = 1 << 10
_LONGEST_PREAMBLE = 1 << 16


def header_at(region: Region, place: int) -> re.Match[bytes] | None:
    return _HEADER.match(region.read(place, _LONGEST_HEADER))


def read(
    region: Region, place: int, header: re.Match[bytes], floor: int
) -> Generator[Finding, None, int]:
    """The module around a header, from `floor` at the earliest. Returns where to search on from."""
    floor = max(floor, place - _LONGEST_PREAMBLE)
    preamble = _preamble(region.read(floor, place - floor))
    pieces, end = [preamble], place
    for _, chunk in region.chunks(place):
        stop = _NOT_TEXT.search(chunk)
        piece = chunk[: stop.start()] if stop else chunk
        end += len(piece)
        if end - place <= MAX_ENTRY_SIZE:
            pieces.append(piece)
        if stop:
            break
    size = len(preamble) + end - place
    is_whole_file = size == region.size
    if is_whole_file or (region.read(end, 1) == b"\0" and _ends_well(b"".join(pieces[-2:]))):

        def load() -> bytes:
            check_size(size)
            return b"".join(pieces)

        yield Stored("", f"sm_{header[2].decode()}", header[1].decode(), "none", size, load)
        return end
    return end - len(FAT_BINARY)  # those bytes pass for text


def _preamble(before: bytes) -> bytes:
    """The comments and blank lines that `before` ends with. Other data may touch their start."""
    stop = _NOT_TEXT.search(before[::-1])
    text = before[len(before) - stop.start() :] if stop else before
    for start in (0, text.find(b"/*"), text.find(b"//")):
        if start >= 0 and _COMMENTS.fullmatch(text, start):
            return text[start:]
    return text[len(text.rstrip()) :]


def _ends_well(tail: bytes) -> bool:
    """Whether a text ends as a module does, unlike a template's header or compressed data."""
    line = tail.rstrip().rpartition(b"\n")[2].strip()
    return line.endswith((b"}", b";", b"*/")) or b"//" in line or line.startswith((b".file", b"@@"))
