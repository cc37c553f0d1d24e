"""Read, check, build and write NVIDIA PTX."""

from typing import TYPE_CHECKING

__version__ = "0.1.0"

# Each name loads on first use. Type checkers read the imports; a test keeps both lists alike.
if TYPE_CHECKING:
    from . import analysis as analysis
    from . import atomics as atomics
    from . import isa as isa
    from . import nodes as nodes
    from . import ops as ops
    from .analysis.grepping import Match as Match
    from .analysis.grepping import grep as grep
    from .binary.extraction import Entry as Entry
    from .binary.extraction import extract as extract
    from .checker import check as check
    from .checker.requirements import Reason as Reason
    from .checker.requirements import Requirements as Requirements
    from .checker.requirements import requires as requires
    from .diagnostics import CheckError as CheckError
    from .diagnostics import Diagnostic as Diagnostic
    from .diagnostics import FormError as FormError
    from .diagnostics import Note as Note
    from .diagnostics import ParseError as ParseError
    from .diagnostics import PtxError as PtxError
    from .diagnostics import Span as Span
    from .syntax.containers import Function as Function
    from .syntax.containers import Module as Module
    from .syntax.formatter import format as format
    from .syntax.formatter import unparse as unparse
    from .syntax.instruction import Instruction as Instruction
    from .syntax.interchange import from_json as from_json
    from .syntax.interchange import to_json as to_json
    from .syntax.joining import untokenize as untokenize
    from .syntax.lexer import Token as Token
    from .syntax.lexer import tokenize as tokenize
    from .syntax.parser import load as load
    from .syntax.parser import parse as parse
    from .syntax.parser import parse_instruction as parse_instruction
    from .syntax.parser import parse_operand as parse_operand
    from .syntax.parser import parse_statements as parse_statements
    from .transform.builder import Builder as Builder
    from .transform.builder import FunctionBuilder as FunctionBuilder
    from .transform.comparing.differences import Difference as Difference
    from .transform.comparing.differences import diff as diff
    from .transform.comparing.wording import DiffLine as DiffLine
    from .transform.copying import copy_function as copy_function
    from .transform.renaming import rename as rename
    from .transform.retargeting import retarget as retarget
    from .transform.stripping import strip as strip
    from .transform.summary import summarize as summarize
else:
    _SUBMODULES = ("analysis", "atomics", "isa", "nodes", "ops")
    _HOMES = {
        "Entry": "binary.extraction",
        "extract": "binary.extraction",
        "check": "checker",
        "Reason": "checker.requirements",
        "Requirements": "checker.requirements",
        "requires": "checker.requirements",
        "Builder": "transform.builder",
        "FunctionBuilder": "transform.builder",
        "copy_function": "transform.copying",
        "rename": "transform.renaming",
        "retarget": "transform.retargeting",
        "strip": "transform.stripping",
        "Match": "analysis.grepping",
        "grep": "analysis.grepping",
        "Difference": "transform.comparing.differences",
        "diff": "transform.comparing.differences",
        "DiffLine": "transform.comparing.wording",
        "summarize": "transform.summary",
        "CheckError": "diagnostics",
        "Diagnostic": "diagnostics",
        "FormError": "diagnostics",
        "Note": "diagnostics",
        "ParseError": "diagnostics",
        "PtxError": "diagnostics",
        "Span": "diagnostics",
        "Function": "syntax.containers",
        "Module": "syntax.containers",
        "format": "syntax.formatter",
        "unparse": "syntax.formatter",
        "Instruction": "syntax.instruction",
        "from_json": "syntax.interchange",
        "to_json": "syntax.interchange",
        "untokenize": "syntax.joining",
        "Token": "syntax.lexer",
        "tokenize": "syntax.lexer",
        "load": "syntax.parser",
        "parse": "syntax.parser",
        "parse_instruction": "syntax.parser",
        "parse_operand": "syntax.parser",
        "parse_statements": "syntax.parser",
    }
    __all__ = sorted([*_SUBMODULES, *_HOMES])

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _SUBMODULES:
            return import_module(f".{name}", __name__)
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
