"""What counts as debug data, for `strip` to remove and for `diff` to ignore."""

from __future__ import annotations

from collections.abc import Iterator

from ..syntax.containers import Container, Section
from ..syntax.describing import names_in
from ..syntax.numbers import Integer
from ..syntax.statements import (
    Data,
    Dwarf,
    File,
    IntermediateSource,
    LineMarker,
    Loc,
    LocIntermediate,
    TargetDirective,
)

DEBUG_STATEMENTS = frozenset(
    {Dwarf, File, IntermediateSource, LineMarker, Loc, LocIntermediate, Section}
)


def debug_names(container: Container) -> Iterator[str]:
    """The names in the data of a section, or of all a module's sections."""
    for statement in container.body:
        if isinstance(statement, Data | Dwarf):
            for value in statement.values:
                if type(value) is not Integer:
                    yield from names_in(value)
        elif isinstance(statement, Section):
            yield from debug_names(statement)


def without_debug_option(target: TargetDirective) -> list[TargetDirective]:
    """What is left of the directive: nothing, if it held only that option."""
    if "debug" not in target.names:
        return [target]
    names = tuple(name for name in target.names if name != "debug")
    return [target.replace(names=names)] if names else []
