"""What the matcher says when an instruction is wrong."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..diagnostics import Severity


class Problem(NamedTuple):
    """A diagnostic that has no place yet. `{}` in the message stands for the operand's text."""

    code: str
    message: str
    help: str | None = None
    operand: int | None = None
    modifier: str | None = None
    severity: Severity = "error"

    def __str__(self) -> str:
        return f"{self.message}: {self.help}" if self.help else self.message

    def about(self, operand: str) -> Problem:
        """With the operand's text filled in."""
        text = operand if len(operand) <= 60 else f"{operand[:50]} ... {operand[-5:]}"
        advice = self.help and self.help.replace("{}", text)
        return self._replace(message=self.message.replace("{}", text), help=advice)


def dotted(modifiers: Iterable[str], most: int = 16) -> str:
    """`.a, .b, .c`, cut short when there are very many."""
    names = [m if m.startswith("::") else f".{m}" for m in modifiers]
    return ", ".join(names if len(names) <= most else [*names[: most - 2], "...", names[-1]])
