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
        """Return what a dotted name is at the module's top level, or `None`."""
        if isinstance(node, cst.Attribute):
            return getattr(self.global_value(node.value), "__dict__", {}).get(node.attr.value)
        return self.namespace.get(node.value) if isinstance(node, cst.Name) else None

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

    def text(self, line: int) -> str:
        """Return a line without its indentation."""
        return self._lines[line - 1].strip()
