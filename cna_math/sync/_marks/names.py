"""Finds what a module calls `f32`, `wide` and their like, and keeps its imports in step."""

import ast
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import libcst as cst
import libcst.matchers as m

import cna_math
from cna_math import clr
from cna_math.sync._program import idioms, trees
from cna_math.sync._program.model import Program
from cna_math.sync._program.source import Source, bound_by

_WIDE_TYPES = ("WideQuaternion", "WideVector2", "WideVector3", "WideVector4")
_MARKS = (*_WIDE_TYPES, "double", "f32", "narrow", "wide")
_IMPORT = m.Import() | m.ImportFrom()
_IMPORTS = (ast.Import, ast.ImportFrom)


def _import_from(line: cst.CSTNode, module: str) -> cst.ImportFrom | None:
    body = line.body if isinstance(line, cst.SimpleStatementLine) else []
    if len(body) == 1 and isinstance(found := body[0], cst.ImportFrom) and found.module:
        is_named = cst.Module([]).code_for_node(found.module) == module
        return found if is_named and not isinstance(found.names, cst.ImportStar) else None
    return None


def _is_import(line: cst.CSTNode) -> bool:
    return m.matches(line, m.SimpleStatementLine([m.ZeroOrOne(m.Expr()), _IMPORT, m.ZeroOrMore()]))


def _first_markable_line(program: Program, source: Source) -> float:
    own = [each for each in program.statements if each.routine.source is source]
    return min((e.line for e in own if any(v.lanes for v in e.walk())), default=float("inf"))


class Names:
    """Gives only names that mean the same on every line that can have a mark.

    Such a name is imported in the module's head, above all those lines, and is bound nowhere else.
    """

    def __init__(self, program: Program, source: Source) -> None:
        self.source, self._namespace = source, source.namespace
        first = _first_markable_line(program, source)
        self._head = sum(source.end(each)[0] < first for each in source.tree.body)
        imports = [each for each in source.outline.body if isinstance(each, _IMPORTS)]
        aliases = {alias: each.lineno < first for each in imports for alias in each.names}
        self._early = {bound_by(alias) for alias, is_early in aliases.items() if is_early}
        self._has_late_star = any(a.name == "*" and not early for a, early in aliases.items())
        self._rebound = {bound_by(each) for each in ast.walk(source.outline) if each not in aliases}
        self._imported = set(map(bound_by, aliases))
        self._importers = [
            other.namespace
            for other in program.sources
            if any(isinstance(each.names, cst.ImportStar) for each in other.imports_from(source))
        ]
        attributes = (each for each in source.parents if isinstance(each, cst.Attribute))
        self._is_qualified = any(each.attr.value == "f32" for each in attributes)
        self._missing: set[tuple[str, str, str]] = set()

    @property
    def count(self) -> int:
        """How many of the names that it has given need a new import."""
        return len(self._missing)

    def _is_usable(self, name: str, thing: object) -> bool:
        by_star = "*" in self._early and not (self._has_late_star or name in self._imported)
        is_early = name in self._early or by_star
        return is_early and name not in self._rebound and self._namespace.get(name) is thing

    def _bound(self, thing: object) -> str | None:
        names = [name for name, value in self._namespace.items() if value is thing]
        return next((each for each in names if self._is_usable(each, thing)), None)

    def _is_free(self, name: str, thing: object) -> bool:
        """A new name also reaches the modules that import this one with a star."""
        namespaces = self._namespace, *self._importers
        return name not in self._rebound and all(e.get(name, thing) is thing for e in namespaces)

    def _import(self, module: str, name: str, thing: object) -> cst.Name:
        names = (name + "_" * count for count in itertools.count())
        alias = next(each for each in names if self._is_free(each, thing))
        if not self._is_usable(alias, thing):
            self._missing.add((module, name, alias))
        return cst.Name(alias)

    def fresh(self) -> Iterator[str]:
        """Yield names that the module does not have."""
        names = (f"{idioms.HOLDER}{number or ''}" for number in itertools.count())
        return (name for name in names if name not in self.source.names)

    def of_mark(self, name: str) -> cst.BaseExpression:
        """Return an expression for one of `clr`'s names."""
        thing = getattr(clr, name)
        if self._is_usable(name, thing):
            return cst.Name(name)
        if name != "double" and (alias := self._bound(thing)):
            return cst.Name(alias)
        package = self._bound(clr)
        if self._is_free(name, thing) and not (package and self._is_qualified):
            return self._import("cna_math.clr", name, thing)
        owner = cst.Name(package) if package else self._import("cna_math", "clr", clr)
        return cst.Attribute(owner, cst.Name(name))

    def of_type(self, cls: type) -> cst.BaseExpression:
        """Return an expression for one of XNA's types."""
        if name := self._bound(cls):
            return cst.Name(name)
        if package := self._bound(cna_math):
            return cst.Attribute(cst.Name(package), cst.Name(cls.__name__))
        return self._import("cna_math", cls.__name__, cls)

    def with_imports(self, tree: cst.Module) -> cst.Module:
        """Return a module that imports the names which have been given."""
        head: list[cst.BaseStatement] = list(tree.body[: self._head])
        for module, name, alias in sorted(self._missing):
            _add_import(head, module, name, alias)
        return tree.with_changes(body=[*head, *tree.body[self._head :]])


def _shares_its_marks(source: Source, all: Sequence[Source]) -> bool:
    """Whether another module may get its marks from this one."""
    return any(
        alias.name in ("*", *_MARKS)
        for other in all
        for node in ast.walk(other.outline)
        if isinstance(node, ast.ImportFrom)
        if (node.module or "").rpartition(".")[2] == source.path.stem
        for alias in node.names
    )


def _counts(nodes: Iterable[cst.CSTNode]) -> Counter[str]:
    return Counter(each.value for each in nodes if isinstance(each, cst.Name))


def without_idle_imports(before: Source, tree: cst.Module, all: Sequence[Source]) -> cst.Module:
    """Return a module without the imports of those marks that it no longer has."""
    if _shares_its_marks(before, all):
        return tree
    had, has = _counts(before.given_parents), _counts(trees.parents_in(tree))
    body = list(tree.body)
    for place, line in reversed(list(enumerate(body))):
        if not (found := _import_from(line, "cna_math.clr")):
            continue
        aliases = list(found.names)  # type: ignore[arg-type]
        names = [each.evaluated_name for each in aliases if each.asname is None]
        idle = {n for n in names if n in _MARKS and has[n] == 1 < had[n]}
        if kept := [each for each in aliases if each.evaluated_name not in idle]:
            body[place] = (
                line.with_changes(body=[trees.with_aliases(found, kept)]) if idle else line
            )
        elif not line.leading_lines:
            del body[place]
    return tree.with_changes(body=body)


def _add_import(body: list[cst.BaseStatement], module: str, name: str, alias: str) -> None:
    new = cst.ImportAlias(cst.Name(name), cst.AsName(cst.Name(alias)) if alias != name else None)
    for place, line in enumerate(body):
        if found := _import_from(line, module):
            aliases = list(found.names)  # type: ignore[arg-type]
            aliases.insert(sum(each.evaluated_name < name for each in aliases), new)
            body[place] = line.with_changes(body=[trees.with_aliases(found, aliases)])
            return
    top = 0
    is_text = m.SimpleStatementLine([m.Expr(m.SimpleString())])
    while top < len(body) and (_is_import(body[top]) or m.matches(body[top], is_text)):
        top += 1
    ours = [place + 1 for place in range(top) if _import_from(body[place], "cna_math")]
    line = cst.parse_statement(f"from {module} import {trees.text(new)}")
    gap = [cst.EmptyLine()] if top and not _is_import(body[top - 1]) else []
    body.insert(max(ours, default=top), line.with_changes(leading_lines=gap))
