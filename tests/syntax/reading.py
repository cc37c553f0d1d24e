"""What the tests of the parser share: the ways to parse, and a tree's details as plain data."""

from unittest.mock import patch

from ptxkit import nodes, parse
from ptxkit.syntax.located import Located
from ptxkit.syntax.parser import scanning, structure

HEADER = ".version 8.8\n.target sm_90\n"


def in_kernel(body):
    """A module in which `body` starts on line 4."""
    return f"{HEADER}.entry k() {{\n{body}\n}}\n"


def by_grammar(text):
    with patch.object(structure, "scanner_for", lambda *_: lambda body, offset, _: offset):
        return parse(text, recover=True)


def by_python_scanner(text):
    with patch.object(scanning, "ACCELERATED", False):
        return parse(text, recover=True)


def details(module):
    """Classes, fields, spellings, slices and diagnostics: more than `equals` compares."""
    found = [(d.code, d.message, d.span[1:]) for d in module.diagnostics]
    for node in module.walk():
        found.append((type(node), [_shape(value) for value in node._values()]))
        if isinstance(node, Located):
            assert node._source is module._closing.source
            found.append((node._start, node._end))
        elif isinstance(node, nodes.Container):
            found += [brace and brace[1:] for brace in (node._opening, node._closing)]
        elif isinstance(node, nodes.Integer):
            found.append(node.value)
    return found


def _shape(value):
    if isinstance(value, tuple | list):
        return type(value), [_shape(item) for item in value]
    return "node" if isinstance(value, nodes.Node) else value


def assert_paths_agree(text):
    """The grammar alone, each scanner and the printer all keep to the same text."""
    module = parse(text, recover=True)
    assert (bytes(module) if isinstance(text, bytes) else str(module)) == text
    expected = details(by_grammar(text))
    assert details(module) == expected
    if scanning.ACCELERATED:
        assert details(by_python_scanner(text)) == expected
