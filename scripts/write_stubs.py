"""Writes `cna_math/_values/core.pyi` from the tables of members. Run it after changing one."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cna_math._values import core

STUB = Path(__file__).parent.parent / "cna_math" / "_values" / "core.pyi"
PREAMBLE = Path(__file__).with_name("stub_preamble.txt")  # what is in no table
KINDS: dict[str, Any] = vars(core)["_kinds"]
OPERATORS = {
    "op_Addition": "add",
    "op_Subtraction": "sub",
    "op_Multiply": "mul",
    "op_Division": "truediv",
    "op_UnaryNegation": "neg",
}
INTEGERS = ("Byte", "UInt16", "UInt32", "UInt64", "Int32")
RESULTS = dict.fromkeys(INTEGERS, "int") | {
    "Single": "float",
    "Single?": "float | None",
    "Boolean": "bool",
    "Void": "None",
    "String": "str",
    "Decomposition": "tuple[bool, Vector3, Quaternion, Vector3]",
    "IEnumerator<CurveKey>": "Iterator[CurveKey]",
    "Vector3[]": "list[Vector3]",
}
ARGUMENTS = dict.fromkeys(INTEGERS, "SupportsIndex") | {
    "Single": "SupportsFloat",
    "WideNumber": "SupportsFloat",
    "Object": "object",
}


class Definition(NamedTuple):
    parameters: list[str]
    returns: str
    summary: str


def result_type(name: str) -> str:
    return RESULTS.get(name, name)


def argument_type(name: str, wide: bool = True) -> str:
    if name.startswith("out "):
        return name[4:] if KINDS[name[4:]].fields else "Out"
    if name.startswith("IEnumerable<"):
        return f"Iterable[{name[12:-1]}]"
    if name.endswith("[]"):
        return "list[Any]"
    if name.endswith("?"):
        return f"{argument_type(name[:-1])} | None"
    if name in ARGUMENTS:
        return ARGUMENTS[name]
    return f"{name} | Wide{name}" if wide and KINDS[name].wide else name


def definitions(overload: Any, skip: int | None, is_wide: bool) -> Iterator[Definition]:
    """An inlined member has a second definition, since a wide operand makes its result wide."""
    given = [each for place, each in enumerate(overload.parameters) if place != skip]
    plain = [f"{name}: {argument_type(declared, False)}" for declared, name in given]
    either = [f"{name}: {argument_type(declared)}" for declared, name in given]
    returns = "None" if overload.name == "new" else result_type(overload.returns)
    if overload.is_inlined and not is_wide:
        yield Definition(plain, returns, overload.summary)
    if not overload.is_inlined:
        yield Definition(either, returns, overload.summary)
    elif is_wide or either != plain:
        yield Definition(either, KINDS[overload.returns].wide.name, overload.summary)


def methods(kind: Any) -> dict[tuple[str, bool], list[Definition]]:
    """By Python's name, and whether it is static."""
    found: dict[tuple[str, bool], list[Definition]] = {}
    shared = kind.narrow.overloads if kind.narrow else []
    shared = [each for each in shared if each.name in OPERATORS or not each.is_static]
    for overload in [*kind.overloads, *shared]:
        name, is_static, skip = overload.name, overload.is_static, None
        if name in OPERATORS:
            skip = int(overload.parameters[0][0] != overload.owner.name)
            name, is_static = f"__{'r' * skip}{OPERATORS[name]}__", False
        elif name == "new":
            name, is_static = "__init__", False
        if not name.startswith(("get_", "set_")):
            made = definitions(overload, skip, kind.narrow is not None)
            found.setdefault((name, is_static), []).extend(made)
    settable = [(field.name, field.kind.name) for field in kind.fields if field.is_writable]
    settable += [(each.name, each.getter.returns) for each in kind.properties if each.setter]
    settable += [("Keys", "IEnumerable<CurveKey>")] * (kind.name == "Curve")
    if settable:
        keywords = [f"{name}: {argument_type(declared)} = ..." for name, declared in settable]
        summary = "With these members set, as by C#'s object initialiser."
        star = "*args: Never" if kind.name == "Curve" else "*"  # stubtest wants its `*args` named
        found["__init__", False].append(Definition([star, *keywords], "None", summary))
    return found


def function_lines(name: str, group: list[Definition], is_static: bool = False) -> Iterator[str]:
    """A static method is bound to its class, so to a type checker it is a class method."""
    for parameters, returns, summary in group:
        yield from ["@overload"] * (len(group) > 1) + ["@classmethod"] * is_static
        ending = ["/"] * (name.startswith("__") and name not in ("__init__", "__call__"))
        listed = ", ".join(["cls" if is_static else "self", *parameters, *ending])
        yield from [f"def {name}({listed}) -> {returns}:", f'    """{summary}"""']


def property_lines(name: str, declared: str, summary: str, is_writable: bool) -> Iterator[str]:
    yield "@property"
    yield from function_lines(name, [Definition([], result_type(declared), summary)])
    if is_writable:
        yield f"@{name}.setter"
        yield f"def {name}(self, value: {argument_type(declared)}) -> None: ..."


def base_of(kind: Any) -> str:
    if kind.is_sequence:
        items = dict.fromkeys(result_type(field.kind.name) for field in kind.fields)
        return f"Record[{next(iter(items)) if len(items) == 1 else 'Any'}]"
    bases = {"Curve": "_Pickled", "CurveKeyCollection": "_Keys", "MathHelper": ""}
    return bases.get(kind.name, "Struct")


def member_lines(kind: Any) -> Iterator[str]:
    yield f'"""{kind.summary}"""'
    yield f"__match_args__ = {kind.cls.__match_args__!r}"
    for name in kind.constants:
        yield f"{name}: ClassVar[{type(getattr(kind.cls, name)).__name__}]"
    for field in kind.fields:
        yield from property_lines(field.name, field.kind.name, field.summary, field.is_writable)
    for each in kind.properties:
        yield from property_lines(each.name, each.getter.returns, each.getter.summary, each.setter)
    groups = methods(kind)
    for name in (f"__r{operator}__" for operator in OPERATORS.values()):
        if hasattr(kind.cls, name) and (name, False) not in groups:  # one slot serves both sides
            yield f"def {name}(self, value: Never, /) -> Never: ..."
    for (name, is_static), group in groups.items():
        if (name, not is_static) not in groups:
            yield from function_lines(name, group, is_static)
            continue
        yield f"class _{name}On{'Class' if is_static else 'Value'}(Protocol):"
        yield from (f"    {line}" for line in function_lines("__call__", group))
    for name in [name for name, is_static in groups if is_static and (name, False) in groups]:
        yield f"{name}: ClassVar[_StaticOrInstance[_{name}OnClass, _{name}OnValue] | Any]"


def natural(name: str) -> list[str]:
    """The order in which ruff wants `__all__`: with numbers by their value."""
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def stub_text() -> str:
    """Return the stub, not yet formatted."""
    lines = ["# Written by scripts/write_stubs.py: change the tables or that script instead."]
    lines += [PREAMBLE.read_text(), f"__all__ = {sorted(core.__all__, key=natural)!r}"]
    for kind in KINDS.values():
        if kind.overloads:
            lines.append("@final" if kind.name == "MathHelper" else "@disjoint_base")
            lines.append(f"class {kind.name}({base_of(kind)}{', _Buffer' * kind.has_buffer}):")
            body = "\n    ".join(member_lines(kind))
            if hasattr(kind.cls, "Matrix"):  # the property hides the class
                body = re.sub(r"(: |-> )Matrix\b", r"\1_Matrix", body)
            lines.append(f"    {body}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    STUB.write_text(stub_text())
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", STUB], check=True)
