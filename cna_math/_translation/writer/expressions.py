"""Expressions, typed by C's rules, with each conversion that those rules imply written out."""

from typing import Any

from cna_math._translation import c_types as c
from cna_math._translation.c_types import CType, Scalar
from cna_math._translation.primitives import f32, wrap
from cna_math._translation.writer.declarations import (
    Function,
    Module,
    Node,
    Typed,
    kind_of,
    literal,
    unsupported,
)


def _promoted(kind: CType | None) -> Scalar:
    assert isinstance(kind, Scalar), f"a {kind} is not a number"
    return c.INT32 if kind.size < 4 else kind


def _common(*operands: Typed) -> Scalar:
    """Return the type in which C computes with some numbers."""
    kinds = [_promoted(each.type) for each in operands]
    return max(kinds, key=lambda kind: (kind.is_float, kind.size, not kind.is_signed))


def _holds(wanted: Scalar, given: Scalar) -> bool:
    """Whether an integer type holds every value of another."""
    is_larger = wanted.size > given.size and (wanted.is_signed or not given.is_signed)
    return wanted == given or is_larger


def converted(value: Typed, wanted: CType | None) -> str:
    """Return the text of a value as another type."""
    given, text = value.type, value.text
    if not isinstance(wanted, Scalar):
        return text
    assert isinstance(given, Scalar), f"{text} is not a number"
    if value.value is not None and wanted.is_float:
        return literal(f32(value.value) if wanted == c.FLOAT else float(value.value), wanted).text
    if wanted.is_float:
        text = text if given.is_float else f"double({text})"
        return f"f32({text})" if wanted == c.FLOAT and given != c.FLOAT else text
    if given.is_float:
        return f"truncate({text})"
    fits = isinstance(value.value, int) and wrap(value.value, wanted) == value.value
    return text if fits or _holds(wanted, given) else f"wrap({text}, {wanted})"


def binary(operator: str, left: Typed, right: Typed) -> Typed:
    """Return a sum, a product, a shift or the like."""
    if isinstance(left.type, c.Pointer) and operator == "+":
        return Typed(f"({left.text} + {right.text})", left.type)
    is_shift = operator in ("<<", ">>")
    kind = _common(left) if is_shift else _common(left, right)
    a, b = converted(left, kind), right.text if is_shift else converted(right, kind)
    functions = {"/": "divide"} if kind.is_float else {"//": "idiv", "%": "irem"}
    if kind == c.UINT64:
        functions = {">>": "shift_right"}
    if operator in functions:
        text = f"{functions[operator]}({a}, {b})"
    elif operator in ("/", "//", "%", "**"):
        raise NotImplementedError(f"{a} {operator} {b} has no translation for {kind}")
    else:
        text = f"({a} {operator} {b})"
    if kind == c.FLOAT:
        return Typed(f"f32({text})", kind)
    may_wrap = not kind.is_signed and operator in ("+", "-", "*", "<<")
    return Typed(f"wrap({text}, {kind})" if may_wrap else text, kind)


class Expressions:
    """Translates the expressions of one function."""

    def __init__(self, module: Module, real: Scalar) -> None:
        self.module, self.real = module, real
        self.variables: dict[str, Typed] = {}

    def of(self, node: Node) -> Typed:
        match kind_of(node):
            case "IntNode":
                value = int(node.value, 0)
                signed = c.INT32 if abs(value) < 2**31 else c.INT64
                return literal(value, c.UINT64 if node.unsigned else signed)
            case "FloatNode":
                return literal(float(node.value), c.DOUBLE)
            case "BoolNode":
                return literal(node.value, c.INT32)
            case "NullNode":
                return Typed("None", c.Pointer(None))
            case "SizeofVarNode":
                return literal(self._symbol(node.operand).size, c.INT64)
            case "SizeofTypeNode":
                return literal(self.type_in(node).size, c.INT64)
            case "NameNode" | "AttributeNode":
                return self._name(node)
            case "IndexNode":
                base, index = self.of(node.base), self.of(node.index)
                assert isinstance(base.type, c.Pointer | c.Array)
                address = base.text if index.value == 0 else f"({base.text} + {index.text})"
                return Typed(f"{base.text}[{index.text}]", base.type.item, address=address)
            case "AmpersandNode":
                target = self.of(node.operand)
                if pointer := target.text if isinstance(target.type, c.Struct) else target.address:
                    return Typed(pointer, c.Pointer(target.type))
            case "TypecastNode":
                return self._cast(self.of(node.operand), self.type_in(node))
            case "UnaryMinusNode":
                operand = self.of(node.operand)
                if (kind := _common(operand)).is_signed:
                    return Typed(f"(-{operand.text})", kind)
            case "NotNode":
                return Typed(f"(not {self.of(node.operand).text})", c.INT32)
            case "BoolBinopNode":
                left, right = self.of(node.operand1), self.of(node.operand2)
                return Typed(f"({left.text} {node.operator} {right.text})", c.INT32)
            case "PrimaryCmpNode":
                return self._comparison(node)
            case "CondExprNode":
                return self._choice(node)
            case "SimpleCallNode" | "GeneralCallNode":
                return self._call(node)
            case _ if hasattr(node, "operand2"):
                return binary(node.operator, self.of(node.operand1), self.of(node.operand2))
        raise unsupported(node)

    def type_in(self, node: Node) -> Any:
        return self.module.declared(node.base_type, node.declarator, self.real)[1]

    def _symbol(self, node: Node) -> Any:
        """Return what a name, or a module's name and a name, stands for; `None` for a variable."""
        owner = node.obj if kind_of(node) == "AttributeNode" else node
        if kind_of(owner) != "NameNode" or owner.name in self.variables:
            return None
        return self.module.find(owner.name if owner is node else f"{owner.name}.{node.attribute}")

    def _name(self, node: Node) -> Typed:
        symbol = self._symbol(node)
        if isinstance(symbol, Function):
            return symbol.variant(self.real)
        if isinstance(symbol, Typed):
            return symbol
        if kind_of(node) == "NameNode":
            return self.variables[node.name]
        owner = self.of(node.obj)
        struct = owner.type.item if isinstance(owner.type, c.Pointer) else owner.type
        assert isinstance(struct, c.Struct)
        return Typed(f"{owner.text}.{node.attribute}", struct.fields[node.attribute][0])

    def _cast(self, value: Typed, wanted: CType) -> Typed:
        if isinstance(wanted, c.Pointer):
            return Typed(f"cast({value.text}, {wanted.item})", wanted)
        return Typed(converted(value, wanted), wanted)

    def _comparison(self, node: Node) -> Typed:
        operators, operands = [""], [self.of(node.operand1)]
        while node:
            operators.append(node.operator)
            operands.append(self.of(node.operand2))
            node = node.cascade
        kind = _common(*operands) if isinstance(operands[0].type, Scalar) else None
        if kind == c.UINT64:
            raise NotImplementedError(f"{operands[0].text} is compared as a uint64_t")
        pairs = zip(operators, operands, strict=True)
        return Typed(
            f"({' '.join(f'{op} {converted(each, kind)}' for op, each in pairs)})", c.INT32
        )

    def _choice(self, node: Node) -> Typed:
        yes, no = self.of(node.true_val), self.of(node.false_val)
        kind = _common(yes, no) if isinstance(yes.type, Scalar) else yes.type
        test = self.of(node.condition).text
        return Typed(f"({converted(yes, kind)} if {test} else {converted(no, kind)})", kind)

    def _call(self, node: Node) -> Typed:
        if kind_of(node) == "GeneralCallNode":
            named = {pair.key.value: pair.value for pair in node.keyword_args.key_value_pairs}
            arguments = [self.of(named[name]) for name in self._symbol(node.function).fields]
        else:
            arguments = [self.of(each) for each in node.args]
        if (name := getattr(node.function, "name", None)) in ("min", "max"):
            kind = _common(*arguments)
            return Typed(f"{name}({', '.join(converted(each, kind) for each in arguments)})", kind)
        symbol = self._symbol(node.function)
        if isinstance(symbol, c.Struct):
            return made(symbol, arguments)
        if isinstance(symbol, Function):
            callee = symbol.variant(_real_for(symbol, arguments))
        else:
            callee = self.of(node.function)
        assert isinstance(callee.type, c.Signature)
        pairs = zip(arguments, callee.type.parameters, strict=True)
        listed = ", ".join(converted(*pair) for pair in pairs)
        return Typed(f"{callee.text}({listed})", callee.type.result)


def _real_for(function: Function, arguments: list[Typed]) -> Scalar:
    """Return the `Real` of a call: that of the first array which is declared with it."""
    single, double = (function.declared(real)[1].parameters for real in (c.FLOAT, c.DOUBLE))
    for argument, one, other in zip(arguments, single, double, strict=True):
        if one != other:
            assert isinstance(argument.type, c.Pointer | c.Array)
            return _promoted(argument.type.item)
    return c.FLOAT


def made(kind: c.Struct | c.Array, parts: list[Typed]) -> Typed:
    """Return a new struct or array, with its first fields or items set."""
    if isinstance(kind, c.Struct):
        kinds = [each for each, _ in kind.fields.values()]
    else:
        kinds = [kind.item] * kind.count
    return Typed(f"new({', '.join([str(kind), *map(converted, parts, kinds)])})", kind)
