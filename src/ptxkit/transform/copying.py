"""Copies a function to another module, with the functions, variables and files that it needs."""

from __future__ import annotations

import copy

from ..analysis.layout import alignment_of, size_of
from ..analysis.references import References
from ..analysis.scopes import Scopes
from ..analysis.symbols import Symbol
from ..checker import check
from ..diagnostics import CheckError, Diagnostic, PtxError
from ..diagnostics.arguments import expect
from ..syntax.containers import Block, Function, Module
from ..syntax.declarations import Declaration, Prototype, Variable
from ..syntax.formatter import format
from ..syntax.linking import function_in, link
from ..syntax.numbers import Integer
from ..syntax.statements import File, Loc, LocIntermediate, Statement
from .needed import Declaring, Needed


def copy_function(source: Module, function: Function | str, destination: Module) -> Function:
    """Copy a kernel or function, and all that it names, directly or not. Gives the copy.

    What the destination already has, alike and by the same name, is shared. Raises `PtxError`, and
    changes nothing, if it has something else by a needed name or its header forbids the code.
    """
    expect(source, Module, "a module to copy from")
    expect(destination, Module, "a module to copy to")
    original = function_in(source, function)
    if (source.address_size or 32) != (destination.address_size or 32):
        raise PtxError("the two modules differ in `.address_size`")
    ours, theirs = References(Scopes(source)), References(Scopes(destination))
    reached = ours.reached(filter(None, [ours.scopes.root.lookup(original.name)]))
    missing = Needed(symbol for symbol in reached if not _is_shared(symbol, ours, theirs))
    parts = (part for s in source if isinstance(s, Declaring) for part in missing.part_of(s))
    files = _Files(source, destination)
    statements = [files.moved(copy.deepcopy(part)) for part in parts]

    result = copy.copy(destination)
    link(result, statements)
    result.body += files.added
    if errors := _new_errors(destination, result):
        raise CheckError(errors)
    destination.body[:] = result.body
    return destination.function(original.name)


def _is_shared(symbol: Symbol, ours: References, theirs: References) -> bool:
    """Whether the destination has something that can stand for it. Raises if that is in the way."""
    other = theirs.scopes.root.lookup(symbol.name)
    if other is None:
        return False
    if other.kind == symbol.kind:
        if _is_extern(symbol):
            if symbol.kind == "function" or _provides(other, symbol):  # `check` judges the calls
                return True
        elif ours.aliasees.get(symbol.name) == theirs.aliasees.get(symbol.name):
            if _outline(other) == _outline(symbol):
                return True
            if isinstance(other.node, Prototype) and isinstance(symbol.statement, Function):
                return False
    raise PtxError(f"the destination has another `{symbol.name}`; rename one of the two first")


def _provides(variable: Symbol, extern: Symbol) -> bool:
    """Whether a variable has the space, size and alignment that an `.extern` one counts on."""
    assert variable.typed and isinstance(variable.node, Variable)
    assert extern.typed and isinstance(extern.node, Variable)
    given, wanted = size_of(variable.typed, variable.node), size_of(extern.typed, extern.node)
    # A size may be left open, but a `.shared` array without one is the dynamic memory.
    fits = given == wanted or (0 in (given, wanted) and extern.space != "shared")
    is_aligned = alignment_of(variable.typed) >= alignment_of(extern.typed)
    return variable.space == extern.space and fits and is_aligned


def _is_extern(symbol: Symbol) -> bool:
    head = symbol.statement
    return isinstance(head, Prototype | Declaration) and head.linkage == "extern"


def _outline(symbol: Symbol) -> str:
    """A definition without what may differ between copies: layout, comments and line numbers."""
    statement = symbol.statement
    assert statement is not None
    if isinstance(statement, Declaration):
        statement = statement.replace(variables=(symbol.node,))
    lines = format(statement, comments=False).splitlines()
    return "\n".join(line for line in lines if not line.lstrip().startswith((".loc ", ".loc_")))


class _Files:
    """Gives each `.loc` the number that its file has in the destination."""

    def __init__(self, source: Module, destination: Module) -> None:
        self._ours = {file.index.value: file for file in source.find_all(File)}
        theirs = list(destination.find_all(File))
        self._indexes = {file.path: file.index for file in theirs}
        self._highest = max((file.index.value for file in theirs), default=0)
        self.added: list[Statement] = []

    def moved(self, statement: Statement) -> Statement:
        if isinstance(statement, Function):
            for container in (statement, *statement.find_all(Block)):
                container.body[:] = filter(None, map(self._located, container.body))
        return statement

    def _located(self, statement: Statement) -> Statement | None:
        """What points into a section goes, as sections describe a whole module."""
        if isinstance(statement, LocIntermediate):
            return None
        if not isinstance(statement, Loc):
            return statement
        file = self._ours.get(statement.file.value)
        if file is None:
            return None
        if file.path not in self._indexes:
            self._highest += 1
            self._indexes[file.path] = Integer(self._highest)
            self.added.append(File(Integer(self._highest), file.path, file.timestamp, file.size))
        index = self._indexes[file.path]
        if index == statement.file and statement.inlined_at is None:
            return statement
        return statement.replace(file=index, function_name=None, inlined_at=None)


def _new_errors(before: Module, after: Module) -> list[Diagnostic]:
    errors = [diagnostic for diagnostic in check(after) if diagnostic.severity == "error"]
    old = {diagnostic[:3] for diagnostic in check(before)} if errors else set()
    return [diagnostic for diagnostic in errors if diagnostic[:3] not in old]
