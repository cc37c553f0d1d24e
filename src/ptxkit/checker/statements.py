"""One pass over a module, which hands each statement to its rules."""

from __future__ import annotations

from ..isa.targets import Target
from ..isa.versions import Version
from ..syntax.containers import Block, Function
from .classes import NameClasses
from .header import review_header
from .instructions import InstructionRules
from .review import Review


def review_module(review: Review, version: Version | None, target: Target | None) -> None:
    review_header(review, version, target)
    instructions = InstructionRules(review)
    for function in review.module.functions:
        _review_body(review, instructions, function)


def _review_body(review: Review, instructions: InstructionRules, function: Function) -> None:
    classes = instructions.classes
    pending = [(enumerate(function.body), NameClasses(classes, review.scopes[function]))]
    while pending:
        statements, names = pending[-1]
        found = instructions.review_run(statements, names)
        if found is None:
            pending.pop()
            continue
        at, statement = found
        names.advance(at, statement)
        if isinstance(statement, Block):
            scope = review.scopes[statement]
            pending.append((enumerate(statement.body), NameClasses(classes, scope)))
