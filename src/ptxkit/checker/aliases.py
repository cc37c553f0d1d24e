"""`.alias`, and the prototypes that get neither a body nor an alias."""

from __future__ import annotations

from ..analysis.symbols import Symbol
from ..diagnostics.phrases import quoted
from ..syntax.containers import Function
from ..syntax.declarations import Prototype, Signature
from ..syntax.statements import Alias
from .classes import NameClasses
from .kernels import SYSTEM_CALLS
from .names import MissingNames
from .redeclarations import signature_difference
from .review import Review, note


class Aliases:
    """The `.alias` directives of a module, as the pass meets them."""

    def __init__(self, review: Review, missing: MissingNames) -> None:
        self._review = review
        self._missing = missing
        self._seen: dict[str, Alias] = {}

    def review(self, alias: Alias, names: NameClasses) -> None:
        review = self._review
        review.gate("`.alias`", "6.3 sm_30", alias, ".alias")
        first = self._seen.setdefault(alias.name.name, alias)
        new, old = (self._function(name.name, alias, names) for name in (alias.name, alias.aliasee))
        if new is None or old is None:
            return
        assert isinstance(new.node, Signature) and isinstance(old.node, Signature)
        culprit, notes = new, review.declared(new)
        if new == old:
            fault = "a function cannot be an alias of itself"
        elif first is not alias:
            fault = f"{quoted(new.name)} is already an alias"
            notes = note("it is made one here", first)
        elif isinstance(new.statement, Function) and _precedes(new.node, alias):
            fault = f"{quoted(new.name)} has a body, so it cannot be an alias"
        elif old.node.linkage in ("extern", "weak"):
            culprit, notes = old, review.declared(old)
            fault = f"{quoted(old.name)} is `.{old.node.linkage}`, so it cannot have an alias"
        elif difference := signature_difference(old.node, new.node):
            fault = f"{quoted(new.name)} does not match {quoted(old.name)}: {difference}"
            notes += review.declared(old)
        else:
            return
        review.error("alias-invalid", fault, alias, culprit.name, notes=notes)

    def review_undefined(self) -> None:
        """Only `.extern` lets a prototype go without a body."""
        review = self._review
        if review.module.diagnostics:
            return
        root = review.scopes.root
        for symbol in root.symbols:
            head = symbol.node
            if not isinstance(head, Prototype) or head.linkage == "extern":
                continue
            excused = any(
                head.name in names for names in (SYSTEM_CALLS, self._seen, review.mismatched)
            )
            if not excused and root.lookup(symbol.name) == symbol:
                message = f"{quoted(symbol.name)} is declared, but never defined"
                advice = "give it a body, or declare it `.extern`"
                review.error("function-undefined", message, head, symbol.name, help=advice)

    def _function(self, name: str, alias: Alias, names: NameClasses) -> Symbol | None:
        symbol = names.symbol(name)
        if symbol is None:
            self._missing.report(name, names.scope, alias)
        elif symbol.kind != "function" or symbol.is_kernel:
            message = f"`.alias` joins two `.func`, but {quoted(name)} is not one"
            notes = self._review.declared(symbol)
            self._review.error("alias-invalid", message, alias, name, notes=notes)
            return None
        return symbol


def _precedes(head: Signature, alias: Alias) -> bool:
    return not (head.span and alias.span) or head.span.start < alias.span.start
