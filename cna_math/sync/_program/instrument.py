"""Helps to put calls into a port's code, which watch it as it runs."""

import ast
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType

Watcher = Callable[[ast.expr], ast.expr]


@contextmanager
def set_in(module: ModuleType, names: Mapping[str, object]) -> Iterator[None]:
    """Give a module some names for a while."""
    known = vars(module)
    before = {name: known[name] for name in names if name in known}
    known.update(names)
    try:
        yield
    finally:
        for name in names:
            del known[name]
        known.update(before)


def call(name: str, *arguments: ast.expr | int) -> ast.expr:
    """Return the call of a function that the port finds among the built-in names."""
    given = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    return ast.Call(ast.Name(name, ast.Load()), given, [])


def in_steps(node: ast.AugAssign, on_read: Watcher, on_result: Watcher) -> list[ast.stmt]:
    """Return `a[i] += b` as the steps that Python takes, so that each value can be watched."""
    steps: list[ast.stmt] = []

    def hold(name: str, value: ast.expr) -> ast.Name:
        steps.append(ast.Assign([ast.Name(f"_cna_math_{name}", ast.Store())], value))
        return ast.Name(f"_cna_math_{name}", ast.Load())

    parts = {name: value for name, value in ast.iter_fields(node.target) if name != "ctx"}
    parts |= {name: hold(name, part) for name, part in parts.items() if isinstance(part, ast.expr)}
    read, written = (type(node.target)(**parts, ctx=each) for each in (ast.Load(), ast.Store()))
    result = hold("result", on_read(ast.copy_location(read, node.target)))
    steps.append(ast.AugAssign(ast.Name(result.id, ast.Store()), node.op, node.value))
    steps.append(ast.Assign([written], on_result(result)))
    return [ast.copy_location(each, node) for each in steps]
