import pytest

import ptxkit
from ptxkit.analysis import CallGraph, Scopes, parameter_layout, static_memory

MODULE = """
.extern .func outside();
.func leaf(.reg .b32 x);
.func other(.reg .b32 x);
.func leaf(.reg .b32 x) { call outside; }
.alias other, leaf;
.func wide(.reg .b64 x) { }
.func listed(.reg .b32 x) { }
.func tabled(.reg .b32 x) { }
.func itself() { call itself; }
.entry child() { }
.global .u64 table[2] = {tabled, 0};
.global .u32 count, unused;
.entry direct() { { call other, (1); } call itself; call leaf, (2); red.add.u32 [count], 1; }
.entry by_list() { .reg .b64 p; t: .calltargets listed, other; call p, (1), t; }
.entry by_table() { .reg .b64 p; call p, (1), table; }
.entry by_prototype() {
    .reg .b64 p;
    mov.u64 p, other; mov.u64 p, wide; mov.u64 p, child;
    { .reg .b64 listed; mov.u64 p, listed; }
    t: .callprototype _ (.reg .b32 _);
    call p, (1), t;
}
"""


@pytest.fixture(scope="module")
def calls():
    return CallGraph(ptxkit.parse(MODULE))


def names(symbols):
    return " ".join(symbol.name for symbol in symbols)


@pytest.mark.parametrize(
    ("caller", "callees", "indirect"),
    [
        ("direct", "leaf itself", False),
        ("other", "outside", False),
        ("by_list", "listed leaf", True),
        ("by_table", "tabled", True),
        ("by_prototype", "tabled leaf", True),
    ],
)
def test_callees(calls, caller, callees, indirect):
    assert names(calls.callees(caller)) == callees
    assert {call.indirect for call in calls.calls(caller)} == {indirect}


def test_each_function_stands_once_with_its_definition(calls):
    assert names(calls.functions[:3]) == "outside leaf wide"
    assert isinstance(calls.functions[1].statement, ptxkit.Function)
    assert names(calls.callers(calls.functions[1].statement)) == "direct by_list by_prototype"


def test_a_callee_or_a_shadowed_name_is_no_address(calls):
    assert names(calls.address_taken) == "tabled leaf wide child"


def test_what_a_kernel_reaches(calls):
    assert names(calls.reached("direct")) == "leaf itself outside"
    assert names(calls.reached("itself")) == "itself"
    assert names(calls.needs("direct")) == "other itself leaf count outside"
    assert names(calls.needs("by_table")) == "table tabled"


def test_a_long_chain_needs_no_recursion():
    chain = "".join(f".func f{n + 1}() {{ call f{n}; }}" for n in range(3000))
    assert len(CallGraph(ptxkit.parse(f".func f0();{chain}")).reached("f3000")) == 3000


def test_errors_in_the_module_are_passed_over(calls):
    text = ".func a(); .alias a, a; .alias b, gone; .entry k { call gone; call; call a; call 1; }"
    assert [names(c.callees) for c in CallGraph(ptxkit.parse(text)).calls("k")] == ["", "", "a", ""]
    with pytest.raises(ptxkit.PtxError, match="no function `count`"):
        calls.callees("count")


def test_a_guard_is_a_reference():
    module = ptxkit.parse(".version 1.4 .target sm_13 .reg .pred g; .entry a { @g exit; }")
    assert [symbol.name for symbol in CallGraph(module).needs(module.kernels[0])][-1:] == ["g"]


def test_what_belongs_to_another_module_is_refused():
    module, other = ptxkit.parse(MODULE), ptxkit.parse(MODULE)
    with pytest.raises(ptxkit.PtxError, match="not those of the module"):
        CallGraph(module, Scopes(other))
    for ask in (parameter_layout, static_memory):
        with pytest.raises(ptxkit.PtxError, match="not a function of this module"):
            ask(module, other.kernels[0])
        with pytest.raises(ptxkit.PtxError, match="no kernel"):
            ask(module, "leaf")
