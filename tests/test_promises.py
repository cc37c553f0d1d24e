"""What is kept for good: the public surface, and the layers that keep it maintainable."""

import ast
import pkgutil
from importlib import import_module
from importlib.util import resolve_name

import pytest

from tests.support import ROOT
from tools import surface

PACKAGE = ROOT / "src" / "ptxkit"
LAYERS = ["diagnostics", "isa", "syntax", "analysis", "checker", "transform", "binary", "cli"]


def test_nothing_public_is_removed_or_changed():
    assert surface.missing(surface.recorded(), surface.current()) == []


def test_all_that_is_public_is_recorded():
    assert surface.missing(surface.current(), surface.recorded()) == [], "python -m tools.surface"


def test_a_change_of_signature_is_seen():
    def before(text, *, recover=False): ...
    def renamed(source, *, recover=False): ...
    def demanding(text, *, name, recover=False): ...
    def extended(text, *, name=None, recover=False): ...

    def breaks(after):
        return bool(surface.missing(*({"f": surface.parameters(f)} for f in (before, after))))

    assert [breaks(f) for f in (renamed, demanding, extended)] == [True, True, False]


@pytest.mark.parametrize("name", ["ptxkit", "ptxkit.isa", "ptxkit.analysis"])
def test_no_submodule_hides_a_public_name(name):
    package = import_module(name)
    submodules = {found.name for found in pkgutil.iter_modules(package.__path__)}
    public_modules = {"analysis", "atomics", "isa", "nodes", "ops"} if name == "ptxkit" else set()
    assert submodules & set(package.__all__) == public_modules


def layers_imported_by(path):
    package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{base}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("ptxkit."))


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_before_it(layer):
    allowed = {"_lazy", "__version__", *LAYERS[: LAYERS.index(layer) + 1]}
    if layer == "binary":
        allowed = {"diagnostics", "binary"}  # it knows no PTX grammar
    paths = list((PACKAGE / layer).rglob("*.py"))
    assert paths
    strays = {
        (p.name, used) for p in paths for used in layers_imported_by(p) if used not in allowed
    }
    assert strays == set()
