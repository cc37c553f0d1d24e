"""The instruction set as data: mnemonics, forms, gates, special registers, targets and versions."""

from typing import TYPE_CHECKING

from .._lazy import loader

__all__ = [
    "TARGETS",
    "VERSIONS",
    "Effects",
    "FieldInfo",
    "FormInfo",
    "Gate",
    "GateInfo",
    "MnemonicInfo",
    "ModifierInfo",
    "OperandInfo",
    "SpecialRegister",
    "Target",
    "Version",
    "lookup",
    "mnemonics",
    "offered",
    "special_registers",
    "to_json",
]

if TYPE_CHECKING:
    from .effects import Effects
    from .export import to_json
    from .gates import Gate
    from .info import FieldInfo, FormInfo, GateInfo, MnemonicInfo, ModifierInfo, OperandInfo
    from .queries import lookup, mnemonics, offered
    from .registers import SpecialRegister, special_registers
    from .targets import TARGETS, Target
    from .versions import VERSIONS, Version
else:
    __getattr__ = loader(
        __name__,
        {
            ".effects": "Effects",
            ".export": "to_json",
            ".gates": "Gate",
            ".info": "FieldInfo FormInfo GateInfo MnemonicInfo ModifierInfo OperandInfo",
            ".queries": "lookup mnemonics offered",
            ".registers": "SpecialRegister special_registers",
            ".targets": "TARGETS Target",
            ".versions": "VERSIONS Version",
        },
    )


def __dir__() -> list[str]:
    return __all__
