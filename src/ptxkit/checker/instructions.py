"""Judges instructions: each combination of a spelling and operand classes once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ..diagnostics import Note, Span
from ..isa.arguments import Argument
from ..isa.binding import bind
from ..isa.conditions import BY_MODIFIERS
from ..isa.judge import judge
from ..isa.problem import Problem
from ..isa.registers import special_registers
from ..isa.variants import variants_of
from ..syntax.describing import names_in
from ..syntax.instruction import Instruction
from ..syntax.lexer import tokens_in
from ..syntax.numbers import Integer
from ..syntax.operands import Address, Guard, Name
from ..syntax.statements import Statement
from .classes import UNKNOWN, Classes, NameClasses
from .review import Review, quoted
from .uses import Use

_VERDICT = None  # the key under which a node of the trie keeps its verdict


class _Verdict(NamedTuple):
    """What is left to do for each instruction of one kind."""

    problems: list[Problem]
    suspect: bool
    use: Use | None


class _Trie(dict[Any, Any]):
    """From the spelling, then each operand's class in turn, to a verdict."""

    __slots__ = ()

    def __missing__(self, key: object) -> _Trie:
        node = self[key] = _Trie()
        return node


class InstructionRules:
    def __init__(self, review: Review) -> None:
        self.review = review
        self.classes = Classes()
        self._trie = _Trie()
        self._predicates: set[int] = set()

    def review_run(
        self, statements: Iterator[tuple[int, Statement]], names: NameClasses
    ) -> tuple[int, Statement] | None:
        """Judge instructions up to the next statement of another kind, and return that."""
        trie, constants, predicates = self._trie, self.classes.constants, self._predicates
        for at, statement in statements:
            if not isinstance(statement, Instruction):
                return at, statement
            node = trie[statement.opcode]
            for operand in statement.operands:
                if type(operand) is Name:
                    node = node[names[operand.name]]
                elif (
                    type(operand) is Address
                    and type(operand.base) is Name
                    and (operand.offset is None or type(operand.offset) is Integer)
                    and not operand.unified
                ):
                    node = node[~names[operand.base.name]]
                else:
                    node = node[constants.get(id(operand)) or names.classify(operand)]
            guard = statement.guard
            if guard is not None and names[guard.predicate.name] not in predicates:
                self._review_guard(statement, guard, names)
            if node.get(_VERDICT, True):
                self._review(statement, node, names)
        return None

    def _review(self, instruction: Instruction, node: _Trie, names: NameClasses) -> None:
        verdict = node.get(_VERDICT)
        if verdict is None:
            verdict = self._judge(instruction, names)
            node[_VERDICT] = verdict if any(verdict) else False
        if verdict.use:
            verdict.use.statements.append(instruction)
        if verdict.suspect and not self._review_names(instruction, names):
            return
        for problem in verdict.problems:
            self._report(problem, instruction, names)

    def _judge(self, instruction: Instruction, names: NameClasses) -> _Verdict:
        review, opcode = self.review, instruction.opcode
        found = [self.classes[names.classify(operand)] for operand in instruction.operands]
        arguments = tuple([item.argument for item in found])
        if not _asks_for_values(opcode):
            arguments = tuple([_without_values(argument) for argument in arguments])
        problems = judge(opcode, arguments, review.header)
        use = self._use(opcode, arguments) if review.collecting else None
        return _Verdict(problems, any(item.suspect for item in found), use)

    def _use(self, opcode: str, arguments: tuple[Argument, ...]) -> Use | None:
        bindings = bind(opcode, arguments)
        if isinstance(bindings, Problem):
            return None
        alternatives = []
        for binding in bindings:
            facts = binding.facts._replace(options=self.review.options)
            alternatives.append(tuple(r for r in binding.requirements if r.condition.holds(facts)))
        return self.review.use(f"`{opcode}`", tuple(alternatives)) if all(alternatives) else None

    def _review_names(self, instruction: Instruction, names: NameClasses) -> bool:
        """Whether all are declared."""
        declared = True
        for index, operand in enumerate(instruction.operands):
            for name in dict.fromkeys(names_in(operand)):
                if self.classes[names[name]].suspect:
                    declared &= self._review_name(name, instruction, names)
        return declared

    def _review_name(self, name: str, instruction: Instruction, names: NameClasses) -> bool:
        symbol = names.symbol(name)
        if symbol is None:
            self.review.error(
                "name-undeclared", f"{quoted(name)} is not declared", instruction, name
            )
        elif symbol.kind == "special":
            self.review.gate(f"`{name}`", special_registers()[name].gate, instruction, name)
        return symbol is not None

    def _review_guard(self, instruction: Instruction, guard: Guard, names: NameClasses) -> None:
        number = names[guard.name]
        argument, suspect = self.classes[number]
        if suspect and not self._review_name(guard.name, instruction, names):
            return
        is_predicate = argument.kind in ("reg", "sreg") and argument.type == "pred"
        if not is_predicate and argument != UNKNOWN:
            message = f"a guard is a `.pred` register, but {quoted(guard.name)} is {argument}"
            notes = self.review.declared(names.symbol(guard.name))
            self.review.error("guard-invalid", message, instruction, guard.name, notes=notes)
        elif not suspect:
            self._predicates.add(number)

    def _report(self, problem: Problem, instruction: Instruction, names: NameClasses) -> None:
        notes: tuple[Note, ...] = ()
        if problem.operand is None:
            at = self._in_opcode(instruction, problem.modifier)
        else:
            operand = instruction.operands[problem.operand]
            at, problem = instruction.operand_span(problem.operand), problem.about(str(operand))
            mentioned = names_in(operand)
            if len(mentioned) == 1 and problem.code != "operand-count":
                notes = self.review.declared(names.symbol(mentioned[0]))
        self.review.report(problem, instruction, at, notes)

    def _in_opcode(self, instruction: Instruction, modifier: str | None) -> Span | None:
        """The last modifier of that name, or else the whole opcode."""
        whole = self.review.places.of(instruction)
        if whole is None:
            return None
        skipped = (2 + instruction.guard.negated) if instruction.guard else 0
        start, end, length, found = None, whole.end, 0, None
        for token in tokens_in(whole):
            if token.kind in ("space", "comment", "marker") or token.span is None:
                continue
            if skipped:
                skipped -= 1
                continue
            start, end = token.span.start if start is None else start, token.span.end
            if token.text.removeprefix(".") == modifier:
                found = token.span
            length += len(token.text)
            if length >= len(instruction.opcode):
                break
        return found or Span(whole.source, whole.start if start is None else start, end)


@lru_cache(maxsize=4096)
def _asks_for_values(opcode: str) -> bool:
    """Whether any rule for this spelling can tell one integer from another."""
    for variant in variants_of(opcode):
        form = variant.form
        conditions = [c for rule in form.constraints for c in (rule.test, rule.condition)]
        conditions += [requirement.condition for requirement in form.requirements]
        terms = (term for c in conditions for terms in c.alternatives for term in terms)
        if any(expected.spec.values for expected in variant.operands.values()) or any(
            term.rule and term.stage > BY_MODIFIERS for term in terms
        ):
            return True
    return False


def _without_values(argument: Argument) -> Argument:
    if argument.items:
        return argument._replace(items=tuple(map(_without_values, argument.items)))
    return argument if argument.value is None else argument._replace(value=None)
