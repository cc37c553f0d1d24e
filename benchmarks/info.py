"""`ptxkit info` beside `ptxas`, each as a whole process."""

from __future__ import annotations

import sys
from collections.abc import Iterator

from .harness import Result, environment, process_time, ptxas_time
from .inputs import Inputs

_ROUNDS = 3


def run(inputs: Inputs) -> Iterator[Result]:
    large, env = inputs.large, environment(inputs.folder)
    for words in (["info"], ["info", "--live"]):
        command = [sys.executable, "-m", "ptxkit", *words, str(large)]
        rounds = [(process_time(command, 2, env), ptxas_time(large, 2)) for _ in range(_ROUNDS)]
        if theirs := min(seconds or 0 for _, seconds in rounds):
            ours = min(seconds for seconds, _ in rounds)
            yield Result(f"{' '.join(words)} {large.name}", ours / theirs, "times as long as ptxas")
