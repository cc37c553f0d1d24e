"""What the proofs over folders of PTX share: their arguments, their progress and their status."""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from pathlib import Path

from ptxkit.cli.batch import Progress
from ptxkit.cli.files import expand


def parser_for(tool: str, description: str | None, *, needs_paths: bool = True) -> ArgumentParser:
    parser = ArgumentParser(prog=f"python -m tools.{tool}", description=description)
    count = "+" if needs_paths else "*"
    parser.add_argument(
        "paths", nargs=count, metavar="PATH", help="a PTX file, or a folder of them"
    )
    return parser


class Proof:
    """Iterating gives each file, behind a progress bar."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.files = [Path(path) for path in expand(paths)]
        self.faults = 0
        self._bar = Progress("proving", len(self.files))

    def __iter__(self) -> Iterator[Path]:
        with self._bar:
            for path in self.files:
                yield path
                self._bar.advance()

    def fail(self, place: object, fault: str) -> None:
        self.faults += 1
        self._bar.hide()
        print(f"{place}: {fault}", flush=True)

    def conclude(self, summary: str) -> int:
        """Print the last line, and give the exit status."""
        print(summary)
        return 1 if self.faults else 0
