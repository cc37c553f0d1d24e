"""Numbers the members of register ranges all at once, since a lookup for each name is slow."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import count, takewhile

from ..syntax.containers import Block
from ..syntax.declarations import Declaration
from ..syntax.instruction import Instruction
from ..syntax.statements import BranchTargets, CallTargets, Statement
from .scopes import Scope
from .symbols import DIGITS, Symbol

Reserve = Callable[[Symbol, list[str]], int | None]

_LONGEST_STEM = 32  # or the names of its members could take far more room than the text
_RUN = 128


def fixed_numbers(scope: Scope, budget: int, reserve: Reserve) -> dict[str, int]:
    """For the names that mean the same register throughout a scope, which is nearly all of them.

    `reserve` gets a range and its members, and gives the first one's number, or `None` to pass.
    Ranges with more members than the `budget` has left are mostly unused, and are left out.
    """
    scopes = [scope]
    for outer in scopes:
        scopes += outer.children
    inner_stems = {symbol.name for inner in scopes[1:] for symbol in inner._range_symbols}
    head = set(takewhile(_names_nothing, scope.owner.body))
    numbers: dict[str, int] = {}
    for symbol in scope._range_symbols:
        stem, length = symbol.name, symbol.count or 0
        everywhere = symbol.statement in head and stem not in inner_stems
        is_modest = length <= budget and len(stem) <= _LONGEST_STEM
        if everywhere and is_modest and symbol.is_register and stem[-1] not in DIGITS:
            budget -= length
            members = _members(stem, length)
            if (first := reserve(symbol, members)) is not None:
                numbers.update(zip(members, count(first)))
    for inner in scopes:
        for symbol in inner.symbols:
            numbers.pop(symbol.name, None)
    return numbers


def _members(stem: str, length: int) -> list[str]:
    """One function after another declares the same ones, so whole runs of them are remembered."""
    members: list[str] = []
    while len(members) + _RUN <= length:
        members += _run(stem, len(members))
    return members + [f"{stem}{number}" for number in range(len(members), length)]


@lru_cache(maxsize=512)
def _run(stem: str, start: int) -> tuple[str, ...]:
    return tuple([f"{stem}{number}" for number in range(start, start + _RUN)])


def _names_nothing(statement: Statement) -> bool:
    if isinstance(statement, Declaration):
        return all(variable.initializer is None for variable in statement.variables)
    return not isinstance(statement, Instruction | Block | BranchTargets | CallTargets)
