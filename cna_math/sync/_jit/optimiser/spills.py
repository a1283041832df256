"""Finds the operands that have to leave the x87 stack while they wait.

One that is a double is stored as a double, and comes back as it was. A float is rounded.
"""

from collections.abc import Mapping

from cna_math.sync._jit.optimiser import liveness
from cna_math.sync._jit.optimiser.allocation import Award
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import REAL, Local, Method, Node, Op, Type

_STACK, _SCRATCH = 8, 2
_BINARY = (Op.ARITHMETIC, Op.COMPARISON)
_IN_PLACE = (Op.LOCAL, Op.FIELD, Op.CONSTANT)  # an instruction can take these where they are


def _round(method: Method, operand: Node, rule: Rule) -> None:
    if operand.type is Type.FLOAT:
        method.round(operand.operands[1] if operand.op is Op.SEQUENCE else operand, rule)


def round_at_calls(method: Method) -> None:
    """A real call empties the stack."""
    for _, statement in method.statements():
        for node in statement.walk() if statement.has(Op.CALL) else ():
            if node.op in _BINARY and node.in_order[1].has(Op.CALL):
                _round(method, node.in_order[0], Rule.WAITING_RESULT)


def round_at_overflows(method: Method, awards: Mapping[Local, Award]) -> None:
    """When all eight places are taken, the waiting operand in the lowest has to make room."""
    places = {
        local: _SCRATCH + award.register
        for local, award in awards.items()
        if award.register is not None
    }
    after = liveness.find(method).after if len(set(places.values())) > _SCRATCH else {}
    waiting: dict[int, Node] = {}

    def load(node: Node) -> int:
        if node.local in places and node.local and not after[node] & node.local.bit:
            return places[node.local]  # its last read takes over its register
        taken = {place for local, place in places.items() if after[node] & local.bit}
        free = [place for place in range(_STACK) if place not in taken and place not in waiting]
        if not free:
            free = [min(waiting)]
            _round(method, waiting.pop(free[0]), Rule.LIVE_FLOATS)
        return free[0]

    def evaluate(node: Node) -> int:
        """Return the place that a node's value takes."""
        if node.op in _IN_PLACE:
            return load(node) if node.type in REAL else 0
        if node.op not in _BINARY or node.operands[0].type not in REAL:
            values = node.operands[1:] if node.op is Op.ASSIGN else node.operands
            return [0, *map(evaluate, values)][-1]
        first, second = node.in_order
        if second.op in _IN_PLACE:
            return evaluate(first)
        waiting[place := evaluate(first)] = first
        other = evaluate(second)
        return place if waiting.get(place) is first and waiting.pop(place) else other

    for _, statement in method.statements() if after else ():
        evaluate(statement)
