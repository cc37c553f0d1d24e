"""Build C = A B on tensor cores: `python examples/matmul.py > matmul.ptx`.

A (m by k) and B (k by n) hold halves and C floats, all by rows. Each size is a multiple of 16.
Launch n/16 by m/16 blocks of one warp: each computes one tile of C.
"""

import ptxkit
from ptxkit import ops

TILE = 16


def matmul() -> ptxkit.Module:
    builder = ptxkit.Builder()
    f = builder.kernel("matmul", reqntid=32)
    a, b, c, n, k = f.arguments(a="u64", b="u64", c="u64", n="u32", k="u32")
    row, column, index, done = f.new_registers("u32", 4)
    left, right = f.new_registers("b32", 8), f.new_registers("b32", 8)
    total = f.new_registers("f32", 8)
    more, step = f.new_register("pred"), f.new_label("step")

    f.emit(f"""
        mov.u32 {row}, %ctaid.y;
        mov.u32 {column}, %ctaid.x;
        mul.lo.u32 {index}, {row}, {k};
        mad.wide.u32 {a}, {index}, {2 * TILE}, {a};
        mad.wide.u32 {b}, {column}, {2 * TILE}, {b};
        mad.lo.u32 {index}, {row}, {n}, {column};
        mad.wide.u32 {c}, {index}, {4 * TILE}, {c};
        mov.u32 {done}, 0;
    """)
    f.emit(ops.Mov(type="f32", d=element, a=0.0) for element in total)

    f.place(step)
    load = ops.WmmaLoad(matrix="a", layout="row", shape="m16n16k16", type="f16", r=left, p=a)
    f.emit(
        load.replace(stride=k),
        load.replace(matrix="b", r=right, p=b, stride=n),
        ops.WmmaMma(
            a_layout="row",
            b_layout="row",
            shape="m16n16k16",
            dtype="f32",
            ctype="f32",
            d=total,
            a=left,
            b=right,
            c=total,
        ),
        f"""
        add.u64 {a}, {a}, {2 * TILE};
        mad.wide.u32 {b}, {n}, {2 * TILE}, {b};
        add.u32 {done}, {done}, {TILE};
        setp.lt.u32 {more}, {done}, {k};
        @{more} bra {step};
        """,
    )
    f.emit(ops.WmmaStore(layout="row", shape="m16n16k16", type="f32", p=c, r=total, stride=n))
    f.ret()
    return builder.finish()


if __name__ == "__main__":
    print(matmul(), end="")
