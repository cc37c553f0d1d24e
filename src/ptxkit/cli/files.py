"""Where commands read and write: files, folders, `-` and `-o`."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO, NoReturn, TextIO

from ..binary import signatures
from ..diagnostics import PtxError
from ..syntax.limits import MAX_SOURCE_SIZE
from .console import open_text, wants_color
from .replacing import replacement

if TYPE_CHECKING:
    from ..syntax.containers import Module

STANDARD = "-"
_CHUNK = 1 << 20


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file, or - for standard input")


def add_paths(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a file, a folder to search for *.ptx, or - for standard input",
    )


def add_output(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        default=STANDARD,
        metavar="FILE",
        help="write here, not to standard output",
    )


def expand(paths: Iterable[str]) -> list[str]:
    """The files that paths stand for, each once: those named, and a folder's in sorted order."""
    found: list[str] = []
    for path in paths:
        if path == STANDARD or not os.path.isdir(path):
            found.append(path)
        elif inside := sorted(_search(path)):
            found += inside
        else:  # a build that made nothing must not pass for a clean one
            raise PtxError(f"{path}: no .ptx file in this folder")
    return list(dict.fromkeys(found))


def _search(folder: str) -> Iterator[str]:
    def fail(error: OSError) -> NoReturn:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        visible = (name for name in names if not name.startswith("."))
        yield from (os.path.join(parent, name) for name in visible if name.lower().endswith(".ptx"))


def display_name(path: str) -> str:
    return "<stdin>" if path == STANDARD else path


def read_module(path: str, *, recover: bool = False) -> Module:
    """Parse a file, or standard input for `-`."""
    from ..syntax.parser import load, parse  # not every command needs the parser

    if path != STANDARD:
        return load(path, recover=recover)
    with open_input(path) as stream:
        return parse(_rest(stream), recover=recover, name=display_name(path))


def read_modules(path: str, *, recover: bool = False) -> Iterator[tuple[str, Module]]:
    """Each module of an input, with its name: one for a PTX file, or every one in a binary.

    Those are named like `libfoo.so(kernels.sm_90.ptx)`. A binary without PTX raises `PtxError`;
    so does one with entries that cannot be read or parsed, after the others.
    """
    from ..syntax.parser import load, parse

    name = display_name(path)
    with open_input(path) as stream:
        head = stream.read(signatures.HEAD_SIZE)
        if signatures.is_binary(head):
            from .binaries import modules_in

            yield from modules_in(stream, head, name, recover=recover)
        elif path != STANDARD and stream.seekable():
            yield name, load(path, recover=recover)
        else:
            yield name, parse(_rest(stream, head), recover=recover, name=name)


@contextmanager
def open_input(path: str) -> Iterator[BinaryIO]:
    if path != STANDARD:
        with open(path, "rb") as stream:
            yield stream
    elif sys.stdin is None:
        raise PtxError("standard input is closed")
    else:
        yield sys.stdin.buffer


def _rest(stream: BinaryIO, head: bytes = b"") -> bytes:
    """All that a pipe gives, or enough to be past the limit."""
    chunks, size = [head], len(head)
    while size <= MAX_SOURCE_SIZE and (chunk := stream.read(_CHUNK)):
        chunks.append(chunk)
        size += len(chunk)
    return b"".join(chunks)


@contextmanager
def open_output(path: str) -> Iterator[TextIO]:
    """Standard output for `-`; or a file, which is replaced when the block ends well, or never."""
    if path == STANDARD:
        yield sys.stdout
    elif os.path.exists(path) and not os.path.isfile(path):  # a device or pipe must stay one
        with open_text(path) as stream:
            yield stream
    else:
        with replacement(path) as stream:
            yield stream


def write_text(path: str, text: str) -> None:
    with open_output(path) as stream:
        stream.write(text)


def write_ptx(path: str, text: str) -> None:
    """On a terminal, PTX is highlighted and its control characters are spelt out."""
    with open_output(path) as stream:
        if stream.isatty():
            from .highlighting import harmless, highlight

            text = highlight(text) if wants_color(stream) else harmless(text)
        stream.write(text)


def write_extracted(path: str, data: bytes) -> None:
    """One of many files that can be made again, so the disk is not waited for."""
    if os.path.islink(path):  # the input chose this name, so it must not lead elsewhere
        os.unlink(path)
    with replacement(path, sync=False) as stream:
        stream.buffer.write(data)
