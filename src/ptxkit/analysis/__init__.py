"""Views beside the tree. Each describes the tree as it was when the view was made."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..syntax.constants import Constant, ConstantError, evaluate
    from .accesses import CARRY
    from .blocks import BasicBlock
    from .calls import Call, CallGraph
    from .chains import DefUse
    from .dominators import DominatorTree
    from .drawing import to_dot
    from .graph import ControlFlowGraph
    from .layout import Slot, parameter_layout, static_memory
    from .liveness import Liveness
    from .loops import Loop
    from .scopes import Names, Scope, Scopes
    from .symbols import Symbol

__all__ = [
    "CARRY",
    "BasicBlock",
    "Call",
    "CallGraph",
    "Constant",
    "ConstantError",
    "ControlFlowGraph",
    "DefUse",
    "DominatorTree",
    "Liveness",
    "Loop",
    "Names",
    "Scope",
    "Scopes",
    "Slot",
    "Symbol",
    "evaluate",
    "parameter_layout",
    "static_memory",
    "to_dot",
]

# Each view loads on first use, so that `check` pays for none that it does not need.
_HOMES = {
    "..syntax.constants": ("Constant", "ConstantError", "evaluate"),
    ".accesses": ("CARRY",),
    ".blocks": ("BasicBlock",),
    ".calls": ("Call", "CallGraph"),
    ".chains": ("DefUse",),
    ".dominators": ("DominatorTree",),
    ".drawing": ("to_dot",),
    ".graph": ("ControlFlowGraph",),
    ".layout": ("Slot", "parameter_layout", "static_memory"),
    ".liveness": ("Liveness",),
    ".loops": ("Loop",),
    ".scopes": ("Names", "Scope", "Scopes"),
    ".symbols": ("Symbol",),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(home, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
