"""Hold a compiler to the code that it should make: `pytest examples/test_codegen.py`."""

from pathlib import Path

import pytest

import ptxkit
from ptxkit import analysis, ops


@pytest.fixture
def module() -> ptxkit.Module:
    return ptxkit.load(Path(__file__).with_name("scale.ptx"))


def test_global_loads_are_vectors(module: ptxkit.Module) -> None:
    loads = [ld for ld in module.function("scale").find_all(ops.Ld) if ld.space == "global"]
    assert loads
    assert [f"{ld.span}: {ld}" for ld in loads if ld.vec != "v4"] == []


def test_no_local_memory(module: ptxkit.Module) -> None:
    assert analysis.static_memory(module, "scale")["local"] == 0
