# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
"""The typed classes. ops.pyi has the types of their fields."""

from .instruction import Instruction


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


class Exit(
    Instruction,
    mnemonic="exit",
):
    """End the thread.

        exit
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


class Ret(
    Instruction,
    mnemonic="ret",
    modifiers="uni",
):
    """Return to the caller; in a kernel, end the thread.

        ret{.uni}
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
