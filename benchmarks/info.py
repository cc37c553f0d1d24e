"""`ptxkit info` beside `ptxas`, each as a whole process."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import partial

from .harness import Result, environment, in_turns, process_time
from .inputs import Inputs


def run(inputs: Inputs) -> Iterator[Result]:
    large, env = inputs.large, environment(inputs.folder)
    for words in (["info"], ["info", "--live"]):
        command = [sys.executable, "-m", "ptxkit", *words, str(large)]
        ours, theirs = in_turns(partial(process_time, command, 1, env), large, rounds=9)
        if theirs:
            yield Result(f"{' '.join(words)} {large.name}", ours / theirs, "times as long as ptxas")
