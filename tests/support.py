"""What tests share: the fixtures, the corpus and `ptxas`. The last two skip where absent."""

import re
from pathlib import Path
from typing import Any

import pytest

from tools import ptxas

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
CORPUS = ROOT.parent / "shared" / "corpus"

_NO_CORPUS = "the corpus of third-party PTX is not at ../shared/corpus"
_NO_PTXAS = "nvidia-cuda-nvcc is not installed, or has no ptxas for this platform"

needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason=_NO_CORPUS)
needs_ptxas = pytest.mark.skipif(ptxas.find() is None, reason=_NO_PTXAS)


def corpus_files(*folders: str, max_size: int | None = None) -> list[Path]:
    """The files in folders such as `valid`, in a fixed order. Empty without the corpus."""
    paths = (path for folder in folders for path in sorted((CORPUS / folder).rglob("*.ptx")))
    return [path for path in paths if max_size is None or path.stat().st_size <= max_size]


def corpus(*folders: str, max_size: int | None = None) -> list[Any]:
    """Parameters for `parametrize`: one per corpus file, or a single skipped one."""
    if not CORPUS.is_dir():
        return [pytest.param(None, marks=needs_corpus, id="corpus")]
    paths = corpus_files(*folders, max_size=max_size)
    return [pytest.param(path, id=path.relative_to(CORPUS).as_posix()) for path in paths]


def fixtures(folder: str) -> list[Any]:
    """Parameters for `parametrize`: one per file in a folder of `tests/fixtures`."""
    paths = sorted((FIXTURES / folder).rglob("*.ptx"))
    return [pytest.param(path, id=path.relative_to(FIXTURES).as_posix()) for path in paths]


def blocks(page: str, language: str) -> list[str]:
    """The code blocks in one language of a page such as `docs/guide.md`."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def assemble(text: str | bytes, *options: str, **settings: Any) -> ptxas.Verdict:
    """`tools.ptxas.run`, skipping the test where there is no `ptxas`."""
    if ptxas.find() is None:
        pytest.skip(_NO_PTXAS)
    return ptxas.run(text, *options, **settings)
