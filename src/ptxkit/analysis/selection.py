"""Finds the functions that a user means by a name, which in C++ is seldom typed in full."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase

from ..diagnostics import PtxError
from ..diagnostics.arguments import expect
from ..diagnostics.phrases import did_you_mean, quoted
from ..syntax.containers import Function, Module

_MOST_LISTED = 5
_DIGITS = re.compile("[0-9]+")
_LENGTH = re.compile("[1-9][0-9]{0,5}")


def functions_like(module: Module, name: Function | str) -> list[Function]:
    """The function of that name; or else those that match it as a pattern or as a C++ name."""
    expect(name, Function | str, "a function or its name")
    if isinstance(name, Function):
        from ..syntax.linking import function_in

        return [function_in(module, name)]
    functions = module.functions
    if exact := [function for function in functions if function.name == name]:
        return exact
    return [f for f in functions if fnmatchcase(f.name, name) or _is_mangled_in(f.name, name)]


def functions_named(module: Module, name: Function | str) -> list[Function]:
    """As `functions_like`, but raises `PtxError` if there are none."""
    if found := functions_like(module, name):
        return found
    assert isinstance(name, str)
    known = [function.name for function in module.kernels or module.functions]
    advice = did_you_mean(name, (other for other in known if len(other) <= 2 * len(name)))
    if advice is None:
        listed = ", ".join(map(quoted, known[:_MOST_LISTED])) or "none"
        more = len(known) - _MOST_LISTED
        advice = f"it has {listed}" + f" and {more} more" * (more > 0)
    raise PtxError(f"the module defines no function {quoted(name)}; {advice}")


def _is_mangled_in(symbol: str, name: str) -> bool:
    """An identifier follows its length: `blur` is in `3ns24blur`, not in `14blurHorizontal`."""
    wanted = f"{len(name)}{name}"
    if not symbol.startswith("_Z") or wanted not in symbol:
        return False
    starts = {digits.start() for digits in _DIGITS.finditer(symbol)}
    pending = list(starts)
    for start in pending:
        if symbol.startswith(wanted, start):
            return True
        length = _LENGTH.match(symbol, start)
        if length and (end := length.end() + int(length[0])) not in starts:
            starts.add(end)
            pending.append(end)
    return False
