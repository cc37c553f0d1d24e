"""Which functions and variables of the module each function or variable names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from ..syntax.containers import Container, Function
from ..syntax.declarations import Declaration, Variable
from ..syntax.describing import names_in
from ..syntax.instruction import Instruction
from ..syntax.operands import Operand
from ..syntax.statements import Alias, CallTargets, Statement
from .scopes import Scopes
from .sieve import Sieve
from .symbols import Symbol


class References:
    """A function names what it calls, accesses or takes the address of. A variable names what is
    in its initialiser, and an alias its aliasee. Each is worked out when first asked for.
    """

    def __init__(
        self, scopes: Scopes, known: Mapping[Container, Iterable[Symbol]] | None = None
    ) -> None:
        self.scopes = scopes
        self._known = known or {}  # what some functions name, where a pass has seen that already
        self.sieve = Sieve(scopes)
        self._named: dict[Symbol, list[Symbol]] = {}

    @cached_property
    def aliasees(self) -> dict[str, str]:
        aliases = self.scopes.root.owner.find_all(Alias)
        return {alias.name.name: alias.aliasee.name for alias in aliases}

    def reached(self, roots: Iterable[Symbol]) -> list[Symbol]:
        """The roots, and all that they name directly or through others, nearest first."""
        found = list(dict.fromkeys(roots))
        seen = set(found)
        for symbol in found:
            fresh = [named for named in self.named_by(symbol) if named not in seen]
            seen.update(fresh)
            found += fresh
        return found

    def named_by(self, symbol: Symbol) -> list[Symbol]:
        if symbol not in self._named:
            root = self.scopes.root
            named = dict.fromkeys(filter(None, self._mentions(symbol)))
            self._named[symbol] = [s for s in named if s.node and root.lookup(s.name) == s]
        return self._named[symbol]

    def _mentions(self, symbol: Symbol) -> Iterator[Symbol | None]:
        lookup = self.scopes.root.lookup
        if isinstance(symbol.statement, Function) and symbol.statement in self._known:
            yield from self._known[symbol.statement]
        elif isinstance(symbol.statement, Function):
            for statement, names in self.sieve.walk(symbol.statement):
                for operand in _operands_of(statement):
                    yield from map(names.__getitem__, names_in(operand))
        elif isinstance(symbol.node, Variable) and symbol.node.initializer is not None:
            yield from map(lookup, names_in(symbol.node.initializer))
        elif symbol.kind == "function" and symbol.name in self.aliasees:
            yield lookup(self.aliasees[symbol.name])


def _operands_of(statement: Statement) -> Iterable[Operand]:
    if isinstance(statement, Instruction):
        return statement.operands
    if isinstance(statement, Declaration):
        return [v.initializer for v in statement.variables if v.initializer is not None]
    return statement.targets if isinstance(statement, CallTargets) else ()
