"""`ptxkit dump`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import lru_cache

from ..diagnostics import Span
from ..diagnostics.render import printable
from ..isa.catalog import entry
from ..syntax.canonical import Canonical
from ..syntax.containers import Container, Function, Section
from ..syntax.instruction import Instruction, class_of
from ..syntax.interchange import to_json
from ..syntax.lexer import token_pattern
from ..syntax.located import Located, restore
from ..syntax.meaning import reading_of, without_slips
from ..syntax.node import Node
from . import console, files

HELP = """\
Print what ptxkit makes of a file. Text that does not parse shows as BadText; its syntax errors go
to standard error, and the status is 1.

formats:
  tree     each node with its place and its named fields (the default)
  compact  one line for each statement
  json     the versioned document that ptxkit.from_json reads
  tokens   one line for each token and comment

examples:
  ptxkit dump kernel.ptx
  ptxkit dump kernel.ptx --format json -o kernel.json
"""

_STEP = "  "


def configure(parser: ArgumentParser) -> None:
    files.add_file(parser)
    forms = ("tree", "compact", "json", "tokens")
    parser.add_argument("--format", choices=forms, default="tree", help="see above")
    files.add_output(parser)


def run(arguments: Namespace) -> int:
    module = files.read_module(arguments.file, recover=True)
    with files.open_output(arguments.output) as out:
        if arguments.format == "json":
            print(to_json(module), file=out)
        else:
            views = {"tree": _tree(module), "compact": _compact(module), "tokens": _tokens(module)}
            out.writelines(f"{printable(line)}\n" for line in views[arguments.format])
    console.report(module.diagnostics)
    broken = any(diagnostic.severity == "error" for diagnostic in module.diagnostics)
    return console.FINDINGS if broken else console.CLEAN


def _tokens(module: Container) -> Iterator[str]:
    """Counts lines as it goes, which is much quicker than a span for each token."""
    line, line_feed = 1, -1
    for match in token_pattern().finditer(str(module)):
        kind, text, start = match.lastgroup, match[0], match.start()
        if kind != "space":
            yield f"{f'{line}:{start - line_feed}':9} {kind:12}{text}"
        if "\n" in text:
            line, line_feed = line + text.count("\n"), start + text.rindex("\n")


def _compact(container: Container, margin: str = "") -> Iterator[str]:
    canonical = Canonical()
    for node in container.body:
        span = node.span if isinstance(node, Container | Located) else None
        head = f"{_place(span):9} {margin}{type(node).__name__}"
        if isinstance(node, Container):
            yield f"{head} {node.name}" if isinstance(node, Function | Section) else head
            yield from _compact(node, margin + _STEP)
        else:
            yield f"{head} {canonical.line(node)}"


def _tree(node: Container | Located, margin: str = "", label: str = "") -> Iterator[str]:
    """Nodes that have a place get lines of their own. Operands are short, and take one line."""
    yield f"{margin}{label}{type(node).__name__} at {_place(node.span)}"
    margin += _STEP
    for name, value in _fields(node):
        items = value if isinstance(value, (list, tuple)) else [value]
        if placed := [item for item in items if isinstance(item, (Container, Located))]:
            for item in placed:
                yield from _tree(item, margin, "" if name == "body" else f"{name}: ")
        elif isinstance(value, Node) or value:
            yield f"{margin}{name}: {value!r}"


def _fields(node: Node) -> Iterator[tuple[str, object]]:
    if not isinstance(node, Instruction):
        yield from zip(node._fields, node._values(), strict=True)
        return
    yield "guard", node.guard
    yield "opcode", node.opcode
    names: dict[int, list[str]] = {}
    if type(node) is not Instruction:
        yield from _modifier_fields(without_slips(node.opcode))
        for name, role in reading_of(node).roles.items():
            names.setdefault(role.position, []).append(name)
    for position, operand in enumerate(node.operands):
        yield ", ".join(names.get(position, [f"operands[{position}]"])), operand


@lru_cache(maxsize=4096)
def _modifier_fields(opcode: str) -> tuple[tuple[str, object], ...]:
    bare = restore(class_of(opcode), (opcode, (), None))
    fields = ((name, getattr(bare, name)) for name in entry(bare.mnemonic).modifiers)
    return tuple((name, value) for name, value in fields if value)


def _place(span: Span | None) -> str:
    return "{}:{}".format(*span.source.position(span.start)) if span else "-"
