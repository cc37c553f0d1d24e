# Generated from src/ptxkit/isa/spec by `python -m tools.generate`. Do not edit.
"""The family whose file holds each mnemonic."""

FAMILY_OF = {
    "bra": "control",
    "brx.idx": "control",
    "call": "control",
    "exit": "control",
    "mad": "arithmetic",
    "ret": "control",
}
