"""Writes `kernels.py`, with Cython's parser. Only the build runs this.

It knows as much of Cython as the kernels use, and stops the build at anything else.
"""

import ast
from pathlib import Path

from cna_math._members import MEMBERS, Handler, Member, source
from cna_math._translation.c_types import Array, CType
from cna_math._translation.writer.declarations import Function, Module, Program
from cna_math._translation.writer.statements import definition

_FOLDER = Path(__file__).parents[1]
_RUNTIME = "from cna_math._kernels cimport generator, integers, system_math\n"
_HEAD = """\
# The build writes this file from cna_math/_kernels. Change the kernels, not this.
# mypy: ignore-errors
from cna_math._translation.c_types import *
from cna_math._translation.primitives import *
"""


def _rows() -> dict[tuple[Member, bool], str]:
    """Return the bodies of the thunks that compute or refuse. Copying bytes needs no kernel."""
    bodies = {}
    for member in MEMBERS:
        how = member.computation
        if how.is_for_items if isinstance(how, Handler) else member.kernel or member.refusals:
            for is_wide in (False, True) if member.has_wide_form else (False,):
                lines = [
                    each for each in source.statements(member, is_wide) if "memcpy" not in each
                ]
                bodies[member, is_wide] = "".join(f"    {line}\n" for line in lines)
    return bodies


def _result_type(thunks: Module, member: Member, is_wide: bool) -> CType:
    kind = member.result if member.has_thunk else member.owner  # an item of an array
    kind = (is_wide and kind.wide) or kind
    item = thunks.find(kind.c_type)
    assert isinstance(item, CType)
    return item if item.size == kind.size else Array(item, kind.size // item.size)


def kernels_source() -> str:
    """Return the kernels, the thunks of the rows, and `ROWS`, which has each with its result."""
    program, rows = Program(_FOLDER.parent / "_kernels"), _rows()
    numbers = {body: number for number, body in enumerate(dict.fromkeys(rows.values()))}
    texts = [
        f"cdef int row_{number}(const void** operands, void* result):\n{body}"
        for body, number in numbers.items()
    ]
    thunks = Module(program, "thunk", "".join([source.CIMPORTS, _RUNTIME, *texts]))
    functions = [
        definition(function, real)
        for module in (*program.modules.values(), thunks)
        for function in module.symbols.values()
        if isinstance(function, Function) and function.module is module
        for real in function.variants
    ]
    entries = [
        f"    {member.name, is_wide}: "
        f"(thunk_row_{numbers[body]}, {_result_type(thunks, member, is_wide)}),"
        for (member, is_wide), body in rows.items()
    ]
    tidy = [f"\n\n{ast.unparse(ast.parse(function))}" for function in functions]
    return "\n".join([_HEAD, *program.definitions, *tidy, "\n\nROWS = {", *entries, "}\n"])


def write() -> None:
    """Bring `kernels.py` up to date."""
    path, text = _FOLDER / "kernels.py", kernels_source()
    if not path.exists() or path.read_text("utf-8") != text:
        path.write_text(text, "utf-8")
