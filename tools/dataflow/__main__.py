"""Compare graphs, dominators, loops, liveness and def-use chains with naive references."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import ptxkit

from .comparison import faults
from .programs import program


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.dataflow", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER", help="of valid modules")
    parser.add_argument("--seeds", type=int, default=2000, help="how many random functions")
    arguments = parser.parse_args()
    total = wrong = 0
    for name, module in _modules(arguments.seeds, arguments.folders):
        total += 1
        if fault := next(faults(module), None):
            wrong += 1
            print(f"{name}: {fault}", flush=True)
    print(f"{total - wrong} of {total} modules agree")
    return int(wrong > 0)


def _modules(seeds: int, folders: list[Path]) -> Iterator[tuple[str, ptxkit.Module]]:
    yield from ((f"seed {seed}", ptxkit.parse(program(seed))) for seed in range(seeds))
    for folder in folders:
        yield from ((str(path), ptxkit.load(path)) for path in sorted(folder.rglob("*.ptx")))


if __name__ == "__main__":
    sys.exit(main())
