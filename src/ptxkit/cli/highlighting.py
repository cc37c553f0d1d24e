"""Colours for a terminal. Whatever is painted is first made unable to steer it."""

from __future__ import annotations

import re

from ..diagnostics.render import printable
from ..isa.index import FAMILY_OF
from ..syntax.lexer import token_pattern

_STYLES = {
    "opcode": "1;34",
    "dotted": "35",
    "register": "36",
    "label": "1",
    "integer": "33",
    "float": "33",
    "string": "32",
    "comment": "2",
    "marker": "2",
    "invalid": "31",
    "file": "35",
    "number": "32",
    "heading": "36",
    "-": "31",
    "+": "32",
}
_FIRST_WORDS = {mnemonic.partition(".")[0] for mnemonic in FAMILY_OF}
_UNUSUAL = re.compile(r"[^ -~\t\n\r]+|\r(?!\n)")


def harmless(text: str) -> str:
    """`printable` for several lines: tabs and line endings stay."""
    return _UNUSUAL.sub(lambda match: printable(match[0]), text)


def paint(role: str, text: str) -> str:
    """Text in the colour of a role. Each line stands alone, as pagers want it."""
    text, style = harmless(text), _STYLES.get(role)
    if style is None:
        return text
    return "\n".join(line and f"\x1b[{style}m{line}\x1b[0m" for line in text.split("\n"))


def unpainted(role: str, text: str) -> str:
    return harmless(text)


def highlight(text: str) -> str:
    """PTX in colour. It need not be whole or valid."""
    parts = []
    previous = ""  # the role of the last token, or for punctuation its text
    for match in token_pattern().finditer(text):
        role, token = str(match.lastgroup), match[0]
        if role == "dotted" and previous == "opcode":
            role = previous
        elif role == "name":
            role = _role_of_name(token, text[match.end() : match.end() + 1], previous)
        if role not in ("space", "comment"):
            previous = token if role == "punctuation" else role
        parts.append(paint(role, token))
    return "".join(parts)


def _role_of_name(name: str, following: str, previous: str) -> str:
    if following == ":":
        return "label"
    # Opcodes are not reserved: `add.s32 add, ld, mov;` is legal.
    if name in _FIRST_WORDS and previous not in ("opcode", "dotted", ",", "[", "(", "@", "!"):
        return "opcode"
    return "register" if name.startswith("%") else "name"
