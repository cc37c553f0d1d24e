"""Holds `parameter_layout` to the cubins that ptxas writes: `python -m tools.layouts FOLDER`."""

from __future__ import annotations

import io
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

from elftools.elf.elffile import ELFFile

import ptxkit
from ptxkit.analysis import parameter_layout

from . import ptxas
from .proofs import Proof, parser_for

_SMALL_LIST, _LARGE_LIST = 0x17, 0x45  # the attributes that describe one parameter
_SIZED = 4


def in_cubin(cubin: bytes, kernel: str) -> list[tuple[int, int]]:
    """Each parameter's offset and size, from the kernel's attributes."""
    section = ELFFile(io.BytesIO(cubin)).get_section_by_name(f".nv.info.{kernel}")
    assert section is not None
    data, at, found = section.data(), 0, {}
    while at < len(data):
        form, attribute, length = struct.unpack_from("<BBH", data, at)
        if attribute in (_SMALL_LIST, _LARGE_LIST):
            _, index, offset, flags = struct.unpack_from("<IHHI", data, at + 4)
            found[index] = (offset, flags >> 18 if attribute == _SMALL_LIST else flags & 0xFFFF)
        at += 4 + length * (form == _SIZED)
    return [found[index] for index in sorted(found)]


def layouts(path: Path) -> Iterator[tuple[str, list[tuple[int, int]], list[tuple[int, int]]]]:
    """For each kernel, our offsets and sizes, and those of its cubin."""
    module, text = ptxkit.load(path), path.read_bytes()
    if not module.kernels:
        return
    verdict = ptxas.run_whole_or_part(text)
    if not verdict.ok or verdict.cubin is None:
        raise ValueError(f"ptxas refuses {path}: {verdict.messages}")
    for kernel in module.kernels:
        ours = [(slot.offset, slot.size) for slot in parameter_layout(module, kernel)]
        yield kernel.name, ours, in_cubin(verdict.cubin, kernel.name)


def main() -> int:
    proof, total = Proof(parser_for("layouts", __doc__).parse_args().paths), 0
    for path in proof:
        for name, ours, theirs in layouts(path):
            total += 1
            if ours != theirs:
                proof.fail(path, f"{name}: {ours}, but the cubin has {theirs}")
    return proof.conclude(f"{total - proof.faults} of {total} kernels agree")


if __name__ == "__main__":
    sys.exit(main())
