"""Rules for asynchronous copies."""

from __future__ import annotations

from ..conditions import Fields, Operands


def reads_more_than_it_copies(fields: Fields, operands: Operands) -> bool:
    """A `src_size` above the `cp_size`."""
    read, copied = operands.get("src_size"), operands["cp_size"].value
    return read is not None and copied is not None and (read.value or 0) > copied
