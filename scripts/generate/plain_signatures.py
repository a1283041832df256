"""An extension for mkdocstrings, which leaves out of the stubs what only a type checker needs."""

import ast
import re
from copy import copy
from itertools import groupby

import griffe

PLAINER = (
    (r"(\w+) \| Wide\1\b", r"\1"),  # a wide value serves wherever a plain one does
    (r"SupportsFloat", "float"),
    (r"SupportsIndex", "int"),
    (r"_Slots\b", "list"),
    (r"_(Real|Float)Array\b", "ndarray"),
    (r"\b_(Matrix|Sequence)\b", r"\1"),
    (r"ClassVar\[(.*)\]", r"\1"),
    (r"Out \| (Out\[\w+\])", r"\1"),
)


def plainer(annotation: ast.expr) -> ast.expr:
    text = ast.unparse(annotation)
    for pattern, replacement in PLAINER:
        text = re.sub(pattern, replacement, text)
    return ast.parse(text, mode="eval").body


def is_overload(node: ast.stmt) -> bool:
    marks = getattr(node, "decorator_list", [])
    return any(ast.unparse(mark) == "overload" for mark in marks)


def is_shown(node: ast.stmt, owner: str) -> bool:
    """Leave out a plain type's overloads for wide operands, and what is there to be refused."""
    if not isinstance(node, ast.FunctionDef) or node.returns is None:
        return not (isinstance(node, ast.If) and "MYPY" in ast.unparse(node.test))
    result = ast.unparse(node.returns)
    return result != "Never" and (owner.startswith("Wide") or not result.startswith("Wide"))


def namesakes(protocol: ast.ClassDef) -> list[ast.FunctionDef]:
    """Return the calls of a protocol such as `_NormalizeOnClass` as overloads of `Normalize`."""
    name, _, side = protocol.name[1:].rpartition("On")
    marks = ["overload", "classmethod"] if side == "Class" else ["overload"]
    calls = [each for each in protocol.body if isinstance(each, ast.FunctionDef)]
    for call in calls:
        call.name = name
        call.decorator_list = [ast.parse(mark, mode="eval").body for mark in marks]
    return calls


def class_body(cls: ast.ClassDef) -> list[ast.stmt]:
    shown: list[ast.stmt] = []
    protocols: list[ast.FunctionDef] = []
    for node in cls.body:
        if isinstance(node, ast.ClassDef) and re.fullmatch(r"_\w+On(Class|Value)", node.name):
            protocols += namesakes(node)
        elif is_shown(node, cls.name) and "_StaticOrInstance[" not in ast.unparse(node):
            shown.append(node)
    return shown + sorted(protocols, key=lambda call: call.name)


def with_implementations(body: list[ast.stmt]) -> list[ast.stmt]:
    """mkdocstrings shows overloads only if an implementation follows, and a stub has none."""
    complete: list[ast.stmt] = []
    for _, group in groupby(body, lambda node: getattr(node, "name", None)):
        complete += group
        last = complete[-1]
        if isinstance(last, ast.FunctionDef) and is_overload(last):
            complete.append(implementation := copy(last))
            implementation.decorator_list = []
    return complete


class PlainSignatures(griffe.Extension):
    """Rewrites each module's syntax tree before it is read."""

    def on_module_node(self, *, node: ast.AST | griffe.ObjectNode, **others: object) -> None:
        if not isinstance(node, ast.Module):
            return
        for each in ast.walk(node):
            if isinstance(each, ast.ClassDef):
                each.body = with_implementations(class_body(each))
        for each in ast.walk(node):
            if isinstance(each, ast.arg | ast.AnnAssign) and each.annotation:
                each.annotation = plainer(each.annotation)
            elif isinstance(each, ast.FunctionDef) and each.returns:
                each.returns = None if each.name == "__init__" else plainer(each.returns)
        node.body = with_implementations(node.body)
