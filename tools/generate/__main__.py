import sys

from ptxkit import PtxError

from .files import ROOT, stale

try:
    for path, text in stale():
        path.parent.mkdir(exist_ok=True)
        draft = path.with_name(path.name + ".new")
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
        print("wrote", path.relative_to(ROOT))
except PtxError as error:
    sys.exit(str(error))
