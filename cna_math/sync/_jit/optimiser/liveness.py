"""Finds where each local is live, and drops the assignments that nothing reads."""

from typing import NamedTuple

from cna_math.sync._jit.optimiser.ordering import order
from cna_math.sync._jit.trees import Block, Local, Method, Node, Op, Type, empty


class Liveness(NamedTuple):
    """The sets of locals, as bits, that will be read before they are next assigned."""

    into: dict[Block, int]
    after: dict[Node, int]


def find(method: Method) -> Liveness:
    """Return what is live at the start of each block, and after each node."""
    steps = {block: _steps(block) for block in method.blocks}
    into, after = dict.fromkeys(method.blocks, 0), dict[Node, int]()
    is_changed = True
    while is_changed:
        is_changed, passed = False, set()
        for block in reversed(method.blocks):
            live = 0
            for successor in block.successors:
                live |= into[successor]
            passed.update(block.successors)
            for node, read, assigned in steps[block]:
                after[node] = live
                live = live & ~assigned | read
            is_changed |= live != into[block] and block in passed and block.in_loop
            into[block] = live
    return Liveness(into, after)


def _steps(block: Block) -> list[tuple[Node, int, int]]:
    """Return a block's nodes from last to first, with the local that each reads or replaces."""
    nodes = [node for statement in block.statements for node in statement.walk()]
    replaced = {node.operands[0] for node in nodes if node.op is Op.ASSIGN and not node.name}
    steps = []
    for node in reversed(nodes):
        bit = node.local.bit if node.local else 0
        steps.append((node, 0, bit) if node in replaced and not node.name else (node, bit, 0))
    return steps


def drop_dead_assignments(method: Method, followed: list[Local]) -> None:
    """Drop each assignment to a local that is not read afterwards, but keep any call in it."""
    droppable = {local for local in followed if local.type is not Type.STRUCT}
    is_changed = True
    while is_changed:
        is_changed, after = False, find(method).after
        for block, statement in list(method.statements()):
            for node in statement.walk():
                target = node.operands[0] if node.op is Op.ASSIGN else None
                if target and target.local in droppable and not after[target] & target.local.bit:
                    _drop(block, statement, node)
                    is_changed = True


def _drop(block: Block, statement: Node, assignment: Node) -> None:
    kept = [each for each in assignment.operands[1].walk() if each.op in (Op.ASSIGN, Op.CALL)]
    if assignment is statement and not kept:
        block.statements.remove(statement)
        return
    assignment.become(kept[-1] if kept else empty())
    order(statement)
