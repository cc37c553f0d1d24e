"""The exceptions that ptxkit raises."""

from __future__ import annotations

from collections.abc import Iterable

from .diagnostic import Diagnostic


class PtxError(Exception):
    """The base of every exception that ptxkit raises."""


class ParseError(PtxError):
    """The text is not well-formed PTX. `diagnostics` holds every syntax error in it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        first, more = self.diagnostics[0], len(self.diagnostics) - 1
        return f"{first}\n(and {more} more)" if more else str(first)


class FormError(PtxError, ValueError):
    """A node was asked for that PTX has no form of."""
