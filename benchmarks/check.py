"""`ptxkit check` as a whole process: beside `ptxas`, at start-up, and as the input grows."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tools import ptxas

from .harness import Result, beside_bare_start, environment, in_turns, process_time, ptxas_command
from .inputs import HEADER, Inputs

_CHECK = (sys.executable, "-m", "ptxkit", "check")


def _functions(count: int) -> str:
    body = ".reg .b32 %r<3>;\nld.param.b32 %r1, [a];\nadd.s32 %r2, %r1, 1;\nst.param.b32 [r], %r2;"
    head = ".func (.param .b32 r) f{}(.param .b32 a)"
    return "".join(f"{head.format(n)} {{\n{body}\nret;\n}}\n" for n in range(count))


def _one_function(count: int) -> str:
    blocks = (f"L{n}: add.s32 %r{n + 1}, %r{n}, {n};\n@%p bra L{n // 2};\n" for n in range(count))
    return f".entry k() {{\n.reg .pred %p;\n.reg .b32 %r<{count + 1}>;\n{''.join(blocks)}}}\n"


_SHAPES: dict[str, Callable[[int], str]] = {
    "small functions": _functions,
    "blocks in one function": _one_function,
}


def run(inputs: Inputs) -> Iterator[Result]:
    env, large = environment(inputs.folder), inputs.large
    small, bare = beside_bare_start([*_CHECK, inputs.small], env)
    yield Result("check a small kernel", small / bare, "times `python -c pass`")

    ours, theirs = in_turns(lambda: process_time([*_CHECK, large], 1, env), large, rounds=15)
    yield Result(f"check {large.name}", large.stat().st_size / ours / 1e6, "MB/s")
    if theirs and (program := ptxas.find()):
        yield Result(f"check {large.name}", theirs / ours, "times as fast as ptxas")
        if sys.platform != "win32":
            peer = _peak_memory(ptxas_command(program, large), env)
            ratio = _peak_memory([*_CHECK, large], env) / peer
            yield Result(f"check {large.name}", ratio, "times the memory of ptxas")

    for shape, make in _SHAPES.items():
        times = []
        for count in (10_000, 100_000):
            path = inputs.folder / "shape.ptx"
            path.write_text(HEADER + make(count))
            times.append(process_time([*_CHECK, path], 1, env) - small)
        yield Result(f"100,000 {shape} against 10,000", times[1] / times[0], "times the time")


def _peak_memory(command: Sequence[str | Path], env: dict[str, str]) -> int:
    """Under a process of its own, since a child starts from its parent's peak."""
    program = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(subprocess.check_output([sys.executable, "-c", program, *command], env=env))
