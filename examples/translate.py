"""Translate simple kernels to C: `python examples/translate.py examples/saxpy.ptx`.

Each kernel becomes a function that runs one thread. The program knows a dozen instructions, and
names the first thing that it does not know.
"""

import sys
from collections.abc import Iterator
from typing import NoReturn

import ptxkit
from ptxkit import analysis, nodes, ops

PREAMBLE = """#include <math.h>
#include <stdint.h>
typedef uint32_t u32, b32; typedef int32_t s32; typedef float f32;
typedef uint64_t u64, b64; typedef int64_t s64; typedef int pred;
struct { u32 x, y, z; } _tid, _ntid, _ctaid;
"""
SIGNS = {"eq": "==", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


def refuse(node: nodes.Node) -> NoReturn:
    raise ValueError(f"{node.span or 'operand'}: cannot translate `{node}`")


def identifier(name: str) -> str:
    return name.replace("%", "_")


def value(operand: nodes.Operand) -> str:
    match operand:
        case nodes.Name(name):
            return identifier(name)
        case nodes.Integer(number) | nodes.Float(number):
            return repr(number)
        case nodes.Component(base, selector):
            return f"{value(base)}.{selector}"
        case nodes.Address(nodes.Name() as base, offset):
            return f"({value(base)} + {value(offset) if offset else 0})"
        case _:
            refuse(operand)


def action(instruction: ptxkit.Instruction) -> str:
    match instruction:
        case ops.Ld(space="param", d=d, a=nodes.Address(nodes.Name() as parameter, None)):
            return f"{value(d)} = {value(parameter)}"
        case ops.Ld(space="global", type=t, d=d, a=a):
            return f"{value(d)} = *({t} *){value(a)}"
        case ops.St(space="global", type=t, a=a, b=b):
            return f"*({t} *){value(a)} = {value(b)}"
        case ops.Mov(type="u32" | "u64", d=d, a=a) | ops.Cvta(space="global", p=d, a=a):
            return f"{value(d)} = {value(a)}"
        case ops.Add(type="s32" | "s64" | "u32" | "u64", sat=False, cc=False, d=d, a=a, b=b):
            return f"{value(d)} = {value(a)} + {value(b)}"
        case ops.Mul(mode="wide", type="u32", d=d, a=a, b=b):
            return f"{value(d)} = (u64){value(a)} * {value(b)}"
        case ops.Mad(mode="lo", cc=False, d=d, a=a, b=b, c=c):
            return f"{value(d)} = {value(a)} * {value(b)} + {value(c)}"
        case ops.Fma(opcode="fma.rn.f32", d=d, a=a, b=b, c=c):
            return f"{value(d)} = fmaf({value(a)}, {value(b)}, {value(c)})"
        case ops.Setp(cmp=str(cmp), type=t, p=p, q=None, a=a, b=b, c=None) if cmp in SIGNS:
            return f"{value(p)} = ({t}){value(a)} {SIGNS[cmp]} ({t}){value(b)}"
        case ops.Bra(tgt=label):
            return f"goto {label.name}"
        case ops.Ret() | ops.Exit():
            return "return"
        case _:
            refuse(instruction)


def registers(kernel: ptxkit.Function) -> Iterator[str]:
    for declaration in kernel.find_all(nodes.Declaration):
        if declaration.space != "reg" or declaration.vec:
            refuse(declaration)
        for variable in declaration.variables:
            numbers = range(variable.count.value) if variable.count else [""]
            names = (f"{identifier(variable.name)}{number}" for number in numbers)
            yield f"    {declaration.type} {', '.join(names)};"


def code(kernel: ptxkit.Function) -> Iterator[str]:
    for block in analysis.ControlFlowGraph(kernel).blocks:
        yield from (f"{label.name}:;" for label in block.labels)
        for instruction in block.instructions:
            guard = instruction.guard
            test = f"if ({'!' * guard.negated}{value(guard.predicate)}) " if guard else ""
            yield f"    {test}{action(instruction)};"


def translate(module: ptxkit.Module) -> str:
    lines = [PREAMBLE]
    for kernel in module.kernels:
        parameters = ", ".join(f"{p.type} {identifier(p.name)}" for p in kernel.params)
        lines += [f"void {kernel.name}({parameters}) {{", *registers(kernel), *code(kernel), "}"]
    return "\n".join(lines)


if __name__ == "__main__":
    print(translate(ptxkit.load(sys.argv[1])))
