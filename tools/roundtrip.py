"""Prove on real files that every way of writing a tree keeps what was read.

python -m tools.roundtrip ../shared/corpus            # bytes, fields, tokens, JSON
python -m tools.roundtrip ../shared/corpus --cubins   # also assemble each layout
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import ptxkit
from ptxkit import Function, Module, nodes
from ptxkit.cli.batch import Progress
from ptxkit.cli.files import expand

from . import ptxas


def code_of(text: str | bytes) -> str:
    """A text without its white space and comments."""
    tokens = ptxkit.tokenize(text)
    return "".join("".join(t.text.split()) for t in tokens if t.kind not in ("space", "comment"))


def comments_of(text: str | bytes) -> list[list[str]]:
    return [token.text.split() for token in ptxkit.tokenize(text) if token.kind == "comment"]


def layouts_of(module: Module) -> dict[str, str]:
    return {"formatted": ptxkit.format(module), "compact": ptxkit.format(module, compact=True)}


def faults(data: bytes) -> Iterator[str]:
    """What is lost on each way out of a text. One with errors need only come back whole."""
    module = ptxkit.parse(data, recover=True)
    if bytes(module) != data:
        yield "bytes differ"
    loaded = ptxkit.from_json(ptxkit.to_json(module))
    if not loaded.equals(module):
        yield "JSON: the tree differs"
    if any(diagnostic.severity == "error" for diagnostic in module.diagnostics):
        return
    code, comments = code_of(data), comments_of(data)
    layouts = layouts_of(module)
    texts = {
        **layouts,
        "fields": ptxkit.format(module, comments=False),
        "tokens": ptxkit.untokenize(ptxkit.unparse(module)),
        "JSON": str(loaded),
    }
    for way, text in texts.items():
        again = ptxkit.parse(text, recover=True)
        if code_of(text) != code or not again.equals(module):
            yield f"{way}: more than white space differs"
        if way in layouts and comments_of(text) != comments:
            yield f"{way}: comments differ"
        if way in layouts and ptxkit.format(again, compact=way == "compact") != text:
            yield f"{way}: not idempotent"


def cubin_holds_text(module: Module) -> bool:
    """Whether a cubin embeds the text, or names a function's static variable after its line."""
    if module.find((nodes.Loc, nodes.LocIntermediate)):
        return True
    declared = (d for f in module.find_all(Function) for d in f.find_all(nodes.Declaration))
    return any(declaration.space in ("global", "const") for declaration in declared)


def cubin_faults(data: bytes) -> list[str] | None:
    """The layouts that assemble differently. `None` where `ptxas` refuses the original.

    Where the cubin holds the text, the layouts need only be accepted.
    """
    module = ptxkit.parse(data, recover=True)
    compare = not cubin_holds_text(module)
    options = ["-c"] if re.search(rb"\.extern\b|\.unified\b", data) and compare else []
    original = ptxas.run(data, *options, generate_code=compare)
    if not original.ok:
        return None
    found = []
    for way, text in layouts_of(module).items():
        verdict = ptxas.run(text, *options, generate_code=compare)
        if not verdict.ok:
            found.append(f"{way}: {verdict.messages[:200].strip()}")
        elif compare and verdict.cubin != original.cubin:
            found.append(f"{way}: the cubin differs")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description="Write files in every way, and compare.")
    parser.add_argument("paths", nargs="+", help="files and folders")
    parser.add_argument("--cubins", action="store_true", help="compare what ptxas makes, too")
    arguments = parser.parse_args()
    paths = expand(arguments.paths)
    failed = assembled = 0
    with Progress("comparing", len(paths)) as bar:
        for path in paths:
            data = Path(path).read_bytes()
            differences = cubin_faults(data) if arguments.cubins else None
            assembled += differences is not None
            if found := [*faults(data), *(differences or ())]:
                failed += 1
                bar.hide()
                print(f"{path}: {'; '.join(found)}", flush=True)
            bar.advance()
    print(f"{len(paths)} files, {assembled} also assembled, {failed} with a difference")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
