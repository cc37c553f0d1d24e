"""Run every benchmark, or those that are named: `python -m benchmarks parse`.

A benchmark is a module of this package with a function `run(inputs)` that yields `Result`s.
"""

from __future__ import annotations

import argparse
import platform
import tempfile
from importlib import import_module
from pathlib import Path

from .inputs import Inputs

BENCHMARKS = ["parse", "check", "analysis", "info", "everyday", "extract"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--input", type=Path, help="a module to use in place of the large one")
    arguments = parser.parse_args()
    if unknown := set(arguments.names).difference(BENCHMARKS):
        parser.error(f"no benchmark is called {min(unknown)}")
    print(f"Python {platform.python_version()} on {platform.machine()}; CPU time, best of several")
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(Path(folder), arguments.input)
        for name in arguments.names or BENCHMARKS:
            for result in import_module(f".{name}", __package__).run(inputs):
                print(f"{result.measure:<52} {result.value:>7.2f} {result.unit}", flush=True)


if __name__ == "__main__":
    main()
