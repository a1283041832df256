"""A MkDocs hook that writes the API reference from the stubs and the annotated source."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from mkdocs.structure.files import File

ROOT = Path(__file__).parent.parent
SUBMODULES = ("packed_vector", "clr", "batch", "conformance", "conventions", "serialization")
PAGES = {
    f"reference/{name}.md": name
    for name in ["cna_math", *(f"cna_math.{each}" for each in SUBMODULES)]
}


@cache
def source_of(module: str) -> ast.Module:
    path = ROOT.joinpath(*module.split("."))
    choices = path.with_suffix(".pyi"), path.with_suffix(".py"), path / "__init__.py"
    return ast.parse(next(filter(Path.exists, choices)).read_text("utf-8"))


def definitions(module: str, name: str) -> list[ast.stmt]:
    """Return a name's class, or each overload of its function, wherever it is imported from."""
    body = source_of(module).body
    for node in body:
        if isinstance(node, ast.ImportFrom) and name in [alias.name for alias in node.names]:
            return definitions(str(node.module), name)
    return [node for node in body if getattr(node, "name", None) == name]


def signature(node: ast.FunctionDef, name: str) -> str:
    """Without `self`, and without the wide twins that every vector parameter also takes."""
    parameters = re.sub(r"^(self|cls)(, )?|, /$|, /(?=,)", "", ast.unparse(node.args)).lstrip("/")
    parameters = re.sub(r" \| WideVector\d", "", parameters)
    parameters = parameters.replace("SupportsFloat", "float").replace("SupportsIndex", "int")
    result = ast.unparse(node.returns) if node.returns else "None"
    return f"{name}({parameters})" + f" -> {result}" * (result != "None")


def entry(title: str, node: ast.FunctionDef) -> str:
    return f"- `{title}`<br>{' '.join((ast.get_docstring(node) or '').split())}"


def function_entries(
    node: ast.FunctionDef, owner: str, name: str, is_static: bool
) -> Iterator[str]:
    marks = {ast.unparse(each).rpartition(".")[2] for each in node.decorator_list}
    if not ast.get_docstring(node) or "setter" in marks or "-> Wide" in signature(node, name):
        return
    if "property" in marks:
        yield entry(f"{name}: {ast.unparse(node.returns or ast.Constant(None))}", node)
    elif name == "__init__":
        yield entry(signature(node, owner), node)
    elif name.startswith("__") or not name.startswith("_"):
        yield entry(
            signature(node, f"{owner}.{name}" if is_static or "classmethod" in marks else name),
            node,
        )


def class_lines(cls: ast.ClassDef) -> Iterator[str]:
    yield from [f"## {cls.name}", "", ast.get_docstring(cls) or "", ""]
    names = []
    for node in cls.body:
        if isinstance(node, ast.FunctionDef):
            yield from function_entries(node, cls.name, node.name, False)
        elif isinstance(node, ast.ClassDef):  # a name that is both static and instance
            name, _, side = node.name[1:].rpartition("On")
            for call in (each for each in node.body if isinstance(each, ast.FunctionDef)):
                yield from function_entries(call, cls.name, name, side == "Class")
        elif isinstance(node, ast.Assign | ast.AnnAssign) and "OnClass" not in ast.unparse(node):
            names.append(re.split("[: ]", ast.unparse(node))[0])
    if public := [f"`{name}`" for name in names if not name.startswith("_")]:
        yield from ["", f"Attributes: {', '.join(public)}."]


def page(module: str) -> str:
    tree = source_of(module)
    lines = [f"# {module}", "", ast.get_docstring(tree) or ""]
    exports = next(node for node in tree.body if ast.unparse(node).startswith("__all__"))
    for name in re.findall(r"'(\w+)'", ast.unparse(exports)):
        found = definitions(module, name)
        if functions := [node for node in found if isinstance(node, ast.FunctionDef)]:
            lines += ["", f"## {name}", "", "```python"]
            lines += [*(signature(node, name) for node in functions), "```", ""]
            lines.append(ast.get_docstring(functions[0]) or "")
        for cls in (node for node in found if isinstance(node, ast.ClassDef)):
            lines += ["", *class_lines(cls)]
    return "\n".join(lines) + "\n"


def on_config(config: Any) -> None:
    config.nav.append({"API reference": [{module: path} for path, module in PAGES.items()]})


def on_files(files: Any, config: Any) -> None:
    for path, module in PAGES.items():
        files.append(File.generated(config, path, content=page(module)))
