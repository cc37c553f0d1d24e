"""Numbers the members of register ranges all at once, since a lookup for each name is slow."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count, takewhile

from ..syntax.containers import Block
from ..syntax.declarations import Declaration
from ..syntax.instruction import Instruction
from ..syntax.ranges import is_listable, members
from ..syntax.statements import BranchTargets, CallTargets, Statement
from .scopes import Scope
from .symbols import Symbol

Reserve = Callable[[Symbol, list[str]], int | None]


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
        if everywhere and symbol.is_register and length <= budget and is_listable(stem):
            budget -= length
            names = members(stem, length)
            if (first := reserve(symbol, names)) is not None:
                numbers.update(zip(names, count(first)))
    for inner in scopes:
        for symbol in inner.symbols:
            numbers.pop(symbol.name, None)
    return numbers


def _names_nothing(statement: Statement) -> bool:
    if isinstance(statement, Declaration):
        return all(variable.initializer is None for variable in statement.variables)
    return not isinstance(statement, Instruction | Block | BranchTargets | CallTargets)
