"""What the names in a `.pxd` file stand for: modules, types, constants and functions."""

import ast
import re
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from Cython.Compiler.TreeFragment import parse_from_strings

from cna_math._translation import c_types as c
from cna_math._translation.c_types import CType, Scalar
from cna_math._translation.primitives import f32

Node: TypeAlias = Any  # of Cython's syntax tree

# The fields of `structs.h` that are another view of the whole struct.
_UNION_VIEWS = ("lane", "row", "xyz")
_REAL = "Real"  # the one fused type


class Typed(NamedTuple):
    """Python text, with the C type of its value. A literal has its `value` too."""

    text: str
    type: CType | None
    value: float | None = None
    address: str | None = None  # the text of a pointer to it


def literal(value: float, kind: CType) -> Typed:
    return Typed(f"({value!r})", kind, value)


def _c_function(name: str, result: CType | None, *parameters: CType) -> Typed:
    return Typed(name, c.Signature(parameters, result))


_ANY = c.Pointer(None)
_C_NAMES: dict[str, Any] = {
    **{"float": c.FLOAT, "double": c.DOUBLE, "void": None, "char": c.UINT8},
    **dict.fromkeys(["int", "bint", "int32_t"], c.INT32),
    **dict.fromkeys(["int64_t", "Py_ssize_t"], c.INT64),
    **{"uint8_t": c.UINT8, "uint16_t": c.UINT16, "uint32_t": c.UINT32},
    **dict.fromkeys(["uint64_t", "size_t"], c.UINT64),
    "FLT_MAX": literal(f32(3.4028235e38), c.FLOAT),
    "INT32_MAX": literal(2**31 - 1, c.INT32),
    "INT32_MIN": literal(-(2**31), c.INT32),
    "INT64_MIN": literal(-(2**63), c.INT64),
    **{name: Typed(name, c.FLOAT) for name in ("INFINITY", "NAN")},
    **{
        name: _c_function(name, c.DOUBLE, c.DOUBLE)
        for name in ("acos", "fabs", "log", "rint", "sqrt", "tan", "trunc")
    },
    **{
        name: _c_function(name, c.DOUBLE, c.DOUBLE, c.DOUBLE)
        for name in ("atan2", "copysign", "pow", "remainder")
    },
    **{name: _c_function(name, c.INT32, c.DOUBLE) for name in ("isinf", "isnan")},
    "memcmp": _c_function("memcmp", c.INT32, _ANY, _ANY, c.INT64),
    "memset": _c_function("memset", None, _ANY, c.INT32, c.INT64),
}


def kind_of(node: Node) -> str:
    """Return the name of a node's class."""
    return type(node).__name__


def statements_in(node: Node) -> list[Node]:
    return node.stats if kind_of(node) == "StatListNode" else [node]


def unsupported(node: Node) -> NotImplementedError:
    file, line, _ = node.pos
    return NotImplementedError(f"{file.name}, line {line}: this {kind_of(node)} has no translation")


class Function(NamedTuple):
    """A kernel. One over `Real` is translated twice, and the type ends its names."""

    module: "Module"
    node: Node

    def declared(self, real: Scalar) -> tuple[str, c.Signature]:
        name, signature = self.module.declared(self.node.base_type, self.node.declarator, real)
        assert isinstance(signature, c.Signature)
        return name, signature

    @property
    def variants(self) -> list[Scalar]:
        is_fused = self.declared(c.FLOAT) != self.declared(c.DOUBLE)
        return [c.FLOAT, c.DOUBLE] if is_fused else [c.FLOAT]

    def variant(self, real: Scalar) -> Typed:
        name, signature = self.declared(real)
        ending = f"_{real.name.lower()}" if len(self.variants) > 1 else ""
        return Typed(f"{self.module.name}_{name}{ending}", signature)


class Program:
    """The kernels' modules, and Python's definitions of their types and constants."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.definitions: list[str] = []
        self.modules: dict[str, Module] = {}

    def module(self, name: str) -> "Module":
        if name not in self.modules:
            text = (self.folder / f"{name}.pxd").read_text("utf-8")
            self.modules[name] = Module(self, name, text)
        return self.modules[name]


class Module:
    """The top level of one file."""

    def __init__(self, program: Program, name: str, text: str) -> None:
        self.program, self.name = program, name
        self.symbols: dict[str, Any] = {}
        for node in statements_in(parse_from_strings(name, text, level="module_pxd").body):
            self._declare(node)

    def find(self, dotted: str) -> Any:
        """Return a module, a type, a `Function`, or a constant or a C function as `Typed`."""
        first, _, rest = dotted.partition(".")
        if first == "math":
            return _C_NAMES[rest]
        found = self.symbols[first] if first in self.symbols else _C_NAMES[first]
        return found.find(rest) if rest else found

    def declared(self, base: Node, declarator: Node, real: Scalar = c.FLOAT) -> tuple[str, Any]:
        """Return the name and the type that a declaration gives."""
        kind = self._base_type(base, real)
        while kind_of(declarator) != "CNameDeclaratorNode":
            if kind_of(declarator) == "CArrayDeclaratorNode":
                kind = c.Array(kind, self._integer(declarator.dimension))
            elif kind_of(declarator) == "CFuncDeclaratorNode":
                listed = [self.declared(p.base_type, p.declarator, real) for p in declarator.args]
                kind = c.Signature(tuple(each for _, each in listed), kind)
            elif not isinstance(kind, c.Signature):
                kind = c.Pointer(kind)
            declarator = declarator.base
        return declarator.name, kind

    def _base_type(self, node: Node, real: Scalar) -> Any:
        counts = []
        while kind_of(node) != "CSimpleBaseTypeNode":
            if kind_of(node) == "TemplatedTypeNode":
                counts.append(self._integer(*node.positional_args))
                node = node.base_type_node
            else:
                node = node.base_type  # `const`
        kind = real if node.name == _REAL else self.find(".".join([*node.module_path, node.name]))
        for count in reversed(counts):
            kind = c.Array(kind, count)
        return kind

    def _integer(self, node: Node) -> int:
        """Return the value of a constant expression."""
        if kind_of(node) == "IntNode":
            return int(node.value, 0)
        if kind_of(node) == "NameNode":
            return int(self.find(node.name).value)
        left, right = self._integer(node.operand1), self._integer(node.operand2)
        return int(eval(f"{left} {node.operator} {right}"))

    def _define(self, name: str, kind: CType, value: Any) -> None:
        """An integer is known by its value, and a float by its name, so that it can be replaced."""
        text = f"{self.name}_{name}"
        self.symbols[name] = Typed(text, kind, value if isinstance(value, int) else None)
        self.program.definitions.append(f"{text} = {value!r}")

    def _declare(self, node: Node, header: str | None = None) -> None:
        match kind_of(node):
            case "FromCImportStatNode" if node.module_name.startswith("cna_math._kernels"):
                module = node.module_name.split(".")[2:]
                for _, name, alias in node.imported_names:
                    found = self.program.module(*module or [name])
                    self.symbols[alias or name] = found.symbols[name] if module else found
            case "CDefExternNode":
                for each in statements_in(node.body):
                    self._declare(each, node.include_file)
            case "CVarDefNode":
                self._declare_constant(node, header)
            case "CEnumDefNode":
                self.symbols[node.name], value = c.INT32, -1
                for item in node.items:
                    value = self._integer(item.value) if item.value else value + 1
                    self._define(item.name, c.INT32, value)
            case "CStructOrUnionDefNode":
                self._declare_struct(node, header)
            case "CTypeDefNode":
                name, kind = self.declared(node.base_type, node.declarator)
                self.symbols[name] = kind
            case "CFuncDefNode":
                self.symbols[self.declared(node.base_type, node.declarator)[0]] = Function(
                    self, node
                )
            case "FusedTypeNode" if node.name == _REAL:
                self.symbols[_REAL] = None
            case "FromCImportStatNode":
                pass
            case _:
                raise unsupported(node)

    def _declare_constant(self, node: Node, header: str | None) -> None:
        """A constant's C name is its value, such as `((double)0.1f)`, or names a header's table."""
        (declarator,) = node.declarators
        name, kind = self.declared(node.base_type, declarator)
        if header:
            text = (self.program.folder / Path(header).name).read_text("utf-8")
            table = text[text.index("= {") + 2 : text.rindex("}") + 1]
            table = re.sub(r"/\*.*?\*/", "", table)
            table = re.sub(r"-?0x[\w.]+p[+-]\d+", lambda hex: repr(float.fromhex(hex[0])), table)
            value = ast.literal_eval(table.replace("{", "[").replace("}", "]"))
        elif single := re.fullmatch(r"\(\(double\)(.*)f\)", declarator.cname):
            value = f32(float(single[1]))
        else:
            value = float(declarator.cname)
        self._define(name, kind, value)

    def _declare_struct(self, node: Node, header: str | None) -> None:
        fields, size = {}, 0
        for attribute in node.attributes:
            for declarator in attribute.declarators:
                name, kind = self.declared(attribute.base_type, declarator)
                is_view = node.kind == "union" or (header and name in _UNION_VIEWS)
                offset = 0 if is_view else size
                fields[name], size = (kind, offset), max(size, offset + kind.size)
        self.symbols[node.name] = c.Struct(node.name, size, fields)
        listed = ", ".join(f"{name!r}: ({kind}, {at})" for name, (kind, at) in fields.items())
        self.program.definitions.append(
            f"{node.name} = Struct({node.name!r}, {size}, {{{listed}}})"
        )
