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
    from importlib import import_module as _import_module

    from ._lazy import loader as _loader

    _SUBMODULES = ("analysis", "atomics", "isa", "nodes", "ops")
    _HOMES = {
        ".analysis.grepping": "Match grep",
        ".binary.extraction": "Entry extract",
        ".checker": "check",
        ".checker.requirements": "Reason Requirements requires",
        ".diagnostics": "CheckError Diagnostic FormError Note ParseError PtxError Span",
        ".syntax.containers": "Function Module",
        ".syntax.formatter": "format unparse",
        ".syntax.instruction": "Instruction",
        ".syntax.interchange": "from_json to_json",
        ".syntax.joining": "untokenize",
        ".syntax.lexer": "Token tokenize",
        ".syntax.parser": "load parse parse_instruction parse_operand parse_statements",
        ".transform.builder": "Builder FunctionBuilder",
        ".transform.comparing.differences": "Difference diff",
        ".transform.comparing.wording": "DiffLine",
        ".transform.copying": "copy_function",
        ".transform.renaming": "rename",
        ".transform.retargeting": "retarget",
        ".transform.stripping": "strip",
        ".transform.summary": "summarize",
    }
    _load = _loader(__name__, _HOMES)
    __all__ = sorted([*_SUBMODULES, *" ".join(_HOMES.values()).split()])

    def __getattr__(name: str) -> object:
        return _import_module(f".{name}", __name__) if name in _SUBMODULES else _load(name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
