"""`ptxkit grep`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TextIO

from ..analysis.grepping import Match, grep, opcode_test
from ..diagnostics import PtxError
from ..diagnostics.render import printable
from ..syntax.canonical import Canonical
from ..syntax.containers import Module
from . import batch, console, files
from .highlighting import harmless, highlight, paint, unpainted

HELP = """\
Find instructions by their mnemonic and by modifiers in any order. `*`, `?` and `[...]` are
wildcards within a word, and `shared` also finds `shared::cta`. It sees guarded instructions and
those over several lines, and never a comment. Each match shows its file, line and function, and
the line of source if a .loc gives one.

The status is 0 if something was found, 1 if not, and 2 if a file could not be searched.

examples:
  ptxkit grep ld.global.v4 kernel.ptx
  ptxkit grep '*.f64' build/ --count
  ptxkit grep 'tcgen05.*' libgemm.so --function '*attention*'
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("pattern", metavar="PATTERN", help="such as ld.global.v4 or '*.f64'")
    files.add_paths(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("-c", "--count", action="store_true", help="print only how many there are")
    form.add_argument("--json", action="store_true", help="print one array of all matches")
    parser.add_argument(
        "--function", metavar="F", help="search only these: a name, a C++ name, or wildcards"
    )
    files.add_output(parser)


def run(arguments: Namespace) -> int:
    opcode_test(arguments.pattern)  # one complaint, not one for each file
    paths = files.expand(arguments.paths)
    with files.open_output(arguments.output) as out, batch.Progress("searching", len(paths)) as bar:
        search = _Search(arguments, out, bar)
        for path in paths:
            shown = files.display_name(path)
            for name, module in search.modules_of(path):
                search.through(module, name, named=len(paths) > 1 or name != shown)
            bar.advance()
        bar.hide()
        if arguments.json:
            out.write("\n]\n" if search.found else "[]\n")
    if search.failed or (search.incomplete and not search.found):
        return console.FAILED
    return console.CLEAN if search.found else console.FINDINGS


class _Search:
    """Prints the matches of one module after another."""

    def __init__(self, arguments: Namespace, out: TextIO, bar: batch.Progress) -> None:
        self._arguments, self._out, self._bar = arguments, out, bar
        colored = console.wants_color(out)
        self._paint, self._highlight = (paint, highlight) if colored else (unpainted, harmless)
        self.found = 0
        self.failed = self.incomplete = False

    def modules_of(self, path: str) -> Iterator[tuple[str, Module]]:
        """The search goes on after a failure to read, but not after one to write."""
        try:
            yield from files.read_modules(path, recover=True)
        except (OSError, PtxError) as error:
            self._bar.hide()
            console.complain(error)
            self.failed = True

    def through(self, module: Module, name: str, *, named: bool) -> None:
        arguments, write = self._arguments, self._out.write
        matches = list(grep(module, arguments.pattern, function=arguments.function))
        if matches or arguments.count or module.diagnostics:
            self._bar.hide()
        file, canonical = self._paint("file", printable(name)), Canonical()
        if arguments.count:
            write(f"{file}:{len(matches)}\n" if named else f"{len(matches)}\n")
        elif arguments.json:
            for index, match in enumerate(matches, self.found):
                item = _as_json(match, name, canonical.instruction(match.instruction))
                write(f"{',' if index else '['}\n  {json.dumps(item)}")
        else:
            for match in matches:
                write(f"{file}:{self._as_text(match, canonical.instruction(match.instruction))}\n")
        self.found += len(matches)
        if module.diagnostics:
            first, self.incomplete = module.diagnostics[0], True
            place = f"{name}:{first.line}"
            console.say(f"ptxkit: warning: {place}: {first.message}; bad text is not searched")

    def _as_text(self, match: Match, text: str) -> str:
        if match.source_line:
            text += f"  // {printable(match.source_file or '?')}:{match.source_line}"
        line = self._paint("number", str(_line(match)))
        return f"{line}:{match.function.name if match.function else '?'}: {self._highlight(text)}"


def _line(match: Match) -> int | None:
    span = match.instruction.span
    return span.line if span else None


def _as_json(match: Match, file: str, text: str) -> dict[str, object]:
    return {
        "file": file,
        "line": _line(match),
        "function": match.function and match.function.name,
        "opcode": match.instruction.opcode,
        "text": text,
        "source_file": match.source_file,
        "source_line": match.source_line,
    }
