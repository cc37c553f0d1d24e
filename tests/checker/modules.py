"""Whole modules from one line, for the checker's tests."""

import re

import ptxkit

_REGISTERS = (
    ".reg .pred p<4>; .reg .b16 h<4>; .reg .b32 r<4>; .reg .b64 d<4>; "
    ".reg .f32 f<4>; .reg .u32 u<4>; .reg .s32 s<4>;"
)


def expand(case):
    """`[8.0 sm_80] statements ## a kernel's body ## more statements`, or `!all of the text`.

    Each part is optional, and `\\n` is a line break.
    """
    header = re.match(r"\[(\d\S*) ([^\]]*)\] *", case)
    version, target = header.groups() if header else ("9.5", "sm_90")
    case = case[header.end() if header else 0 :].replace("\\n", "\n")
    if case.startswith("!"):
        return case[1:] + "\n"
    lines = [f".version {version}", f".target {target}"]
    lines += [".address_size 64"] * (float(version) >= 2.3)
    before, *rest = case.split("##")
    kernel = [".entry k() {", _REGISTERS, rest[0], "}", *rest[1:]] if rest else []
    return "\n".join([*lines, before, *kernel, ""])


def findings(case, **header):
    return ptxkit.check(ptxkit.parse(expand(case), recover=True), **header)


def codes_of(case, **header):
    return [diagnostic.code for diagnostic in findings(case, **header)]
