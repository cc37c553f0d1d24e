"""The rules: what ptxas would say about a whole module."""

from __future__ import annotations

from ..diagnostics import Diagnostic, PtxError
from ..isa.targets import Target
from ..isa.versions import Version
from ..syntax.containers import Module
from .review import Review
from .statements import review_module
from .uses import Use


def check(
    module: Module, *, target: str | None = None, version: str | Version | None = None
) -> list[Diagnostic]:
    """Every error and warning in a module, syntax errors included, in the order of the text.

    `target` and `version` judge it as if its header named them.
    """
    if not isinstance(module, Module):
        raise PtxError(f"`check` takes a module, not a {type(module).__name__}")
    review = Review(module)
    review_module(
        review,
        None if version is None else Version(version),
        None if target is None else Target(target),
    )
    found = module.diagnostics + review.diagnostics
    return sorted(found, key=lambda diagnostic: diagnostic.span.start if diagnostic.span else 0)


def gated_features(module: Module) -> list[Use]:
    """All that a module uses which some version or target lacks, whatever its header claims."""
    review = Review(module, collecting=True)
    review_module(review, None, None)
    return [use for use in review.uses.values() if use.statements]
