"""`grep`, `strip` and `diff` as whole processes, beside `ptxas`."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

import ptxkit

from .harness import Result, environment, in_turns, process_time
from .inputs import Inputs

_REGISTER = re.compile(r"(%r<?)([0-9]+)")
_ADDITION = re.compile(r"^\s*add\.s32\s", re.MULTILINE)


def run(inputs: Inputs) -> Iterator[Result]:
    large, env = inputs.large, environment(inputs.folder)
    text = large.read_text(encoding="utf-8")
    kernel = max(ptxkit.parse(text).kernels, key=lambda kernel: len(kernel.body)).name
    renumbered = _REGISTER.sub(lambda match: f"{match[1]}{int(match[2]) + 1}", text)
    copies = {
        "one edit": _edited(text, len(text)),
        "all renumbered, one edit": _edited(renumbered, len(text)),
        "all renumbered, edits throughout": _edited(renumbered, 20),
    }
    jobs: dict[str, list[str | Path]] = {
        "grep ld.global": ["grep", "ld.global", large],
        "strip --debug --comments": ["strip", "--debug", "--comments", large],
        "strip --keep": ["strip", "--keep", kernel, large],
    }
    for index, (name, copy) in enumerate(copies.items()):
        path = inputs.folder / f"edited-{index}.ptx"
        path.write_text(copy, encoding="utf-8")
        jobs[f"diff, {name}"] = ["diff", large, path]
    for name, arguments in jobs.items():
        command = [sys.executable, "-m", "ptxkit", *arguments]
        status = int(arguments[0] == "diff")
        ours, theirs = in_turns(partial(process_time, command, 1, env, status), large)
        yield Result(name, ours / theirs, "times ptxas") if theirs else Result(name, ours, "s")


def _edited(text: str, every: int) -> str:
    """With a barrier before the first addition, and before each that is `every` further on."""
    seen = count()
    return _ADDITION.sub(lambda m: m[0] if next(seen) % every else f"bar.sync 0;\n{m[0]}", text)
