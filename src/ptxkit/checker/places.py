"""Where carets go. Nothing here runs until there is something to report."""

from __future__ import annotations

from ..analysis.symbols import Symbol
from ..diagnostics import Span
from ..syntax.containers import Function
from ..syntax.lexer import tokens_in
from ..syntax.located import Located
from ..syntax.statements import Statement

# A part of a statement: a stretch, a node with a place of its own, or the text of a token.
Place = Span | Located | str | None


class Places:
    """Finds parts of statements. It keeps what it has read, as one statement may hold many faults."""

    def __init__(self) -> None:
        self._spans: dict[Located | Statement, Span | None] = {}
        self._tokens: dict[Span, dict[str, Span | None]] = {}

    def find(self, statement: Statement | None, at: Place) -> tuple[Span | None, Span | None]:
        """The span to report, on the statement's first line; and the part, if it is on another."""
        whole = self.of(statement) if statement is not None else None
        if isinstance(at, str):
            part = whole and self.token(whole, at)
        else:
            part = self.of(at) if isinstance(at, Located) else at
        if whole is None or part is None:
            return whole or part, None
        return (part, None) if part.line == whole.line else (whole, part)

    def of(self, node: Located | Statement) -> Span | None:
        """A node's span. That of a function is its head."""
        if node not in self._spans:
            placed = node.signature if isinstance(node, Function) else node
            self._spans[node] = getattr(placed, "span", None)
        return self._spans[node]

    def of_name(self, symbol: Symbol) -> Span | None:
        """Where a symbol's name stands in its declaration."""
        whole = self.of(symbol.node) if symbol.node else None
        return whole and (self.token(whole, symbol.name) or whole)

    def token(self, within: Span, text: str) -> Span | None:
        """The first token with this text."""
        if within not in self._tokens:
            tokens = list(tokens_in(within))
            self._tokens[within] = {token.text: token.span for token in reversed(tokens)}
        return self._tokens[within].get(text)
