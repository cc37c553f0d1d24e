"""Feed a target its mutants, and keep the smallest input for each place that fails."""

from __future__ import annotations

import time
import traceback
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Protocol

_SHRINK_SECONDS = 2


class Target(Protocol):
    def seeds(self) -> list[bytes]: ...
    def mutate(self, data: bytes, chance: Random) -> bytes: ...
    def probe(self, data: bytes) -> None: ...


def load_target(name: str) -> Target:
    return import_module(f".{name}", __package__)


def mutants(target: Target, seed: int) -> Iterator[bytes]:
    chance, seeds = Random(seed), target.seeds()
    while True:
        yield target.mutate(chance.choice(seeds), chance)


class Campaign:
    def __init__(self, target: Target) -> None:
        self.runs = 0
        self.findings: dict[str, bytes] = {}
        self._target = target

    def feed(self, data: bytes) -> None:
        self.runs += 1
        fault = self._fault(data)
        if fault and fault not in self.findings:
            self.findings[fault] = self._shrunk(data, fault)
            print(f"{fault}\n    {self.findings[fault]!r:.2000}", flush=True)

    def _fault(self, data: bytes) -> str | None:
        try:
            self._target.probe(data)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            claim = f": {error}" if isinstance(error, AssertionError) else ""
            return f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}{claim}"
        return None

    def _shrunk(self, data: bytes, fault: str) -> bytes:
        deadline, size = time.process_time() + _SHRINK_SECONDS, len(data)
        while size := size // 2:
            start = 0
            while start < len(data) and time.process_time() < deadline:
                shorter = data[:start] + data[start + size :]
                if self._fault(shorter) == fault:
                    data = shorter
                else:
                    start += size
        return data
