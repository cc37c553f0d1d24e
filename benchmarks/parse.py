"""Parsing: speed beside `ptxas`, memory, start-up time, and growth with the input.

Each figure comes from a fresh process, which runs this file: `-m benchmarks.parse MEASURE FILE`.
"""

from __future__ import annotations

import sys
import tracemalloc
from collections.abc import Iterator
from pathlib import Path

import ptxkit
from ptxkit.syntax.parser import ACCELERATED

from .harness import Result, beside_bare_start, cpu_time, environment, in_turns, python_output
from .inputs import Inputs


def run(inputs: Inputs) -> Iterator[Result]:
    for pure in (False, True) if ACCELERATED else (True,):
        env = environment(inputs.folder, pure=pure)
        for measure, value, unit in _figures(inputs, env):
            yield Result(f"{'Python' if pure else 'C'} scanner: {measure}", value, unit)


def _figures(inputs: Inputs, env: dict[str, str]) -> Iterator[Result]:
    def measured(measure: str, path: Path) -> float:
        return float(python_output(["-m", __name__, measure, path], env))

    large, size = inputs.large, inputs.large.stat().st_size
    ours, theirs = in_turns(lambda: measured("time", large), large, rounds=9)
    yield Result(f"parse and visit {large.name}", size / ours / 1e6, "MB/s")
    if theirs:
        yield Result(f"parse and visit {large.name}", theirs / ours, "times as fast as ptxas")
    yield Result("peak memory added", measured("memory", large) / size, "times the source")

    program = "import ptxkit, sys; ptxkit.load(sys.argv[1])"
    start_up, bare = beside_bare_start([sys.executable, "-c", program, inputs.small], env)
    yield Result("import and parse a small kernel", start_up / bare, "times `python -c pass`")

    one, ten = inputs.generated(1_000_000), inputs.generated(10_000_000)
    for measure in ("time", "memory"):
        growth = measured(measure, ten) / measured(measure, one)
        yield Result("10 MB against 1 MB", growth, f"times the {measure}")


def _parse_and_visit(text: bytes) -> ptxkit.Module:
    module = ptxkit.parse(text)
    for instruction in module.find_all(ptxkit.Instruction):
        for _ in instruction.operands:
            pass
    return module


def _peak_memory(text: bytes) -> int:
    tracemalloc.start()
    _parse_and_visit(text)
    return tracemalloc.get_traced_memory()[1]


if __name__ == "__main__":
    content = Path(sys.argv[2]).read_bytes()
    _parse_and_visit(b".entry k { ret; }")  # imports belong to the start-up figure
    if sys.argv[1] == "memory":
        print(_peak_memory(content))
    else:
        print(cpu_time(lambda: _parse_and_visit(content), 3))
