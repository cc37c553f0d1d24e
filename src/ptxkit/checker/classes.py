"""Sorts operands into classes, so that one verdict serves every instruction that looks alike.

A class is a small integer. A 10 MB module has a quarter of a million instructions, but only some
hundreds of different combinations of a spelling and classes.
"""

from __future__ import annotations

from typing import NamedTuple

from ..analysis.scopes import Scope
from ..analysis.symbols import Symbol
from ..isa.arguments import Argument
from ..isa.registers import special_registers
from ..isa.types import REGISTER_TYPES
from ..syntax.declarations import Declaration, Parameter, Variable
from ..syntax.describing import describe
from ..syntax.operands import Operand
from ..syntax.statements import Statement

UNKNOWN = Argument("name")
OPAQUE_TYPES = ("texref", "samplerref", "surfref")


class OperandClass(NamedTuple):
    """All that rules may ask about an operand. `suspect` ones are looked at one by one."""

    argument: Argument
    suspect: bool = False


class Classes:
    """The classes met in one module. For a name of class `n`, `[name+4]` is of class `~n`."""

    def __init__(self) -> None:
        self._numbers: dict[OperandClass, int] = {}
        self._classes: list[OperandClass] = []
        self._of_node: dict[object, int] = {}
        self._members: dict[str, list[str]] = {}
        self.constants: dict[int, int] = {}  # by the `id` of an operand without names
        self.undeclared = self.number(OperandClass(UNKNOWN, suspect=True))

    def __getitem__(self, number: int) -> OperandClass:
        if number >= 0:
            return self._classes[number]
        base = self._classes[~number]
        return base._replace(argument=Argument("address", items=(base.argument,)))

    def number(self, found: OperandClass) -> int:
        number = self._numbers.setdefault(found, len(self._classes))
        if number == len(self._classes):
            self._classes.append(found)
        return number

    def of_symbol(self, symbol: Symbol | None) -> int:
        if symbol is None:
            return self.undeclared
        key = symbol.kind if symbol.kind == "label" else symbol.node or symbol.name
        number = self._of_node.get(key)
        if number is None:
            found = OperandClass(argument_of(symbol), suspect=symbol.kind == "special")
            number = self._of_node[key] = self.number(found)
        return number

    def members(self, stem: str, count: int) -> list[str]:
        """The names in a range. Functions declare much the same ranges, so they are kept."""
        names = self._members.setdefault(stem, [])
        names += [f"{stem}{number}" for number in range(len(names), count)]
        return names[:count]


class NameClasses(dict[str, int]):
    """The class of each name in one scope, at the statement that the pass has come to."""

    __slots__ = ("_at", "_classes", "_last_declaration", "scope")

    def __init__(self, classes: Classes, scope: Scope) -> None:
        self._classes = classes
        self._at = -1
        self.scope = scope
        ranges = [symbol for symbol in scope.symbols if symbol.count]
        self._last_declaration = ranges[-1].statement if ranges else None

    def __missing__(self, name: str) -> int:
        if name == "WARP_SZ":
            return self._classes.number(OperandClass(Argument("imm", "s64", value=32)))
        number = self[name] = self._classes.of_symbol(self.symbol(name))
        return number

    def symbol(self, name: str) -> Symbol | None:
        return self.scope.lookup(name, self._at)

    def advance(self, at: int, statement: Statement) -> None:
        """Move to a statement that is not an instruction, and forget what it makes untrue."""
        self._at = at
        if isinstance(statement, Declaration):
            for variable in statement.variables:
                if variable.count is None:
                    self.pop(variable.name, None)
                else:
                    self.clear()
            if statement is self._last_declaration:
                self._learn_ranges()
        else:
            self.pop(getattr(statement, "name", ""), None)

    def _learn_ranges(self) -> None:
        """Most registers are used just twice, so learning them in bulk saves most of the time.

        The work is bounded by the size of the body, whatever the ranges claim.
        """
        scope, classes = self.scope, self._classes
        if scope.redeclarations:
            return
        budget = 4 * len(scope.owner.body)
        for symbol in scope.symbols:
            count = symbol.count
            if count and count <= budget and not symbol.name[-1].isdigit():
                budget -= count
                names = classes.members(symbol.name, count)
                self.update(dict.fromkeys(names, classes.of_symbol(symbol)))
        for symbol in scope.symbols:
            self.pop(symbol.name, None)

    def classify(self, operand: Operand) -> int:
        """The class of any operand, the slow way."""
        classes = self._classes
        seen: list[OperandClass] = []

        def lookup(name: str) -> Argument:
            seen.append(classes[self[name]])
            return seen[-1].argument

        argument = describe(operand, lookup)
        number = classes.number(OperandClass(argument, any(found.suspect for found in seen)))
        if not seen:
            classes.constants[id(operand)] = number
        return number


def argument_of(symbol: Symbol) -> Argument:
    """What a symbol is to the instruction set."""
    if symbol.kind == "special":
        return special_registers()[symbol.name].argument
    typed, node = symbol.typed, symbol.node
    if typed is None or not isinstance(node, Variable | Parameter):
        return Argument("func" if symbol.kind == "function" else symbol.kind)
    if typed.type in OPAQUE_TYPES:
        return Argument(typed.type, space=typed.space, array=bool(node.dimensions))
    if typed.type not in REGISTER_TYPES:
        return UNKNOWN
    length = {"v2": 2, "v4": 4, "v8": 8}.get(typed.vec or "", 0)
    if typed.space == "reg":
        return Argument("reg", typed.type, length)
    return Argument("var", typed.type, length, typed.space, array=bool(node.dimensions))
