"""Each kind of expression."""

import ast
from functools import partial

from cna_math.sync._compile.library import lists
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.source import Definition, Refusal
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.translation import (
    attributes,
    calls,
    conditions,
    functions,
    loops,
    names,
    operators,
    sequences,
)
from cna_math.sync._compile.translation.body import Body, evaluate

_PLAIN = ast.BinOp | ast.Constant | ast.Name | ast.Attribute | ast.operator | ast.Load
_UNARY = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}
_ORDER = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Eq: "eq", ast.NotEq: "ne"}


@evaluate.register
def _constant(node: ast.Constant, body: Body) -> Value:
    return names.kept(body, node.value)


@evaluate.register
def _name(node: ast.Name, body: Body) -> Value:
    if node.id in body.names:
        held = body.names[node.id]
        return (
            functions.close_over(body, held) if isinstance(held, Definition) else body.read(node.id)
        )
    if node.id in body.own_names:
        body.fail(UnboundLocalError, f"'{node.id}' has no value yet")
    return names.outer(body, node.id)


@evaluate.register
def _attribute(node: ast.Attribute, body: Body) -> Value:
    name = names.mangled(body, node.attr)
    if found := calls.inherited(body, node.value, name):
        return attributes.read_declared(body, *found)
    return attributes.get(body, body.value(node.value), name)


@evaluate.register
def _subscript(node: ast.Subscript, body: Body) -> Value:
    owner = body.value(node.value)
    if isinstance(owner.kind, kinds.Known) and hasattr(owner.kind.value, "__class_getitem__"):
        return owner  # as in `Pool[Bullet]()`
    match node.slice:
        case ast.Slice(start, stop, step):
            ends = sequences.slice_ends(body, start, stop, step or ast.Constant(1))
            return sequences.get_slice(body, owner, ends)
    return sequences.get_item(body, owner, body.value(node.slice), node)


@evaluate.register
def _call(node: ast.Call, body: Body) -> Value:
    return calls.call(body, node)


def _keeps_low_bits(body: Body, name: str, operand: ast.expr) -> bool:
    """Whether the right operand of `&` or `%` is a constant that drops what overflows."""
    is_plain = all(isinstance(each, _PLAIN) for each in ast.walk(operand))
    match is_plain and body.aside(operand):
        case Constant(kinds.INT, number) if 0 < number < 2**63:
            return bool(name == "and" or number.bit_count() == 1)
    return False


@evaluate.register
def _binary(node: ast.BinOp, body: Body) -> Value:
    name = calls.OPERATORS[type(node.op)]
    is_masked = name in ("and", "mod") and _keeps_low_bits(body, name, node.right)
    left = calls.low_bits(body, node.left) if is_masked else body.value(node.left)
    return operators.binary(body, name, left, body.value(node.right))


@evaluate.register
def _unary(node: ast.UnaryOp, body: Body) -> Value:
    if isinstance(node.op, ast.Not):
        return operators.negated(body, conditions.test(body, node.operand))
    return operators.unary(body, _UNARY[type(node.op)], body.value(node.operand))


@evaluate.register
def _boolean(node: ast.BoolOp, body: Body) -> Value:
    def chain(first: ast.expr, *rest: ast.expr) -> Value:
        value = body.value(first)
        if not rest:
            return value
        holds, go_on = operators.truth(body, value), partial(chain, *rest)
        if isinstance(node.op, ast.And):
            return body.branch(
                holds, partial(conditions.knowing, body, first, True, go_on), lambda: value
            )
        return body.branch(holds, lambda: body.present(value), go_on)

    return chain(*node.values)


def _comparison(body: Body, operator: ast.cmpop, a: Value, b: Value) -> Value:
    if isinstance(operator, ast.Is | ast.IsNot):
        holds = operators.identical(body, a, b)
    elif isinstance(operator, ast.In | ast.NotIn):
        holds = sequences.contains(body, b, a)
    else:
        return operators.compare(body, _ORDER[type(operator)], a, b)
    return operators.negated(body, holds) if isinstance(operator, ast.IsNot | ast.NotIn) else holds


@evaluate.register
def _compare(node: ast.Compare, body: Body) -> Value:
    def chain(left: Value, place: int) -> Value:
        operator, operand = node.ops[place], node.comparators[place]
        if isinstance(operator, ast.In | ast.NotIn) and isinstance(operand, ast.List | ast.Set):
            operand = ast.Tuple(operand.elts)
        right = body.value(operand)
        holds = _comparison(body, operator, left, right)
        if place + 1 == len(node.ops):
            return holds
        return body.branch(
            operators.truth(body, holds), lambda: chain(right, place + 1), lambda: holds
        )

    return chain(body.value(node.left), 0)


@evaluate.register
def _conditional(node: ast.IfExp, body: Body) -> Value:
    arms = [partial(body.value, each) for each in (node.body, node.orelse)]
    return conditions.branch(body, node.test, *arms)


@evaluate.register
def _named(node: ast.NamedExpr, body: Body) -> Value:
    sequences.bind(body, node.target, body.value(node.value))
    return body.value(node.target)


@evaluate.register
def _tuple(node: ast.Tuple, body: Body) -> Value:
    return functions.make_tuple(body, [body.value(each) for each in node.elts])


@evaluate.register
def _list(node: ast.List, body: Body) -> Value:
    if not any(isinstance(each, ast.Starred) for each in node.elts):
        return sequences.make_list(body, node, [body.value(each) for each in node.elts])
    made = sequences.make_list(body, node)
    for each in node.elts:
        if isinstance(each, ast.Starred):
            functions.invoke(body, lists.List.extend, made, loops.collect(body, each.value))
        else:
            functions.invoke(body, lists.List.append, made, body.value(each))
    return made


@evaluate.register
def _comprehension(node: ast.ListComp | ast.GeneratorExp, body: Body) -> Value:
    return loops.collect(body, node)


@evaluate.register
def _table(node: ast.Dict | ast.Set, body: Body) -> Value:
    made = body.call(attributes.known(dict if isinstance(node, ast.Dict) else set), node)
    if isinstance(node, ast.Set):
        for item in node.elts:
            functions.call_special(body, "add", made, body.value(item))
        return made
    for key, value in zip(node.keys, node.values, strict=True):
        if key is None:
            raise Refusal("`**` in a dictionary does not compile: add each item in a loop")
        sequences.set_item(body, made, body.value(key), body.value(value))
    return made


@evaluate.register
def _table_comprehension(node: ast.DictComp | ast.SetComp, body: Body) -> Value:
    is_set = isinstance(node, ast.SetComp)
    item = node.elt if isinstance(node, ast.SetComp) else ast.Tuple([node.key, node.value])
    items = loops.collect(body, ast.GeneratorExp(item, node.generators), node)
    return body.call(attributes.known(set if is_set else dict), node, items)


@evaluate.register
def _lambda(node: ast.Lambda, body: Body) -> Value:
    return functions.close_over(body, node)


@evaluate.register
def _text(node: ast.JoinedStr, body: Body) -> Value:
    raise operators.no_text()
