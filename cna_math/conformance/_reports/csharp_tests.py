"""Failing cases as tests in C#, for a library's maintainer to keep."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from string import Template

from cna_math._members.packed_layouts import LAYOUTS
from cna_math.conformance._cases.case import THROWS, Case
from cna_math.conformance._cases.members import Member, Slot
from cna_math.conformance._cases.shapes import NULL, shape_of
from cna_math.conformance._judging.causes import is_ours
from cna_math.conformance._judging.compare import Mismatch
from cna_math.conformance._judging.report import Report
from cna_math.conformance._reports.csharp_values import (
    KEYWORDS,
    components,
    length,
    literals,
    value,
)

_OPERATORS = {
    "op_Addition": "{} + {}",
    "op_Subtraction": "{} - {}",
    "op_Multiply": "{} * {}",
    "op_Division": "{} / {}",
    "op_UnaryNegation": "-{}",
    "op_Equality": "{} == {}",
    "op_Inequality": "{} != {}",
    "get_Item": "{}[{}]",
    "set_Item": "{}[{}] = {}",
}
_TEMPLATE = Path(__file__).with_suffix(".txt")


def _variable(name: str) -> str:
    return {"this": "self", "return": "returned"}.get(name, name)


def _declaration(slot: Slot) -> str:
    return f"{KEYWORDS.get(slot.type, slot.type)} {_variable(slot.name)}"


def _outputs(member: Member) -> list[Slot]:
    return list(member.results[len(member.results) - len(re.findall(r"\bout ", member.name)) :])


def _call(member: Member, renamed: dict[str, str]) -> str:
    name, parameters = member.name.partition(".")[2].removesuffix(")").split("(")
    slots = [*member.operands, *_outputs(member)]
    variables = [_variable(renamed.get(slot.name, slot.name)) for slot in slots]
    if name in _OPERATORS:
        return _OPERATORS[name].format(*variables)
    owner = variables.pop(0) if variables[:1] == ["self"] else member.type
    if name.startswith(("get_", "set_")):
        return " = ".join([f"{owner}.{name[4:]}", *variables])
    if name == "PackFromVector4" or (name == "ToVector4" and member.type in LAYOUTS):
        return f"packed.{name}({', '.join(variables)})"
    modes = [each.rpartition(" ")[0] for each in parameters.split(", ")]
    arguments = ", ".join(
        f"{mode} {each}".strip() for mode, each in zip(modes, variables, strict=False)
    )
    return f"new {owner}({arguments})" if name == "new" else f"{owner}.{name}({arguments})"


def _assertions(slot: Slot, variable: str, text: str) -> Iterator[str]:
    shape = shape_of(slot.type)
    if slot.type == "String":
        yield f'Equal({json.dumps(text[1:-1])}, {variable}, "{variable}");'
        return
    if text == NULL:
        yield f'Equal(null, {variable}, "{variable}");'
        return
    numbers = shape.numbers(text) or ()
    if shape.item:
        count = (len(numbers) - len(shape.head)) // len(shape.item)
        yield f'Equal({count}, {length(shape, variable)}, "{length(shape, variable)}");'
    words = zip(
        shape.words(),
        literals(shape, numbers),
        components(shape, variable, len(numbers)),
        strict=False,
    )
    for word, literal, component in words:
        function = {"f": "Same", "i": "Equal"}.get(word.code, "Equal<ulong>")
        yield f'{function}({literal}, {component}, "{component}");'


def _body(case: Case) -> Iterator[str]:
    member = case.member
    for slot, text in zip(member.operands, case.operands, strict=True):
        yield f"{_declaration(slot)} = {value(slot.type, text)};"
    renamed = {member.results[-1].name: case.aliased} if case.aliased else {}
    yield from (f"{_declaration(slot)};" for slot in _outputs(member) if not renamed)
    call = _call(member, renamed)
    is_boxed = call.startswith("packed.")  # XNA has these only through the interface
    if is_boxed:
        yield "IPackedVector packed = self;"
    returns = member.results[0].name == "return"
    if case.results[0].startswith(THROWS):
        action = f"GC.KeepAlive({call})" if returns else call
        yield f'Throws("{case.results[0].removeprefix(THROWS)}", () => {action});'
        return
    yield f"var returned = {call};" if returns else f"{call};"
    if is_boxed:
        yield f"self = ({member.type})packed;"
    for slot, text in zip(member.results, case.results, strict=True):
        yield from _assertions(slot, _variable(renamed.get(slot.name, slot.name)), text)


def _test(found: Mismatch, names: Counter[str]) -> str:
    case = replace(found.case, aliased=found.aliased)
    if is_ours(case, found.actual):
        case.results = found.actual
    name = case.member.name.partition("(")[0].replace(".", "_")
    names[name] += 1
    head = [f"// {case.member}: {found.cause}", "[Test]", f"public void {name}_{names[name]}()"]
    lines = [*head, "{", *(f"    {line}" for line in _body(case)), "}"]
    return "".join(f"    {line}\n" for line in lines)


def to_csharp(report: Report) -> str:
    """Return a C# file with a test for each of the `show` plainest wrong cases of each member."""
    names: Counter[str] = Counter()
    tests = "\n".join(
        _test(found, names) for each in report.members for found in report.plainest(each)
    )
    needs = {
        "": ".",
        ".Graphics": "Viewport",
        ".Graphics.PackedVector": "|".join([*LAYOUTS, "IPackedVector"]),
    }
    usings = [
        f"using Microsoft.Xna.Framework{name};\n"
        for name, sign in needs.items()
        if re.search(sign, tests)
    ]
    return Template(_TEMPLATE.read_text("utf-8")).substitute(usings="".join(usings), tests=tests)
