"""Compiles a draft by patching the functions that differ into the code of an earlier draft.

Compiling a whole module would be most of the cost of trying a version, and would grow with the
code that does not change.
"""

import __future__

import ast
import inspect
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType

_MOST_PATCHED = 8  # functions. With more, the draft is compiled whole and becomes the base.


def _functions(
    node: ast.Module | ast.ClassDef, heads: list[int]
) -> Iterator[tuple[range, list[int]]]:
    """Yield the lines of each function's body, and all the lines that compiling it needs."""
    for child in node.body:
        if isinstance(child, ast.ClassDef):
            yield from _functions(child, [*heads, child.lineno])
        elif isinstance(child, ast.FunctionDef) and child.end_lineno:
            first = child.decorator_list[0].lineno if child.decorator_list else child.lineno
            body = range(max(child.body[0].lineno, child.lineno + 1), child.end_lineno + 1)
            yield body, [*heads, *range(first, child.end_lineno + 1)]


def _is_function(code: CodeType) -> bool:
    return bool(code.co_flags & inspect.CO_NEWLOCALS)


def _within(code: CodeType) -> Iterator[CodeType]:
    """Yield the code of the functions of a module and its classes."""
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from [each] if _is_function(each) else _within(each)


def _patched(code: CodeType, patches: dict[tuple[str, int], CodeType]) -> CodeType:
    if _is_function(code):
        return patches.get((code.co_qualname, code.co_firstlineno), code)
    parts = (_patched(e, patches) if isinstance(e, CodeType) else e for e in code.co_consts)
    return code.replace(co_consts=tuple(parts))


class Patcher:
    """Compiles the drafts of one module."""

    def __init__(self, path: Path) -> None:
        self._name = str(path)
        self._lines: list[str] = []
        self._code = compile("", self._name, "exec")
        self._needed: dict[int, tuple[int, ...]] | None = None
        """For each line in a function's body, the lines that compiling the function needs."""

    def compile(self, text: str) -> CodeType:
        """Return what compiling a draft would."""
        lines = text.split("\n")
        with suppress(SyntaxError):  # a class's heading can take several lines
            if len(lines) == len(self._lines) and (code := self._patch(lines)):
                return code
        self._code = compile(text, self._name, "exec", dont_inherit=True)
        self._lines, self._needed = lines, None
        return self._code

    def _patch(self, lines: list[str]) -> CodeType | None:
        pairs = enumerate(zip(lines, self._lines, strict=True), 1)
        changed = [number for number, (new, old) in pairs if new != old]
        if not changed:
            return self._code
        if self._needed is None:
            functions = _functions(ast.parse("\n".join(self._lines)), [])
            self._needed = {number: tuple(needed) for body, needed in functions for number in body}
        groups = {self._needed.get(number, ()) for number in changed}
        if () in groups or len(groups) > _MOST_PATCHED:
            return None
        kept = set().union(*groups)
        text = "\n".join(line if number in kept else "" for number, line in enumerate(lines, 1))
        flags = self._code.co_flags & __future__.annotations.compiler_flag
        small = compile(text, self._name, "exec", flags, dont_inherit=True)
        return _patched(self._code, {(e.co_qualname, e.co_firstlineno): e for e in _within(small)})
