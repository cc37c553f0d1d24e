"""`ptxkit requires`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ..checker import check
from ..checker.requirements import Reason, Requirements, requires
from ..diagnostics import PtxError
from ..diagnostics.render import printable
from ..syntax.containers import Module
from . import console, files

HELP = """\
Print the lowest target that a file can name, the lowest PTX version for it, the CUDA release that
reads that, and the statements that force each. It goes by what the file uses, not by its header.
A library, program or wheel gets an answer for each PTX module in it.

If the file has errors even under that header, they go to standard error and the status is 1.

examples:
  ptxkit requires kernel.ptx
  ptxkit requires kernel.ptx --json
"""

_HEADINGS = {"target": "The target", "version": "The version", "limit": "Upper limits"}
_MOST_SHOWN = 10  # reasons under one heading


def configure(parser: ArgumentParser) -> None:
    files.add_file(parser)
    parser.add_argument("--json", action="store_true", help="print one object, with every reason")
    files.add_output(parser)


def run(arguments: Namespace) -> int:
    status, failure = console.CLEAN, None
    documents: list[dict[str, object]] = []
    with files.open_output(arguments.output) as out:
        try:
            for name, module in files.read_modules(arguments.file):
                needs = requires(module)
                is_entry = name != files.display_name(arguments.file)
                documents.append(({"file": name} if is_entry else {}) | _as_json(needs))
                if not arguments.json:
                    gap = "\n" if len(documents) > 1 else ""
                    out.write(f"{gap}{printable(name)}: " if is_entry else "")
                    out.writelines(f"{printable(line)}\n" for line in _as_text(needs))
                status = max(status, _report_errors(module, needs))
        except PtxError as error:
            if not documents:
                raise
            failure = error  # the sound modules of a binary still get their answer
        if arguments.json:
            print(json.dumps(documents if documents[1:] else documents[0], indent=2), file=out)
    if failure:
        raise failure
    return status


def _report_errors(module: Module, needs: Requirements) -> int:
    found = check(module, version=needs.version, target=needs.target)
    errors = [diagnostic for diagnostic in found if diagnostic.severity == "error"]
    console.report(errors)
    return console.FINDINGS if errors else console.CLEAN


def _as_json(needs: Requirements) -> dict[str, object]:
    reasons = [
        {
            "forces": reason.forces,
            "message": reason.message,
            "line": reason.span and reason.span.line,
            "count": len(reason.statements),
        }
        for reason in needs.reasons
    ]
    header = {"version": str(needs.version), "target": needs.target, "cuda": needs.cuda}
    return {**header, "reasons": reasons}


def _as_text(needs: Requirements) -> Iterator[str]:
    yield f"PTX {needs.version} (CUDA {needs.cuda}) and {needs.target}"
    for forces, heading in _HEADINGS.items():
        if reasons := [reason for reason in needs.reasons if reason.forces == forces]:
            yield from ("", f"{heading}:", *map(_line, reasons[:_MOST_SHOWN]))
        if len(reasons) > _MOST_SHOWN:
            yield f"  ... and {len(reasons) - _MOST_SHOWN} more; --json gives all"


def _line(reason: Reason) -> str:
    place = f"{reason.span.file}:{reason.span.line}: " if reason.span else ""
    times = f" ({len(reason.statements)} times)" if len(reason.statements) > 1 else ""
    return f"  {place}{reason.message}{times}"
