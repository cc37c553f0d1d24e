"""Inputs that would take hours if a step were quadratic or a range were expanded."""

import tracemalloc

import pytest

from tests.checker.modules import codes_of, findings

MANY = 3000


def test_huge_ranges_are_never_expanded():
    case = (
        "## .reg .b32 x<2000000000>; mov.b32 x1999999999, 1; L0: T: .branchtargets L<2000000000>;"
    )
    assert codes_of(case) == ["name-undeclared"]


def test_a_long_stem_is_not_spelt_out_for_each_member():
    stem = "a" * 10_000
    case = f"## .reg .b32 {stem}<{MANY}>; mov.b32 {stem}7, 1;" + "ret;" * MANY
    tracemalloc.start()
    found, (_, peak) = codes_of(case), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found == []
    assert peak < len(stem) * MANY / 3


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ("bra L{0}x; L{0}:", "name-undeclared"),
        ("ad{0}.s32 r1;", "mnemonic-unknown"),
        ("add.x{0} r1, r1, r1;", "modifier-unknown"),
    ],
)
def test_every_error_is_reported_but_guessing_stops(statement, code):
    found = findings("## " + " ".join(statement.format(n) for n in range(MANY)))
    assert [diagnostic.code for diagnostic in found] == [code] * MANY
    assert found[-1].help is None


def test_ranges_learnt_in_bulk_keep_their_bounds_and_types():
    filler = "add.s32 x1, x1, 1;" * 20
    case = (
        f".func a() {{ .reg .b32 x<40>; {filler} mov.b32 x39, 0; }}\\n"
        f".func b() {{ .reg .b32 x<9>; {filler} mov.b32 x8, 0;\\nmov.b32 x9, 0; }}\\n"
        f".func c() {{ .reg .b32 x<9>; {filler} {{ .reg .b64 x2; mov.b64 x2, 0; }}\\n"
        "mov.b64 x2, 0; }"
    )
    assert [(d.line, d.code) for d in findings(case)] == [
        (6, "name-undeclared"),
        (8, "operand-type"),
    ]
