"""Copies a function to another module, with the functions, variables and files that it needs."""

from __future__ import annotations

import copy
from collections.abc import Iterator

from ..analysis.references import References
from ..analysis.scopes import Scopes
from ..analysis.symbols import Symbol, split_number
from ..checker import check
from ..diagnostics import CheckError, Diagnostic, PtxError
from ..diagnostics.arguments import expect
from ..syntax.containers import Block, Function, Module
from ..syntax.declarations import Declaration, Prototype, Signature, Variable
from ..syntax.formatter import format
from ..syntax.linking import function_in, link
from ..syntax.numbers import Integer
from ..syntax.statements import Alias, File, Loc, LocIntermediate, Statement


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
    scopes, theirs = Scopes(source), Scopes(destination).root
    root = scopes.root.lookup(original.name)
    needed = References(scopes).reached([root] if root else [])
    missing = {s.name for s in needed if not _has(theirs.lookup(s.name), s)}
    files = _Files(source, destination)
    statements = [files.moved(copy.deepcopy(s)) for s in _declaring(source, scopes, missing)]

    result = copy.copy(destination)
    link(result, statements)
    result.body += files.added
    if errors := _new_errors(destination, result):
        raise CheckError(errors)
    destination.body[:] = result.body
    return destination.function(original.name)


def _has(theirs: Symbol | None, ours: Symbol) -> bool:
    """Whether the destination's symbol can stand for ours. Raises if it is in the way."""
    if theirs is None:
        return False
    if theirs.kind == ours.kind:
        if _is_extern(ours) or _outline(theirs) == _outline(ours):
            return True
        if isinstance(theirs.node, Prototype) and isinstance(ours.statement, Function):
            return False
    raise PtxError(f"the destination has another `{ours.name}`; rename one of the two first")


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


def _declaring(source: Module, scopes: Scopes, names: set[str]) -> Iterator[Statement]:
    """The statements that declare or define some names, in an order that is legal."""
    outermost = set(source.body)
    for symbol in scopes.root.symbols:  # those that stand inside a function
        head = symbol.node
        if symbol.name in names and isinstance(head, Prototype) and head not in outermost:
            yield head
    for statement in source.body:
        if isinstance(statement, Declaration):
            wanted = tuple([v for v in statement.variables if _is_wanted(v, names)])
            if wanted == statement.variables:
                yield statement
            elif wanted:
                yield statement.replace(variables=wanted)
        elif isinstance(statement, Function | Signature | Alias) and str(statement.name) in names:
            yield statement


def _is_wanted(variable: Variable, names: set[str]) -> bool:
    if variable.count is None:
        return variable.name in names
    return any(split_number(name)[0] == variable.name for name in names)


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
