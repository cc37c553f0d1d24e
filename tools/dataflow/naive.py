"""Each analysis straight from its definition, by searches over single instructions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from ptxkit import Function, Instruction, nodes, ops
from ptxkit.analysis import CARRY, Names, Scopes, Symbol

T = TypeVar("T", bound=Hashable)


def search(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> set[T]:
    seen = set(starts)
    pending = list(seen)
    while pending:
        fresh = set(onward(pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return seen


class Steps:
    """A node for each instruction, and one after the last for the return to the caller."""

    def __init__(self, function: Function, scopes: Scopes) -> None:
        self.instructions: list[Instruction] = []
        self._places: dict[object, int] = {}
        self._names: dict[object, Names] = {}
        for statement, names in scopes.walk(function):
            self._places[statement], self._names[statement] = len(self.instructions), names
            if isinstance(statement, Instruction):
                self.instructions.append(statement)
        self.end = len(self.instructions)
        results = {scopes[function].lookup(result.name, -1) for result in function.returns}
        self.reads = [self._registers(i, i.reads, i.effects.reads_carry) for i in self.instructions]
        self.reads.append({result for result in results if result and result.is_register})
        self.writes = [
            self._registers(i, i.writes, i.effects.writes_carry) for i in self.instructions
        ]
        self.kills = [self._killed(i) for i in self.instructions]
        self.successors = [*map(self._successors, self.instructions), set()]
        self.predecessors: list[set[int]] = [set() for _ in self.successors]
        for place, successors in enumerate(self.successors):
            for successor in successors:
                self.predecessors[successor].add(place)

    def live_before(self) -> list[set[Symbol]]:
        live: list[set[Symbol]] = [set() for _ in self.reads]
        for place, registers in enumerate(self.reads):
            for register in registers:
                pending = [place]
                while pending:
                    if register not in live[at := pending.pop()]:
                        live[at].add(register)
                        pending += self._passing(register, at)
        return live

    def definitions(self, place: int, register: Symbol) -> set[int | None]:
        """`None` is the value on entry."""
        region = search([place], lambda at: self._passing(register, at))
        before = {source for at in region for source in self.predecessors[at]}
        found: set[int | None] = {at for at in before if register in self.writes[at]}
        return found | {None} if 0 in region else found

    def _passing(self, register: Symbol, place: int) -> list[int]:
        return [at for at in self.predecessors[place] if register not in self.kills[at]]

    def _registers(
        self, instruction: Instruction, named: Iterable[str], carry: bool
    ) -> set[Symbol]:
        symbols = (self._names[instruction][name] for name in named)
        return {s for s in symbols if s and s.is_register} | ({CARRY} if carry else set())

    def _killed(self, instruction: Instruction) -> set[Symbol]:
        if instruction.guard:
            return set()
        first = instruction.operands[0].walk() if instruction.writes else ()
        parts = {
            n.base.name for n in first if isinstance(n, nodes.Component) and len(n.selector) == 1
        }
        whole = set(instruction.writes) - parts
        return self._registers(instruction, whole, instruction.effects.writes_carry)

    def _successors(self, instruction: Instruction) -> set[int]:
        names, following = self._names[instruction], {self._places[instruction] + 1}
        match instruction:
            case ops.Bra():
                taken = {self._places[_node(names, instruction.tgt)]}
            case ops.BrxIdx():
                table = _node(names, instruction.tlist)
                assert isinstance(table, nodes.BranchTargets)
                taken = {self._places[_node(self._names[table], t)] for t in _listed(table)}
            case ops.Ret():
                taken = {self.end}
            case ops.Exit() | ops.Trap():
                taken = set()
            case ops.Call():
                callee = _node(names, instruction.func or instruction.fproto or instruction.flist)
                stops = ".noreturn" in map(str, getattr(callee, "directives", ()))
                taken = set() if stops else following
            case _:
                taken = following
        return taken | following if instruction.guard else taken


def _listed(table: nodes.BranchTargets) -> Iterable[str]:
    for target in table.targets:
        endings = range(target.count.value) if isinstance(target, nodes.NameRange) else [""]
        yield from (f"{target.name}{ending}" for ending in endings)


def _node(names: Names, operand: object) -> object:
    symbol = names[str(operand)]
    return symbol and symbol.node


def dominated(
    nodes: Iterable[T], starts: list[T], onward: Callable[[T], list[T]]
) -> dict[T, set[T]]:
    """For each node, those that can no longer be reached without it."""

    def reached_without(gone: T) -> set[T]:
        return search(set(starts) - {gone}, lambda node: set(onward(node)) - {gone})

    reached = search(starts, onward)
    return {node: reached - reached_without(node) for node in nodes}
