"""Chooses which operand of each node goes first, and notes the heights of the x87 stack.

Some of this looks like a mistake, and is: a swap does not exchange the operands' ranks, and a pass
that changes nothing notes heights as if every left operand went first. Both change which locals
get registers, so both are kept.
"""

from cna_math.sync._jit.optimiser.simplifying import commutes, has_effects
from cna_math.sync._jit.trees import REAL, Node, Op

_CALL_RANK = 6
_TWO_SIDED = (Op.ARITHMETIC, Op.COMPARISON, Op.ASSIGN)


def order(statement: Node) -> None:
    """Make one pass over a statement."""
    changed: list[Node] = []
    _rank(statement, 0, changed)
    if changed:
        _measure(statement, 0)


def _rank(node: Node, height: int, changed: list[Node]) -> int:
    """Return about how many registers a tree needs. The needier operand should go first."""
    op, operands = node.op, node.operands
    if op is not Op.FILLER:
        node.height = height + (node.type in REAL)
    if not operands:
        return int(op in (Op.LOCAL, Op.FIELD))
    if op in _TWO_SIDED:
        return _rank_pair(node, height, changed)
    ranks = [_rank(operand, height, changed) for operand in operands]
    if op is Op.SEQUENCE:
        return ranks[-1]
    if op is Op.CALL:
        return max(ranks) + _CALL_RANK
    return max(ranks) + (op is Op.FUNCTION or len(ranks) > 1)


def _rank_pair(node: Node, height: int, changed: list[Node]) -> int:
    left, right = node.operands
    x = _rank(left, height, changed)
    if node.op is Op.ASSIGN:
        left.height = node.height = height
    y = _rank(right, left.height, changed)
    if node.op is Op.COMPARISON and left.type in REAL:
        x, y = x + 1, y + 1
    if node.op is Op.ASSIGN and (left.local or (right.operands and not right.has(Op.ASSIGN))):
        node.is_reversed = True
    elif (x > y if node.is_reversed else x < y) and _may_change(node):
        changed.append(node)
        if commutes(node) or node.op is Op.COMPARISON:
            node.operands.reverse()
        else:
            node.is_reversed = not node.is_reversed
    if node.is_reversed:
        x, y = y, x
    return y if x == 0 else x + (x == y)


def _is_touchy(tree: Node) -> bool:
    """Whether a tree has to keep its order with another such, since it may throw or store."""
    return has_effects(tree) or any(each.had_field or each.op is Op.ASSIGN for each in tree.walk())


def _may_change(node: Node) -> bool:
    first, second = node.in_order
    if first.has(Op.CALL, Op.ASSIGN) and second.op is not Op.CONSTANT:
        return False
    is_pinned = any(each.is_pinned for each in first.walk())
    return not (is_pinned or (_is_touchy(first) and _is_touchy(second)))


def _measure(node: Node, height: int) -> None:
    """Note the true heights."""
    node.height = height + (node.type in REAL and node.op is not Op.ASSIGN)
    if node.op is Op.ASSIGN:
        target, value = node.operands
        _measure(value, height)
        start = value.height if node.is_reversed else height
        _measure(target, start)
        target.height = start
        return
    for operand in node.in_order:
        _measure(operand, height)
        if node.op in _TWO_SIDED:
            height = operand.height
