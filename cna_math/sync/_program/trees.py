"""Walks and edits libcst's trees, several times faster than its own visitors do."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import libcst as cst

Edits = Mapping[cst.CSTNode, Sequence[Callable[[Any], Any]]]
"""What is done to each node, in order. An edit of a statement can give a list of them."""

_ATOMS = (cst.Name, cst.Attribute, cst.Subscript, cst.Call, cst.BaseNumber)
_BLANKS = (cst.SimpleWhitespace, cst.Newline)


@cache
def _field_names(cls: type) -> list[str]:
    return [each.name for each in dataclasses.fields(cls)]


def children(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """Yield a node's children, but for bare white space."""
    for name in _field_names(type(node)):
        part = getattr(node, name)
        for each in part if type(part) in (list, tuple) else (part,):
            if type(each) not in _BLANKS and hasattr(each, "with_changes"):
                yield each


def parents_in(root: cst.CSTNode) -> dict[cst.CSTNode, cst.CSTNode]:
    """Return the parent of each node under a root."""
    parents, pending = {}, [root]
    for node in pending:
        for child in children(node):
            parents[child] = node
            pending.append(child)
    return parents


def text(node: cst.CSTNode) -> str:
    """Return a node's code."""
    return cst.Module([]).code_for_node(node)


def last_name(node: cst.CSTNode | None) -> str:
    """Return `c` for `c` and for `a.b.c`, and "" for any other syntax."""
    name = node.attr if isinstance(node, cst.Attribute) else node
    return name.value if isinstance(name, cst.Name) else ""


def parenthesised(node: cst.BaseExpression) -> cst.BaseExpression:
    """Return an expression in parentheses, unless it has some."""
    return node if node.lpar else node.with_changes(lpar=[cst.LeftParen()], rpar=[cst.RightParen()])


def grouped(node: cst.BaseExpression) -> cst.BaseExpression:
    """Return an expression that can be any operator's operand."""
    return node if isinstance(node, _ATOMS) else parenthesised(node)


def renamed(node: Any, name: str) -> Any:
    """Return `c` or `a.b.c` with another last name."""
    if isinstance(node, cst.Attribute):
        return node.with_changes(attr=cst.Name(name))
    return node.with_changes(value=name)


def with_aliases(statement: Any, aliases: Sequence[cst.ImportAlias]) -> Any:
    """Return an import of other names. The commas hold the layout, so they stay in their places."""
    *commas, last = [each.comma for each in statement.names]
    commas += [commas[-1] if commas else cst.MaybeSentinel.DEFAULT] * len(aliases)
    pairs = zip(aliases, [*commas[: len(aliases) - 1], last], strict=True)
    return statement.with_changes(names=[each.with_changes(comma=comma) for each, comma in pairs])


def listed(nodes: Any) -> list[Any]:
    """Return what an edit gave, as a list."""
    return nodes if isinstance(nodes, list) else [nodes]


def edited(
    root: cst.CSTNode,
    edits: Edits,
    parents: Mapping[cst.CSTNode, cst.CSTNode],
    origins: dict[cst.CSTNode, cst.CSTNode] | None = None,
) -> Any:
    """Return a tree with edits made from the inside out. Only what leads to one is visited.

    `origins` is told which old node each new one stands for.
    """
    on_the_way = {root}
    for node in edits:
        while node not in on_the_way and node in parents:
            on_the_way.add(node)
            node = parents[node]

    def rebuild(node: Any) -> Any:
        if node not in on_the_way:
            return node
        changes: dict[str, Any] = {}
        for name in _field_names(node.__class__):
            part = getattr(node, name)
            if type(part) in (list, tuple):
                changes[name] = [each for item in part for each in listed(rebuild(item))]
            elif isinstance(part, cst.CSTNode):
                changes[name] = rebuild(part)
        rebuilt = node.with_changes(**changes)
        for edit in edits.get(node, ()):
            rebuilt = edit(rebuilt)
        if origins is not None and isinstance(rebuilt, cst.CSTNode):
            origins[rebuilt] = node
        return rebuilt

    return rebuild(root)


def replaced(root: cst.CSTNode, replace: Callable[[Any], Any], kind: type) -> Any:
    """Return a tree in which a function has replaced each node of a kind."""
    parents = parents_in(root)
    edits = {node: [replace] for node in (root, *parents) if isinstance(node, kind)}
    return edited(root, edits, parents) if edits else root
