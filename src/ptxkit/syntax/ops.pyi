# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
from collections.abc import Iterable
from typing import Final, Literal, Self, TypeAlias

from .instruction import GuardLike, Instruction, OperandLike
from .operands import Address, Arguments, Index, Operand

_Abs_type: TypeAlias = Literal["s16", "s32", "s64", "f32", "f64", "f16", "f16x2", "bf16", "bf16x2"]

class Abs(Instruction):
    """Give the absolute value.

        abs.s16|s32|s64 d, a
        abs{.ftz}.f32 d, a
        abs.f64 d, a
        abs{.ftz}.f16|f16x2 d, a
        abs.bf16|bf16x2 d, a
    """

    ftz: Final[bool]
    type: Final[_Abs_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        ftz: bool = ...,
        type: _Abs_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        ftz: bool = ...,
        type: _Abs_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Add_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Add_type: TypeAlias = Literal[
    "u16", "u32", "u64", "s16", "s32", "s64", "u16x2", "s16x2", "u8x4", "s8x4", "f32", "f32x2",
    "f64", "f16", "f16x2", "bf16", "bf16x2"
]
_Add_dtype: TypeAlias = Literal["f32", "f32x2", "f16x2", "bf16x2", "e4m3x4", "e5m2x4"]
_Add_atype: TypeAlias = Literal[
    "f16", "f16x2", "bf16", "bf16x2", "f32x2", "e4m3x4", "e5m2x4", "e3m2x4", "e2m3x4", "e2m1x4",
    "e2m1p4x4", "ue8m0x4"
]
_Add_btype: TypeAlias = Literal["f32x2"]

class Add(Instruction):
    """Add two values.

        add.u16|u32|u64|s16|s32|s64 d, a, b
        add.sat.u32|s32 d, a, b
        add.cc.u32|s32|u64|s64 d, a, b
        add{.sat}.u16x2|s16x2 d, a, b
        add{.sat}.u8x4|s8x4 d, a, b
        add{.rnd}{.ftz}{.sat}.f32 d, a, b
        add{.rnd}{.ftz}.f32x2 d, a, b
        add{.rnd}.f64 d, a, b
        add{.rn}{.ftz}{.sat}.f16|f16x2 d, a, b
        add{.rn}.bf16|bf16x2 d, a, b
        add{.rnd}{.sat}.f32.f16|bf16 d, a, b
        add{.rnd}.f32x2.f16x2|bf16x2.btype d, a, b

    `ptxkit explain add` shows 3 more.
    """

    rnd: Final[_Add_rnd | None]
    ftz: Final[bool]
    sat: Final[bool]
    satfinite: Final[bool]
    cc: Final[bool]
    type: Final[_Add_type | None]
    dtype: Final[_Add_dtype | None]
    atype: Final[_Add_atype | None]
    btype: Final[_Add_btype | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        rnd: _Add_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        cc: bool = ...,
        type: _Add_type | None = ...,
        dtype: _Add_dtype | None = ...,
        atype: _Add_atype | None = ...,
        btype: _Add_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        rnd: _Add_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        cc: bool = ...,
        type: _Add_type | None = ...,
        dtype: _Add_dtype | None = ...,
        atype: _Add_atype | None = ...,
        btype: _Add_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Addc_type: TypeAlias = Literal["u32", "s32", "u64", "s64"]

class Addc(Instruction):
    """Add two integers and the carry flag.

        addc{.cc}.type d, a, b
    """

    cc: Final[bool]
    type: Final[_Addc_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        cc: bool = ...,
        type: _Addc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        cc: bool = ...,
        type: _Addc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Alloca_type: TypeAlias = Literal["u32", "u64"]

class Alloca(Instruction):
    """Reserve bytes on the stack, and give their address in local memory.

        alloca.type ptr, size{, imm_align}
    """

    type: Final[_Alloca_type | None]
    ptr: Final[Operand]
    size: Final[Operand]
    imm_align: Final[Operand | None]
    def __init__(
        self,
        *,
        type: _Alloca_type | None = ...,
        ptr: OperandLike = ...,
        size: OperandLike = ...,
        imm_align: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Alloca_type | None = ...,
        ptr: OperandLike = ...,
        size: OperandLike = ...,
        imm_align: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_And_type: TypeAlias = Literal["pred", "b16", "b32", "b64"]

class And(Instruction):
    """Keep the bits that are set in both values.

        and.type d, a, b
    """

    type: Final[_And_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        type: _And_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _And_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Applypriority_space: TypeAlias = Literal["global"]
_Applypriority_l2_eviction: TypeAlias = Literal["L2::evict_normal"]

class Applypriority(Instruction):
    """Set the eviction priority of a line that is in the L2 cache.

        applypriority{.space}.l2_eviction [a], size
    """

    space: Final[_Applypriority_space | None]
    l2_eviction: Final[_Applypriority_l2_eviction | None]
    a: Final[Address]
    size: Final[Operand]
    def __init__(
        self,
        *,
        space: _Applypriority_space | None = ...,
        l2_eviction: _Applypriority_l2_eviction | None = ...,
        a: OperandLike = ...,
        size: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        space: _Applypriority_space | None = ...,
        l2_eviction: _Applypriority_l2_eviction | None = ...,
        a: OperandLike = ...,
        size: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Atom_sem: TypeAlias = Literal["relaxed", "acquire", "release", "acq_rel"]
_Atom_scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_Atom_space: TypeAlias = Literal["global", "shared", "shared::cta", "shared::cluster"]
_Atom_op: TypeAlias = Literal["and", "or", "xor", "cas", "exch", "add", "inc", "dec", "min", "max"]
_Atom_vec: TypeAlias = Literal["v2", "v4", "v8"]
_Atom_type: TypeAlias = Literal[
    "b16", "b32", "u32", "s32", "f32", "b64", "u64", "s64", "f64", "b128", "f16", "bf16", "f16x2",
    "bf16x2"
]

class Atom(Instruction):
    """Update a value in memory indivisibly, and give the value that was there.

        atom{.sem}{.scope}{.space}.and|or|xor{.cache_hint}.b32|b64 d, [a], b{,
            cache_policy}
        atom{.sem}{.scope}{.space}.exch{.cache_hint}.b32|b64|b128 d, [a], b{,
            cache_policy}
        atom{.sem}{.scope}{.space}.cas.b16|b32|b64|b128 d, [a], b, c
        atom{.sem}{.scope}{.space}.inc|dec{.cache_hint}.u32 d, [a], b{,
            cache_policy}
        atom{.sem}{.scope}{.space}.min|max{.cache_hint}.u32|s32|u64|s64 d, [a],
            b{, cache_policy}
        atom{.sem}{.scope}{.space}.add{.cache_hint}.u32|s32|u64|f32|f64 d, [a],
            b{, cache_policy}
        atom{.sem}{.scope}{.space}.add.noftz{.cache_hint}.f16|bf16|f16x2|bf16x2|
            f32 d, [a], b{, cache_policy}
        atom{.sem}{.scope}{.global}.add{.noftz}{.cache_hint}.v2|v4.f32 d, [a], b{,
            cache_policy}
        atom{.sem}{.scope}{.global}.add|min|max.noftz{.cache_hint}.vec.f16|bf16|
            f16x2|bf16x2 d, [a], b{, cache_policy}
    """

    sem: Final[_Atom_sem | None]
    scope: Final[_Atom_scope | None]
    space: Final[_Atom_space | None]
    op: Final[_Atom_op | None]
    vec: Final[_Atom_vec | None]
    type: Final[_Atom_type | None]
    noftz: Final[bool]
    cache_hint: Final[bool]
    d: Final[Operand]
    a: Final[Address]
    b: Final[Operand]
    cache_policy: Final[Operand | None]
    c: Final[Operand | None]
    def __init__(
        self,
        *,
        sem: _Atom_sem | None = ...,
        scope: _Atom_scope | None = ...,
        space: _Atom_space | None = ...,
        op: _Atom_op | None = ...,
        vec: _Atom_vec | None = ...,
        type: _Atom_type | None = ...,
        noftz: bool = ...,
        cache_hint: bool = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _Atom_sem | None = ...,
        scope: _Atom_scope | None = ...,
        space: _Atom_space | None = ...,
        op: _Atom_op | None = ...,
        vec: _Atom_vec | None = ...,
        type: _Atom_type | None = ...,
        noftz: bool = ...,
        cache_hint: bool = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Bfe_type: TypeAlias = Literal["u32", "u64", "s32", "s64"]

class Bfe(Instruction):
    """Extract the `c` bits of `a` from position `b` up, and extend them.

        bfe.type d, a, b, c
    """

    type: Final[_Bfe_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        type: _Bfe_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Bfe_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Bfi_type: TypeAlias = Literal["b32", "b64"]

class Bfi(Instruction):
    """Put the low `d` bits of `a` into a copy of `b`, from position `c` up.

        bfi.type f, a, b, c, d
    """

    type: Final[_Bfi_type | None]
    f: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    d: Final[Operand]
    def __init__(
        self,
        *,
        type: _Bfi_type | None = ...,
        f: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        d: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Bfi_type | None = ...,
        f: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        d: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Bfind_type: TypeAlias = Literal["u32", "u64", "s32", "s64"]

class Bfind(Instruction):
    """Find the highest bit that is not a sign bit.

        bfind{.shiftamt}.type d, a
    """

    shiftamt: Final[bool]
    type: Final[_Bfind_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        shiftamt: bool = ...,
        type: _Bfind_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        shiftamt: bool = ...,
        type: _Bfind_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Bmsk_mode: TypeAlias = Literal["clamp", "wrap"]
_Bmsk_type: TypeAlias = Literal["b32"]

class Bmsk(Instruction):
    """Make a mask of `b` bits, from position `a` up.

        bmsk.mode.b32 d, a, b
    """

    mode: Final[_Bmsk_mode | None]
    type: Final[_Bmsk_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Bmsk_mode | None = ...,
        type: _Bmsk_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Bmsk_mode | None = ...,
        type: _Bmsk_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class Bra(Instruction):
    """Go to a label.

        bra{.uni} tgt
    """

    uni: Final[bool]
    tgt: Final[Operand]
    def __init__(
        self,
        *,
        uni: bool = ...,
        tgt: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        uni: bool = ...,
        tgt: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Brev_type: TypeAlias = Literal["b32", "b64"]

class Brev(Instruction):
    """Reverse the order of the bits.

        brev.type d, a
    """

    type: Final[_Brev_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        type: _Brev_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Brev_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class Brkpt(Instruction):
    """Stop for the debugger.

        brkpt
    """

    def __init__(
        self,
        *,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class BrxIdx(Instruction):
    """Go to the label that an index picks from a list.

        brx.idx{.uni} index, tlist
    """

    uni: Final[bool]
    index: Final[Operand]
    tlist: Final[Operand]
    def __init__(
        self,
        *,
        uni: bool = ...,
        index: OperandLike = ...,
        tlist: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        uni: bool = ...,
        index: OperandLike = ...,
        tlist: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class Call(Instruction):
    """Call a function, by name or through a pointer.

        call{.uni} {(ret_param),} func{, (param_list)}
        call{.uni} {(ret_param),} fptr{, (param_list)}, flist
        call{.uni} {(ret_param),} fptr{, (param_list)}, fproto
    """

    uni: Final[bool]
    ret_param: Final[Arguments | None]
    func: Final[Operand | None]
    param_list: Final[Arguments | None]
    fptr: Final[Operand | None]
    flist: Final[Operand | None]
    fproto: Final[Operand | None]
    def __init__(
        self,
        *,
        uni: bool = ...,
        ret_param: OperandLike | None = ...,
        func: OperandLike | None = ...,
        param_list: OperandLike | None = ...,
        fptr: OperandLike | None = ...,
        flist: OperandLike | None = ...,
        fproto: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        uni: bool = ...,
        ret_param: OperandLike | None = ...,
        func: OperandLike | None = ...,
        param_list: OperandLike | None = ...,
        fptr: OperandLike | None = ...,
        flist: OperandLike | None = ...,
        fproto: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Clmad_mode: TypeAlias = Literal["hi", "lo"]
_Clmad_type: TypeAlias = Literal["u64"]

class Clmad(Instruction):
    """Multiply without carries, then combine one half of the product with `c` by exclusive or.

        clmad.mode.u64 d, a, b, c
    """

    mode: Final[_Clmad_mode | None]
    type: Final[_Clmad_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Clmad_mode | None = ...,
        type: _Clmad_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Clmad_mode | None = ...,
        type: _Clmad_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Clz_type: TypeAlias = Literal["b32", "b64"]

class Clz(Instruction):
    """Count the zeros above the highest bit that is set.

        clz.type d, a
    """

    type: Final[_Clz_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        type: _Clz_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Clz_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Cnot_type: TypeAlias = Literal["b16", "b32", "b64"]

class Cnot(Instruction):
    """Give 1 for zero, and 0 for anything else.

        cnot.type d, a
    """

    type: Final[_Cnot_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        type: _Cnot_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Cnot_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Copysign_type: TypeAlias = Literal["f32", "f64"]

class Copysign(Instruction):
    """Give `b` with the sign of `a`.

        copysign.type d, a, b
    """

    type: Final[_Copysign_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        type: _Copysign_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Copysign_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Cos_type: TypeAlias = Literal["f32"]

class Cos(Instruction):
    """Approximate the cosine.

        cos{.approx}{.2pi}{.ftz}.f32 d, a
    """

    approx: Final[bool]
    two_pi: Final[bool]
    ftz: Final[bool]
    type: Final[_Cos_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        approx: bool = ...,
        two_pi: bool = ...,
        ftz: bool = ...,
        type: _Cos_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        approx: bool = ...,
        two_pi: bool = ...,
        ftz: bool = ...,
        type: _Cos_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Createpolicy_mode: TypeAlias = Literal["range", "fractional", "cvt"]
_Createpolicy_space: TypeAlias = Literal["global"]
_Createpolicy_primary_priority: TypeAlias = Literal[
    "L2::evict_last", "L2::evict_normal", "L2::evict_first", "L2::evict_unchanged"
]
_Createpolicy_secondary_priority: TypeAlias = Literal["L2::evict_first", "L2::evict_unchanged"]
_Createpolicy_level: TypeAlias = Literal["L2"]
_Createpolicy_type: TypeAlias = Literal["b64"]

class Createpolicy(Instruction):
    """Make an eviction policy for accesses that have `.L2::cache_hint`.

        createpolicy.range{.space}.primary_priority
            {.secondary_priority}.type cache_policy, [a], primary_size, total_size
        createpolicy.range.fabric.primary_priority{.secondary_priority}.type cache_policy,
            [a_le, a_off], primary_size, total_size
        createpolicy.fractional.primary_priority{.secondary_priority}.type cache_policy{,
            fraction}
        createpolicy.cvt.level.type cache_policy, access_property
    """

    mode: Final[_Createpolicy_mode | None]
    fabric: Final[bool]
    space: Final[_Createpolicy_space | None]
    primary_priority: Final[_Createpolicy_primary_priority | None]
    secondary_priority: Final[_Createpolicy_secondary_priority | None]
    level: Final[_Createpolicy_level | None]
    type: Final[_Createpolicy_type | None]
    cache_policy: Final[Operand]
    a: Final[Address | None]
    primary_size: Final[Operand | None]
    total_size: Final[Operand | None]
    a_le: Final[Operand | None]
    a_off: Final[Operand | None]
    fraction: Final[Operand | None]
    access_property: Final[Operand | None]
    def __init__(
        self,
        *,
        mode: _Createpolicy_mode | None = ...,
        fabric: bool = ...,
        space: _Createpolicy_space | None = ...,
        primary_priority: _Createpolicy_primary_priority | None = ...,
        secondary_priority: _Createpolicy_secondary_priority | None = ...,
        level: _Createpolicy_level | None = ...,
        type: _Createpolicy_type | None = ...,
        cache_policy: OperandLike = ...,
        a: OperandLike | None = ...,
        primary_size: OperandLike | None = ...,
        total_size: OperandLike | None = ...,
        a_le: OperandLike | None = ...,
        a_off: OperandLike | None = ...,
        fraction: OperandLike | None = ...,
        access_property: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Createpolicy_mode | None = ...,
        fabric: bool = ...,
        space: _Createpolicy_space | None = ...,
        primary_priority: _Createpolicy_primary_priority | None = ...,
        secondary_priority: _Createpolicy_secondary_priority | None = ...,
        level: _Createpolicy_level | None = ...,
        type: _Createpolicy_type | None = ...,
        cache_policy: OperandLike = ...,
        a: OperandLike | None = ...,
        primary_size: OperandLike | None = ...,
        total_size: OperandLike | None = ...,
        a_le: OperandLike | None = ...,
        a_off: OperandLike | None = ...,
        fraction: OperandLike | None = ...,
        access_property: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Cvta_space: TypeAlias = Literal[
    "const", "global", "local", "param", "param::entry", "shared", "shared::cta", "shared::cluster"
]
_Cvta_type: TypeAlias = Literal["u32", "u64"]

class Cvta(Instruction):
    """Convert an address in a state space to a generic one, or back with `.to`.

        cvta.space.type p, a
        cvta.to.space.type p, a
    """

    to: Final[bool]
    space: Final[_Cvta_space | None]
    type: Final[_Cvta_type | None]
    p: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        to: bool = ...,
        space: _Cvta_space | None = ...,
        type: _Cvta_type | None = ...,
        p: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        to: bool = ...,
        space: _Cvta_space | None = ...,
        type: _Cvta_type | None = ...,
        p: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Discard_space: TypeAlias = Literal["global"]
_Discard_level: TypeAlias = Literal["L2"]

class Discard(Instruction):
    """Drop a line from the L2 cache without writing it back, which leaves its data undefined.

        discard{.space}.level [a], size
    """

    space: Final[_Discard_space | None]
    level: Final[_Discard_level | None]
    a: Final[Address]
    size: Final[Operand]
    def __init__(
        self,
        *,
        space: _Discard_space | None = ...,
        level: _Discard_level | None = ...,
        a: OperandLike = ...,
        size: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        space: _Discard_space | None = ...,
        level: _Discard_level | None = ...,
        a: OperandLike = ...,
        size: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Div_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Div_type: TypeAlias = Literal["u16", "u32", "u64", "s16", "s32", "s64", "f32", "f64"]

class Div(Instruction):
    """Divide one value by another.

        div.u16|u32|u64|s16|s32|s64 d, a, b
        div.approx{.ftz}.f32 d, a, b
        div.full{.ftz}.f32 d, a, b
        div.rnd{.ftz}.f32 d, a, b
        div.rnd.f64 d, a, b
        div.f32|f64 d, a, b
    """

    rnd: Final[_Div_rnd | None]
    approx: Final[bool]
    full: Final[bool]
    ftz: Final[bool]
    type: Final[_Div_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        rnd: _Div_rnd | None = ...,
        approx: bool = ...,
        full: bool = ...,
        ftz: bool = ...,
        type: _Div_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        rnd: _Div_rnd | None = ...,
        approx: bool = ...,
        full: bool = ...,
        ftz: bool = ...,
        type: _Div_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Dp2a_mode: TypeAlias = Literal["hi", "lo"]
_Dp2a_atype: TypeAlias = Literal["u32", "s32"]
_Dp2a_btype: TypeAlias = Literal["u32", "s32"]

class Dp2a(Instruction):
    """Add the dot product of two 16-bit values and two bytes to `c`.

        dp2a.mode.atype.btype d, a, b, c
    """

    mode: Final[_Dp2a_mode | None]
    atype: Final[_Dp2a_atype | None]
    btype: Final[_Dp2a_btype | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Dp2a_mode | None = ...,
        atype: _Dp2a_atype | None = ...,
        btype: _Dp2a_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Dp2a_mode | None = ...,
        atype: _Dp2a_atype | None = ...,
        btype: _Dp2a_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Dp4a_atype: TypeAlias = Literal["u32", "s32"]
_Dp4a_btype: TypeAlias = Literal["u32", "s32"]

class Dp4a(Instruction):
    """Add the dot product of two sets of four bytes to `c`.

        dp4a.atype.btype d, a, b, c
    """

    atype: Final[_Dp4a_atype | None]
    btype: Final[_Dp4a_btype | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        atype: _Dp4a_atype | None = ...,
        btype: _Dp4a_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        atype: _Dp4a_atype | None = ...,
        btype: _Dp4a_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Ex2_type: TypeAlias = Literal["f32", "f16", "f16x2", "bf16", "bf16x2"]

class Ex2(Instruction):
    """Approximate 2 raised to a power.

        ex2{.approx}{.ftz}.f32 d, a
        ex2.approx.f16|f16x2 d, a
        ex2.approx.ftz.bf16|bf16x2 d, a
    """

    approx: Final[bool]
    ftz: Final[bool]
    type: Final[_Ex2_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Ex2_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Ex2_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class Exit(Instruction):
    """End the thread.

        exit
    """

    def __init__(
        self,
        *,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Fma_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Fma_type: TypeAlias = Literal["f32", "f32x2", "f64", "f16", "f16x2", "bf16", "bf16x2"]
_Fma_dtype: TypeAlias = Literal["f32", "f32x2", "e4m3x4", "e5m2x4"]
_Fma_atype: TypeAlias = Literal[
    "f16", "f16x2", "bf16", "bf16x2", "e4m3x4", "e5m2x4", "e3m2x4", "e2m3x4", "e2m1x4", "e2m1p4x4",
    "ue8m0x4"
]
_Fma_btype: TypeAlias = Literal[
    "f32x2", "e4m3x4", "e5m2x4", "e3m2x4", "e2m3x4", "e2m1x4", "e2m1p4x4", "ue8m0x4"
]
_Fma_ctype: TypeAlias = Literal["f32x2"]

class Fma(Instruction):
    """Multiply, then add, and round only once.

        fma.rnd{.ftz}{.sat}.f32 d, a, b, c
        fma.rnd{.ftz}.f32x2 d, a, b, c
        fma.rnd.f64 d, a, b, c
        fma.rn{.ftz}{.sat}{.relu}{.oob}.f16|f16x2 d, a, b, c
        fma.rn{.relu}{.oob}.bf16|bf16x2 d, a, b, c
        fma.rnd{.sat}.f32.f16|bf16 d, a, b, c
        fma.rnd.f32x2.f16x2|bf16x2.f32x2.ctype d, a, b, c
        fma{.rn}{.satfinite}.e4m3x4|e5m2x4.e4m3x4|e5m2x4|e3m2x4|e2m3x4|e2m1x4|
            e2m1p4x4|ue8m0x4.e4m3x4|e5m2x4|e3m2x4|e2m3x4|e2m1x4|e2m1p4x4|ue8m0x4 d, a,
            b, c
    """

    rnd: Final[_Fma_rnd | None]
    ftz: Final[bool]
    sat: Final[bool]
    satfinite: Final[bool]
    relu: Final[bool]
    oob: Final[bool]
    type: Final[_Fma_type | None]
    dtype: Final[_Fma_dtype | None]
    atype: Final[_Fma_atype | None]
    btype: Final[_Fma_btype | None]
    ctype: Final[_Fma_ctype | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        rnd: _Fma_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        relu: bool = ...,
        oob: bool = ...,
        type: _Fma_type | None = ...,
        dtype: _Fma_dtype | None = ...,
        atype: _Fma_atype | None = ...,
        btype: _Fma_btype | None = ...,
        ctype: _Fma_ctype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        rnd: _Fma_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        relu: bool = ...,
        oob: bool = ...,
        type: _Fma_type | None = ...,
        dtype: _Fma_dtype | None = ...,
        atype: _Fma_atype | None = ...,
        btype: _Fma_btype | None = ...,
        ctype: _Fma_ctype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Fns_type: TypeAlias = Literal["b32"]

class Fns(Instruction):
    """Find the n-th bit that is set, counting up or down from a position.

        fns.b32 d, mask, base, offset
    """

    type: Final[_Fns_type | None]
    d: Final[Operand]
    mask: Final[Operand]
    base: Final[Operand]
    offset: Final[Operand]
    def __init__(
        self,
        *,
        type: _Fns_type | None = ...,
        d: OperandLike = ...,
        mask: OperandLike = ...,
        base: OperandLike = ...,
        offset: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Fns_type | None = ...,
        d: OperandLike = ...,
        mask: OperandLike = ...,
        base: OperandLike = ...,
        offset: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Getctarank_space: TypeAlias = Literal["shared::cluster"]
_Getctarank_type: TypeAlias = Literal["u32", "u64"]

class Getctarank(Instruction):
    """Give the rank in its cluster of the CTA that owns a shared address.

        getctarank{.space}.type d, a
    """

    space: Final[_Getctarank_space | None]
    type: Final[_Getctarank_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        space: _Getctarank_space | None = ...,
        type: _Getctarank_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        space: _Getctarank_space | None = ...,
        type: _Getctarank_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Isspacep_space: TypeAlias = Literal[
    "const", "global", "local", "param", "param::entry", "shared", "shared::cta", "shared::cluster"
]

class Isspacep(Instruction):
    """Test whether a generic address lies in a state space.

        isspacep.space p, a
    """

    space: Final[_Isspacep_space | None]
    p: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        space: _Isspacep_space | None = ...,
        p: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        space: _Isspacep_space | None = ...,
        p: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Ld_sem: TypeAlias = Literal["weak", "volatile", "relaxed", "acquire"]
_Ld_scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_Ld_space: TypeAlias = Literal[
    "const", "global", "local", "param", "param::entry", "param::func", "shared", "shared::cta",
    "shared::cluster"
]
_Ld_cop: TypeAlias = Literal["ca", "cg", "cs", "lu", "cv"]
_Ld_l1_eviction: TypeAlias = Literal[
    "L1::evict_normal", "L1::evict_unchanged", "L1::evict_first", "L1::evict_last",
    "L1::no_allocate"
]
_Ld_l2_eviction: TypeAlias = Literal["L2::evict_normal", "L2::evict_first", "L2::evict_last"]
_Ld_prefetch_size: TypeAlias = Literal["L2::64B", "L2::128B", "L2::256B"]
_Ld_vec: TypeAlias = Literal["v2", "v4", "v8"]
_Ld_type: TypeAlias = Literal[
    "b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f32",
    "f64"
]
_Ld_proxy: TypeAlias = Literal["proxy::readonly"]

class Ld(Instruction):
    """Load from memory.

        ld{.weak}{.space}{.cop}{.l1_eviction}{.l2_eviction}{.cache_hint}
            {.prefetch_size}{.vec}.type d, [a]{.unified}{, cache_policy}
        ld.volatile{.global|local|shared|shared::cta|shared::cluster}{.prefetch_size}
            {.vec}.type d, [a]
        ld.relaxed|acquire.scope{.global|shared|shared::cta|shared::cluster}
            {.l1_eviction}{.l2_eviction}{.cache_hint}{.prefetch_size}{.vec}.type d, [a]{,
            cache_policy}
        ld.mmio.relaxed|acquire.sys{.global}.type d, [a]
        ld.global{.ca|cg|cs}.nc{.l1_eviction}{.l2_eviction}{.cache_hint}
            {.prefetch_size}{.vec}.type d, [a]{, cache_policy}
        ld{.global}.type.proxy d, [a]
    """

    sem: Final[_Ld_sem | None]
    scope: Final[_Ld_scope | None]
    space: Final[_Ld_space | None]
    cop: Final[_Ld_cop | None]
    l1_eviction: Final[_Ld_l1_eviction | None]
    l2_eviction: Final[_Ld_l2_eviction | None]
    prefetch_size: Final[_Ld_prefetch_size | None]
    vec: Final[_Ld_vec | None]
    type: Final[_Ld_type | None]
    proxy: Final[_Ld_proxy | None]
    mmio: Final[bool]
    nc: Final[bool]
    cache_hint: Final[bool]
    unified: Final[bool]
    d: Final[Operand]
    a: Final[Address | Index]
    cache_policy: Final[Operand | None]
    def __init__(
        self,
        *,
        sem: _Ld_sem | None = ...,
        scope: _Ld_scope | None = ...,
        space: _Ld_space | None = ...,
        cop: _Ld_cop | None = ...,
        l1_eviction: _Ld_l1_eviction | None = ...,
        l2_eviction: _Ld_l2_eviction | None = ...,
        prefetch_size: _Ld_prefetch_size | None = ...,
        vec: _Ld_vec | None = ...,
        type: _Ld_type | None = ...,
        proxy: _Ld_proxy | None = ...,
        mmio: bool = ...,
        nc: bool = ...,
        cache_hint: bool = ...,
        unified: bool = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _Ld_sem | None = ...,
        scope: _Ld_scope | None = ...,
        space: _Ld_space | None = ...,
        cop: _Ld_cop | None = ...,
        l1_eviction: _Ld_l1_eviction | None = ...,
        l2_eviction: _Ld_l2_eviction | None = ...,
        prefetch_size: _Ld_prefetch_size | None = ...,
        vec: _Ld_vec | None = ...,
        type: _Ld_type | None = ...,
        proxy: _Ld_proxy | None = ...,
        mmio: bool = ...,
        nc: bool = ...,
        cache_hint: bool = ...,
        unified: bool = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Ldu_space: TypeAlias = Literal["global"]
_Ldu_vec: TypeAlias = Literal["v2", "v4"]
_Ldu_type: TypeAlias = Literal[
    "b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f32",
    "f64"
]

class Ldu(Instruction):
    """Load read-only data from an address that is the same for the whole warp.

        ldu{.space}{.vec}.type d, [a]
    """

    space: Final[_Ldu_space | None]
    vec: Final[_Ldu_vec | None]
    type: Final[_Ldu_type | None]
    d: Final[Operand]
    a: Final[Address | Index]
    def __init__(
        self,
        *,
        space: _Ldu_space | None = ...,
        vec: _Ldu_vec | None = ...,
        type: _Ldu_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        space: _Ldu_space | None = ...,
        vec: _Ldu_vec | None = ...,
        type: _Ldu_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Lg2_type: TypeAlias = Literal["f32"]

class Lg2(Instruction):
    """Approximate the logarithm to base 2.

        lg2{.approx}{.ftz}.f32 d, a
    """

    approx: Final[bool]
    ftz: Final[bool]
    type: Final[_Lg2_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Lg2_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Lg2_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Lop3_bool_op: TypeAlias = Literal["and", "or"]
_Lop3_type: TypeAlias = Literal["b32"]

class Lop3(Instruction):
    """Combine three values bit by bit, as a truth table says.

        lop3.b32 d, a, b, c, imm_lut
        lop3.bool_op.b32 d|p, a, b, c, imm_lut, q
    """

    bool_op: Final[_Lop3_bool_op | None]
    type: Final[_Lop3_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    imm_lut: Final[Operand]
    p: Final[Operand | None]
    q: Final[Operand | None]
    def __init__(
        self,
        *,
        bool_op: _Lop3_bool_op | None = ...,
        type: _Lop3_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        imm_lut: OperandLike = ...,
        p: OperandLike | None = ...,
        q: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        bool_op: _Lop3_bool_op | None = ...,
        type: _Lop3_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        imm_lut: OperandLike = ...,
        p: OperandLike | None = ...,
        q: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Mad_mode: TypeAlias = Literal["hi", "lo", "wide"]
_Mad_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Mad_type: TypeAlias = Literal["u16", "u32", "u64", "s16", "s32", "s64", "f32", "f64"]

class Mad(Instruction):
    """Multiply, then add.

        mad.hi|lo.u16|u32|u64|s16|s32|s64 d, a, b, c
        mad.wide.u16|u32|s16|s32 d, a, b, c
        mad.hi.sat.s32 d, a, b, c
        mad.hi|lo.cc.u32|s32|u64|s64 d, a, b, c
        mad{.rnd}{.ftz}{.sat}.f32 d, a, b, c
        mad{.rnd}.f64 d, a, b, c
    """

    mode: Final[_Mad_mode | None]
    rnd: Final[_Mad_rnd | None]
    ftz: Final[bool]
    sat: Final[bool]
    cc: Final[bool]
    type: Final[_Mad_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Mad_mode | None = ...,
        rnd: _Mad_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        cc: bool = ...,
        type: _Mad_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Mad_mode | None = ...,
        rnd: _Mad_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        cc: bool = ...,
        type: _Mad_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Mad24_mode: TypeAlias = Literal["hi", "lo"]
_Mad24_type: TypeAlias = Literal["u32", "s32"]

class Mad24(Instruction):
    """Multiply two 24-bit integers, then add to the low or high 32 of the 48 bits.

        mad24.mode.type d, a, b, c
        mad24.hi.sat.s32 d, a, b, c
    """

    mode: Final[_Mad24_mode | None]
    sat: Final[bool]
    type: Final[_Mad24_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Mad24_mode | None = ...,
        sat: bool = ...,
        type: _Mad24_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Mad24_mode | None = ...,
        sat: bool = ...,
        type: _Mad24_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Madc_mode: TypeAlias = Literal["hi", "lo"]
_Madc_type: TypeAlias = Literal["u32", "s32", "u64", "s64"]

class Madc(Instruction):
    """Multiply, then add an integer and the carry flag.

        madc.mode{.cc}.type d, a, b, c
    """

    mode: Final[_Madc_mode | None]
    cc: Final[bool]
    type: Final[_Madc_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Madc_mode | None = ...,
        cc: bool = ...,
        type: _Madc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Madc_mode | None = ...,
        cc: bool = ...,
        type: _Madc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Mapa_space: TypeAlias = Literal["shared::cluster"]
_Mapa_type: TypeAlias = Literal["u32", "u64"]

class Mapa(Instruction):
    """Give the address of the same shared location in another CTA of the cluster.

        mapa{.space}.type d, a, b
    """

    space: Final[_Mapa_space | None]
    type: Final[_Mapa_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        space: _Mapa_space | None = ...,
        type: _Mapa_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        space: _Mapa_space | None = ...,
        type: _Mapa_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Max_type: TypeAlias = Literal[
    "u16", "u32", "u64", "s16", "s32", "s64", "u16x2", "s16x2", "u8x4", "s8x4", "f32", "f64", "f16",
    "f16x2", "bf16", "bf16x2"
]

class Max(Instruction):
    """Give the greatest of two or three values.

        max.u16|u32|u64|s16|s32|s64|u16x2|s16x2|u8x4|s8x4 d, a, b
        max.relu.s32|s16x2|s8x4 d, a, b
        max{.ftz}{.NaN}{.xorsign}{.abs}.f32|f16|f16x2 d, a, b
        max{.ftz}{.NaN}{.abs}.f32 d, a, b, c
        max.f64 d, a, b
        max{.NaN}{.xorsign}{.abs}.bf16|bf16x2 d, a, b
    """

    relu: Final[bool]
    ftz: Final[bool]
    nan: Final[bool]
    xorsign: Final[bool]
    abs: Final[bool]
    type: Final[_Max_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand | None]
    def __init__(
        self,
        *,
        relu: bool = ...,
        ftz: bool = ...,
        nan: bool = ...,
        xorsign: bool = ...,
        abs: bool = ...,
        type: _Max_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        relu: bool = ...,
        ftz: bool = ...,
        nan: bool = ...,
        xorsign: bool = ...,
        abs: bool = ...,
        type: _Max_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Min_type: TypeAlias = Literal[
    "u16", "u32", "u64", "s16", "s32", "s64", "u16x2", "s16x2", "u8x4", "s8x4", "f32", "f64", "f16",
    "f16x2", "bf16", "bf16x2"
]

class Min(Instruction):
    """Give the least of two or three values.

        min.u16|u32|u64|s16|s32|s64|u16x2|s16x2|u8x4|s8x4 d, a, b
        min.relu.s32|s16x2|s8x4 d, a, b
        min{.ftz}{.NaN}{.xorsign}{.abs}.f32|f16|f16x2 d, a, b
        min{.ftz}{.NaN}{.abs}.f32 d, a, b, c
        min.f64 d, a, b
        min{.NaN}{.xorsign}{.abs}.bf16|bf16x2 d, a, b
    """

    relu: Final[bool]
    ftz: Final[bool]
    nan: Final[bool]
    xorsign: Final[bool]
    abs: Final[bool]
    type: Final[_Min_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand | None]
    def __init__(
        self,
        *,
        relu: bool = ...,
        ftz: bool = ...,
        nan: bool = ...,
        xorsign: bool = ...,
        abs: bool = ...,
        type: _Min_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        relu: bool = ...,
        ftz: bool = ...,
        nan: bool = ...,
        xorsign: bool = ...,
        abs: bool = ...,
        type: _Min_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Mov_vec: TypeAlias = Literal["v2", "v4"]
_Mov_type: TypeAlias = Literal[
    "pred", "b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f32", "f64"
]

class Mov(Instruction):
    """Copy a value or an address to a register, or pack or unpack a vector.

        mov.pred|u16|u32|u64|s16|s32|s64|f32|f64 d, a
        mov.b16|b32|b64|b128 d, a
        mov.vec.type d, a
    """

    vec: Final[_Mov_vec | None]
    type: Final[_Mov_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        vec: _Mov_vec | None = ...,
        type: _Mov_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        vec: _Mov_vec | None = ...,
        type: _Mov_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Mul_mode: TypeAlias = Literal["hi", "lo", "wide"]
_Mul_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Mul_type: TypeAlias = Literal[
    "u16", "u32", "u64", "s16", "s32", "s64", "f32", "f32x2", "f64", "f16", "f16x2", "bf16",
    "bf16x2"
]
_Mul_dtype: TypeAlias = Literal["f16x2", "bf16x2", "e4m3x4", "e5m2x4"]
_Mul_atype: TypeAlias = Literal[
    "f32x2", "f16x2", "bf16x2", "e4m3x4", "e5m2x4", "e3m2x4", "e2m3x4", "e2m1x4", "e2m1p4x4",
    "ue8m0x4"
]
_Mul_btype: TypeAlias = Literal[
    "f32x2", "f16x2", "bf16x2", "e4m3x4", "e5m2x4", "e3m2x4", "e2m3x4", "e2m1x4", "e2m1p4x4",
    "ue8m0x4"
]

class Mul(Instruction):
    """Multiply two values.

        mul.hi|lo.u16|u32|u64|s16|s32|s64 d, a, b
        mul.wide.u16|u32|s16|s32 d, a, b
        mul{.rnd}{.ftz}{.sat}.f32 d, a, b
        mul{.rnd}{.ftz}.f32x2 d, a, b
        mul{.rnd}.f64 d, a, b
        mul{.rn}{.ftz}{.sat}.f16|f16x2 d, a, b
        mul{.rn}.bf16|bf16x2 d, a, b
        mul.rz.ftz.f16x2.f32x2.f32x2 d, a, b
        mul.rz.bf16x2.f32x2.f32x2 d, a, b
        mul.f16x2.f16x2.bf16x2 d, a, b
        mul.bf16x2.bf16x2.f16x2 d, a, b
        mul{.rn}{.satfinite}.e4m3x4|e5m2x4.e4m3x4|e5m2x4|e3m2x4|e2m3x4|e2m1x4|
            e2m1p4x4|ue8m0x4.e4m3x4|e5m2x4|e3m2x4|e2m3x4|e2m1x4|e2m1p4x4|ue8m0x4 d, a,
            b
    """

    mode: Final[_Mul_mode | None]
    rnd: Final[_Mul_rnd | None]
    ftz: Final[bool]
    sat: Final[bool]
    satfinite: Final[bool]
    type: Final[_Mul_type | None]
    dtype: Final[_Mul_dtype | None]
    atype: Final[_Mul_atype | None]
    btype: Final[_Mul_btype | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Mul_mode | None = ...,
        rnd: _Mul_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        type: _Mul_type | None = ...,
        dtype: _Mul_dtype | None = ...,
        atype: _Mul_atype | None = ...,
        btype: _Mul_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Mul_mode | None = ...,
        rnd: _Mul_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        type: _Mul_type | None = ...,
        dtype: _Mul_dtype | None = ...,
        atype: _Mul_atype | None = ...,
        btype: _Mul_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Mul24_mode: TypeAlias = Literal["hi", "lo"]
_Mul24_type: TypeAlias = Literal["u32", "s32"]

class Mul24(Instruction):
    """Multiply two 24-bit integers, and keep the low or high 32 of the 48 bits.

        mul24.mode.type d, a, b
    """

    mode: Final[_Mul24_mode | None]
    type: Final[_Mul24_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Mul24_mode | None = ...,
        type: _Mul24_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Mul24_mode | None = ...,
        type: _Mul24_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_MultimemLdReduce_sem: TypeAlias = Literal["weak", "relaxed", "acquire"]
_MultimemLdReduce_scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_MultimemLdReduce_space: TypeAlias = Literal["global"]
_MultimemLdReduce_op: TypeAlias = Literal["and", "or", "xor", "add", "min", "max"]
_MultimemLdReduce_acc_prec: TypeAlias = Literal["acc::f32", "acc::f16"]
_MultimemLdReduce_vec: TypeAlias = Literal["v2", "v4", "v8"]
_MultimemLdReduce_type: TypeAlias = Literal[
    "b32", "u32", "s32", "b64", "u64", "s64", "f32", "f64", "f16", "bf16", "f16x2", "bf16x2",
    "e4m3", "e5m2", "e4m3x2", "e5m2x2", "e4m3x4", "e5m2x4"
]

class MultimemLdReduce(Instruction):
    """Load from every location of a multimem address, and combine the values.

        multimem.ld_reduce{.sem}{.scope}{.space}.and|or|xor.b32|b64 d, [a]
        multimem.ld_reduce{.sem}{.scope}{.space}.min|max.u32|s32|u64|s64 d, [a]
        multimem.ld_reduce{.sem}{.scope}{.space}.add.u32|s32|u64|f64 d, [a]
        multimem.ld_reduce{.sem}{.scope}{.space}.add{.v2|v4}.f32 d, [a]
        multimem.ld_reduce{.sem}{.scope}{.space}.add|min|max{.acc::f32}{.vec}.f16|
            bf16|f16x2|bf16x2 d, [a]
        multimem.ld_reduce{.sem}{.scope}{.space}.add|min|max{.acc::f16}{.vec}.e4m3|
            e5m2|e4m3x2|e5m2x2|e4m3x4|e5m2x4 d, [a]
    """

    sem: Final[_MultimemLdReduce_sem | None]
    scope: Final[_MultimemLdReduce_scope | None]
    space: Final[_MultimemLdReduce_space | None]
    op: Final[_MultimemLdReduce_op | None]
    acc_prec: Final[_MultimemLdReduce_acc_prec | None]
    vec: Final[_MultimemLdReduce_vec | None]
    type: Final[_MultimemLdReduce_type | None]
    d: Final[Operand]
    a: Final[Address]
    def __init__(
        self,
        *,
        sem: _MultimemLdReduce_sem | None = ...,
        scope: _MultimemLdReduce_scope | None = ...,
        space: _MultimemLdReduce_space | None = ...,
        op: _MultimemLdReduce_op | None = ...,
        acc_prec: _MultimemLdReduce_acc_prec | None = ...,
        vec: _MultimemLdReduce_vec | None = ...,
        type: _MultimemLdReduce_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _MultimemLdReduce_sem | None = ...,
        scope: _MultimemLdReduce_scope | None = ...,
        space: _MultimemLdReduce_space | None = ...,
        op: _MultimemLdReduce_op | None = ...,
        acc_prec: _MultimemLdReduce_acc_prec | None = ...,
        vec: _MultimemLdReduce_vec | None = ...,
        type: _MultimemLdReduce_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_MultimemRed_sem: TypeAlias = Literal["relaxed", "release"]
_MultimemRed_scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_MultimemRed_space: TypeAlias = Literal["global"]
_MultimemRed_op: TypeAlias = Literal["and", "or", "xor", "add", "min", "max"]
_MultimemRed_vec: TypeAlias = Literal["v2", "v4", "v8"]
_MultimemRed_type: TypeAlias = Literal[
    "b32", "u32", "s32", "b64", "u64", "s64", "f32", "f64", "f16", "bf16", "f16x2", "bf16x2"
]

class MultimemRed(Instruction):
    """Update every location of a multimem address indivisibly.

        multimem.red{.sem}{.scope}{.space}.and|or|xor.b32|b64 [a], b
        multimem.red{.sem}{.scope}{.space}.min|max.u32|s32|u64|s64 [a], b
        multimem.red{.sem}{.scope}{.space}.add.u32|s32|u64|f64 [a], b
        multimem.red{.sem}{.scope}{.space}.add{.vec}.f32|f16|bf16|f16x2|bf16x2 [a],
            b
    """

    sem: Final[_MultimemRed_sem | None]
    scope: Final[_MultimemRed_scope | None]
    space: Final[_MultimemRed_space | None]
    op: Final[_MultimemRed_op | None]
    vec: Final[_MultimemRed_vec | None]
    type: Final[_MultimemRed_type | None]
    a: Final[Address]
    b: Final[Operand]
    def __init__(
        self,
        *,
        sem: _MultimemRed_sem | None = ...,
        scope: _MultimemRed_scope | None = ...,
        space: _MultimemRed_space | None = ...,
        op: _MultimemRed_op | None = ...,
        vec: _MultimemRed_vec | None = ...,
        type: _MultimemRed_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _MultimemRed_sem | None = ...,
        scope: _MultimemRed_scope | None = ...,
        space: _MultimemRed_space | None = ...,
        op: _MultimemRed_op | None = ...,
        vec: _MultimemRed_vec | None = ...,
        type: _MultimemRed_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_MultimemRedAsync_sem: TypeAlias = Literal["release"]
_MultimemRedAsync_scope: TypeAlias = Literal["gpu", "sys"]
_MultimemRedAsync_space: TypeAlias = Literal["global"]
_MultimemRedAsync_op: TypeAlias = Literal["add"]
_MultimemRedAsync_type: TypeAlias = Literal["u32", "s32", "u64"]

class MultimemRedAsync(Instruction):
    """Start an addition, with release semantics, to every location of a multimem address.

        multimem.red.async.sem.scope{.space}.op.type [a], b
    """

    sem: Final[_MultimemRedAsync_sem | None]
    scope: Final[_MultimemRedAsync_scope | None]
    space: Final[_MultimemRedAsync_space | None]
    op: Final[_MultimemRedAsync_op | None]
    type: Final[_MultimemRedAsync_type | None]
    a: Final[Address]
    b: Final[Operand]
    def __init__(
        self,
        *,
        sem: _MultimemRedAsync_sem | None = ...,
        scope: _MultimemRedAsync_scope | None = ...,
        space: _MultimemRedAsync_space | None = ...,
        op: _MultimemRedAsync_op | None = ...,
        type: _MultimemRedAsync_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _MultimemRedAsync_sem | None = ...,
        scope: _MultimemRedAsync_scope | None = ...,
        space: _MultimemRedAsync_space | None = ...,
        op: _MultimemRedAsync_op | None = ...,
        type: _MultimemRedAsync_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_MultimemSt_sem: TypeAlias = Literal["weak", "relaxed", "release"]
_MultimemSt_scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_MultimemSt_space: TypeAlias = Literal["global"]
_MultimemSt_vec: TypeAlias = Literal["v2", "v4", "v8"]
_MultimemSt_type: TypeAlias = Literal[
    "b32", "u32", "s32", "b64", "u64", "s64", "f32", "f64", "f16", "bf16", "f16x2", "bf16x2",
    "e4m3", "e5m2", "e4m3x2", "e5m2x2", "e4m3x4", "e5m2x4"
]

class MultimemSt(Instruction):
    """Store to every location of a multimem address.

        multimem.st{.sem}{.scope}{.space}.b32|u32|s32|b64|u64|s64|f64 [a], b
        multimem.st{.sem}{.scope}{.space}{.vec}.f32|f16|bf16|f16x2|bf16x2|e4m3|
            e5m2|e4m3x2|e5m2x2|e4m3x4|e5m2x4 [a], b
    """

    sem: Final[_MultimemSt_sem | None]
    scope: Final[_MultimemSt_scope | None]
    space: Final[_MultimemSt_space | None]
    vec: Final[_MultimemSt_vec | None]
    type: Final[_MultimemSt_type | None]
    a: Final[Address]
    b: Final[Operand]
    def __init__(
        self,
        *,
        sem: _MultimemSt_sem | None = ...,
        scope: _MultimemSt_scope | None = ...,
        space: _MultimemSt_space | None = ...,
        vec: _MultimemSt_vec | None = ...,
        type: _MultimemSt_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _MultimemSt_sem | None = ...,
        scope: _MultimemSt_scope | None = ...,
        space: _MultimemSt_space | None = ...,
        vec: _MultimemSt_vec | None = ...,
        type: _MultimemSt_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_MultimemStAsync_sem: TypeAlias = Literal["release"]
_MultimemStAsync_scope: TypeAlias = Literal["gpu", "sys"]
_MultimemStAsync_space: TypeAlias = Literal["global"]
_MultimemStAsync_type: TypeAlias = Literal[
    "b8", "u8", "s8", "b16", "u16", "s16", "b32", "u32", "s32", "b64", "u64", "s64", "f32", "f64"
]

class MultimemStAsync(Instruction):
    """Start a store, with release semantics, to every location of a multimem address.

        multimem.st.async.sem.scope{.space}.type [a], b
    """

    sem: Final[_MultimemStAsync_sem | None]
    scope: Final[_MultimemStAsync_scope | None]
    space: Final[_MultimemStAsync_space | None]
    type: Final[_MultimemStAsync_type | None]
    a: Final[Address]
    b: Final[Operand]
    def __init__(
        self,
        *,
        sem: _MultimemStAsync_sem | None = ...,
        scope: _MultimemStAsync_scope | None = ...,
        space: _MultimemStAsync_space | None = ...,
        type: _MultimemStAsync_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _MultimemStAsync_sem | None = ...,
        scope: _MultimemStAsync_scope | None = ...,
        space: _MultimemStAsync_space | None = ...,
        type: _MultimemStAsync_type | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Nanosleep_type: TypeAlias = Literal["u32"]

class Nanosleep(Instruction):
    """Suspend the thread for roughly so many nanoseconds.

        nanosleep.type t
    """

    type: Final[_Nanosleep_type | None]
    t: Final[Operand]
    def __init__(
        self,
        *,
        type: _Nanosleep_type | None = ...,
        t: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Nanosleep_type | None = ...,
        t: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Neg_type: TypeAlias = Literal[
    "s16", "s32", "s64", "s8x4", "f32", "f64", "f16", "f16x2", "bf16", "bf16x2"
]

class Neg(Instruction):
    """Change the sign.

        neg.s16|s32|s64 d, a
        neg.s8x4 d, a
        neg{.ftz}.f32 d, a
        neg.f64 d, a
        neg{.ftz}.f16|f16x2 d, a
        neg.bf16|bf16x2 d, a
    """

    ftz: Final[bool]
    type: Final[_Neg_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        ftz: bool = ...,
        type: _Neg_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        ftz: bool = ...,
        type: _Neg_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Not_type: TypeAlias = Literal["pred", "b16", "b32", "b64"]

class Not(Instruction):
    """Invert every bit.

        not.type d, a
    """

    type: Final[_Not_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        type: _Not_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Not_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Or_type: TypeAlias = Literal["pred", "b16", "b32", "b64"]

class Or(Instruction):
    """Keep the bits that are set in either value.

        or.type d, a, b
    """

    type: Final[_Or_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        type: _Or_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Or_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class Pmevent(Instruction):
    """Raise one performance-monitor event, or with `.mask` several.

        pmevent a
        pmevent.mask a
    """

    mask: Final[bool]
    a: Final[Operand]
    def __init__(
        self,
        *,
        mask: bool = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mask: bool = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Popc_type: TypeAlias = Literal["b32", "b64"]

class Popc(Instruction):
    """Count the bits that are set.

        popc.type d, a
    """

    type: Final[_Popc_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        type: _Popc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Popc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Prefetch_space: TypeAlias = Literal["global", "local", "const", "param"]
_Prefetch_level: TypeAlias = Literal["L1", "L2"]
_Prefetch_prefetch_size: TypeAlias = Literal["L1::32B"]
_Prefetch_l2_eviction: TypeAlias = Literal["L2::evict_last", "L2::evict_normal"]

class Prefetch(Instruction):
    """Bring the line that holds an address, or a tensor map, into a cache.

        prefetch{.global|local}.level [a]
        prefetch{.global}.prefetch_size.valid_addr [a]
        prefetch{.global}.l2_eviction [a]
        prefetch{.const|param}.tensormap [a]
    """

    space: Final[_Prefetch_space | None]
    level: Final[_Prefetch_level | None]
    prefetch_size: Final[_Prefetch_prefetch_size | None]
    l2_eviction: Final[_Prefetch_l2_eviction | None]
    valid_addr: Final[bool]
    tensormap: Final[bool]
    a: Final[Address]
    def __init__(
        self,
        *,
        space: _Prefetch_space | None = ...,
        level: _Prefetch_level | None = ...,
        prefetch_size: _Prefetch_prefetch_size | None = ...,
        l2_eviction: _Prefetch_l2_eviction | None = ...,
        valid_addr: bool = ...,
        tensormap: bool = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        space: _Prefetch_space | None = ...,
        level: _Prefetch_level | None = ...,
        prefetch_size: _Prefetch_prefetch_size | None = ...,
        l2_eviction: _Prefetch_l2_eviction | None = ...,
        valid_addr: bool = ...,
        tensormap: bool = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Prefetchu_level: TypeAlias = Literal["L1"]

class Prefetchu(Instruction):
    """Bring the line that holds a generic address into the uniform cache.

        prefetchu.level [a]
    """

    level: Final[_Prefetchu_level | None]
    a: Final[Address]
    def __init__(
        self,
        *,
        level: _Prefetchu_level | None = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        level: _Prefetchu_level | None = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Prmt_type: TypeAlias = Literal["b32"]
_Prmt_mode: TypeAlias = Literal["f4e", "b4e", "rc8", "ecl", "ecr", "rc16"]

class Prmt(Instruction):
    """Pick four of the eight bytes of two values.

        prmt.b32{.mode} d, a, b, c
    """

    type: Final[_Prmt_type | None]
    mode: Final[_Prmt_mode | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        type: _Prmt_type | None = ...,
        mode: _Prmt_mode | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Prmt_type | None = ...,
        mode: _Prmt_mode | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Rcp_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Rcp_type: TypeAlias = Literal["f32", "f64"]

class Rcp(Instruction):
    """Give the reciprocal.

        rcp.approx{.ftz}.f32 d, a
        rcp.rnd{.ftz}.f32 d, a
        rcp.rnd.f64 d, a
        rcp.approx.ftz.f64 d, a
        rcp.type d, a
    """

    rnd: Final[_Rcp_rnd | None]
    approx: Final[bool]
    ftz: Final[bool]
    type: Final[_Rcp_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        rnd: _Rcp_rnd | None = ...,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Rcp_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        rnd: _Rcp_rnd | None = ...,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Rcp_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Red_sem: TypeAlias = Literal["relaxed", "release"]
_Red_scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_Red_space: TypeAlias = Literal["global", "shared", "shared::cta", "shared::cluster"]
_Red_op: TypeAlias = Literal["and", "or", "xor", "add", "inc", "dec", "min", "max"]
_Red_vec: TypeAlias = Literal["v2", "v4", "v8"]
_Red_type: TypeAlias = Literal[
    "b32", "u32", "s32", "f32", "b64", "u64", "s64", "f64", "f16", "bf16", "f16x2", "bf16x2"
]

class Red(Instruction):
    """Update a value in memory indivisibly, with no result.

        red{.sem}{.scope}{.space}.and|or|xor{.cache_hint}.b32|b64 [a], b{,
            cache_policy}
        red{.sem}{.scope}{.space}.inc|dec{.cache_hint}.u32 [a], b{, cache_policy}
        red{.sem}{.scope}{.space}.min|max{.cache_hint}.u32|s32|u64|s64 [a], b{,
            cache_policy}
        red{.sem}{.scope}{.space}.add{.cache_hint}.u32|s32|u64|f32|f64 [a], b{,
            cache_policy}
        red{.sem}{.scope}{.space}.add.noftz{.cache_hint}.f16|bf16|f16x2|bf16x2|
            f32 [a], b{, cache_policy}
        red{.sem}{.scope}{.global}.add{.noftz}{.cache_hint}.v2|v4.f32 [a], b{,
            cache_policy}
        red{.sem}{.scope}{.global}.add|min|max.noftz{.cache_hint}.vec.f16|bf16|
            f16x2|bf16x2 [a], b{, cache_policy}
    """

    sem: Final[_Red_sem | None]
    scope: Final[_Red_scope | None]
    space: Final[_Red_space | None]
    op: Final[_Red_op | None]
    vec: Final[_Red_vec | None]
    type: Final[_Red_type | None]
    noftz: Final[bool]
    cache_hint: Final[bool]
    a: Final[Address]
    b: Final[Operand]
    cache_policy: Final[Operand | None]
    def __init__(
        self,
        *,
        sem: _Red_sem | None = ...,
        scope: _Red_scope | None = ...,
        space: _Red_space | None = ...,
        op: _Red_op | None = ...,
        vec: _Red_vec | None = ...,
        type: _Red_type | None = ...,
        noftz: bool = ...,
        cache_hint: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _Red_sem | None = ...,
        scope: _Red_scope | None = ...,
        space: _Red_space | None = ...,
        op: _Red_op | None = ...,
        vec: _Red_vec | None = ...,
        type: _Red_type | None = ...,
        noftz: bool = ...,
        cache_hint: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_RedAsync_sem: TypeAlias = Literal["relaxed", "release"]
_RedAsync_scope: TypeAlias = Literal["cluster", "gpu", "sys"]
_RedAsync_space: TypeAlias = Literal["shared::cluster", "global"]
_RedAsync_completion: TypeAlias = Literal["mbarrier::complete_tx::bytes"]
_RedAsync_op: TypeAlias = Literal["and", "or", "xor", "add", "inc", "dec", "min", "max"]
_RedAsync_type: TypeAlias = Literal["b32", "u32", "s32", "u64", "s64"]

class RedAsync(Instruction):
    """Start an update that signals an mbarrier when it is done, or that has release semantics.

        red.async.relaxed.cluster{.shared::cluster}.completion.and|or|xor.b32 [a], b,
            [mbar]
        red.async.relaxed.cluster{.shared::cluster}.completion.inc|dec.u32 [a], b,
            [mbar]
        red.async.relaxed.cluster{.shared::cluster}.completion.min|max.u32|s32 [a], b,
            [mbar]
        red.async.relaxed.cluster{.shared::cluster}.completion.add.u32|s32|u64 [a], b,
            [mbar]
        red.async{.mmio}.release.gpu|sys{.global}.add.u32|s32|u64|s64 [a], b
    """

    sem: Final[_RedAsync_sem | None]
    scope: Final[_RedAsync_scope | None]
    space: Final[_RedAsync_space | None]
    completion: Final[_RedAsync_completion | None]
    op: Final[_RedAsync_op | None]
    type: Final[_RedAsync_type | None]
    mmio: Final[bool]
    a: Final[Address]
    b: Final[Operand]
    mbar: Final[Address | None]
    def __init__(
        self,
        *,
        sem: _RedAsync_sem | None = ...,
        scope: _RedAsync_scope | None = ...,
        space: _RedAsync_space | None = ...,
        completion: _RedAsync_completion | None = ...,
        op: _RedAsync_op | None = ...,
        type: _RedAsync_type | None = ...,
        mmio: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        mbar: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _RedAsync_sem | None = ...,
        scope: _RedAsync_scope | None = ...,
        space: _RedAsync_space | None = ...,
        completion: _RedAsync_completion | None = ...,
        op: _RedAsync_op | None = ...,
        type: _RedAsync_type | None = ...,
        mmio: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        mbar: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Rem_type: TypeAlias = Literal["u16", "u32", "u64", "s16", "s32", "s64"]

class Rem(Instruction):
    """Give the remainder of an integer division.

        rem.type d, a, b
    """

    type: Final[_Rem_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        type: _Rem_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Rem_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class Ret(Instruction):
    """Return to the caller; in a kernel, end the thread.

        ret{.uni}
    """

    uni: Final[bool]
    def __init__(
        self,
        *,
        uni: bool = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        uni: bool = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Rsqrt_type: TypeAlias = Literal["f32", "f64"]

class Rsqrt(Instruction):
    """Approximate the reciprocal of the square root.

        rsqrt{.approx}{.ftz}.type d, a
    """

    approx: Final[bool]
    ftz: Final[bool]
    type: Final[_Rsqrt_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Rsqrt_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Rsqrt_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Sad_type: TypeAlias = Literal["u16", "u32", "u64", "s16", "s32", "s64"]

class Sad(Instruction):
    """Add the absolute difference of two integers to a third.

        sad.type d, a, b, c
    """

    type: Final[_Sad_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        type: _Sad_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Sad_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Selp_type: TypeAlias = Literal[
    "b16", "b32", "b64", "u16", "u32", "u64", "s16", "s32", "s64", "f32", "f64"
]

class Selp(Instruction):
    """Give `a` if a predicate is true, and else `b`.

        selp.type d, a, b, c
    """

    type: Final[_Selp_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        type: _Selp_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Selp_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Set_cmp: TypeAlias = Literal[
    "eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs", "equ", "neu", "ltu", "leu", "gtu",
    "geu", "num", "nan"
]
_Set_bool_op: TypeAlias = Literal["and", "or", "xor"]
_Set_dtype: TypeAlias = Literal[
    "u16", "s16", "u32", "s32", "f16", "f16x2", "bf16", "bf16x2", "f32"
]
_Set_stype: TypeAlias = Literal[
    "b16", "b32", "b64", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f16x2", "bf16", "bf16x2",
    "f32", "f64"
]
_Set_type: TypeAlias = Literal["u8x4", "s8x4", "u16x2", "s16x2"]

class Set(Instruction):
    """Compare two values, and give the outcome as a number.

        set.cmp{.bool_op}{.ftz}.u32|s32|f32.b16|b32|b64|u16|u32|u64|s16|s32|s64|
            f32|f64 d, a, b{, c}
        set.cmp{.bool_op}{.ftz}.f16.b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64|
            f16 d, a, b{, c}
        set.cmp{.bool_op}.bf16.b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64|
            f16 d, a, b{, c}
        set.cmp{.bool_op}{.ftz}.u16|s16|u32|s32.f16 d, a, b{, c}
        set.cmp{.bool_op}.u16|s16|u32|s32.bf16 d, a, b{, c}
        set.cmp{.bool_op}{.ftz}.f16x2|u32|s32.f16x2 d, a, b{, c}
        set.cmp{.bool_op}.bf16x2|u32|s32.bf16x2 d, a, b{, c}
        set.eq|ne|lt|le|gt|ge|lo|ls|hi|hs.type d, a, b
    """

    cmp: Final[_Set_cmp | None]
    bool_op: Final[_Set_bool_op | None]
    ftz: Final[bool]
    dtype: Final[_Set_dtype | None]
    stype: Final[_Set_stype | None]
    type: Final[_Set_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand | None]
    def __init__(
        self,
        *,
        cmp: _Set_cmp | None = ...,
        bool_op: _Set_bool_op | None = ...,
        ftz: bool = ...,
        dtype: _Set_dtype | None = ...,
        stype: _Set_stype | None = ...,
        type: _Set_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        cmp: _Set_cmp | None = ...,
        bool_op: _Set_bool_op | None = ...,
        ftz: bool = ...,
        dtype: _Set_dtype | None = ...,
        stype: _Set_stype | None = ...,
        type: _Set_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Setmaxnreg_action: TypeAlias = Literal["inc", "dec"]
_Setmaxnreg_type: TypeAlias = Literal["u32"]

class Setmaxnreg(Instruction):
    """Raise or lower the number of registers that each thread of the warp owns.

        setmaxnreg.action.sync.aligned.type imm_reg_count
    """

    action: Final[_Setmaxnreg_action | None]
    sync: Final[bool]
    aligned: Final[bool]
    type: Final[_Setmaxnreg_type | None]
    imm_reg_count: Final[Operand]
    def __init__(
        self,
        *,
        action: _Setmaxnreg_action | None = ...,
        sync: bool = ...,
        aligned: bool = ...,
        type: _Setmaxnreg_type | None = ...,
        imm_reg_count: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        action: _Setmaxnreg_action | None = ...,
        sync: bool = ...,
        aligned: bool = ...,
        type: _Setmaxnreg_type | None = ...,
        imm_reg_count: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Setp_cmp: TypeAlias = Literal[
    "eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs", "equ", "neu", "ltu", "leu", "gtu",
    "geu", "num", "nan"
]
_Setp_bool_op: TypeAlias = Literal["and", "or", "xor"]
_Setp_type: TypeAlias = Literal[
    "b16", "b32", "b64", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f16x2", "bf16", "bf16x2",
    "f32", "f64"
]

class Setp(Instruction):
    """Compare two values, and give the outcome as a predicate.

        setp.eq|ne{.bool_op}.b16|b32|b64 p{|q}, a, b{, c}
        setp.eq|ne|lt|le|gt|ge{.bool_op}.s16|s32|s64 p{|q}, a, b{, c}
        setp.eq|ne|lt|le|gt|ge|lo|ls|hi|hs{.bool_op}.u16|u32|u64 p{|q}, a,
            b{, c}
        setp.eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan{.bool_op}
            {.ftz}.f32|f64 p{|q}, a, b{, c}
        setp.eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan{.bool_op}
            {.ftz}.f16|bf16 p, a, b{, c}
        setp.eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan{.bool_op}
            {.ftz}.f16x2|bf16x2 p|q, a, b{, c}
    """

    cmp: Final[_Setp_cmp | None]
    bool_op: Final[_Setp_bool_op | None]
    ftz: Final[bool]
    type: Final[_Setp_type | None]
    p: Final[Operand]
    q: Final[Operand | None]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand | None]
    def __init__(
        self,
        *,
        cmp: _Setp_cmp | None = ...,
        bool_op: _Setp_bool_op | None = ...,
        ftz: bool = ...,
        type: _Setp_type | None = ...,
        p: OperandLike = ...,
        q: OperandLike | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        cmp: _Setp_cmp | None = ...,
        bool_op: _Setp_bool_op | None = ...,
        ftz: bool = ...,
        type: _Setp_type | None = ...,
        p: OperandLike = ...,
        q: OperandLike | None = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Shf_direction: TypeAlias = Literal["l", "r"]
_Shf_mode: TypeAlias = Literal["clamp", "wrap"]
_Shf_type: TypeAlias = Literal["b32"]

class Shf(Instruction):
    """Shift the 64 bits of `b` and `a`, and keep the half that they move towards.

        shf.direction.mode.b32 d, a, b, c
    """

    direction: Final[_Shf_direction | None]
    mode: Final[_Shf_mode | None]
    type: Final[_Shf_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        direction: _Shf_direction | None = ...,
        mode: _Shf_mode | None = ...,
        type: _Shf_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        direction: _Shf_direction | None = ...,
        mode: _Shf_mode | None = ...,
        type: _Shf_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Shl_type: TypeAlias = Literal["b16", "b32", "b64"]

class Shl(Instruction):
    """Shift left, filling with zeros.

        shl.type d, a, b
    """

    type: Final[_Shl_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        type: _Shl_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Shl_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Shr_type: TypeAlias = Literal["b16", "b32", "b64", "u16", "u32", "u64", "s16", "s32", "s64"]

class Shr(Instruction):
    """Shift right, filling with the sign bit for signed types and with zeros for others.

        shr.type d, a, b
    """

    type: Final[_Shr_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        type: _Shr_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Shr_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Sin_type: TypeAlias = Literal["f32"]

class Sin(Instruction):
    """Approximate the sine.

        sin{.approx}{.2pi}{.ftz}.f32 d, a
    """

    approx: Final[bool]
    two_pi: Final[bool]
    ftz: Final[bool]
    type: Final[_Sin_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        approx: bool = ...,
        two_pi: bool = ...,
        ftz: bool = ...,
        type: _Sin_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        approx: bool = ...,
        two_pi: bool = ...,
        ftz: bool = ...,
        type: _Sin_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Slct_dtype: TypeAlias = Literal[
    "b16", "b32", "b64", "u16", "u32", "u64", "s16", "s32", "s64", "f32", "f64"
]
_Slct_ctype: TypeAlias = Literal["s32", "f32"]

class Slct(Instruction):
    """Give `a` if `c` is zero or more, and else `b`.

        slct.dtype.s32 d, a, b, c
        slct{.ftz}.dtype.f32 d, a, b, c
    """

    ftz: Final[bool]
    dtype: Final[_Slct_dtype | None]
    ctype: Final[_Slct_ctype | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    c: Final[Operand]
    def __init__(
        self,
        *,
        ftz: bool = ...,
        dtype: _Slct_dtype | None = ...,
        ctype: _Slct_ctype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        ftz: bool = ...,
        dtype: _Slct_dtype | None = ...,
        ctype: _Slct_ctype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        c: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Sqrt_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Sqrt_type: TypeAlias = Literal["f32", "f64"]

class Sqrt(Instruction):
    """Give the square root.

        sqrt.approx{.ftz}.f32 d, a
        sqrt.rnd{.ftz}.f32 d, a
        sqrt.rnd.f64 d, a
        sqrt.type d, a
    """

    rnd: Final[_Sqrt_rnd | None]
    approx: Final[bool]
    ftz: Final[bool]
    type: Final[_Sqrt_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        rnd: _Sqrt_rnd | None = ...,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Sqrt_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        rnd: _Sqrt_rnd | None = ...,
        approx: bool = ...,
        ftz: bool = ...,
        type: _Sqrt_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_St_sem: TypeAlias = Literal["weak", "volatile", "relaxed", "release"]
_St_scope: TypeAlias = Literal["cta", "cluster", "gpu", "sys"]
_St_space: TypeAlias = Literal[
    "global", "local", "param", "param::func", "shared", "shared::cta", "shared::cluster"
]
_St_cop: TypeAlias = Literal["wb", "cg", "cs", "wt"]
_St_l1_eviction: TypeAlias = Literal[
    "L1::evict_normal", "L1::evict_unchanged", "L1::evict_first", "L1::evict_last",
    "L1::no_allocate"
]
_St_l2_eviction: TypeAlias = Literal["L2::evict_normal", "L2::evict_first", "L2::evict_last"]
_St_vec: TypeAlias = Literal["v2", "v4", "v8"]
_St_type: TypeAlias = Literal[
    "b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f32",
    "f64"
]

class St(Instruction):
    """Store to memory.

        st{.weak}{.space}{.cop}{.l1_eviction}{.l2_eviction}{.cache_hint}
            {.vec}.type [a], b{, cache_policy}
        st.volatile{.global|local|shared|shared::cta|shared::cluster}{.vec}.type [a],
            b
        st.relaxed|release.scope{.global|shared|shared::cta|shared::cluster}
            {.l1_eviction}{.l2_eviction}{.cache_hint}{.vec}.type [a], b{, cache_policy}
        st.mmio.relaxed|release.sys{.global}.type [a], b
    """

    sem: Final[_St_sem | None]
    scope: Final[_St_scope | None]
    space: Final[_St_space | None]
    cop: Final[_St_cop | None]
    l1_eviction: Final[_St_l1_eviction | None]
    l2_eviction: Final[_St_l2_eviction | None]
    vec: Final[_St_vec | None]
    type: Final[_St_type | None]
    mmio: Final[bool]
    cache_hint: Final[bool]
    a: Final[Address | Index]
    b: Final[Operand]
    cache_policy: Final[Operand | None]
    def __init__(
        self,
        *,
        sem: _St_sem | None = ...,
        scope: _St_scope | None = ...,
        space: _St_space | None = ...,
        cop: _St_cop | None = ...,
        l1_eviction: _St_l1_eviction | None = ...,
        l2_eviction: _St_l2_eviction | None = ...,
        vec: _St_vec | None = ...,
        type: _St_type | None = ...,
        mmio: bool = ...,
        cache_hint: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _St_sem | None = ...,
        scope: _St_scope | None = ...,
        space: _St_space | None = ...,
        cop: _St_cop | None = ...,
        l1_eviction: _St_l1_eviction | None = ...,
        l2_eviction: _St_l2_eviction | None = ...,
        vec: _St_vec | None = ...,
        type: _St_type | None = ...,
        mmio: bool = ...,
        cache_hint: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        cache_policy: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_StAsync_sem: TypeAlias = Literal["weak", "release"]
_StAsync_scope: TypeAlias = Literal["cluster", "gpu", "sys"]
_StAsync_space: TypeAlias = Literal["shared::cluster", "global"]
_StAsync_completion: TypeAlias = Literal["mbarrier::complete_tx::bytes"]
_StAsync_vec: TypeAlias = Literal["v2", "v4"]
_StAsync_type: TypeAlias = Literal[
    "b8", "u8", "s8", "b16", "u16", "s16", "b32", "u32", "s32", "f32", "b64", "u64", "s64", "f64",
    "b128"
]

class StAsync(Instruction):
    """Start a store that signals an mbarrier when it is done, or that has release semantics.

        st.async{.weak}{.cluster}{.shared::cluster}.completion{.vec}.b32|u32|s32|f32|
            b64|u64|s64|f64|b128 [a], b, [mbar]
        st.async{.mmio}.release.gpu|sys{.global}.b8|u8|s8|b16|u16|s16|b32|u32|
            s32|f32|b64|u64|s64|f64 [a], b
    """

    sem: Final[_StAsync_sem | None]
    scope: Final[_StAsync_scope | None]
    space: Final[_StAsync_space | None]
    completion: Final[_StAsync_completion | None]
    vec: Final[_StAsync_vec | None]
    type: Final[_StAsync_type | None]
    mmio: Final[bool]
    a: Final[Address]
    b: Final[Operand]
    mbar: Final[Address | None]
    def __init__(
        self,
        *,
        sem: _StAsync_sem | None = ...,
        scope: _StAsync_scope | None = ...,
        space: _StAsync_space | None = ...,
        completion: _StAsync_completion | None = ...,
        vec: _StAsync_vec | None = ...,
        type: _StAsync_type | None = ...,
        mmio: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        mbar: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _StAsync_sem | None = ...,
        scope: _StAsync_scope | None = ...,
        space: _StAsync_space | None = ...,
        completion: _StAsync_completion | None = ...,
        vec: _StAsync_vec | None = ...,
        type: _StAsync_type | None = ...,
        mmio: bool = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        mbar: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_StBulk_sem: TypeAlias = Literal["weak"]
_StBulk_space: TypeAlias = Literal["shared::cta"]

class StBulk(Instruction):
    """Fill a range of shared memory with zeros.

        st.bulk{.sem}{.space} [a], size, initval
    """

    sem: Final[_StBulk_sem | None]
    space: Final[_StBulk_space | None]
    a: Final[Address]
    size: Final[Operand]
    initval: Final[Operand]
    def __init__(
        self,
        *,
        sem: _StBulk_sem | None = ...,
        space: _StBulk_space | None = ...,
        a: OperandLike = ...,
        size: OperandLike = ...,
        initval: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        sem: _StBulk_sem | None = ...,
        space: _StBulk_space | None = ...,
        a: OperandLike = ...,
        size: OperandLike = ...,
        initval: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Stackrestore_type: TypeAlias = Literal["u32", "u64"]

class Stackrestore(Instruction):
    """Set the stack pointer to a saved value, which frees what `alloca` gave since.

        stackrestore.type a
    """

    type: Final[_Stackrestore_type | None]
    a: Final[Operand]
    def __init__(
        self,
        *,
        type: _Stackrestore_type | None = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Stackrestore_type | None = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Stacksave_type: TypeAlias = Literal["u32", "u64"]

class Stacksave(Instruction):
    """Read the stack pointer.

        stacksave.type d
    """

    type: Final[_Stacksave_type | None]
    d: Final[Operand]
    def __init__(
        self,
        *,
        type: _Stacksave_type | None = ...,
        d: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Stacksave_type | None = ...,
        d: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Sub_rnd: TypeAlias = Literal["rn", "rz", "rm", "rp"]
_Sub_type: TypeAlias = Literal[
    "u16", "u32", "u64", "s16", "s32", "s64", "u8x4", "s8x4", "f32", "f32x2", "f64", "f16", "f16x2",
    "bf16", "bf16x2"
]
_Sub_dtype: TypeAlias = Literal["f32", "f32x2", "f16x2", "bf16x2", "e4m3x4", "e5m2x4"]
_Sub_atype: TypeAlias = Literal[
    "f16", "f16x2", "bf16", "bf16x2", "f32x2", "e4m3x4", "e5m2x4", "e3m2x4", "e2m3x4", "e2m1x4",
    "e2m1p4x4", "ue8m0x4"
]
_Sub_btype: TypeAlias = Literal["f32x2"]

class Sub(Instruction):
    """Subtract one value from another.

        sub.u16|u32|u64|s16|s32|s64 d, a, b
        sub.sat.s32 d, a, b
        sub.cc.u32|s32|u64|s64 d, a, b
        sub{.sat}.u8x4|s8x4 d, a, b
        sub{.rnd}{.ftz}{.sat}.f32 d, a, b
        sub{.rnd}{.ftz}.f32x2 d, a, b
        sub{.rnd}.f64 d, a, b
        sub{.rn}{.ftz}{.sat}.f16|f16x2 d, a, b
        sub{.rn}.bf16|bf16x2 d, a, b
        sub{.rnd}{.sat}.f32.f16|bf16 d, a, b
        sub{.rnd}.f32x2.f16x2|bf16x2.btype d, a, b
        sub.rz.ftz.f16x2.f32x2.btype d, a, b

    `ptxkit explain sub` shows 2 more.
    """

    rnd: Final[_Sub_rnd | None]
    ftz: Final[bool]
    sat: Final[bool]
    satfinite: Final[bool]
    cc: Final[bool]
    type: Final[_Sub_type | None]
    dtype: Final[_Sub_dtype | None]
    atype: Final[_Sub_atype | None]
    btype: Final[_Sub_btype | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        rnd: _Sub_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        cc: bool = ...,
        type: _Sub_type | None = ...,
        dtype: _Sub_dtype | None = ...,
        atype: _Sub_atype | None = ...,
        btype: _Sub_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        rnd: _Sub_rnd | None = ...,
        ftz: bool = ...,
        sat: bool = ...,
        satfinite: bool = ...,
        cc: bool = ...,
        type: _Sub_type | None = ...,
        dtype: _Sub_dtype | None = ...,
        atype: _Sub_atype | None = ...,
        btype: _Sub_btype | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Subc_type: TypeAlias = Literal["u32", "s32", "u64", "s64"]

class Subc(Instruction):
    """Subtract an integer and the carry flag from another integer.

        subc{.cc}.type d, a, b
    """

    cc: Final[bool]
    type: Final[_Subc_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        cc: bool = ...,
        type: _Subc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        cc: bool = ...,
        type: _Subc_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Szext_mode: TypeAlias = Literal["clamp", "wrap"]
_Szext_type: TypeAlias = Literal["u32", "s32"]

class Szext(Instruction):
    """Extend the low `b` bits of `a` with their sign or with zeros.

        szext.mode.type d, a, b
    """

    mode: Final[_Szext_mode | None]
    type: Final[_Szext_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        mode: _Szext_mode | None = ...,
        type: _Szext_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        mode: _Szext_mode | None = ...,
        type: _Szext_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Tanh_type: TypeAlias = Literal["f32", "f16", "f16x2", "bf16", "bf16x2"]

class Tanh(Instruction):
    """Approximate the hyperbolic tangent.

        tanh.approx.type d, a
    """

    approx: Final[bool]
    type: Final[_Tanh_type | None]
    d: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        approx: bool = ...,
        type: _Tanh_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        approx: bool = ...,
        type: _Tanh_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Testp_op: TypeAlias = Literal["finite", "infinite", "number", "notanumber", "normal", "subnormal"]
_Testp_type: TypeAlias = Literal["f32", "f64"]

class Testp(Instruction):
    """Test which class of number a float is.

        testp.op.type p, a
    """

    op: Final[_Testp_op | None]
    type: Final[_Testp_type | None]
    p: Final[Operand]
    a: Final[Operand]
    def __init__(
        self,
        *,
        op: _Testp_op | None = ...,
        type: _Testp_type | None = ...,
        p: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        op: _Testp_op | None = ...,
        type: _Testp_type | None = ...,
        p: OperandLike = ...,
        a: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_TraceMark_type: TypeAlias = Literal["b32", "b64"]

class TraceMark(Instruction):
    """Record a numbered mark, with or without a value, for tracing tools.

        trace.mark id
        trace.mark.type id, payload
    """

    type: Final[_TraceMark_type | None]
    id: Final[Operand]
    payload: Final[Operand | None]
    def __init__(
        self,
        *,
        type: _TraceMark_type | None = ...,
        id: OperandLike = ...,
        payload: OperandLike | None = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _TraceMark_type | None = ...,
        id: OperandLike = ...,
        payload: OperandLike | None = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...


class Trap(Instruction):
    """Abort the kernel, and report an error to the host.

        trap
    """

    def __init__(
        self,
        *,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...

_Xor_type: TypeAlias = Literal["pred", "b16", "b32", "b64"]

class Xor(Instruction):
    """Set the bits in which two values differ.

        xor.type d, a, b
    """

    type: Final[_Xor_type | None]
    d: Final[Operand]
    a: Final[Operand]
    b: Final[Operand]
    def __init__(
        self,
        *,
        type: _Xor_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
    ) -> None: ...
    def replace(  # type: ignore[override]
        self,
        *,
        type: _Xor_type | None = ...,
        d: OperandLike = ...,
        a: OperandLike = ...,
        b: OperandLike = ...,
        guard: GuardLike = ...,
        opcode: str = ...,
        operands: Iterable[OperandLike] = ...,
    ) -> Self: ...
