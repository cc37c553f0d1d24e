"""Finds instructions by mnemonic and modifiers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from ..diagnostics import PtxError
from ..diagnostics.arguments import expect
from ..syntax.containers import Block, Function, Module
from ..syntax.instruction import Instruction
from ..syntax.statements import File, Loc
from .selection import functions_like

_WORD = r"[\w:*?!\[\]-]++"
_PATTERN = re.compile(rf"\.?{_WORD}(?:\.{_WORD})*+")


class Match(NamedTuple):
    """An instruction that `grep` found, and the line of source that the last `.loc` gives it.

    `function` is `None` only in a body whose signature did not parse.
    """

    instruction: Instruction
    function: Function | None
    source_file: str | None
    source_line: int | None


def grep(
    module: Module, pattern: str, *, function: Function | str | None = None
) -> Iterator[Match]:
    """The instructions that match a pattern such as `ld.global.v4` or `*.f64`, in order.

    The first word must match the start of the opcode, and each other word some later part of it.
    `function` limits the search to one, or to those of a name, pattern or plain C++ name.
    """
    expect(module, Module, "a module")
    expect(pattern, str, "a pattern such as 'ld.global'")
    matches = opcode_test(pattern)
    everywhere = (s for s in module.body if isinstance(s, Function | Block))
    bodies = everywhere if function is None else functions_like(module, function)
    files = {s.index.value: s.path for s in module.body if isinstance(s, File)}
    return _search(bodies, matches, files)


def opcode_test(pattern: str) -> Callable[[str], bool]:
    """Whether an opcode matches a pattern. Raises `PtxError` for what is no pattern."""
    if not _PATTERN.fullmatch(pattern):
        advice = "join a mnemonic and modifiers with dots, as in `ld.global.v4` or `*.f64`"
        raise PtxError(f"{pattern[:60]!r} is not a pattern: {advice}")
    first, *rest = pattern.split(".")
    wanted = Counter(word for word in rest if word != "*")

    @cache
    def matches(opcode: str) -> bool:
        head, *parts = opcode.split(".")
        return fnmatchcase(head, first or "*") and all(
            sum(_fits(part, word) for part in parts) >= times for word, times in wanted.items()
        )

    return matches


def _fits(part: str, word: str) -> bool:
    """`shared` also stands for `shared::cta`."""
    return fnmatchcase(part, word) or fnmatchcase(part, f"{word}::*")


def _search(
    bodies: Iterable[Function | Block], matches: Callable[[str], bool], files: dict[int, str]
) -> Iterator[Match]:
    for body in bodies:
        function = body if isinstance(body, Function) else None
        file = line = None
        for statement in body.find_all((Instruction, Loc)):
            if isinstance(statement, Loc):
                number = statement.line.value  # 0 marks code that belongs to no line
                line = number if 0 < number < 1 << 32 else None
                file = files.get(statement.file.value) if line else None
            elif isinstance(statement, Instruction) and matches(statement.opcode):
                yield Match(statement, function, file, line)
