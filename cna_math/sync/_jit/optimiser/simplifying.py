"""Simplifies a statement from the leaves up."""

import operator
from collections.abc import Hashable

from cna_math.sync._jit.trees import REAL, Node, Op, Type, arithmetic, constant

_FOLDS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def commutes(node: Node) -> bool:
    """Whether a node is a sum or a product."""
    return node.op is Op.ARITHMETIC and node.name in "+*"


def key(node: Node, operands: list[Hashable] | None = None) -> Hashable:
    """Return what is equal for trees that are the same, given that of the operands if known.

    A float constant or a call is the same as no other.
    """
    if node.op in (Op.CALL, Op.OTHER) or (node.op is Op.CONSTANT and node.type in REAL):
        return node
    keys = [key(each) for each in node.operands] if operands is None else operands
    below = frozenset(keys) if commutes(node) else tuple(keys)
    return node.op, node.type, node.name, node.local, node.value, below


def has_effects(tree: Node) -> bool:
    """Whether a tree reads a field, divides or calls, any of which could throw."""
    if tree.op in (Op.FIELD, Op.CALL) or (tree.op is Op.ARITHMETIC and tree.name == "/"):
        return True
    return any(map(has_effects, tree.operands))


def simplify(statement: Node) -> None:
    """Fold constants and put them on the right, and make `a = a + e` one node."""
    for node in statement.walk():
        if node.op is Op.ASSIGN and not node.name:
            _update(node)
        elif node.op in (Op.ARITHMETIC, Op.CAST) and node.operands[0].op is Op.CONSTANT:
            _fold(node)


def _fold(node: Node) -> None:
    first, last = node.operands[0], node.operands[-1]
    if last.op is not Op.CONSTANT:
        if commutes(node):
            node.operands.reverse()
    elif node.op is Op.CAST or (node.name in _FOLDS and (last.value or node.name != "/")):
        value = first.value if node.op is Op.CAST else _FOLDS[node.name](first.value, last.value)
        node.op, node.value, node.operands, node.name = Op.CONSTANT, value, [], ""
        node.is_reversed = False


def _merge(target: Node, read: Node) -> None:
    """The target of an update is also what it reads."""
    target.origins += read.origins
    if target.local:
        target.local.is_updated = True


def _update(node: Node) -> None:
    target, value = node.operands
    if value.op is not Op.ARITHMETIC or value.has(Op.ASSIGN):
        return
    if target.op is not Op.LOCAL and value.has(Op.CALL):
        return
    left, right = value.operands
    own = key(target)
    if key(left) != own:
        if not (commutes(value) and key(right) == own) or all(map(has_effects, value.operands)):
            return
        left, right = right, left
    _merge(target, left)
    node.name, node.operands[1] = value.name, right
    if node.name in "+-" and right.op is Op.ARITHMETIC and right.name == "*":
        again = next((each for each in right.operands if key(each) == own), None)
        if again and target.type in REAL:  # `a += a * e` becomes `a *= e + 1`
            _merge(target, again)
            terms = [right.operands[right.operands[0] is again], constant(1)]
            first, second = terms if node.name == "+" else terms[::-1]
            node.name, node.operands[1] = "*", arithmetic(node.name, first, second, Type.FLOAT)
