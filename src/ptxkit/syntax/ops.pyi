# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
from collections.abc import Iterable
from typing import Final, Literal, Self, TypeAlias

from .instruction import GuardLike, Instruction, OperandLike
from .operands import Address, Arguments, Index, Operand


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
