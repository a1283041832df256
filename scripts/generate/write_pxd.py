"""Writes both Cython interfaces, `members/` and `kernels.pxd`. Run it after changing a row.

Each function's body is its row's thunk, with typed parameters in place of the operands' addresses.
`docs/native.md` gives the rules for names and results, which are promised to users.
"""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import first_interface
from output import write_or_check

from cna_math._members import TYPES, Category, Delivery, Member, Parameter, Type, by_name, source

FOLDER = Path(__file__).parents[2] / "cna_math" / "members"
KERNELS = {path.stem for path in (FOLDER.parent / "_kernels").glob("*.pxd")}
HEADER = """\
# cython: language_level=3, cdivision=True
# The members of {name}. Written by scripts/generate/write_pxd.py: do not edit.
"""
IMPORTS = {
    "libc.stdint": "int32_t uint8_t uint16_t uint32_t uint64_t",
    "libc.string": "memcpy",
    "cna_math._kernels.structs": "BY_REF BY_VALUE vec3 vec4",
    "cna_math.members.types": (
        "Box Frustum Hit Key Mat4 Parts Plane Point Ray Rect Sphere Thrown Vec2 Vec3 Vec4 Viewport"
    ),
}
WIDTH = 100


def is_out_form(member: Member) -> bool:
    return member.delivery is Delivery.INTO_DESTINATIONS


def function_name(member: Member) -> str:
    """Return XNA's name, then the parameters' types if it is overloaded, then `_out`."""

    def parameter_types(each: Member) -> tuple[str, ...]:
        return tuple(operand.type.name for operand in each.operands[not each.is_static :])

    alike = [each for each in member.owner.members if each.short_name == member.short_name]
    is_overloaded = len({parameter_types(each) for each in alike if each.has_thunk}) > 1
    suffixes = parameter_types(member) if is_overloaded else ()
    if len(suffixes) == len(TYPES["Matrix"].fields):
        suffixes = str(len(suffixes)), suffixes[0]
    name = "_".join([member.short_name, *suffixes])
    return f"{name}_out" if is_out_form(member) else name


def c_type(kind: Type) -> str:
    return "bint" if kind.category is Category.BOOLEAN else kind.c_type.rpartition(".")[2]


def pointer_kind(member: Member, operand: Parameter) -> str | None:
    """Return how a parameter that is passed by pointer is declared."""
    if operand.name == "this" and member.delivery is Delivery.INTO_RECEIVER:
        return f"{c_type(operand.type)}*"
    is_large = operand.type.state_size >= TYPES["Matrix"].size
    return f"const {c_type(operand.type)}*" if is_large or operand.is_nullable else None


def in_own_names(line: str, member: Member, names: list[str]) -> str:
    """Return a line of a thunk with parameters for addresses, and the kernels' private names."""
    line = re.sub(r"\w+\.(?=\w+\*?>)", "", line)  # `types` has every type
    line = re.sub(rf"(?<![\w.])({'|'.join(KERNELS)})\.", r"_\1.", line)
    places = {"result": ("made", False)} | {
        f"operands[{place}]": (names[place], bool(pointer_kind(member, each)))
        for place, each in enumerate(member.operands)
    }
    for address, (name, is_pointer) in places.items():
        value, pointer = (f"{name}[0]", name) if is_pointer else (name, f"&{name}")
        typed = rf"\(<[\w ]+\*>{re.escape(address)}\)"
        line = re.sub(rf"{typed}\[0\]", value, line)
        line = re.sub(typed, pointer, line).replace(f">{address}", f">{pointer}")
    return line.replace(" + 0,", ",")


def wrapped(line: str) -> str:
    """Return a line that is too long as several, with its arguments under one another."""
    if len(line) <= WIDTH:
        return line
    head, _, arguments = line.partition("(")
    indent = " " * (len(line) - len(line.lstrip()) + (8 if line.startswith("cdef") else 4))
    arguments = re.sub(r"((?:\\x..){16})(?=\\)", r'\1" b"', arguments)
    unbroken = re.sub(r"\([^()]*\)", lambda call: call[0].replace(" ", "\0"), arguments)
    unbroken = re.sub(r'(?<![,"]) ', "\0", unbroken)
    lines = textwrap.wrap(unbroken, WIDTH, initial_indent=indent, subsequent_indent=indent)
    return "\n".join([f"{head}(", *lines]).replace("\0", " ")


def statements(member: Member, names: list[str]) -> Iterator[str]:
    """Yield the thunk's statements, which leave the result in `made` or return what XNA throws."""
    *lines, _ = source.statements(member)
    for line in lines:
        if line.startswith("    return "):
            refusal = member.refusals[int(line.split()[1]) - 1]
            yield f'    return "{refusal.exception}: " \\'
            yield f'        "{refusal.message}"'
        else:
            yield in_own_names(line, member, names)


def function_source(member: Member, name: str, names: list[str]) -> str:
    """Return a member as a function of this name, with these names for its operands."""
    made = c_type(member.result)
    listed = [
        f"{pointer_kind(member, each) or c_type(each.type)} {own}"
        for each, own in zip(member.operands, names, strict=True)
    ]
    returns, declaration, ending = "void", f"cdef {made} made", ["result[0] = made"]
    if member.result.category is Category.CORNERS:
        declaration, ending = f"cdef {made}[8] made", ["memcpy(result, made, sizeof(made))"]
    if member.delivery is Delivery.INTO_RECEIVER:
        ending = [f"{names[0]}[0] = made"]
    elif member.refusals or is_out_form(member) or member.result.category is Category.CORNERS:
        listed.append(f"{made}* result")
    else:
        returns, ending = made, ["return made"]
    if member.refusals:
        returns, ending = "Thrown", [*ending, "return NULL"]
    body = [declaration, *statements(member, names), *ending]
    if member.result.category is Category.CORNERS:
        body = [line.replace("&made", "made") for line in body]
    elif len(body) == 3 and body[1].startswith("made = "):
        body = [ending[0].removesuffix("made") + body[1].removeprefix("made = ")]
    about = textwrap.wrap(f"{member.name}: {member.summary}", WIDTH - 2)
    head = f"cdef inline {returns} {name}({', '.join(listed)}) noexcept nogil:"
    lines = [wrapped(head), *[wrapped(f"    {line}") for line in body]]
    return "\n".join([*[f"# {line}" for line in about], *lines])


def cimports(code: str, imports: dict[str, str]) -> Iterator[str]:
    """Yield the cimports that some code needs, and no more, since each takes time to compile."""
    words = set(re.findall(r"(?<![\w.])\w+", re.sub(r"#.*|\".*\"", "", code)))
    for module, names in imports.items():
        if used := [name for name in names.split() if name in words]:
            line = f"from {module} cimport {', '.join(used)}"
            yield (
                line if len(line) <= WIDTH else wrapped(line.replace("cimport ", "cimport (") + ")")
            )
    for kernel in sorted(KERNELS):
        if f"_{kernel}" in words:
            yield f"cimport cna_math._kernels.{kernel} as _{kernel}"


def member_source(member: Member) -> str:
    names = ["self" if each.name == "this" else each.name for each in member.operands]
    return function_source(member, function_name(member), names)


def module_source(kind: Type) -> str:
    parts = [member_source(member) for member in kind.members if member.has_thunk]
    numbers = [
        f'    const int {name} "{number}"'
        if isinstance(number, int)
        else f'    const float {name} "{number}f"'
        for name, number in kind.numbers.items()
    ]
    if numbers:
        parts.insert(0, "\n".join(["cdef extern from *:", *numbers]))
    code = "\n\n\n".join(parts)
    return HEADER.format(name=kind.name) + "\n".join(cimports(code, IMPORTS)) + f"\n\n\n{code}\n"


def first_interface_source() -> str:
    parts = [first_interface.NO_MEMBERS]
    for declaration, member in first_interface.MEMBERS.items():
        name, *names = re.findall(r"\w+", declaration)
        parts.append(function_source(by_name()[member], name, names))
    code = "\n\n\n".join(parts)
    imports = {module: IMPORTS[module] for module in IMPORTS if module.startswith("libc")}
    imports["cna_math._kernels.structs"] = "BY_VALUE"
    return first_interface.HEADER + "\n".join(cimports(code, imports)) + f"\n\n\n{code}\n"


def sources() -> dict[Path, str]:
    """Return `kernels.pxd`, and a file for each type that has members of a fixed size."""
    return {FOLDER.with_name("kernels.pxd"): first_interface_source()} | {
        FOLDER / f"{kind.name}.pxd": module_source(kind)
        for kind in TYPES.values()
        if not kind.narrow and any(member.has_thunk for member in kind.members)
    }


if __name__ == "__main__":
    write_or_check(sources())
