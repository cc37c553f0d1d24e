"""What callers may hand in as new code, and the statements that it stands for."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterable, Sequence
from textwrap import dedent
from typing import TypeAlias

from ..diagnostics import FormError, ParseError, Source, Span
from ..diagnostics.phrases import did_you_mean
from ..isa.registers import special_registers
from ..isa.types import REGISTER_TYPES, TYPES
from .comments import comment_at
from .containers import Block, Container, Function, Section
from .declarations import Align, Declaration, Parameter, Variable
from .lexer import NAME
from .numbers import WARP_SIZE, Integer
from .parser import parse, parse_instruction, parse_statements
from .parser.cursor import RESERVED
from .statements import AddressSize, File, Statement, VersionDirective

Code: TypeAlias = "Statement | str | Iterable[Statement | str]"
Shape: TypeAlias = int | Sequence[int]

_ONLY_IN_MODULE = (Function, Section, VersionDirective, AddressSize, File)
_is_name = re.compile(NAME, re.ASCII).fullmatch


def body_statements(code: Code) -> list[Statement]:
    """Statements for a function's body. Blocks are copied, so that none is in a tree twice."""
    found: list[Statement] = []
    for item in _items(code):
        if isinstance(item, str):
            found += _read(_unindented(item))
        elif isinstance(item, _ONLY_IN_MODULE):
            raise FormError(f"a {type(item).__name__} cannot stand inside a function")
        else:
            found.append(copy.deepcopy(item) if isinstance(item, Block) else item)
    return found


def module_statements(code: Code) -> list[Statement]:
    """Statements for a module. Functions are copied, as blocks are."""
    found: list[Statement] = []
    for item in _items(code):
        if isinstance(item, str):
            found += parse(_unindented(item)).body
        else:
            found.append(copy.deepcopy(item) if isinstance(item, Container) else item)
    return found


def checked_name(name: str) -> str:
    if not isinstance(name, str) or not _is_name(name):
        raise FormError(f"{name!r:.100} is not a PTX name")
    if name in RESERVED or name == WARP_SIZE or name in special_registers():
        raise FormError(f"`{name}` is reserved in PTX")
    return name


def declaration(
    space: str, type: str, *names: str, shape: Shape = (), align: int | None = None
) -> Declaration:
    """`type` is such as `f32` or `v4.f32`."""
    vec, element = _split_type(type)
    variables = tuple([Variable(checked_name(name), None, _sizes(shape)) for name in names])
    return Declaration(space, element, variables, vec=vec, qualifiers=_alignment(align))


def parameter(type: str, name: str, shape: Shape = (), align: int | None = None) -> Parameter:
    vec, element = _split_type(type)
    sizes, qualifiers = _sizes(shape), _alignment(align)
    return Parameter("param", element, checked_name(name), sizes, vec, qualifiers=qualifiers)


def _items(code: Code) -> list[Statement | str]:
    single = isinstance(code, Statement | str | bytes | Container) or not isinstance(code, Iterable)
    items: list[Statement | str] = [code] if single else list(code)  # type: ignore[list-item, arg-type]
    for item in items:
        if not isinstance(item, Statement | str):
            raise FormError(f"expected a statement or PTX text, not {item!r:.80}")
    return items


def _unindented(text: str) -> str:
    """As in a docstring, the first line has no say in the margin."""
    first, newline, rest = text.partition("\n")
    return (first + newline + dedent(rest)).strip()


def _read(text: str) -> list[Statement]:
    try:
        statements = parse_statements(text)
    except ParseError as error:
        try:
            return [parse_instruction(text)]  # which may leave out its `;`
        except ParseError:
            raise error from None
    if "/" in text:
        last = statements[-1] if statements else None
        closing = last._closing if isinstance(last, Block) else None
        end = closing.end if closing else getattr(last, "_end", 0)
        if end < len(text):
            statements.append(comment_at(Span(Source(text[end:]), 0, len(text) - end)))
    return statements


def _split_type(type: str) -> tuple[str | None, str]:
    vec, _, element = str(type).removeprefix(".").rpartition(".")
    if vec in ("", "v2", "v4") and element in REGISTER_TYPES:
        return vec or None, element
    if element in TYPES and element not in REGISTER_TYPES:
        advice = f"hold it in a `b{TYPES[element].bits}`"
    else:
        guess = did_you_mean(element, REGISTER_TYPES)
        advice = guess or "a type is such as `b32`, `pred` or `v4.f32`"
    raise FormError(f"nothing can be declared as {type!r:.40}: {advice}")


def _sizes(shape: Shape) -> tuple[Integer, ...]:
    sizes = shape if isinstance(shape, Sequence) else [shape]
    if not all(isinstance(size, int) and size > 0 for size in sizes):
        raise FormError(f"a shape is a positive number, or several, not {shape!r:.40}")
    return tuple(map(Integer, sizes))


def _alignment(align: int | None) -> tuple[Align, ...]:
    if align is None:
        return ()
    if not isinstance(align, int) or align < 1 or align.bit_count() > 1:
        raise FormError(f"an alignment is a power of two, not {align!r:.40}")
    return (Align(Integer(align)),)
