# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
"""The typed classes. ops.pyi has the types of their fields."""

from .instruction import Instruction


class Abs(
    Instruction,
    mnemonic="abs",
    modifiers="ftz type",
    operands="d a",
):
    """Give the absolute value.

        abs.s16|s32|s64 d, a
        abs{.ftz}.f32 d, a
        abs.f64 d, a
        abs{.ftz}.f16|f16x2 d, a
        abs.bf16|bf16x2 d, a
    """

    __slots__ = ()


class Add(
    Instruction,
    mnemonic="add",
    modifiers="rnd ftz sat satfinite cc type dtype atype btype",
    operands="d a b",
):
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

    __slots__ = ()


class Addc(
    Instruction,
    mnemonic="addc",
    modifiers="cc type",
    operands="d a b",
):
    """Add two integers and the carry flag.

        addc{.cc}.type d, a, b
    """

    __slots__ = ()


class Alloca(
    Instruction,
    mnemonic="alloca",
    modifiers="type",
    operands="ptr size imm_align",
):
    """Reserve bytes on the stack, and give their address in local memory.

        alloca.type ptr, size{, imm_align}
    """

    __slots__ = ()


class And(
    Instruction,
    mnemonic="and",
    modifiers="type",
    operands="d a b",
):
    """Keep the bits that are set in both values.

        and.type d, a, b
    """

    __slots__ = ()


class Applypriority(
    Instruction,
    mnemonic="applypriority",
    modifiers="space l2_eviction",
    operands="a size",
):
    """Set the eviction priority of a line that is in the L2 cache.

        applypriority{.space}.l2_eviction [a], size
    """

    __slots__ = ()


class Atom(
    Instruction,
    mnemonic="atom",
    modifiers="sem scope space op vec type noftz cache_hint",
    operands="d a b cache_policy c",
):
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

    __slots__ = ()


class Bfe(
    Instruction,
    mnemonic="bfe",
    modifiers="type",
    operands="d a b c",
):
    """Extract the `c` bits of `a` from position `b` up, and extend them.

        bfe.type d, a, b, c
    """

    __slots__ = ()


class Bfi(
    Instruction,
    mnemonic="bfi",
    modifiers="type",
    operands="f a b c d",
):
    """Put the low `d` bits of `a` into a copy of `b`, from position `c` up.

        bfi.type f, a, b, c, d
    """

    __slots__ = ()


class Bfind(
    Instruction,
    mnemonic="bfind",
    modifiers="shiftamt type",
    operands="d a",
):
    """Find the highest bit that is not a sign bit.

        bfind{.shiftamt}.type d, a
    """

    __slots__ = ()


class Bmsk(
    Instruction,
    mnemonic="bmsk",
    modifiers="mode type",
    operands="d a b",
):
    """Make a mask of `b` bits, from position `a` up.

        bmsk.mode.b32 d, a, b
    """

    __slots__ = ()


class Bra(
    Instruction,
    mnemonic="bra",
    modifiers="uni",
    operands="tgt",
):
    """Go to a label.

        bra{.uni} tgt
    """

    __slots__ = ()


class Brev(
    Instruction,
    mnemonic="brev",
    modifiers="type",
    operands="d a",
):
    """Reverse the order of the bits.

        brev.type d, a
    """

    __slots__ = ()


class Brkpt(
    Instruction,
    mnemonic="brkpt",
):
    """Stop for the debugger.

        brkpt
    """

    __slots__ = ()


class BrxIdx(
    Instruction,
    mnemonic="brx.idx",
    modifiers="uni",
    operands="index tlist",
):
    """Go to the label that an index picks from a list.

        brx.idx{.uni} index, tlist
    """

    __slots__ = ()


class Call(
    Instruction,
    mnemonic="call",
    modifiers="uni",
    operands="ret_param func param_list fptr flist fproto",
):
    """Call a function, by name or through a pointer.

        call{.uni} {(ret_param),} func{, (param_list)}
        call{.uni} {(ret_param),} fptr{, (param_list)}, flist
        call{.uni} {(ret_param),} fptr{, (param_list)}, fproto
    """

    __slots__ = ()


class Clmad(
    Instruction,
    mnemonic="clmad",
    modifiers="mode type",
    operands="d a b c",
):
    """Multiply without carries, then combine one half of the product with `c` by exclusive or.

        clmad.mode.u64 d, a, b, c
    """

    __slots__ = ()


class Clz(
    Instruction,
    mnemonic="clz",
    modifiers="type",
    operands="d a",
):
    """Count the zeros above the highest bit that is set.

        clz.type d, a
    """

    __slots__ = ()


class Cnot(
    Instruction,
    mnemonic="cnot",
    modifiers="type",
    operands="d a",
):
    """Give 1 for zero, and 0 for anything else.

        cnot.type d, a
    """

    __slots__ = ()


class Copysign(
    Instruction,
    mnemonic="copysign",
    modifiers="type",
    operands="d a b",
):
    """Give `b` with the sign of `a`.

        copysign.type d, a, b
    """

    __slots__ = ()


class Cos(
    Instruction,
    mnemonic="cos",
    modifiers="approx two_pi ftz type",
    operands="d a",
):
    """Approximate the cosine.

        cos{.approx}{.2pi}{.ftz}.f32 d, a
    """

    __slots__ = ()


class Createpolicy(
    Instruction,
    mnemonic="createpolicy",
    modifiers="mode fabric space primary_priority secondary_priority level type",
    operands="cache_policy a primary_size total_size a_le a_off fraction access_property",
):
    """Make an eviction policy for accesses that have `.L2::cache_hint`.

        createpolicy.range{.space}.primary_priority
            {.secondary_priority}.type cache_policy, [a], primary_size, total_size
        createpolicy.range.fabric.primary_priority{.secondary_priority}.type cache_policy,
            [a_le, a_off], primary_size, total_size
        createpolicy.fractional.primary_priority{.secondary_priority}.type cache_policy{,
            fraction}
        createpolicy.cvt.level.type cache_policy, access_property
    """

    __slots__ = ()


class Cvta(
    Instruction,
    mnemonic="cvta",
    modifiers="to space type",
    operands="p a",
):
    """Convert an address in a state space to a generic one, or back with `.to`.

        cvta.space.type p, a
        cvta.to.space.type p, a
    """

    __slots__ = ()


class Discard(
    Instruction,
    mnemonic="discard",
    modifiers="space level",
    operands="a size",
):
    """Drop a line from the L2 cache without writing it back, which leaves its data undefined.

        discard{.space}.level [a], size
    """

    __slots__ = ()


class Div(
    Instruction,
    mnemonic="div",
    modifiers="rnd approx full ftz type",
    operands="d a b",
):
    """Divide one value by another.

        div.u16|u32|u64|s16|s32|s64 d, a, b
        div.approx{.ftz}.f32 d, a, b
        div.full{.ftz}.f32 d, a, b
        div.rnd{.ftz}.f32 d, a, b
        div.rnd.f64 d, a, b
        div.f32|f64 d, a, b
    """

    __slots__ = ()


class Dp2a(
    Instruction,
    mnemonic="dp2a",
    modifiers="mode atype btype",
    operands="d a b c",
):
    """Add the dot product of two 16-bit values and two bytes to `c`.

        dp2a.mode.atype.btype d, a, b, c
    """

    __slots__ = ()


class Dp4a(
    Instruction,
    mnemonic="dp4a",
    modifiers="atype btype",
    operands="d a b c",
):
    """Add the dot product of two sets of four bytes to `c`.

        dp4a.atype.btype d, a, b, c
    """

    __slots__ = ()


class Ex2(
    Instruction,
    mnemonic="ex2",
    modifiers="approx ftz type",
    operands="d a",
):
    """Approximate 2 raised to a power.

        ex2{.approx}{.ftz}.f32 d, a
        ex2.approx.f16|f16x2 d, a
        ex2.approx.ftz.bf16|bf16x2 d, a
    """

    __slots__ = ()


class Exit(
    Instruction,
    mnemonic="exit",
):
    """End the thread.

        exit
    """

    __slots__ = ()


class Fma(
    Instruction,
    mnemonic="fma",
    modifiers="rnd ftz sat satfinite relu oob type dtype atype btype ctype",
    operands="d a b c",
):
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

    __slots__ = ()


class Fns(
    Instruction,
    mnemonic="fns",
    modifiers="type",
    operands="d mask base offset",
):
    """Find the n-th bit that is set, counting up or down from a position.

        fns.b32 d, mask, base, offset
    """

    __slots__ = ()


class Getctarank(
    Instruction,
    mnemonic="getctarank",
    modifiers="space type",
    operands="d a",
):
    """Give the rank in its cluster of the CTA that owns a shared address.

        getctarank{.space}.type d, a
    """

    __slots__ = ()


class Isspacep(
    Instruction,
    mnemonic="isspacep",
    modifiers="space",
    operands="p a",
):
    """Test whether a generic address lies in a state space.

        isspacep.space p, a
    """

    __slots__ = ()


class Ld(
    Instruction,
    mnemonic="ld",
    modifiers="sem scope space cop l1_eviction l2_eviction prefetch_size vec type proxy mmio nc cache_hint unified",
    operands="d a cache_policy",
):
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

    __slots__ = ()


class Ldu(
    Instruction,
    mnemonic="ldu",
    modifiers="space vec type",
    operands="d a",
):
    """Load read-only data from an address that is the same for the whole warp.

        ldu{.space}{.vec}.type d, [a]
    """

    __slots__ = ()


class Lg2(
    Instruction,
    mnemonic="lg2",
    modifiers="approx ftz type",
    operands="d a",
):
    """Approximate the logarithm to base 2.

        lg2{.approx}{.ftz}.f32 d, a
    """

    __slots__ = ()


class Lop3(
    Instruction,
    mnemonic="lop3",
    modifiers="bool_op type",
    operands="d a b c imm_lut p q",
):
    """Combine three values bit by bit, as a truth table says.

        lop3.b32 d, a, b, c, imm_lut
        lop3.bool_op.b32 d|p, a, b, c, imm_lut, q
    """

    __slots__ = ()


class Mad(
    Instruction,
    mnemonic="mad",
    modifiers="mode rnd ftz sat cc type",
    operands="d a b c",
):
    """Multiply, then add.

        mad.hi|lo.u16|u32|u64|s16|s32|s64 d, a, b, c
        mad.wide.u16|u32|s16|s32 d, a, b, c
        mad.hi.sat.s32 d, a, b, c
        mad.hi|lo.cc.u32|s32|u64|s64 d, a, b, c
        mad{.rnd}{.ftz}{.sat}.f32 d, a, b, c
        mad{.rnd}.f64 d, a, b, c
    """

    __slots__ = ()


class Mad24(
    Instruction,
    mnemonic="mad24",
    modifiers="mode sat type",
    operands="d a b c",
):
    """Multiply two 24-bit integers, then add to the low or high 32 of the 48 bits.

        mad24.mode.type d, a, b, c
        mad24.hi.sat.s32 d, a, b, c
    """

    __slots__ = ()


class Madc(
    Instruction,
    mnemonic="madc",
    modifiers="mode cc type",
    operands="d a b c",
):
    """Multiply, then add an integer and the carry flag.

        madc.mode{.cc}.type d, a, b, c
    """

    __slots__ = ()


class Mapa(
    Instruction,
    mnemonic="mapa",
    modifiers="space type",
    operands="d a b",
):
    """Give the address of the same shared location in another CTA of the cluster.

        mapa{.space}.type d, a, b
    """

    __slots__ = ()


class Max(
    Instruction,
    mnemonic="max",
    modifiers="relu ftz nan xorsign abs type",
    operands="d a b c",
):
    """Give the greatest of two or three values.

        max.u16|u32|u64|s16|s32|s64|u16x2|s16x2|u8x4|s8x4 d, a, b
        max.relu.s32|s16x2|s8x4 d, a, b
        max{.ftz}{.NaN}{.xorsign}{.abs}.f32|f16|f16x2 d, a, b
        max{.ftz}{.NaN}{.abs}.f32 d, a, b, c
        max.f64 d, a, b
        max{.NaN}{.xorsign}{.abs}.bf16|bf16x2 d, a, b
    """

    __slots__ = ()


class Min(
    Instruction,
    mnemonic="min",
    modifiers="relu ftz nan xorsign abs type",
    operands="d a b c",
):
    """Give the least of two or three values.

        min.u16|u32|u64|s16|s32|s64|u16x2|s16x2|u8x4|s8x4 d, a, b
        min.relu.s32|s16x2|s8x4 d, a, b
        min{.ftz}{.NaN}{.xorsign}{.abs}.f32|f16|f16x2 d, a, b
        min{.ftz}{.NaN}{.abs}.f32 d, a, b, c
        min.f64 d, a, b
        min{.NaN}{.xorsign}{.abs}.bf16|bf16x2 d, a, b
    """

    __slots__ = ()


class Mov(
    Instruction,
    mnemonic="mov",
    modifiers="vec type",
    operands="d a",
):
    """Copy a value or an address to a register, or pack or unpack a vector.

        mov.pred|u16|u32|u64|s16|s32|s64|f32|f64 d, a
        mov.b16|b32|b64|b128 d, a
        mov.vec.type d, a
    """

    __slots__ = ()


class Mul(
    Instruction,
    mnemonic="mul",
    modifiers="mode rnd ftz sat satfinite type dtype atype btype",
    operands="d a b",
):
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

    __slots__ = ()


class Mul24(
    Instruction,
    mnemonic="mul24",
    modifiers="mode type",
    operands="d a b",
):
    """Multiply two 24-bit integers, and keep the low or high 32 of the 48 bits.

        mul24.mode.type d, a, b
    """

    __slots__ = ()


class MultimemLdReduce(
    Instruction,
    mnemonic="multimem.ld_reduce",
    modifiers="sem scope space op acc_prec vec type",
    operands="d a",
):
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

    __slots__ = ()


class MultimemRed(
    Instruction,
    mnemonic="multimem.red",
    modifiers="sem scope space op vec type",
    operands="a b",
):
    """Update every location of a multimem address indivisibly.

        multimem.red{.sem}{.scope}{.space}.and|or|xor.b32|b64 [a], b
        multimem.red{.sem}{.scope}{.space}.min|max.u32|s32|u64|s64 [a], b
        multimem.red{.sem}{.scope}{.space}.add.u32|s32|u64|f64 [a], b
        multimem.red{.sem}{.scope}{.space}.add{.vec}.f32|f16|bf16|f16x2|bf16x2 [a],
            b
    """

    __slots__ = ()


class MultimemRedAsync(
    Instruction,
    mnemonic="multimem.red.async",
    modifiers="sem scope space op type",
    operands="a b",
):
    """Start an addition, with release semantics, to every location of a multimem address.

        multimem.red.async.sem.scope{.space}.op.type [a], b
    """

    __slots__ = ()


class MultimemSt(
    Instruction,
    mnemonic="multimem.st",
    modifiers="sem scope space vec type",
    operands="a b",
):
    """Store to every location of a multimem address.

        multimem.st{.sem}{.scope}{.space}.b32|u32|s32|b64|u64|s64|f64 [a], b
        multimem.st{.sem}{.scope}{.space}{.vec}.f32|f16|bf16|f16x2|bf16x2|e4m3|
            e5m2|e4m3x2|e5m2x2|e4m3x4|e5m2x4 [a], b
    """

    __slots__ = ()


class MultimemStAsync(
    Instruction,
    mnemonic="multimem.st.async",
    modifiers="sem scope space type",
    operands="a b",
):
    """Start a store, with release semantics, to every location of a multimem address.

        multimem.st.async.sem.scope{.space}.type [a], b
    """

    __slots__ = ()


class Nanosleep(
    Instruction,
    mnemonic="nanosleep",
    modifiers="type",
    operands="t",
):
    """Suspend the thread for roughly so many nanoseconds.

        nanosleep.type t
    """

    __slots__ = ()


class Neg(
    Instruction,
    mnemonic="neg",
    modifiers="ftz type",
    operands="d a",
):
    """Change the sign.

        neg.s16|s32|s64 d, a
        neg.s8x4 d, a
        neg{.ftz}.f32 d, a
        neg.f64 d, a
        neg{.ftz}.f16|f16x2 d, a
        neg.bf16|bf16x2 d, a
    """

    __slots__ = ()


class Not(
    Instruction,
    mnemonic="not",
    modifiers="type",
    operands="d a",
):
    """Invert every bit.

        not.type d, a
    """

    __slots__ = ()


class Or(
    Instruction,
    mnemonic="or",
    modifiers="type",
    operands="d a b",
):
    """Keep the bits that are set in either value.

        or.type d, a, b
    """

    __slots__ = ()


class Pmevent(
    Instruction,
    mnemonic="pmevent",
    modifiers="mask",
    operands="a",
):
    """Raise one performance-monitor event, or with `.mask` several.

        pmevent a
        pmevent.mask a
    """

    __slots__ = ()


class Popc(
    Instruction,
    mnemonic="popc",
    modifiers="type",
    operands="d a",
):
    """Count the bits that are set.

        popc.type d, a
    """

    __slots__ = ()


class Prefetch(
    Instruction,
    mnemonic="prefetch",
    modifiers="space level prefetch_size l2_eviction valid_addr tensormap",
    operands="a",
):
    """Bring the line that holds an address, or a tensor map, into a cache.

        prefetch{.global|local}.level [a]
        prefetch{.global}.prefetch_size.valid_addr [a]
        prefetch{.global}.l2_eviction [a]
        prefetch{.const|param}.tensormap [a]
    """

    __slots__ = ()


class Prefetchu(
    Instruction,
    mnemonic="prefetchu",
    modifiers="level",
    operands="a",
):
    """Bring the line that holds a generic address into the uniform cache.

        prefetchu.level [a]
    """

    __slots__ = ()


class Prmt(
    Instruction,
    mnemonic="prmt",
    modifiers="type mode",
    operands="d a b c",
):
    """Pick four of the eight bytes of two values.

        prmt.b32{.mode} d, a, b, c
    """

    __slots__ = ()


class Rcp(
    Instruction,
    mnemonic="rcp",
    modifiers="rnd approx ftz type",
    operands="d a",
):
    """Give the reciprocal.

        rcp.approx{.ftz}.f32 d, a
        rcp.rnd{.ftz}.f32 d, a
        rcp.rnd.f64 d, a
        rcp.approx.ftz.f64 d, a
        rcp.type d, a
    """

    __slots__ = ()


class Red(
    Instruction,
    mnemonic="red",
    modifiers="sem scope space op vec type noftz cache_hint",
    operands="a b cache_policy",
):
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

    __slots__ = ()


class RedAsync(
    Instruction,
    mnemonic="red.async",
    modifiers="sem scope space completion op type mmio",
    operands="a b mbar",
):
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

    __slots__ = ()


class Rem(
    Instruction,
    mnemonic="rem",
    modifiers="type",
    operands="d a b",
):
    """Give the remainder of an integer division.

        rem.type d, a, b
    """

    __slots__ = ()


class Ret(
    Instruction,
    mnemonic="ret",
    modifiers="uni",
):
    """Return to the caller; in a kernel, end the thread.

        ret{.uni}
    """

    __slots__ = ()


class Rsqrt(
    Instruction,
    mnemonic="rsqrt",
    modifiers="approx ftz type",
    operands="d a",
):
    """Approximate the reciprocal of the square root.

        rsqrt{.approx}{.ftz}.type d, a
    """

    __slots__ = ()


class Sad(
    Instruction,
    mnemonic="sad",
    modifiers="type",
    operands="d a b c",
):
    """Add the absolute difference of two integers to a third.

        sad.type d, a, b, c
    """

    __slots__ = ()


class Selp(
    Instruction,
    mnemonic="selp",
    modifiers="type",
    operands="d a b c",
):
    """Give `a` if a predicate is true, and else `b`.

        selp.type d, a, b, c
    """

    __slots__ = ()


class Set(
    Instruction,
    mnemonic="set",
    modifiers="cmp bool_op ftz dtype stype type",
    operands="d a b c",
):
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

    __slots__ = ()


class Setmaxnreg(
    Instruction,
    mnemonic="setmaxnreg",
    modifiers="action sync aligned type",
    operands="imm_reg_count",
):
    """Raise or lower the number of registers that each thread of the warp owns.

        setmaxnreg.action.sync.aligned.type imm_reg_count
    """

    __slots__ = ()


class Setp(
    Instruction,
    mnemonic="setp",
    modifiers="cmp bool_op ftz type",
    operands="p q a b c",
):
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

    __slots__ = ()


class Shf(
    Instruction,
    mnemonic="shf",
    modifiers="direction mode type",
    operands="d a b c",
):
    """Shift the 64 bits of `b` and `a`, and keep the half that they move towards.

        shf.direction.mode.b32 d, a, b, c
    """

    __slots__ = ()


class Shl(
    Instruction,
    mnemonic="shl",
    modifiers="type",
    operands="d a b",
):
    """Shift left, filling with zeros.

        shl.type d, a, b
    """

    __slots__ = ()


class Shr(
    Instruction,
    mnemonic="shr",
    modifiers="type",
    operands="d a b",
):
    """Shift right, filling with the sign bit for signed types and with zeros for others.

        shr.type d, a, b
    """

    __slots__ = ()


class Sin(
    Instruction,
    mnemonic="sin",
    modifiers="approx two_pi ftz type",
    operands="d a",
):
    """Approximate the sine.

        sin{.approx}{.2pi}{.ftz}.f32 d, a
    """

    __slots__ = ()


class Slct(
    Instruction,
    mnemonic="slct",
    modifiers="ftz dtype ctype",
    operands="d a b c",
):
    """Give `a` if `c` is zero or more, and else `b`.

        slct.dtype.s32 d, a, b, c
        slct{.ftz}.dtype.f32 d, a, b, c
    """

    __slots__ = ()


class Sqrt(
    Instruction,
    mnemonic="sqrt",
    modifiers="rnd approx ftz type",
    operands="d a",
):
    """Give the square root.

        sqrt.approx{.ftz}.f32 d, a
        sqrt.rnd{.ftz}.f32 d, a
        sqrt.rnd.f64 d, a
        sqrt.type d, a
    """

    __slots__ = ()


class St(
    Instruction,
    mnemonic="st",
    modifiers="sem scope space cop l1_eviction l2_eviction vec type mmio cache_hint",
    operands="a b cache_policy",
):
    """Store to memory.

        st{.weak}{.space}{.cop}{.l1_eviction}{.l2_eviction}{.cache_hint}
            {.vec}.type [a], b{, cache_policy}
        st.volatile{.global|local|shared|shared::cta|shared::cluster}{.vec}.type [a],
            b
        st.relaxed|release.scope{.global|shared|shared::cta|shared::cluster}
            {.l1_eviction}{.l2_eviction}{.cache_hint}{.vec}.type [a], b{, cache_policy}
        st.mmio.relaxed|release.sys{.global}.type [a], b
    """

    __slots__ = ()


class StAsync(
    Instruction,
    mnemonic="st.async",
    modifiers="sem scope space completion vec type mmio",
    operands="a b mbar",
):
    """Start a store that signals an mbarrier when it is done, or that has release semantics.

        st.async{.weak}{.cluster}{.shared::cluster}.completion{.vec}.b32|u32|s32|f32|
            b64|u64|s64|f64|b128 [a], b, [mbar]
        st.async{.mmio}.release.gpu|sys{.global}.b8|u8|s8|b16|u16|s16|b32|u32|
            s32|f32|b64|u64|s64|f64 [a], b
    """

    __slots__ = ()


class StBulk(
    Instruction,
    mnemonic="st.bulk",
    modifiers="sem space",
    operands="a size initval",
):
    """Fill a range of shared memory with zeros.

        st.bulk{.sem}{.space} [a], size, initval
    """

    __slots__ = ()


class Stackrestore(
    Instruction,
    mnemonic="stackrestore",
    modifiers="type",
    operands="a",
):
    """Set the stack pointer to a saved value, which frees what `alloca` gave since.

        stackrestore.type a
    """

    __slots__ = ()


class Stacksave(
    Instruction,
    mnemonic="stacksave",
    modifiers="type",
    operands="d",
):
    """Read the stack pointer.

        stacksave.type d
    """

    __slots__ = ()


class Sub(
    Instruction,
    mnemonic="sub",
    modifiers="rnd ftz sat satfinite cc type dtype atype btype",
    operands="d a b",
):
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

    __slots__ = ()


class Subc(
    Instruction,
    mnemonic="subc",
    modifiers="cc type",
    operands="d a b",
):
    """Subtract an integer and the carry flag from another integer.

        subc{.cc}.type d, a, b
    """

    __slots__ = ()


class Szext(
    Instruction,
    mnemonic="szext",
    modifiers="mode type",
    operands="d a b",
):
    """Extend the low `b` bits of `a` with their sign or with zeros.

        szext.mode.type d, a, b
    """

    __slots__ = ()


class Tanh(
    Instruction,
    mnemonic="tanh",
    modifiers="approx type",
    operands="d a",
):
    """Approximate the hyperbolic tangent.

        tanh.approx.type d, a
    """

    __slots__ = ()


class Testp(
    Instruction,
    mnemonic="testp",
    modifiers="op type",
    operands="p a",
):
    """Test which class of number a float is.

        testp.op.type p, a
    """

    __slots__ = ()


class TraceMark(
    Instruction,
    mnemonic="trace.mark",
    modifiers="type",
    operands="id payload",
):
    """Record a numbered mark, with or without a value, for tracing tools.

        trace.mark id
        trace.mark.type id, payload
    """

    __slots__ = ()


class Trap(
    Instruction,
    mnemonic="trap",
):
    """Abort the kernel, and report an error to the host.

        trap
    """

    __slots__ = ()


class Xor(
    Instruction,
    mnemonic="xor",
    modifiers="type",
    operands="d a b",
):
    """Set the bits in which two values differ.

        xor.type d, a, b
    """

    __slots__ = ()
