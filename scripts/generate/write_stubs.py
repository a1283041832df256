"""Writes `cna_math/_values/core.pyi` from the table of members. Run it after changing a row."""

import re
import subprocess
import sys
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

import stub_overloads
from output import write_or_check
from stub_overloads import Overload, argument_type

from cna_math._members import OPERATORS, TYPES, Category, Member, Type
from cna_math._values import core
from cna_math._values.descriptions import remarks, result_type

STUB = Path(__file__).parents[2] / "cna_math" / "_values" / "core.pyi"
PREAMBLE = Path(__file__).with_name("stub_preamble.txt")  # what is in no table
BINARY = ("add", "sub", "mul", "truediv")
OPERATOR_NAMES = dict(zip(OPERATORS, (*BINARY, "neg"), strict=True))
DOCSTRING_WIDTH = 82  # it fits a line at the deepest indentation, with its quotes

Methods = dict[tuple[str, bool], list[Overload]]  # by Python's name, and whether it is static


def indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}".rstrip() for line in lines)


def docstring(paragraphs: list[str]) -> list[str]:
    text = "\n\n".join(textwrap.fill(each, DOCSTRING_WIDTH) for each in paragraphs)
    return (f'"""{text}\n"""' if "\n" in text else f'"""{text}"""').split("\n")


def function_lines(name: str, group: list[Overload], receiver: str = "self") -> Iterator[str]:
    """A static method is bound to its class, so to a type checker it is a class method."""
    is_operator = name.startswith("__") and name not in ("__init__", "__call__")
    for parameters, returns, documentation in group:
        if len(group) > 1:
            yield "@overload"
        if receiver == "cls":
            yield "@classmethod"
        listed = filter(None, [receiver, *parameters, "/" if is_operator else ""])
        yield f"def {name}({', '.join(listed)}) -> {returns}:"
        yield from indented(docstring(documentation))


def rows_of(kind: Type) -> list[Member]:
    """A wide type shares its twin's operators and instance members."""
    twins = kind.narrow.members if kind.narrow else []
    return kind.members + [row for row in twins if row.short_name in OPERATORS or not row.is_static]


def settable(kind: Type) -> dict[str, Type]:
    """The fields and properties that can be assigned."""
    setters = [row for row in rows_of(kind) if row.short_name.startswith("set_")]
    fields = {field.name: field.type for field in kind.fields if field.is_writable}
    return fields | {row.short_name[4:]: row.parameters[0].type for row in setters}


def attribute_lines(kind: Type) -> Iterator[str]:
    """The constants, fields and properties."""
    for name, number in kind.numbers.items():
        yield f"{name}: ClassVar[{type(number).__name__}]"
        yield from docstring([f"The value {number}."])
    readable = {field.name: (field.type, [field.summary]) for field in kind.fields}
    for row in (row for row in rows_of(kind) if row.short_name.startswith("get_")):
        if row.is_static:
            yield f"{row.short_name[4:]}: ClassVar[{result_type(row.returns)}]"
            yield from docstring([row.summary])
        else:
            readable.setdefault(row.short_name[4:], (row.returns, [row.summary, *remarks(row)]))
    for name, (declared, documentation) in readable.items():
        yield "@property"
        yield from function_lines(name, [Overload([], result_type(declared), documentation)])
        if name in settable(kind):
            yield f"@{name}.setter"
            yield f"def {name}(self, value: {argument_type(declared)}) -> None: ..."


def methods_of(kind: Type) -> Methods:
    found: Methods = {}
    for row in rows_of(kind):
        name, is_static, given = row.short_name, row.is_static, list(row.parameters)
        if name in OPERATORS:
            is_reflected = given[0].type is not row.owner
            name, is_static = f"__{'r' if is_reflected else ''}{OPERATOR_NAMES[name]}__", False
            del given[is_reflected]
        elif name == "new":
            name, is_static = "__init__", False
        if not name.startswith(("get_", "set_", "op_")):
            made = stub_overloads.overloads(row, given, on_wide=row.owner is not kind)
            found.setdefault((name, is_static), []).extend(made)
    if kind.has_fixed_size:
        found["__init__", False].append(stub_overloads.sequence_constructor(kind))
    keys = {"Keys": TYPES["IEnumerable<CurveKey>"]} if kind.name == "Curve" else {}
    if keywords := settable(kind) | keys:
        found["__init__", False].append(stub_overloads.initializer(kind, keywords))
    return found


def method_lines(methods: Methods) -> Iterator[str]:
    for (name, is_static), group in methods.items():
        if (name, not is_static) not in methods:
            yield from function_lines(name, group, "cls" if is_static else "self")
            continue
        yield f"class _{name}On{'Class' if is_static else 'Value'}(Protocol):"
        yield from indented(function_lines("__call__", group))
    for name in [name for name, is_static in methods if is_static and (name, False) in methods]:
        yield f"{name}: ClassVar[_StaticOrInstance[_{name}OnClass, _{name}OnValue]]"
    for name in BINARY:  # one slot serves both sides
        if (f"__{name}__", False) in methods and (f"__r{name}__", False) not in methods:
            yield f"def __r{name}__(self, value: Never, /) -> Never: ..."


def in_place_lines(methods: Methods, wide: Type) -> Iterator[str]:
    """Operators such as `+=`, for pyright, which reports one whose result is `Never`.

    It would otherwise let `self.pos += wide(v)` widen a field that has no annotation. mypy refuses
    that by itself, and skips the block.
    """
    refused = ["An error, since it would leave a wide value in a plain variable."]
    yield "if not _Checker.MYPY:"
    for name in BINARY:
        group = [
            Overload(each.parameters, "Never", refused) if each.returns == wide.name else each
            for each in methods[f"__{name}__", False]
        ]
        yield from indented(function_lines(f"__i{name}__", group))


def bases_of(kind: Type) -> str:
    if kind.category is not Category.STRUCT:
        return {"Curve": "_Pickled", "CurveKeyCollection": "_Keys"}.get(kind.name, "")
    items = " | ".join(dict.fromkeys(result_type(field.type) for field in kind.fields))
    base = f"Record[{items}]" if len(kind.fields) > 1 else "Struct"
    return f"{base}, _Buffer" if hasattr(getattr(core, kind.name), "__float__") else base


def class_text(kind: Type) -> str:
    cls = getattr(core, kind.name)
    lines = [*docstring([kind.summary]), f"__match_args__ = {cls.__match_args__!r}"]
    methods = methods_of(kind)
    lines += [*attribute_lines(kind), *method_lines(methods)]
    if kind.wide:
        lines += in_place_lines(methods, kind.wide)
    if kind.category is Category.STRUCT:
        lines.append(f"__copy__: ClassVar[Callable[[Struct], {kind.name}]]")
        lines.append(f"__deepcopy__: ClassVar[Callable[[Struct, object], {kind.name}]]")
    body = "\n".join(indented(lines))
    if hasattr(cls, "Matrix"):  # the property hides the class
        body = re.sub(r"(: |-> )Matrix\b", r"\1_Matrix", body)
    mark = {Category.STATIC: "@final", Category.STRUCT: "@disjoint_base"}.get(kind.category, "")
    return f"{mark}\nclass {kind.name}({bases_of(kind)}):\n{body}"


def natural(name: str) -> list[str]:
    """The order in which ruff wants `__all__`: with numbers by their value."""
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def stub_text() -> str:
    """Return the stub, not yet formatted."""
    lines = [
        "# Written by scripts/generate/write_stubs.py: change the table or that script instead."
    ]
    lines += [PREAMBLE.read_text("utf-8"), f"__all__ = {sorted(core.__all__, key=natural)!r}"]
    lines += function_lines("wide", list(stub_overloads.wide_overloads()), receiver="")
    lines += function_lines("f32", list(stub_overloads.f32_overloads()), receiver="")
    lines += [class_text(kind) for kind in TYPES.values() if kind.members]
    return "\n".join(lines) + "\n"


def formatted(text: str) -> str:
    """Return a stub as ruff formats it."""
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(STUB)]
    return subprocess.check_output(command, input=text, encoding="utf-8")


if __name__ == "__main__":
    write_or_check({STUB: formatted(stub_text())})
