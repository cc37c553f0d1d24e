"""What all rules share while one module is checked: its scopes, its header and the findings."""

from __future__ import annotations

from typing import Literal

from ..analysis.scopes import Scopes
from ..analysis.symbols import Symbol
from ..diagnostics import Diagnostic, Note, Severity, Span
from ..isa.gates import Gate, Header
from ..isa.judge import is_met, unmet
from ..isa.problem import Problem
from ..syntax.containers import Module
from ..syntax.statements import Statement
from .places import Place, Places
from .uses import Needs, Use, requirement


class Review:
    """`header` is `None` where the module's own is unusable; then no gate is judged."""

    def __init__(self, module: Module, *, collecting: bool = False) -> None:
        self.module = module
        self.scopes = Scopes(module)
        self.places = Places()
        self.header: Header | None = None
        self.options: frozenset[str] = frozenset()
        self.address_size = module.address_size
        self.diagnostics: list[Diagnostic] = []
        self.collecting = collecting
        self.uses: dict[tuple[str, tuple[Needs, ...]], Use] = {}
        self._verdicts: dict[tuple[str, Needs], Problem | None] = {}

    def error(
        self,
        code: str,
        message: str,
        statement: Statement | None,
        at: Place = None,
        *,
        help: str | None = None,
        notes: tuple[Note, ...] = (),
        severity: Severity = "error",
    ) -> None:
        """Report a fault of a statement. `at` narrows the caret to a part of it."""
        span, later = self.places.find(statement, at)
        if later:
            notes = (Note("here, on a later line of the statement", later), *notes)
        self.diagnostics.append(Diagnostic(code, message, span, help, severity, notes))

    def warn(
        self,
        code: str,
        message: str,
        statement: Statement | None,
        at: Place = None,
        *,
        help: str | None = None,
    ) -> None:
        self.error(code, message, statement, at, help=help, severity="warning")

    def report(
        self, problem: Problem, statement: Statement, at: Place = None, notes: tuple[Note, ...] = ()
    ) -> None:
        """Give a problem from the instruction set its place."""
        code, message, severity = problem.code, problem.message, problem.severity
        self.error(code, message, statement, at, help=problem.help, notes=notes, severity=severity)

    def gate(
        self,
        subject: str,
        gate: str | Gate,
        statement: Statement,
        at: Place = None,
        *,
        verb: Literal["needs", "removed", "deprecated"] = "needs",
    ) -> bool:
        """Judge a feature against the header, and say whether it is allowed.

        Every rule that depends on the version or target goes through here, so that `uses` is whole.
        """
        needs = (requirement(gate, verb),)
        if self.collecting:
            self.use(subject, (needs,)).statements.append(statement)
        if self.header is None or is_met(needs[0], self.header.version, self.header.target):
            return True
        problem = self._verdicts.get((subject, needs))
        if problem is None:
            problem = self._verdicts[subject, needs] = unmet(subject, needs[0], self.header)
        self.report(problem, statement, at)
        return problem.severity != "error"

    def use(self, subject: str, alternatives: tuple[Needs, ...]) -> Use:
        return self.uses.setdefault((subject, alternatives), Use(subject, alternatives, []))

    def declared(self, symbol: Symbol | None, how: str = "is declared here") -> tuple[Note, ...]:
        """A note that points at a symbol's declaration, if that has a place."""
        span: Span | None = symbol and self.places.of_name(symbol)
        return (Note(f"{quoted(symbol.name)} {how}", span),) if symbol and span else ()


def quoted(thing: object) -> str:
    """A user's text for a message, cut short if it is very long."""
    text = str(thing)
    return f"`{text}`" if len(text) <= 100 else f"`{text[:70]} ... {text[-25:]}`"
