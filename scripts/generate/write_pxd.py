"""Writes `cna_math/members/`, the Cython interface, from the table. Run it after changing a row.

Each function's body is its row's thunk, with typed parameters in place of the operands' addresses.
`docs/native.md` gives the rules for names and results, which are promised to users.
"""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from cna_math._members import TYPES, Category, Delivery, Member, Parameter, Type, source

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
    return "_".join([member.short_name, *suffixes, *["out"] * is_out_form(member)])


def c_type(kind: Type) -> str:
    return "bint" if kind.category is Category.BOOLEAN else kind.c_type.rpartition(".")[2]


def local_name(operand: Parameter) -> str:
    return "self" if operand.name == "this" else operand.name


def pointer_kind(member: Member, operand: Parameter) -> str | None:
    """Return how a parameter that is passed by pointer is declared."""
    if operand.name == "this" and member.delivery is Delivery.INTO_RECEIVER:
        return f"{c_type(operand.type)}*"
    is_large = operand.type.state_size >= TYPES["Matrix"].size
    return f"const {c_type(operand.type)}*" if is_large or operand.is_nullable else None


def in_own_names(line: str, member: Member) -> str:
    """Return a line of a thunk with parameters for addresses, and the kernels' private names."""
    line = re.sub(r"\w+\.(?=\w+\*?>)", "", line)  # `types` has every type
    line = re.sub(rf"(?<![\w.])({'|'.join(KERNELS)})\.", r"_\1.", line)
    places = {"result": ("made", False)} | {
        f"operands[{place}]": (local_name(each), bool(pointer_kind(member, each)))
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


def statements(member: Member) -> Iterator[str]:
    """Yield the thunk's statements, which leave the result in `made` or return what XNA throws."""
    *lines, _ = source.statements(member)
    for line in lines:
        if line.startswith("    return "):
            refusal = member.refusals[int(line.split()[1]) - 1]
            yield f'    return "{refusal.exception}: " \\'
            yield f'        "{refusal.message}"'
        else:
            yield in_own_names(line, member)


def function_source(member: Member) -> str:
    made = c_type(member.result)
    listed = [
        f"{pointer_kind(member, each) or c_type(each.type)} {local_name(each)}"
        for each in member.operands
    ]
    returns, declaration, ending = "void", f"cdef {made} made", ["result[0] = made"]
    if member.result.category is Category.CORNERS:
        declaration, ending = f"cdef {made}[8] made", ["memcpy(result, made, sizeof(made))"]
    if member.delivery is Delivery.INTO_RECEIVER:
        ending = ["self[0] = made"]
    elif member.refusals or is_out_form(member) or member.result.category is Category.CORNERS:
        listed.append(f"{made}* result")
    else:
        returns, ending = made, ["return made"]
    if member.refusals:
        returns, ending = "Thrown", [*ending, "return NULL"]
    body = [declaration, *statements(member), *ending]
    if member.result.category is Category.CORNERS:
        body = [line.replace("&made", "made") for line in body]
    elif len(body) == 3 and body[1].startswith("made = "):
        body = [ending[0].removesuffix("made") + body[1].removeprefix("made = ")]
    about = textwrap.wrap(f"{member.name}: {member.summary}", WIDTH - 2)
    head = f"cdef inline {returns} {function_name(member)}({', '.join(listed)}) noexcept nogil:"
    lines = [wrapped(head), *[wrapped(f"    {line}") for line in body]]
    return "\n".join([*[f"# {line}" for line in about], *lines])


def cimports(code: str) -> Iterator[str]:
    """Yield the cimports that some code needs, and no more, since each takes time to compile."""
    words = set(re.findall(r"(?<![\w.])\w+", re.sub(r"#.*|\".*\"", "", code)))
    for module, names in IMPORTS.items():
        if used := [name for name in names.split() if name in words]:
            line = f"from {module} cimport {', '.join(used)}"
            yield (
                line if len(line) <= WIDTH else wrapped(line.replace("cimport ", "cimport (") + ")")
            )
    for kernel in sorted(KERNELS):
        if f"_{kernel}" in words:
            yield f"cimport cna_math._kernels.{kernel} as _{kernel}"


def module_source(kind: Type) -> str:
    parts = [function_source(member) for member in kind.members if member.has_thunk]
    numbers = [
        f"    const {'int' if isinstance(number, int) else 'float'} {name} "
        f'"{number}{"f" * isinstance(number, float)}"'
        for name, number in kind.numbers.items()
    ]
    if numbers:
        parts.insert(0, "\n".join(["cdef extern from *:", *numbers]))
    code = "\n\n\n".join(parts)
    return HEADER.format(name=kind.name) + "\n".join(cimports(code)) + f"\n\n\n{code}\n"


def sources() -> dict[Path, str]:
    """Return the text of a file for each of XNA's types that has members of a fixed size."""
    return {
        FOLDER / f"{kind.name}.pxd": module_source(kind)
        for kind in TYPES.values()
        if not kind.narrow and any(member.has_thunk for member in kind.members)
    }


if __name__ == "__main__":
    for path, text in sources().items():
        path.write_text(text, "utf-8", newline="\n")
