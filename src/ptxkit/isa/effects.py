"""What an instruction does besides computing its results."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

EFFECTS = {
    "branches": "goes to a label",
    "calls": "calls a function",
    "returns": "leaves the function",
    "exits": "ends the thread",
    "synchronizes": "waits for, signals or orders other threads or asynchronous work",
    "reads_carry": "reads the carry flag",
    "writes_carry": "writes the carry flag",
    "other": "acts on the stack, a cache or the machine, so it is not idle even without a result",
}

SPACES = ("generic", "global", "shared", "local", "const", "param", "tmem", "texture", "surface")

# For memory that no address operand names, such as that behind a matrix descriptor.
EFFECTS |= {f"load({space})": f"reads {space} memory" for space in SPACES}
EFFECTS |= {f"store({space})": f"writes {space} memory" for space in SPACES}


class Effects(NamedTuple):
    """`loads` and `stores` hold state spaces, `generic`, `tmem`, `texture` or `surface`."""

    branches: bool = False
    calls: bool = False
    returns: bool = False
    exits: bool = False
    synchronizes: bool = False
    reads_carry: bool = False
    writes_carry: bool = False
    other: bool = False
    loads: frozenset[str] = frozenset()
    stores: frozenset[str] = frozenset()

    @property
    def ends_block(self) -> bool:
        """Whether, when it runs, the next instruction does not."""
        return self.branches or self.returns or self.exits


def effects_named(names: Collection[str]) -> Effects:
    """From some keys of `EFFECTS`."""
    flags: dict[str, Any] = {name: True for name in names if "(" not in name}
    loads, stores = (
        frozenset(space for space in SPACES if f"{access}({space})" in names)
        for access in ("load", "store")
    )
    return Effects(**flags, loads=loads, stores=stores)
