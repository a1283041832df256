"""Recognises the copies of methods that sync has written, for calls that round otherwise.

A copy is made anew from its original at each sync, so an edit of the original reaches it. The
comment above a copy has a checksum. If the copy itself has been edited, it is the porter's own.
"""

import ast
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from cna_math.sync._program.source import Source

COMMENT = re.compile(r"# Sync's copy of (\w+) \((\w{4})\)")


class Copy(NamedTuple):
    """A copy that is as sync wrote it, and the name of its original."""

    definition: ast.FunctionDef
    original: str


def _checksum(definition: ast.FunctionDef) -> str:
    """It is the same however the code is laid out."""
    words = []
    for node in (each for statement in definition.body for each in ast.walk(statement)):
        value = getattr(node, "id", None) or getattr(node, "attr", None)
        if isinstance(node, ast.Constant):
            value = " ".join(str(node.value).split())
        words.append(value or type(node).__name__)
    return f"{zlib.crc32(ascii(words).encode()) & 0xFFFF:04x}"


def comment(original: str, code: str) -> str:
    """Return the comment that goes above a copy."""
    definition = ast.parse(code).body[0]
    assert isinstance(definition, ast.FunctionDef)
    purpose = f"for calls that round otherwise. Edit {original} alone."
    return f"# Sync's copy of {original} ({_checksum(definition)}), {purpose}"


def find(source: Source, tree: ast.Module) -> Iterator[Copy]:
    """Yield the copies in a tree of a module."""
    if not COMMENT.search(source.data.decode("latin-1")):
        return
    for holder in ast.walk(tree):
        defined = [e for e in ast.iter_child_nodes(holder) if isinstance(e, ast.FunctionDef)]
        for definition in defined:
            first = min([definition.lineno, *(each.lineno for each in definition.decorator_list)])
            match = COMMENT.match(source.text(first - 1))
            is_intact = match and match[2] == _checksum(definition)
            if match and is_intact and any(each.name == match[1] for each in defined):
                yield Copy(definition, match[1])


class _Aliaser(ast.NodeTransformer):
    def __init__(self, copies: dict[ast.FunctionDef, str]) -> None:
        self._copies = copies

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if (original := self._copies.get(node)) is None:
            return self.generic_visit(node)
        if original == "__init__":
            original = "lambda self, *a, _init=__init__, **k: _init(self, *a, **k) or self"
        alias = ast.parse(f"{node.name} = {original}").body[0]
        for each in ast.walk(alias):  # it ends where no expression of the file does
            vars(each).update(lineno=node.lineno, end_lineno=node.lineno)
            vars(each).update(col_offset=0, end_col_offset=0)
        return alias


def parse_without_copies(source: Source) -> ast.Module:
    """Return a new tree of a module, in which each copy is just another name for its original."""
    tree = ast.parse(source.data, str(source.path))
    if copies := dict(find(source, tree)):
        _Aliaser(copies).visit(tree)
    return tree
