"""Finds a function's syntax, and names the line of the port at which something is refused."""

import ast
import os
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from types import FunctionType
from typing import NamedTuple

Definition = ast.FunctionDef | ast.Lambda


class Site(NamedTuple):
    """A line of the port."""

    file: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class Refusal(Exception):
    """Something cannot be compiled. The message says why, and shows a way round."""

    def __init__(self, message: str, site: Site | None = None) -> None:
        super().__init__(message)
        self.message, self.site = message, site

    def __str__(self) -> str:
        if self.site is None:
            return self.message
        return f"{self.site}: {self.message}\n    {self.site.text}".rstrip()


class File:
    """The source of a module."""

    def __init__(self, path: str) -> None:
        content = Path(path).read_bytes()
        self.name = os.path.basename(path)
        self.tree, self.lines = ast.parse(content), content.splitlines()

    def site(self, line: int) -> Site:
        return Site(self.name, line, self.lines[line - 1].decode("utf-8-sig", "replace").strip())

    @cached_property
    def _definitions(self) -> dict[int, list[Definition]]:
        found: dict[int, list[Definition]] = {}
        for node in ast.walk(self.tree):
            if isinstance(node, Definition):
                first = [*getattr(node, "decorator_list", ()), node][0]
                found.setdefault(first.lineno, []).append(node)
        return found

    @cached_property
    def following(self) -> dict[ast.stmt, ast.stmt]:
        """The statement that comes after each one in its block."""
        nodes = list(ast.walk(self.tree))
        blocks = [getattr(node, name, None) for node in nodes for name in ("body", "orelse")]
        return dict(pair for each in blocks if isinstance(each, list) for pair in pairwise(each))

    def definition(self, function: FunctionType) -> Definition:
        code = function.__code__
        found = self._definitions.get(code.co_firstlineno, [])
        found = [each for each in found if getattr(each, "name", "<lambda>") == code.co_name]
        if len(found) != 1:
            raise Refusal(f"cannot tell which function {function.__qualname__} is: use `def`")
        return found[0]

    def stores(self, name: str) -> Iterator[ast.stmt]:
        """Yield the statements that put something into a field or a variable of this name."""
        for node in ast.walk(self.tree):
            match node:
                case ast.Assign(targets=targets):
                    pass
                case ast.AnnAssign(target=target) | ast.Expr(
                    ast.Call(ast.Attribute(target, "append" | "insert"))
                ):
                    targets = [target]
                case _:
                    continue
            for target in targets:
                while isinstance(target, ast.Subscript):
                    target = target.value
                if name in (getattr(target, "attr", None), getattr(target, "id", None)):
                    yield node
