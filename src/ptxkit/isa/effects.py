"""What an instruction does besides computing its results."""

from __future__ import annotations

from typing import NamedTuple

EFFECTS = {
    "branches": "goes to a label",
    "calls": "calls a function",
    "returns": "leaves the function",
    "exits": "ends the thread",
    "synchronizes": "waits for, signals or orders other threads or asynchronous work",
    "reads_carry": "reads the carry flag",
    "writes_carry": "writes the carry flag",
}


class Effects(NamedTuple):
    """`loads` and `stores` hold state spaces, `generic`, `tmem`, `texture` or `surface`."""

    branches: bool = False
    calls: bool = False
    returns: bool = False
    exits: bool = False
    synchronizes: bool = False
    reads_carry: bool = False
    writes_carry: bool = False
    loads: frozenset[str] = frozenset()
    stores: frozenset[str] = frozenset()

    @property
    def ends_block(self) -> bool:
        """Whether, when it runs, the next instruction does not."""
        return self.branches or self.returns or self.exits
