"""Run each command on a file, in a process of its own, under caps on memory and CPU time."""

from __future__ import annotations

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from ptxkit.cli import COMMANDS

# A command that is not listed takes just the file.
_ARGUMENTS = {
    "check": ("FILE", "FILE --format json"),
    "fmt": ("FILE", "FILE --compact"),
    "dump": ("FILE", "FILE --format json", "FILE --format tokens"),
    "explain": (),
    "retarget": ("FILE --version 9.0",),
    "strip": ("FILE --debug --comments", "FILE --keep KERNEL"),
    "grep": ("mov FILE",),
    "diff": ("FILE FILE",),
    "cfg": ("FILE --function KERNEL",),
    "extract": ("FILE --list",),
}
LINES = [f"{name} {rest}" for name in COMMANDS for rest in _ARGUMENTS.get(name, ("FILE",))]
_NO_ANSWERS = ("Traceback", "a fault in ptxkit itself", "out of memory")


class Outcome(NamedTuple):
    seconds: float
    megabytes: float
    fault: str | None


def arguments_of(line: str, path: Path, kernel: str = "k") -> list[str]:
    return [{"FILE": str(path), "KERNEL": kernel}.get(word, word) for word in line.split()]


def fault_in(status: int, messages: str) -> str | None:
    """Why this is no answer, if it is none. A refusal is an answer."""
    if status not in (0, 1, 2):
        return f"status {status}"
    lines = messages.splitlines()
    return next((line for line in lines if any(sign in line for sign in _NO_ANSWERS)), None)


def run_capped(arguments: list[str], *, seconds: int, gigabytes: int) -> Outcome:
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
        fault = fault_in(child.returncode, messages.read())
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Outcome(usage.ru_utime + usage.ru_stime, peak / 1e6, fault)
