"""Run each command on a file, and see whether it gives an answer."""

from __future__ import annotations

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from ptxkit import cli

# A command that is not listed takes just the file.
_ARGUMENTS = {
    "check": ("FILE", "FILE --format json"),
    "fmt": ("FILE", "FILE --compact"),
    "dump": ("FILE", "FILE --format json", "FILE --format tokens"),
    "info": ("FILE --live",),
    "explain": (),
    "retarget": ("FILE --version 9.0",),
    "strip": ("FILE --debug --comments", "FILE --keep KERNEL"),
    "grep": ("mov FILE",),
    "diff": ("FILE FILE",),
    "cfg": ("FILE --function KERNEL",),
    "extract": ("FILE --list",),
}
LINES = [f"{name} {rest}" for name in cli.COMMANDS for rest in _ARGUMENTS.get(name, ("FILE",))]
_NO_ANSWERS = ("Traceback", "a fault in ptxkit itself", "out of memory")


class Outcome(NamedTuple):
    seconds: float
    megabytes: float
    fault: str | None


def arguments_of(line: str, path: Path, kernel: str = "k") -> list[str]:
    return [{"FILE": str(path), "KERNEL": kernel}.get(word, word) for word in line.split()]


def _fault_in(status: int, messages: str) -> str | None:
    """Why this is no answer, if it is none. A refusal is an answer."""
    if status not in (0, 1, 2):
        return f"status {status}"
    lines = messages.splitlines()
    return next((line for line in lines if any(sign in line for sign in _NO_ANSWERS)), None)


def run_here(arguments: list[str]) -> str | None:
    """The fault, if any, of a run in this process and without caps."""
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as messages:
        return _fault_in(cli.run(arguments), messages.getvalue())


def run_capped(arguments: list[str], *, seconds: int, gigabytes: int) -> Outcome:
    import resource  # POSIX only

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (gigabytes << 30,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    command = [sys.executable, "-m", "ptxkit", *arguments]
    with TemporaryFile("w+", errors="replace") as messages:
        child = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=messages, preexec_fn=cap
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        messages.seek(0)
        fault = _fault_in(child.returncode, messages.read())
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Outcome(usage.ru_utime + usage.ru_stime, peak / 1e6, fault)
