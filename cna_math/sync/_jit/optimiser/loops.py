"""Unrolls very small loops, and hoists fields out of others."""

from cna_math.sync._jit.optimiser import flow
from cna_math.sync._jit.optimiser.ordering import order
from cna_math.sync._jit.optimiser.simplifying import has_effects, key
from cna_math.sync._jit.trees import REAL, Block, Method, Node, Op, Type, empty

_MOST_TURNS, _MOST_GROWTH, _OVERHEAD = 10, 60, 8
_BYTES = {Op.LOCAL: 3, Op.CONSTANT: 4, Op.CALL: 5, Op.EMPTY: 0, Op.FILLER: 0, Op.SEQUENCE: 0}


def _bytes(node: Node) -> int:
    """Estimate the machine code for a node. The limit on the sum was fitted to the probes."""
    return _BYTES.get(node.op, 2) if node.type is not Type.OBJECT else 1


def unroll(method: Method) -> None:
    """Repeat the body of a very small loop in its place. Measuring a loop gives it another pass."""
    for before, (block, *others) in list(flow.loops(method)):
        if others or block.turns is None or block.turns > _MOST_TURNS:
            continue
        for statement in block.statements:
            order(statement)
        size = sum(_bytes(node) for each in block.statements[:-2] for node in each.walk())
        if size * (block.turns - 1) - _OVERHEAD <= _MOST_GROWTH:
            _repeat(before, block, block.turns)
            method.blocks[method.blocks.index(before) - 1].skips.clear()


def _repeat(before: Block, block: Block, turns: int) -> None:
    """One text cannot round each turn in its own way, so a loop with a call is only reweighed."""
    body = block.statements[:-2]
    if any(statement.has(Op.CALL) for statement in body):
        block.weight = before.weight * turns
        return
    block.statements = [statement.clone() for _ in range(turns) for statement in body]
    block.weight = before.weight
    block.successors.remove(block)


def hoist(method: Method) -> None:
    """Read before each loop the fields that its first statement with any reads before dividing."""
    for before, blocks in flow.loops(method):
        nodes = [node for block in blocks for each in block.statements for node in each.walk()]
        targets = [node.operands[0] for node in nodes if node.op is Op.ASSIGN]
        if any(node.op is Op.CALL for node in nodes) or any(t.op is Op.FIELD for t in targets):
            continue
        changing, hoisted = {target.local for target in targets}, set()
        first = next(filter(has_effects, blocks[0].statements), empty())
        for node in first.walk():
            if node.op is Op.ARITHMETIC and node.name == "/":
                break
            is_fixed = not any(each.local in changing for each in node.walk() if each.local)
            if node.op is Op.FIELD and node.type in REAL and is_fixed and key(node) not in hoisted:
                hoisted.add(key(node))
                bare = node.clone()
                bare.origins = ()
                before.statements.append(Node(Op.SEQUENCE, Type.VOID, [bare, empty()]))
                order(before.statements[-1])


def drop_hoisted_reads(method: Method) -> None:
    """Of a hoisted read, only the assignment to a shared value is run."""
    for before, _ in flow.loops(method):
        before.statements = [each for each in before.statements if not each.operands[0].local]
        for statement in before.statements:
            if statement.operands[0].op is Op.SEQUENCE:
                statement.operands[0] = statement.operands[0].operands[0]
