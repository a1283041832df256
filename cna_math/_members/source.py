"""Writes the table's thunks as Cython. `setup.py` runs it, and `thunks.pyx` includes the result.

Each thunk is one row's call with its constants in place, so the C compiler checks the operands'
types against the kernel's, and folds the widths and the choices of rounding away.
"""

import re
from collections.abc import Iterator

from cna_math._members import MEMBERS, Member, fingerprint
from cna_math._members.computation import Handler, Kernel, Move
from cna_math._members.model import Category, Type

CIMPORTS = """\
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from cna_math._kernels cimport (
    affine, box, color, culling, curve, decompose, facing, frustum, lanes, matrix, packing, plane,
    projection, quaternion, ray, rectangle, rotation, scalar, sphere, state, vector, viewport, x87,
)
from cna_math._kernels.structs cimport (
    BY_REF, BY_VALUE, Box, Mat4, Plane, Ray, Sphere, Vec2, Vec3, Vec4, vec3, vec4,
)
"""
_BY_POINTER = ("Matrix", "BoundingFrustum")  # as every kernel takes them
_NAME = re.compile(r"(?<![\w.])(&?)(form\.\w+|[a-z]\w*)(\.lane\b)?(?![\w(]|\.[a-z_]*[A-Z(])")


def _names(member: Member, wide: bool) -> dict[str, tuple[str, Type, bool]]:
    """For each name in a row: its address, its type, and whether a kernel takes it by pointer."""
    names = {"item": (f"operands[{len(member.operands)}]", member.owner, False)}
    for place, (kind, name, _, is_nullable) in enumerate(member.operands):
        kind = (kind.wide or kind) if wide and member.takes_wide else kind
        names[name] = f"operands[{place}]", kind, is_nullable or kind.name in _BY_POINTER
    result = (wide and member.result.wide) or member.result
    return names | {"result": ("result", result, False)}


def _expression(text: str, member: Member, wide: bool) -> str:
    """Return a row's text with each name replaced by what the thunk has."""
    names, kernel = _names(member, wide), member.kernel

    def replacement(found: re.Match[str]) -> str:
        address_of, name, lanes = found.groups()
        if kernel and name.startswith("form."):
            value = getattr(kernel, name.removeprefix("form."))
            return value if isinstance(value, str) else str(value.name)
        if name not in names:
            return found[0]
        address, kind, by_pointer = names[name]
        const = "" if name == "result" else "const "
        if lanes:
            return f"<{const}{'double' if kind.narrow else 'float'}*>{address}"
        pointer = f"(<{const}{kind.c_type}*>{address})"
        return pointer if address_of or by_pointer else f"{pointer}[0]"

    return _NAME.sub(replacement, text)


def arguments_of(member: Member, kernel: Kernel) -> str:
    """Return a kernel's arguments in the member's names, whether the row lists them or not."""
    listed = [kernel.arguments or ""]
    if kernel.arguments is None:
        listed = [
            f"{each.name}.lane"
            if kernel.lanewise and each.type.category is Category.STRUCT
            else each.name
            for each in member.operands
        ]
    for name in "stored", "passing":
        if getattr(kernel, name) and f"form.{name}" not in listed[0]:
            listed.append(f"form.{name}")
    if kernel.lanewise:
        if member.result.category is Category.STRUCT:
            listed.append("result.lane")
        listed.append(str(member.owner.size // 4))
    return ", ".join(listed)


def statements(member: Member, wide: bool = False, vector_paths: bool = False) -> Iterator[str]:
    """Yield the body of a function of `(const void** operands, void* result)` that gives a status.

    With `vector_paths`, it may call `_simd.paths`, which must then be imported at run time.
    """
    for status, refusal in enumerate(member.refusals, 1):
        yield f"if {_expression(refusal.condition, member, wide)}:"
        yield f"    return {status}"
    how = member.kernel or member.computation
    if isinstance(how, Move):
        for offset, size, source, start in how.pieces:
            if isinstance(source, bytes):
                origin = '<const char*>b"' + "".join(f"\\x{byte:02x}" for byte in source) + '"'
            else:
                origin = f"<const char*>operands[{source}] + {start}"
            yield f"memcpy(<char*>result + {offset}, {origin}, {size})"
    elif isinstance(how, Kernel):
        function, arguments = how.function, arguments_of(member, how)
        if vector_paths and how.vector_path:
            function, arguments = how.vector_path, f"{arguments}, &result"
        call = f"{function}({_expression(arguments, member, wide)})"
        kind = _names(member, wide)["result"][1]
        cast = f"<{kind.c_type}>" if kind.c_type == "float" or kind.c_type.endswith("_t") else ""
        fills = re.search(r"&result|result\.lane", arguments)
        yield call if fills else f"(<{kind.c_type}*>result)[0] = {cast}{call}"
    yield "return 0"


def thunks_source() -> str:
    """Return every thunk, and the arrays that list them. Rows with the same body share one."""
    names: dict[tuple[str, ...], str] = {}
    functions, entries = [], []
    for member in MEMBERS:
        if isinstance(member.computation, Handler) and not member.computation.is_for_items:
            continue
        for wide in (False, True) if member.has_wide_form else (False,):
            body = tuple(statements(member, wide, vector_paths=True))
            if body not in names:
                names[body] = name = f"thunk_{len(names)}"
                functions.append(
                    f"\n# {member.name}{', wide' if wide else ''}\n"
                    f"cdef int {name}(const void** operands, void* result) noexcept nogil:\n"
                    + "".join(f"    {line}\n" for line in body)
                )
            entries.append(f"{'wide' if wide else 'plain'}[{member.index}] = {names[body]}\n")
    return "".join(
        [
            "# Written by cna_math/_members/source.py.\n",
            CIMPORTS,
            "from cna_math._simd cimport paths\n",
            *functions,
            f"\ncdef Thunk[{len(MEMBERS)}] plain, wide\n",
            *entries,
            f"cdef Py_ssize_t count = {len(MEMBERS)}\n",
            f"cdef object built_from = {fingerprint()}\n",
        ]
    )
