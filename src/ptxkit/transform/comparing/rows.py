"""Statements without their local names: each becomes a shape, and the symbols that fill it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import count as counting
from itertools import takewhile

from ...analysis.scopes import Names, Scopes
from ...analysis.symbols import DIGITS, Symbol, split_number
from ...isa.spelling import spell
from ...isa.variants import variants_of
from ...syntax.comments import Comment
from ...syntax.containers import Block, Function
from ...syntax.declarations import CallPrototype, Declaration, Parameter, Signature, Variable
from ...syntax.instruction import Instruction
from ...syntax.located import Located
from ...syntax.node import Frozen, Node
from ...syntax.numbers import Float, Integer
from ...syntax.operands import Address, Guard, Name, Vector
from ...syntax.statements import (
    BranchTargets,
    CallTargets,
    Label,
    NameRange,
    Statement,
    TargetDirective,
)
from ..debug_data import DEBUG_STATEMENTS

_LOCAL = "#,"
_OF_THE_MODULE = "module"
_REGISTERS_A_STATEMENT = 8  # a range that is larger than that allows is mostly unused
_MEANINGLESS = frozenset({*DEBUG_STATEMENTS, Comment})
_NOTHING_DECLARED = Names(lambda name: None)


class Listing:
    """Row `i` stands for `nodes[i]`: a statement, or one part of a signature or declaration.

    Rows of one shape have equally many symbols. Left out are debug data, braces, labels that
    nothing names, and the declarations of registers, whose types are in `types`.
    """

    def __init__(self, statements: Iterable[Statement], scopes: Scopes) -> None:
        self.nodes: list[Located] = []
        self.shapes: list[str] = []
        self.uses: list[tuple[int, ...]] = []
        self.names: list[str] = []  # by symbol; some of these no row uses
        self.types: list[str] = []  # by symbol; empty for all but registers
        self._scopes = scopes
        self._numbers: dict[Symbol, int] = {}
        self._registers: dict[str, int] = {}  # those that a name means all through this body
        self._kinds: dict[Variable, str] = {}
        self._labels: list[tuple[int, Label]] = []
        for statement in statements:
            if isinstance(statement, Function):
                self._signature(statement.signature, statement)
            if isinstance(statement, Function | Block):
                self._number_registers(statement)
                self._body(statement)
                self._registers = {}
            elif isinstance(statement, Located):
                self._statement(statement, _NOTHING_DECLARED, is_local=False)
        self._insert_labels()

    def _body(self, container: Function | Block) -> None:
        """`Scopes.walk` written out, since this loop is most of the time that `diff` takes."""
        nodes, shapes, uses = self.nodes, self.shapes, self.uses
        register, lookup = self._registers.get, self._scopes[container].lookup
        names = Names(partial(lookup, at=-1))
        for at, statement in enumerate(container.body):
            if isinstance(statement, Instruction):
                shape, guard = opcode_shape(statement.opcode), statement.guard
                used: list[int] = []
                for operand in (guard, *statement.operands) if guard else statement.operands:
                    if type(operand) is Name and (number := register(operand.name)) is not None:
                        shape += _LOCAL
                        used.append(number)
                    else:
                        shape += self._part(operand, names, used)
                nodes.append(statement)
                shapes.append(shape)
                uses.append(tuple(used))
            elif isinstance(statement, Block):
                self._body(statement)
            elif type(statement) not in _MEANINGLESS and isinstance(statement, Located):
                names = Names(partial(lookup, at=at))
                if isinstance(statement, Label):
                    self._labels.append((len(nodes), statement))
                else:
                    self._statement(statement, names, is_local=True)

    def _number_registers(self, container: Function | Block) -> None:
        """Number whole ranges at once, where nothing can hide them: a lookup for each is slow."""
        scopes = self._scopes.within(container)
        stems = Counter([s.name.rstrip(DIGITS) for scope in scopes for s in scope.symbols])
        room = _REGISTERS_A_STATEMENT * len(container.body)
        for statement in takewhile(_names_nothing, container.body):
            if not isinstance(statement, Declaration):
                continue
            for variable in statement.variables:
                stem, count = variable.name, variable.count.value if variable.count else 0
                if 0 < count <= room and stems[stem] == 1:
                    kind = self._kind_of(variable, statement)
                    if kind and kind != _OF_THE_MODULE:
                        members = [f"{stem}{number}" for number in range(count)]
                        self._registers.update(zip(members, counting(len(self.names))))
                        self.names += members
                        self.types += [kind] * count
                        room -= count

    def _insert_labels(self) -> None:
        """Only now is it known which ones matter."""
        nodes, shapes, uses = self.nodes, self.shapes, self.uses
        self.nodes, self.shapes, self.uses = [], [], []
        done = 0
        for at, label in [*self._labels, (len(nodes), None)]:
            self.nodes += nodes[done:at]
            self.shapes += shapes[done:at]
            self.uses += uses[done:at]
            done = at
            if label and (symbol := Symbol(label.name, "label", label, label)) in self._numbers:
                self._add(label, "label", [self._numbers[symbol]])

    def _add(self, node: Located, shape: str, used: list[int]) -> None:
        self.nodes.append(node)
        self.shapes.append(shape)
        self.uses.append(tuple(used))

    def _statement(self, node: Located, names: Names, *, is_local: bool) -> None:
        used: list[int] = []
        match node:
            case Signature():
                self._signature(node, None)
            case Declaration():
                self._declaration(node, names, is_local and node.linkage is None)
            case BranchTargets() | CallTargets() | CallPrototype():
                if symbol := names[node.name]:
                    used.append(self._number(symbol))
                fields = (type(node).__name__, len(used), *_contents(node, names))
                self._add(node, self._shape(fields, names, used), used)
            case TargetDirective():
                self._add(node, _plain(tuple(sorted({*node.names} - {"debug"}))), [])
            case _:
                self._add(node, self._shape(node, names, used), used)

    def _signature(self, head: Signature, function: Function | None) -> None:
        self._add(head, _plain((head.kind, head.name, head.linkage, head.attributes)), [])
        for role, parameters in (("returns", head.returns), ("takes", head.params)):
            for parameter in parameters or ():
                symbol = Symbol(parameter.name, "parameter", parameter, function)
                used = [self._number(symbol)] if function else []
                self._add(parameter, role + _plain(parameter) + _LOCAL * len(used), used)
        for directive in head.directives:
            self._add(directive, _plain(directive), [])

    def _declaration(self, declaration: Declaration, names: Names, is_local: bool) -> None:
        storage = _plain((_storage(declaration), declaration.linkage, declaration.bank))
        for variable in declaration.variables:
            if is_local and _is_plain_register(variable, declaration):
                continue
            symbol = Symbol(variable.name, "variable", variable, declaration)
            used = [self._number(symbol)] if is_local else []
            name = None if is_local else variable.name
            fields = (name, variable.count, variable.dimensions, variable.initializer)
            shape = storage + self._shape(fields, names, used)
            self._add(only(variable, declaration), shape, used)

    def _part(self, operand: Node, names: Names, used: list[int]) -> str:
        """An operand's shape. Its symbols are added to `used`."""
        if type(operand) is Integer:
            return _integer(operand)
        if type(operand) is Name:
            return self._name(operand.name, names, used)
        if type(operand) is Guard:
            return ("@!" if operand.negated else "@") + self._name(
                operand.predicate.name, names, used
            )
        if type(operand) is Vector:
            return f"{{{''.join([self._part(item, names, used) for item in operand.items])}}}"
        if type(operand) is Address and type(operand.base) is Name and not operand.unified:
            offset = operand.offset
            if offset is None or type(offset) is Integer:
                base = self._name(operand.base.name, names, used)
                return f"[{base}{offset.value if offset else 0}]"
        return self._shape(operand, names, used)

    def _name(self, name: str, names: Names, used: list[int]) -> str:
        if name in self._registers:
            used.append(self._registers[name])
            return _LOCAL
        symbol = names[name]
        if symbol is None or symbol.kind in ("special", "function"):
            return f"{name!r},"
        if symbol.name in self._registers:  # `%r01` is `%r1`
            return self._name(symbol.name, names, used)
        node, kind, member = symbol.node, "", ""
        if isinstance(node, Variable) and isinstance(symbol.statement, Declaration):
            if node not in self._kinds:
                self._kinds[node] = self._kind_of(node, symbol.statement)
            kind = self._kinds[node]
            if kind == _OF_THE_MODULE:
                return f"{name!r},"
            if not kind and node.count is not None:  # in memory, a range keeps its order
                symbol, member = symbol._replace(name=node.name), str(split_number(name)[1])
        used.append(self._number(symbol, kind))
        return member + _LOCAL

    def _kind_of(self, variable: Variable, declaration: Declaration) -> str:
        """A local register's type, nothing for another local variable, or `_OF_THE_MODULE`."""
        member = variable.name if variable.count is None else f"{variable.name}0"
        outer = self._scopes.root.lookup(member)
        if declaration.linkage or (outer and outer.node is variable):
            return _OF_THE_MODULE
        if _is_plain_register(variable, declaration):
            return " ".join(f".{word}" for word in (declaration.vec, declaration.type) if word)
        return ""

    def _number(self, symbol: Symbol, register_type: str = "") -> int:
        number = self._numbers.setdefault(symbol, len(self.names))
        if number == len(self.names):
            self.names.append(symbol.name)
            self.types.append(register_type)
        return number

    def _shape(self, value: object, names: Names, used: list[int]) -> str:
        return _spelt(value, lambda name: self._name(name, names, used))


def only(variable: Variable, declaration: Declaration) -> Declaration:
    """A declaration of just one of its variables."""
    if len(declaration.variables) == 1:
        return declaration
    return Frozen.replace(declaration, variables=(variable,))  # without the old text


@lru_cache(maxsize=4096)
def opcode_shape(opcode: str) -> str:
    """The same for spellings that give each modifier the same role. Unknown ones stay apart."""
    mnemonic, modifiers = spell(opcode)
    readings = sorted(sorted(variant.written.items()) for variant in variants_of(opcode))
    if not readings:
        return f"{opcode} "
    roles = ";".join(".".join(modifier for _, modifier in reading) for reading in readings)
    return f"{'.'.join([mnemonic, *sorted(modifiers)])}({roles})"


def _spelt(value: object, spell_name: Callable[[str], str]) -> str:
    """A text that only equal values share. The parser limits how deep they nest."""
    match value:
        case Integer():
            return _integer(value)
        case Float():
            return f"{value.bits}f{value.width},"
        case Name():
            return spell_name(value.name)
        case Parameter():
            return _spelt((_storage(value), value.pointer, value.dimensions), spell_name)
        case Node():
            return type(value).__name__ + _spelt(value._values(), spell_name)
        case tuple():
            return f"({''.join([_spelt(item, spell_name) for item in value])})"
    return f"{value!r},"


def _integer(number: Integer) -> str:
    return f"{number.value}U," if number.text[-1] == "U" else f"{number.value},"


def _plain(value: object) -> str:
    return _spelt(value, repr)


def _storage(node: Declaration | Parameter) -> tuple[object, ...]:
    return node.space, node.vec, node.type, node.early_qualifiers + node.qualifiers


def _is_plain_register(variable: Variable, declaration: Declaration) -> bool:
    is_plain = not variable.dimensions and variable.initializer is None
    return declaration.space == "reg" and is_plain


def _names_nothing(statement: Statement) -> bool:
    if isinstance(statement, Declaration):
        return all(variable.initializer is None for variable in statement.variables)
    return type(statement) in DEBUG_STATEMENTS or isinstance(statement, Label)


def _contents(
    node: BranchTargets | CallTargets | CallPrototype, names: Names
) -> tuple[object, ...]:
    if isinstance(node, CallPrototype):
        return node.returns or (), node.params or (), node.directives
    return tuple(name for target in node.targets for name in _members(target, names))


def _members(target: Name | NameRange, names: Names) -> Iterator[Name | NameRange]:
    """A range's labels one by one, as far as they exist."""
    if isinstance(target, NameRange):
        for number in range(target.count.value):
            if names[name := f"{target.name}{number}"] is None:
                break
            yield Name(name)
        else:
            return
    yield target
