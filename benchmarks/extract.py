"""`ptxkit extract` beside `cuobjdump -xptx all`, on libraries of about 100 MB."""

from __future__ import annotations

import random
import sys
import tempfile
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from tools import binaries, ptxas

from . import harness
from .harness import Result
from .inputs import Inputs

_TARGETS = ("sm_75", "sm_80", "sm_86", "sm_89", "sm_90", "sm_100", "sm_120")
_SOURCES = 10
_REPEATS = 9


def run(inputs: Inputs) -> Iterator[Result]:
    peer, env = binaries.find("cuobjdump"), harness.environment(inputs.folder)
    for label, library in _libraries(inputs):
        ours, theirs = [], []
        for _ in range(_REPEATS):  # in turns, so that both meet the same load
            ours.append(_time([sys.executable, "-m", "ptxkit", "extract", library], env))
            theirs += [_time([peer, "-xptx", "all", library], env)] if peer else []
        yield Result(f"extract, {label}", min(ours), "s")
        if theirs:
            yield Result(
                f"extract, {label}, against cuobjdump", min(ours) / min(theirs), "times as long"
            )


def _time(command: Sequence[str | Path], env: dict[str, str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        return harness.process_time(command, repeats=1, env=env, cwd=Path(folder))


def _libraries(inputs: Inputs) -> Iterator[tuple[str, Path]]:
    for compression in ("lz4", "zstd"):
        yield f"generated, {compression}", _generated(inputs, compression)
    for package in metadata.distributions(name="nvidia-curand"):
        for file in package.files or []:
            if file.name.startswith("libcurand.so"):
                yield f"cuRAND {package.version}", Path(file.locate())


def _generated(inputs: Inputs, compression: str) -> Path:
    """Shaped like NVIDIA's libraries: mostly machine code, then tables, and 70 MB of PTX."""
    noise, text = random.Random(0).randbytes, inputs.generated(1_000_000).read_bytes()
    # cuobjdump refuses machine code that does not start as a cubin does.
    opening = (ptxas.find() and ptxas.run(binaries.module()).cubin) or b""
    entries = []
    for target in _TARGETS:
        cubin = binaries.entry(opening + noise(800_000), target, kind=binaries.MACHINE_CODE)
        entries += [cubin, binaries.entry(text, target, compression)]
    code = binaries.fat_binary(*entries) * _SOURCES
    path = inputs.folder / f"lib{compression}.so"
    path.write_bytes(binaries.elf({".rodata": noise(100_000_000 - len(code)), ".nv_fatbin": code}))
    return path
