"""Seeded functions with any shape of control flow, and every kind of read and write."""

from __future__ import annotations

from random import Random

_HEAD = """\
.version 8.8
.target sm_90
.address_size 64
.extern .func stop() .noreturn;
.extern .func (.reg .b32 y) twice(.reg .b32 x);
.func (.reg .b32 out) f(.reg .b32 in)
{
.reg .pred %p<3>;
.reg .b32 %r<6>;
.reg .v2 .b32 v;
"""
_WORK = (
    "add.u32 {r}, {r}, {r};",
    "mov.u32 {r}, 1;",
    "mov.u32 {r}, %tid.x;",
    "setp.lt.u32 {p}|{p}, {r}, {r};",
    "add.cc.u32 {r}, {r}, 1;",
    "addc.u32 {r}, {r}, 0;",
    "mov.b32 v.x, {r};",
    "mov.b32 {r}, v.y;",
    "ld.shared.v2.b32 v, [{r}+4];",
    "ld.shared.v2.b32 {{{r}, _}}, [{r}];",
    "st.shared.b32 [{r}], {r};",
    "vadd.u32.u32.u32 {r}.b0, {r}, {r}.h1, {r};",
    "call ({r}), twice, ({r});",
)
_CONTROL = (
    *("bra {label};", "@{p} bra {label};", "@!{p} bra {label};") * 4,
    *("ret;", "exit;", "trap;", "call stop;"),
    "{{ list: .branchtargets {label}, {label}, {label}; brx.idx {r}, list; }}",
)
_SHADOWS = (".reg .b32 %r1;", ".reg .b32 %r<3>;", ".reg .b32 out;", "L0:", "")


class _Choices:
    def __init__(self, chance: Random, labels: int) -> None:
        self._chance = chance
        self._names = {
            "r": ["in", "out", "%r01", *(f"%r{number}" for number in range(6))],
            "p": ["%p0", "%p1", "%p2"],
            "label": [f"L{number}" for number in range(labels)],
        }

    def __getitem__(self, kind: str) -> str:
        return self._chance.choice(self._names[kind])

    def line(self, templates: tuple[str, ...]) -> str:
        template = self._chance.choice(templates)
        guarded = template[0] not in "@{" and self._chance.random() < 0.25
        return ("@{p} " * guarded + template).format_map(self)


def program(seed: int) -> str:
    chance = Random(seed)
    labels = chance.randrange(1, 25)
    choices, lines = _Choices(chance, labels), [_HEAD]
    for label in range(labels):
        body = [choices.line(_WORK) for _ in range(chance.randrange(4))]
        body += [choices.line(_CONTROL)] * (chance.random() < 0.8)
        if chance.random() < 0.2:
            body = ["{", chance.choice(_SHADOWS), *body, "}"]
        lines += [f"L{label}:", *body]
    return "\n".join([*lines, "}\n"])
