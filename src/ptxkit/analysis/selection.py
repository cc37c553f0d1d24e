"""Finds the functions that a user means by a name, which in C++ is seldom typed in full."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase

from ..diagnostics import PtxError
from ..diagnostics.phrases import did_you_mean, quoted
from ..syntax.containers import Function, Module

_MOST_LISTED = 5


def functions_like(module: Module, name: str) -> list[Function]:
    """The function of that name; or else those that match it as a pattern or as a C++ name."""
    functions = module.functions
    if exact := [function for function in functions if function.name == name]:
        return exact
    mangled = re.compile(f"(?=_Z).*{len(name)}{re.escape(name)}")
    return [f for f in functions if fnmatchcase(f.name, name) or mangled.match(f.name)]


def functions_named(module: Module, name: str) -> list[Function]:
    """As `functions_like`, but raises `PtxError` if there are none."""
    if found := functions_like(module, name):
        return found
    known = [function.name for function in module.kernels or module.functions]
    advice = did_you_mean(name, (other for other in known if len(other) <= 2 * len(name)))
    if advice is None:
        listed = ", ".join(map(quoted, known[:_MOST_LISTED])) or "none"
        more = len(known) - _MOST_LISTED
        advice = f"it has {listed}" + f" and {more} more" * (more > 0)
    raise PtxError(f"the module defines no function {quoted(name)}; {advice}")
