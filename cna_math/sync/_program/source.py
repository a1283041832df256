"""One of a port's files."""

import ast
import os
import re
from pathlib import Path
from typing import Any

import libcst as cst
from libcst.metadata import CodeRange, MetadataWrapper, PositionProvider

from cna_math.sync._program import trees
from cna_math.sync._replay.port import Port


def bound_by(node: ast.AST) -> str | None:
    """Return the name that a node binds or deletes, if any."""
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.MatchMapping):
        return node.rest
    return node.arg if isinstance(node, ast.arg) else getattr(node, "name", None)


class Source:
    """A module's text and syntax. `namespace` holds its globals, once it has been run.

    `given` is the syntax of the file. `tree` is that without what an earlier sync added to it,
    and is what all the passes see. Its nodes keep the positions that they have in the file.
    """

    def __init__(self, path: Path, port: Port) -> None:
        self.path = path
        relative = os.path.relpath(path, port.path.parent)
        self.name = os.path.normpath(os.path.join(os.path.dirname(port.name), relative))
        self.data = path.read_bytes()
        self.outline = ast.parse(self.data, str(path))
        """Python's own tree of it, which is quicker to search."""
        binders = (each for each in ast.walk(self.outline) if not isinstance(each, ast.alias))
        self.assigned = set(map(bound_by, binders))
        """The names that it binds anywhere, other than by importing them."""
        is_ended = self.data.endswith((b"\n", b"\r"))  # libcst overlooks the second
        self.given = cst.parse_module(self.data).with_changes(has_trailing_newline=is_ended)
        self.given_parents = trees.parents_in(self.given)
        self.tree, self.parents = self.given, self.given_parents
        wrapper = MetadataWrapper(self.given, unsafe_skip_copy=True)
        self._positions = wrapper.resolve(PositionProvider)
        self._origins: dict[cst.CSTNode, cst.CSTNode] = {}
        self._lines = re.split(r"\r\n?|\n", self.data.decode(self.given.encoding))
        self.names: set[str] = set()
        """Every identifier in `tree`."""
        self.namespace: dict[str, Any] = {}

    def undo(self, edits: trees.Edits) -> None:
        """Let `tree` be the given syntax with some edits."""
        self.tree, self.parents = self.given, self.given_parents
        if edits:
            self.tree = trees.edited(self.given, edits, self.given_parents, self._origins)
            self.parents = trees.parents_in(self.tree)
        self.names = {each.value for each in self.parents if isinstance(each, cst.Name)}

    def global_value(self, node: cst.CSTNode) -> Any:
        """Return what an imported, dotted name is all through the module, or `None`."""
        if isinstance(node, cst.Attribute):
            return getattr(self.global_value(node.value), "__dict__", {}).get(node.attr.value)
        name = node.value if isinstance(node, cst.Name) else ""
        return None if name in self.assigned else self.namespace.get(name)

    def imports_from(self, other: "Source") -> list[cst.ImportFrom]:
        """Return each `from other import …` at the top level."""
        lines = [each for each in self.tree.body if isinstance(each, cst.SimpleStatementLine)]
        found = [each for line in lines for each in line.body if isinstance(each, cst.ImportFrom)]
        return [each for each in found if trees.last_name(each.module) == other.path.stem]

    def import_of(self, name: str, other: "Source") -> cst.ImportFrom | None:
        """Return the statement that brings in one of another module's names, as that name."""
        for each in self.imports_from(other):
            if isinstance(each.names, cst.ImportStar):
                if "__all__" not in other.namespace:
                    return each
            elif any(one.evaluated_name == name and not one.asname for one in each.names):
                return each
        return None

    def _range(self, node: cst.CSTNode) -> CodeRange:
        """A node that an edit made anew is where its parent is."""
        while (found := self._positions.get(self._origins.get(node, node))) is None:
            node = self.parents[node]
        return found

    def _in_bytes(self, line: int, column: int) -> tuple[int, int]:
        return line, len(self._lines[line - 1][:column].encode())

    def start(self, node: cst.CSTNode) -> tuple[int, int]:
        """Return the line and column at which a node starts, as Python's `ast` counts them."""
        position = self._range(node).start
        return self._in_bytes(position.line, position.column)

    def end(self, node: cst.CSTNode) -> tuple[int, int]:
        """Return the line and column at which a node ends, as Python's `ast` counts them."""
        position = self._range(node).end
        return self._in_bytes(position.line, position.column)

    def touches_keyword(self, node: cst.BaseExpression) -> bool:
        """Whether no space parts an expression from the word before it, as in `return(a)`."""
        start = self._range(node).start
        before = self._lines[start.line - 1][: start.column]
        return bool(re.search(r"\w" + r"\(\s*" * len(node.lpar) + "$", before))

    def text(self, line: int) -> str:
        """Return a line without its indentation."""
        return self._lines[line - 1].strip()
