"""The bodies of XNA's members, for the calls at which they are inlined.

A port can only say whether a member's operands and result are rounded. So a body need not have
its member's exact arithmetic, only its slots, and its reads in their order.
"""

from collections.abc import Callable, Sequence
from functools import reduce

from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.importer.arguments import Argument
from cna_math.sync._jit.importer.stack import Stack
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import (
    RECIPROCAL,
    Local,
    Node,
    Op,
    Origin,
    Site,
    Type,
    arithmetic,
    assign,
    constant,
    part,
    read,
)

_SIGNS = {"op_Addition": "+", "Add": "+", "op_Subtraction": "-", "Subtract": "-"}
_SIGNS |= {"op_Multiply": "*", "Multiply": "*", "op_Division": "/", "Divide": "/"}
_NEGATIONS = ("op_UnaryNegation", "Negate", "Conjugate")


def _sum(terms: Sequence[Node]) -> Node:
    return reduce(lambda a, b: arithmetic("+", a, b), terms) if terms else constant(0)


class Member:
    """Appends the body of one call to a stack. `result` is then what the call gives."""

    def __init__(self, stack: Stack, call: Node, site: Site) -> None:
        expression, overload = site.origin.expression, site.origin.expression.overload
        assert overload
        self._stack, self._origin, self._overload = stack, site.origin, overload
        self.arguments = [Argument(node) for node in call.operands]
        self.locals: list[Local] = []
        self.result: Node | None = None
        operands, passing = expression.operands, expression.passing
        if overload.name == "new":  # a constructor first gets the address of its struct
            operands, passing = [expression, *operands], ["out", *passing]
        self._operands, self._passing = operands, passing
        self._inputs = [place for place, way in enumerate(self._passing) if way != "out"]
        if not overload.takes_wide:
            for place in self._inputs:
                stack.method.round(
                    call.operands[place],
                    Rule.VECTOR_SPLAT if overload.name == "new" else Rule.INLINED_MEMBERS,
                )
        if overload.makes_calls:
            self._forward(call)
        elif "out" in self._passing or call.type is Type.STRUCT:
            self._fill(call)
        else:
            self.result = self._number(call.type)

    def _whole(self, place: int) -> Node:
        operand, argument = self._operands[place], self.arguments[place]
        if self._passing[place]:
            type, layout = shapes.type_of(operand.sample), shapes.layout_of(operand.sample)
            node = argument.place(self._stack, constant(0, type, layout))
        else:
            node = argument.value(self._stack)
        node.origins = (self._origin._replace(expression=operand),)
        return node

    def _read(self, place: int, component: int) -> Node:
        """Return one component of an operand, or all of one that is a number."""
        whole = self._whole(place)
        if whole.type is not Type.STRUCT:
            return whole
        if not whole.layout:  # a matrix
            return part(whole, f"M{component}", Type.FLOAT)
        component %= len(whole.layout)
        return part(whole, *whole.layout[component], 1 << component)

    def _components(self, place: int) -> list[Node]:
        count = len(shapes.layout_of(self._operands[place].sample)) or 1
        return [self._read(place, component) for component in range(count)]

    def _local(self, like: Node, rule: Rule) -> Local:
        self.locals.append(self._stack.slot(like, rule, self._origin.expression))
        return self.locals[-1]

    def _keep(self, value: Node, rule: Rule = Rule.SLOT_INLINED_BODY) -> Local:
        local = self._local(constant(0, Type.FLOAT), rule)
        self._stack.emit(assign(read(local), value))
        return local

    def _products(self) -> Node:
        vectors = [self._components(place) for place in self._inputs]
        if len(vectors) == 2 and len(vectors[0]) == len(vectors[1]):
            return _sum([arithmetic("*", a, b) for a, b in zip(*vectors, strict=True)])
        return _sum([each for vector in vectors for each in vector])

    def _number(self, type: Type) -> Node:
        """A distance keeps each difference in a local, and then the sum of their squares."""
        count = self._overload.float_locals
        if not count:
            return Node(
                Op.OTHER, type, [e for each in self._inputs for e in self._components(each)]
            )
        first, second = self._inputs
        gaps = [
            self._keep(arithmetic("-", self._read(first, each), self._read(second, each)))
            for each in range(count - 1)
        ]
        total = self._keep(_sum([arithmetic("*", read(gap), read(gap)) for gap in gaps]))
        root = Node(Op.FUNCTION, Type.DOUBLE, [Node(Op.CAST, Type.DOUBLE, [read(total)])], "sqrt")
        return Node(Op.CAST, type, [root])

    def _forward(self, call: Node) -> None:
        """Some members only hand their operands on to a real call."""
        operands = [argument.value(self._stack) for argument in self.arguments]
        inner = Node(Op.CALL, call.type, operands, layout=call.layout, site=Site(self._origin))
        if call.type is Type.VOID:
            self._stack.emit(inner)
        else:
            self.result = inner

    def _formula(self) -> Callable[[int], Node]:
        """Return what gives each component of the result, after any work that they share."""
        name, get = self._overload.name, self._read
        inputs = sorted(self._inputs, key=lambda place: not self._operands[place].is_vector)
        if name == "new" and not self._overload.float_locals:
            places = [
                (place, each)
                for place in self._inputs
                for each in range(len(shapes.layout_of(self._operands[place].sample)) or 1)
            ]
            return lambda each: get(*places[each]) if each < len(places) else constant(0)
        if _SIGNS.get(name) == "/" and not self._operands[inputs[1]].is_vector:
            scale = self._keep(arithmetic("/", constant(1), get(inputs[1], 0)), Rule.SLOT_DIVISION)
            origins = (self._origin._replace(components=RECIPROCAL),)
            return lambda each: arithmetic("*", get(inputs[0], each), read(scale, origins))
        if name in _SIGNS:
            return lambda each: arithmetic(_SIGNS[name], get(inputs[0], each), get(inputs[1], each))
        if name in _NEGATIONS:
            return lambda each: Node(Op.FUNCTION, Type.FLOAT, [get(inputs[0], each)], "-")
        if name == "Lerp":
            start, end, amount = inputs

            def lerp(each: int) -> Node:
                first, gap = get(start, each), arithmetic("-", get(end, each), get(start, each))
                return arithmetic("+", first, arithmetic("*", gap, get(amount, 0)))

            return lerp
        shared = [self._keep(self._products()) for _ in range(self._overload.float_locals)]
        if name == "Reflect":
            return lambda each: arithmetic(
                "-", get(inputs[0], each), arithmetic("*", read(shared[0]), get(inputs[1], each))
            )
        if shared:
            return lambda each: read(shared[each % len(shared)])
        return lambda each: _sum([get(place, each) for place in inputs])

    def _fill(self, call: Node) -> None:
        """Compute a struct, or an `out` number, one component after another."""
        formula = self._formula()
        if "out" in self._passing:
            whole = self._whole(self._passing.index("out"))
        else:
            whole = self.result = read(self._local(call, Rule.SLOT_INLINED_BODY))
        if whole.type is not Type.STRUCT:
            self._stack.emit(assign(whole, self._products()))
        for component, (name, type) in enumerate(whole.layout):
            value = formula(component)
            value.origins += (Origin(*self._origin[:2], 1 << component),)
            self._stack.emit(assign(part(whole, name, type), value))
        if not (whole.layout and self._overload.takes_wide):
            self._stack.method.round(
                Node(Op.OTHER, whole.type, origins=(self._origin,)), Rule.INLINED_MEMBERS
            )
