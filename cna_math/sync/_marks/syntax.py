"""Small rewritings of syntax, which keep its comments and line breaks."""

from collections.abc import Callable, Sequence
from typing import Any

import libcst as cst

from cna_math.sync._program import idioms, trees
from cna_math.sync._program.trees import grouped, parenthesised
from cna_math.sync._program.trees import text as text

_LEVELS = {cst.Add: 2, cst.Subtract: 2, cst.Multiply: 3, cst.Divide: 3}


def call(function: cst.BaseExpression, node: cst.BaseExpression, *rest: cst.Arg) -> cst.Call:
    """An expression's own parentheses become those of the call, with any line breaks in them."""
    if len(node.lpar) != 1 or isinstance(node, cst.Tuple | cst.NamedExpr):
        return cst.Call(function, [cst.Arg(node), *rest])
    arguments = [cst.Arg(node.with_changes(lpar=[], rpar=[])), *rest]
    arguments[-1] = arguments[-1].with_changes(whitespace_after_arg=node.rpar[0].whitespace_before)
    return cst.Call(function, arguments, whitespace_before_args=node.lpar[0].whitespace_after)


def _level(node: cst.CSTNode) -> int:
    """Return how tightly an expression binds: 0 for a statement, and 5 for any not listed."""
    if isinstance(node, cst.BinaryOperation) and type(node.operator) in _LEVELS:
        return _LEVELS[type(node.operator)]
    if isinstance(node, cst.Comparison | cst.ComparisonTarget | cst.BooleanOperation | cst.IfExp):
        return 1
    return 5 if isinstance(node, cst.BaseExpression) else 0


def argument(mark: cst.Call, holder: cst.CSTNode | None, is_left: bool) -> cst.BaseExpression:
    """Return what a mark stands around, in parentheses if its `holder` then needs them."""
    inner, last = mark.args[0].value, mark.args[-1]
    if "\n" in text(mark) and (text(mark).count("\n") > text(inner).count("\n") or not inner.lpar):
        has_comma = isinstance(last.comma, cst.Comma) and text(last.comma) != ","
        closing = last.comma.whitespace_after if has_comma else last.whitespace_after_arg  # type: ignore[union-attr]
        lpar, rpar = cst.LeftParen(mark.whitespace_before_args), cst.RightParen(closing)
        return inner.with_changes(lpar=[lpar, *inner.lpar], rpar=[*inner.rpar, rpar])
    outer, own = _level(holder) if holder else 0, _level(inner)
    is_tight = outer < own + is_left and own in (2, 3)
    needs_them = isinstance(inner, cst.NamedExpr | cst.GeneratorExp) or mark.lpar
    return inner if (is_tight or not outer) and not needs_them else grouped(inner)


def reciprocal(divisor: cst.BaseExpression) -> cst.BaseExpression:
    """Return `1 / divisor`."""
    return cst.BinaryOperation(cst.Integer("1"), cst.Divide(), grouped(divisor))


def unlike_a_reciprocal(node: cst.BaseExpression) -> cst.BaseExpression:
    """Return `1.0 / s` for the port's own `1 / s`, since `narrow(1 / s)` stands for a division."""
    match node:
        case cst.BinaryOperation(cst.Integer("1"), cst.Divide()):
            return node.with_changes(left=cst.Float("1.0"))
    return node


def _spaces(operator: Any) -> dict[str, Any]:
    return {name: getattr(operator, name) for name in ("whitespace_before", "whitespace_after")}


def _multiply(name: cst.Name) -> cst.Name:
    return cst.Name("Multiply") if name.value == "Divide" else name


def multiplying(division: Any) -> Any:
    """Return `a * b` for `a / b`, `a *= b` for `a /= b`, and `Multiply` for `Divide`."""
    if isinstance(division, cst.Call):
        return division.with_changes(func=trees.replaced(division.func, _multiply, cst.Name))
    symbol = cst.MultiplyAssign if isinstance(division, cst.AugAssign) else cst.Multiply
    return division.with_changes(operator=symbol(**_spaces(division.operator)))


def held(name: str, node: cst.BaseExpression) -> cst.BaseExpression:
    """Return `(name := node)`."""
    value = grouped(node) if isinstance(node, cst.NamedExpr) else node
    return parenthesised(cst.NamedExpr(cst.Name(name), value))


def spelled_out(
    node: cst.AugAssign, mark_target: Callable[[Any], Any], mark_value: Callable[[Any], Any]
) -> cst.Assign:
    """Turn `a += b` into `a = f32(a + b)`. A part of `a` that is held is evaluated only once."""
    right, is_sum = node.value, isinstance(node.operator, cst.AddAssign | cst.SubtractAssign)
    is_negative = isinstance(right, cst.UnaryOperation) and isinstance(right.operator, cst.Minus)
    if not (is_negative or (is_sum and _level(right) == _LEVELS[cst.Multiply])):
        right = grouped(right)
    symbol = getattr(cst, type(node.operator).__name__.removesuffix("Assign"))()
    left = node.target.with_changes(lpar=[], rpar=[])
    value = mark_value(cst.BinaryOperation(mark_target(left), symbol, right))
    target = cst.AssignTarget(idioms.as_target(left), *_spaces(node.operator).values())
    return cst.Assign([target], value, node.semicolon)


def retargeted(node: cst.Assign) -> cst.Assign:
    """Give the first `a` of `a = f32(a + b)` the marks that the second has within it."""
    target = idioms.as_target(idioms.unmarked(idioms.operation_in(node.value).left))
    if idioms.is_same(target, node.targets[0].target):
        return node
    return node.with_changes(targets=[node.targets[0].with_changes(target=target)])


def contracted(node: Any) -> Any:
    """Turn `a = a + b` back into `a += b`, unless it is laid out over several lines."""
    left, right, old = node.value.left, node.value.right, node.targets[0]
    if node.value.lpar:
        return retargeted(node)
    target = trees.replaced(left, lambda e: e.value if idioms.is_holder(e) else e, cst.NamedExpr)
    if not isinstance(right, cst.NamedExpr | cst.GeneratorExp) and "\n" not in text(right):
        right = right.with_changes(lpar=[], rpar=[])
    symbol = getattr(cst, f"{type(node.value.operator).__name__}Assign")
    operator = symbol(old.whitespace_before_equal, old.whitespace_after_equal)
    return cst.AugAssign(target, operator, right, node.semicolon)


def unlike_a_compound(node: Any) -> Any:
    """Write `a = f32((a) + b)` where the port has `a = a + b`, which C# compiles otherwise."""
    target = node.targets[0].target if isinstance(node, cst.Assign) else node.target
    if not idioms.repeated_target(node.value, target):
        return node
    left = idioms.operation_in(node.value).left
    return trees.edited(node, {left: [parenthesised]}, trees.parents_in(node))


def beginning_with(added: Sequence[cst.Assign], node: cst.If | cst.While) -> cst.If | cst.While:
    """Return a statement in which some assignments come first, however its test turns out."""

    def begun(body: Any) -> Any:
        is_block = isinstance(body, cst.IndentedBlock)
        first = [cst.SimpleStatementLine([each]) if is_block else each for each in added]
        return body.with_changes(body=[*first, *body.body])

    orelse = node.orelse or cst.Else(cst.IndentedBlock([]))
    if isinstance(orelse, cst.If):
        return node.with_changes(body=begun(node.body), orelse=beginning_with(added, orelse))
    return node.with_changes(
        body=begun(node.body), orelse=orelse.with_changes(body=begun(orelse.body))
    )


def annotated(
    node: cst.Param | cst.Assign | cst.AnnAssign, type: cst.BaseExpression
) -> cst.CSTNode:
    """Return a parameter or an assignment with an annotation, if it can have one."""
    if not isinstance(node, cst.Assign):
        return node.with_changes(annotation=cst.Annotation(type))
    if not isinstance(target := node.targets[0].target, cst.Name | cst.Attribute):
        return node
    return cst.AnnAssign(target, cst.Annotation(type), node.value, semicolon=node.semicolon)
