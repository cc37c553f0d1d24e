"""Build y = a * x + y from nothing: `python examples/saxpy.py > saxpy.ptx`."""

import ptxkit
from ptxkit import ops


def saxpy() -> ptxkit.Module:
    builder = ptxkit.Builder()
    k = builder.kernel("saxpy")
    n, a, x, y = k.arguments(n="u32", a="f32", x="u64", y="u64")
    block, size, i = k.new_registers("u32", 3)
    xi, yi = k.new_registers("f32", 2)
    outside = k.new_register("pred")

    for register, special in (block, "%ctaid.x"), (size, "%ntid.x"), (i, "%tid.x"):
        k.emit(ops.Mov(type="u32", d=register, a=special))
    k.emit(ops.Mad(mode="lo", type="u32", d=i, a=block, b=size, c=i))
    k.emit(ops.Setp(cmp="ge", type="u32", p=outside, a=i, b=n))
    k.ret(guard=outside)
    for pointer, value in (x, xi), (y, yi):
        k.emit(ops.Mad(mode="wide", type="u32", d=pointer, a=i, b=4, c=pointer))
        k.emit(ops.Ld(space="global", type="f32", d=value, a=pointer))
    k.emit(ops.Fma(rnd="rn", type="f32", d=yi, a=a, b=xi, c=yi))
    k.emit(ops.St(space="global", type="f32", a=y, b=yi))
    k.ret()
    return builder.finish()


if __name__ == "__main__":
    print(saxpy(), end="")
