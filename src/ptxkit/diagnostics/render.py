"""A diagnostic as people read it: the message, the line, and carets under the fault."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable

from .diagnostic import Diagnostic
from .source import Span

_LONGEST_LINE = 160
_CONTEXT = 60  # characters kept before the caret when a line is cut
_TAB = "    "
_CUT = "..."
_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36", "frame": "1;34", "strong": "1"}
_UNUSUAL = re.compile(r"[^ -~]")

Paint = Callable[[str, str], str]


def render(diagnostic: Diagnostic, *, color: bool = False) -> str:
    """The text form, with no line feed at its end. `color` adds terminal escapes."""
    paint = _colored if color else _plain
    severity, span = diagnostic.severity, diagnostic.span
    spans = [span, *(note.span for note in diagnostic.notes)]
    margin = " " * max((len(str(s.line)) for s in spans if s), default=1)

    title = paint(severity, f"{severity}[{diagnostic.code}]")
    lines = [title + paint("strong", f": {printable(diagnostic.message)}")]
    if span:
        lines += _excerpt(span, severity, margin, paint)
    remarks = [("note", note.message) for note in diagnostic.notes if note.span is None]
    if diagnostic.help:
        remarks.append(("help", diagnostic.help))
    for label, remark in remarks:
        lines.append(
            f"{margin} {paint('frame', '=')} {paint('strong', label)}: {printable(remark)}"
        )
    for note in diagnostic.notes:
        if note.span:
            lines.append(f"{paint('note', 'note')}: {printable(note.message)}")
            lines += _excerpt(note.span, "note", margin, paint)
    return "\n".join(lines)


def printable(text: str) -> str:
    """Text that cannot steer a terminal: control characters and stray bytes become escapes."""
    return text if text.isprintable() else _UNUSUAL.sub(_escape, text)


def _escape(match: re.Match[str]) -> str:
    character = match[0]
    if character.isprintable():
        return character
    if "\udc80" <= character <= "\udcff":  # a byte that was not UTF-8
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode()


def _excerpt(span: Span, style: str, margin: str, paint: Paint) -> list[str]:
    before, marked, after = (printable(part.replace("\t", _TAB)) for part in _line_of(span))
    carets = ("-" if style == "note" else "^") * max(_width(marked), 1)
    bar, number = paint("frame", "|"), paint("frame", str(span.line).rjust(len(margin)))
    return [
        f"{margin}{paint('frame', '-->')} {printable(str(span))}",
        f"{margin} {bar}",
        f"{number} {bar} {before}{marked}{after}".rstrip(),
        f"{margin} {bar} {' ' * _width(before)}{paint(style, carets)}",
    ]


def _line_of(span: Span) -> tuple[str, str, str]:
    """A span's first line: what comes before the span, the span, and what follows."""
    text = span.source.text
    first, far = span.start - span.column + 1, min(span.start + 2 * _LONGEST_LINE, len(text))
    last = text.find("\n", span.start, far)
    last = far if last < 0 else last
    if last > first and text[last - 1] == "\r":
        last -= 1
    start = min(span.start, last)
    left, right = first, last
    if last - first > _LONGEST_LINE:
        left = max(first, start - _CONTEXT)
        right = min(last, left + _LONGEST_LINE)
    end = max(start, min(span.end, right))
    return (
        _CUT * (left > first) + text[left:start],
        text[start:end],
        text[end:right] + _CUT * (right < last),
    )


def _width(text: str) -> int:
    """How many terminal cells printable text takes."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def _plain(style: str, text: str) -> str:
    return text


def _colored(style: str, text: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
