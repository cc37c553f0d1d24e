"""Ways to measure: CPU time in this process, in a fresh one, and of `ptxas`."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tools import ptxas

ROOT = Path(__file__).resolve().parent.parent
REPEATS = 5


class Result(NamedTuple):
    measure: str
    value: float
    unit: str


def cpu_time(work: Callable[[], object], repeats: int = REPEATS) -> float:
    """The least CPU time of a call. Freeing what it returns is not counted."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        kept = work()
        times.append(time.process_time() - start)
        del kept
    return min(times)


def process_time(
    command: Sequence[str | Path],
    repeats: int = REPEATS,
    env: dict[str, str] | None = None,
    status: int = 0,
    cwd: Path = ROOT,
) -> float:
    """The least CPU time of a whole process; on Windows, which does not report it, wall time."""
    times = []
    for _ in range(repeats):
        start = _children_time()
        run = subprocess.run(command, check=False, capture_output=True, env=env, cwd=cwd)
        times.append(_children_time() - start)
        if run.returncode != status:
            raise subprocess.CalledProcessError(run.returncode, command, run.stdout, run.stderr)
    return min(times)


def ptxas_time(path: Path, repeats: int = REPEATS) -> float | None:
    """How long `ptxas` takes to read and check a module, if there is a `ptxas`."""
    program = ptxas.find()
    return process_time(ptxas_command(program, path), repeats) if program else None


def in_turns(
    ours: Callable[[], float], path: Path, *, rounds: int = 5
) -> tuple[float, float | None]:
    """Our least time, and that of `ptxas`. They take turns, so that a busy spell hits both."""
    times = [(ours(), ptxas_time(path, 1)) for _ in range(rounds)]
    return min(own for own, _ in times), min(peer or 0 for _, peer in times) or None


def beside_bare_start(command: Sequence[str | Path], env: dict[str, str]) -> tuple[float, float]:
    """The least time of a short process, and that of `python -c pass`, also in turns."""
    bare = [sys.executable, "-c", "pass"]
    times = [(process_time(command, 1, env), process_time(bare, 1, env)) for _ in range(30)]
    return min(own for own, _ in times), min(start for _, start in times)


def ptxas_command(program: Path, path: Path) -> list[str | Path]:
    """To read and check a module, without generating code."""
    arch = ptxas.architecture(path.read_bytes(), generate_code=False)
    return [program, f"-arch={arch}", path, "-o", os.devnull]


def environment(cache: Path, *, pure: bool = False) -> dict[str, str]:
    """For a fresh Python: it chooses the scanner, and keeps bytecode as an installed copy does."""
    settings = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(cache / "bytecode")}
    return os.environ | settings | {"PTXKIT_PURE": "1" if pure else ""}


def python_output(arguments: Sequence[str | Path], env: dict[str, str]) -> str:
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, text=True, env=env, cwd=ROOT
    ).stdout


def _children_time() -> float:
    if sys.platform == "win32":
        return time.perf_counter()
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
