# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
from collections.abc import Iterable
from typing import Final, Literal, Self, TypeAlias

from .instruction import GuardLike, Instruction, OperandLike
from .operands import Address, Arguments, Index, Operand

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
