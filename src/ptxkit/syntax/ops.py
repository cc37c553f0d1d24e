# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
"""The typed classes. ops.pyi has the types of their fields."""

from .instruction import Instruction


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


class Exit(
    Instruction,
    mnemonic="exit",
):
    """End the thread.

        exit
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


class Ret(
    Instruction,
    mnemonic="ret",
    modifiers="uni",
):
    """Return to the caller; in a kernel, end the thread.

        ret{.uni}
    """

    __slots__ = ()
