"""Control flow and liveness: speed beside `ptxas`, and growth on huge functions of awkward shapes.

Each figure comes from a fresh process, which runs this file: `-m benchmarks.analysis MEASURE WHAT`.
"""

from __future__ import annotations

import sys
import tracemalloc
from collections.abc import Callable, Iterator

import ptxkit
from ptxkit.analysis import ControlFlowGraph, Liveness, Scopes

from .harness import Result, cpu_time, environment, in_turns, python_output
from .inputs import Inputs

_BLOCKS = 100_000


def run(inputs: Inputs) -> Iterator[Result]:
    def measured(*arguments: object) -> float:
        command = ["-m", __name__, *map(str, arguments)]
        return float(python_output(command, environment(inputs.folder)))

    large = inputs.large
    ours, theirs = in_turns(lambda: measured("file", large), large)
    if theirs:
        yield Result(
            f"graphs and liveness of {large.name}", ours / theirs, "times as long as ptxas"
        )
    for shape in SHAPES:
        for measure, unit in (("time", "s"), ("memory", "MB")):
            small, huge = (measured(measure, shape, size) for size in (_BLOCKS // 10, _BLOCKS))
            yield Result(f"{shape} of {_BLOCKS:,} blocks", huge, unit)
            yield Result(f"{shape}, against a tenth as many", huge / small, f"times the {measure}")


def _chain(blocks: int) -> Iterator[str]:
    """Each block hands a new register to the next."""
    for n in range(blocks):
        yield f"L{n}: add.u32 %r{n + 1}, %r{n}, %r0; @%p bra L{n + 1};"
    yield f"L{blocks}:"


def _nest(blocks: int) -> Iterator[str]:
    """`while` loops in each other, whose counters are live in all the inner ones."""
    depth = blocks // 3
    for n in range(depth):
        yield f"mov.u32 %r{n % 1000}, 0; H{n}: setp.ge.u32 %p, %r{n % 1000}, 9; @%p bra E{n};"
    for n in reversed(range(depth)):
        yield f"add.u32 %r{n % 1000}, %r{n % 1000}, 1; bra H{n}; E{n}:"


def _tangle(blocks: int) -> Iterator[str]:
    """Branches go all over the place, so that loops have many ways in."""
    for n in range(blocks):
        yield f"L{n}: add.u32 %r{n % 61}, %r{n % 59}, 1; @%p bra L{(n * 7919 + 13) % blocks};"


SHAPES: dict[str, Callable[[int], Iterator[str]]] = {
    "chain": _chain,
    "nest": _nest,
    "tangle": _tangle,
}


def shaped(shape: str, blocks: int) -> ptxkit.Function:
    head = f".entry k {{ .reg .pred %p; .reg .b32 %r<{blocks + 1}>;"
    return ptxkit.parse("\n".join([head, *SHAPES[shape](blocks), "ret; }"])).functions[0]


def _graphs_and_liveness(module: ptxkit.Module) -> list[Liveness]:
    scopes = Scopes(module)
    return [Liveness(ControlFlowGraph(function, scopes)) for function in module.functions]


def _everything(function: ptxkit.Function) -> object:
    graph = ControlFlowGraph(function)
    return graph.dominators, graph.post_dominators, graph.loops, Liveness(graph).peak


def _measure(measure: str, subject: str, blocks: str = "") -> float:
    if measure == "file":
        module = ptxkit.load(subject)
        return cpu_time(lambda: _graphs_and_liveness(module), 2)
    function = shaped(subject, int(blocks))
    _everything(shaped(subject, 9))  # loads the instructions' tables
    if measure == "time":
        return cpu_time(lambda: _everything(function), 1)
    tracemalloc.start()
    _everything(function)
    return tracemalloc.get_traced_memory()[1] / 1e6


if __name__ == "__main__":
    print(_measure(*sys.argv[1:]))
