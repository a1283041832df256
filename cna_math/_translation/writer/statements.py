"""Functions and their statements."""

from collections.abc import Iterator
from textwrap import indent

from cna_math._translation import c_types as c
from cna_math._translation.writer.declarations import (
    Function,
    Node,
    Typed,
    kind_of,
    statements_in,
    unsupported,
)
from cna_math._translation.writer.expressions import Expressions, binary, converted, made


def _addressed(node: Node) -> Iterator[str]:
    """Yield the names whose address some code takes."""
    if kind_of(node) == "AmpersandNode" and kind_of(node.operand) == "NameNode":
        yield node.operand.name
    for attribute in node.child_attrs:
        child = getattr(node, attribute, None)
        for each in filter(None, child if isinstance(child, list) else [child]):
            yield from _addressed(each)


def _assignment(targets: list[Typed], values: list[Typed]) -> str:
    """A struct's name stands for its memory, so assigning to it fills that memory."""
    left, right = [], []
    for target, value in zip(targets, values, strict=True):
        is_struct, text = isinstance(target.type, c.Struct), converted(value, target.type)
        left.append(
            target.text + "[...]" if is_struct and target.text.isidentifier() else target.text
        )
        right.append(f"copy({text})" if is_struct and len(values) > 1 else text)
    return f"{', '.join(left)} = {', '.join(right)}"


class _Body(Expressions):
    def __init__(self, function: Function, real: c.Scalar) -> None:
        super().__init__(function.module, real)
        self.result = function.declared(real)[1].result
        self.addressed = set(_addressed(function.node.body))

    def declare(self, name: str, kind: c.CType, start: Typed | None) -> Iterator[str]:
        """A number whose address is taken lives in an array of one."""
        self.variables[name] = Typed(name, kind)
        if isinstance(kind, c.Scalar) and name in self.addressed:
            self.variables[name] = Typed(f"{name}[0]", kind, address=name)
            yield f"{name} = {made(c.Array(kind, 1), [start] if start else []).text}"
        elif isinstance(kind, c.Struct | c.Array):
            yield f"{name} = copy({start.text})" if start else f"{name} = {made(kind, []).text}"
        elif start and start.text != name:
            yield f"{name} = {converted(start, kind)}"

    def _declarations(self, node: Node) -> Iterator[str]:
        for declarator in node.declarators:
            name, kind = self.module.declared(node.base_type, declarator, self.real)
            while kind_of(declarator) != "CNameDeclaratorNode":
                declarator = declarator.base
            start = declarator.default
            if kind_of(start) == "ListNode":
                self.variables[name] = Typed(name, kind)
                yield f"{name} = {made(kind, [self.of(each) for each in start.args]).text}"
            else:
                yield from self.declare(name, kind, start and self.of(start))

    def _each(self, node: Node) -> list[Typed]:
        return [self.of(each) for each in (node.args if kind_of(node) == "TupleNode" else [node])]

    def block(self, node: Node) -> str:
        return indent("\n".join(self._lines(node)), "    ")

    def _lines(self, node: Node) -> Iterator[str]:
        match kind_of(node):
            case "StatListNode":
                for each in statements_in(node):
                    yield from self._lines(each)
            case "CVarDefNode":
                yield from self._declarations(node)
            case "SingleAssignmentNode":
                yield _assignment(self._each(node.lhs), self._each(node.rhs))
            case "CascadedAssignmentNode" if kind_of(node.rhs) in ("NameNode", "IntNode"):
                for target in node.lhs_list:
                    yield _assignment([self.of(target)], [self.of(node.rhs)])
            case "InPlaceAssignmentNode":
                target = self.of(node.lhs)
                yield _assignment([target], [binary(node.operator, target, self.of(node.rhs))])
            case "ExprStatNode":
                yield self.of(node.expr).text
            case "ReturnStatNode":
                yield f"return {converted(self.of(node.value), self.result) if node.value else ''}"
            case "IfStatNode":
                for place, clause in enumerate(node.if_clauses):
                    yield f"{'elif' if place else 'if'} {self.of(clause.condition).text}:"
                    yield self.block(clause.body)
                if node.else_clause:
                    yield from ("else:", self.block(node.else_clause))
            case "ForInStatNode" if not node.else_clause:
                name, bounds = node.target.name, node.iterator.sequence.args
                self.variables.setdefault(name, Typed(name, c.INT64))
                yield f"for {name} in range({', '.join(self.of(each).text for each in bounds)}):"
                yield self.block(node.body)
            case "WhileStatNode" if not node.else_clause:
                yield from (f"while {self.of(node.condition).text}:", self.block(node.body))
            case "ContinueStatNode":
                yield "continue"
            case "BreakStatNode":
                yield "break"
            case "PassStatNode":
                yield "pass"
            case _:
                raise unsupported(node)


def definition(function: Function, real: c.Scalar) -> str:
    """Return a kernel as a Python function. It starts by copying the structs that it is given."""
    body, declarator = _Body(function, real), function.node.declarator
    while kind_of(declarator) != "CFuncDeclaratorNode":
        declarator = declarator.base
    parameters = dict(
        function.module.declared(each.base_type, each.declarator, real) for each in declarator.args
    )
    lines = [f"def {function.variant(real).text}({', '.join(parameters)}):"]
    for name, kind in parameters.items():
        lines += [f"    {line}" for line in body.declare(name, kind, Typed(name, kind))]
    return "\n".join([*lines, body.block(function.node.body)])
