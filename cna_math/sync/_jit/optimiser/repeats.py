"""Computes a repeated expression once, where the JIT thinks that a new local is worth it.

An occurrence is a *reuse* if its value is ready on every path to it, and otherwise a *definition*.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from cna_math.sync._jit.optimiser import flow
from cna_math.sync._jit.optimiser.copies import targets_of
from cna_math.sync._jit.optimiser.flow import UNIT
from cna_math.sync._jit.optimiser.ordering import order
from cna_math.sync._jit.optimiser.simplifying import key, simplify
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import REAL, Block, Local, Method, Node, Op, Type, assign, read

_COSTS = {Op.FIELD: 3, Op.CAST: 6, Op.FUNCTION: 1}
_LARGE_FRAME = 160


class _Occurrence(NamedTuple):
    node: Node
    block: Block
    statement: Node
    position: int


@dataclass(eq=False)
class _Group:
    """The subtrees that are the same."""

    occurrences: list[_Occurrence]
    locals: set[Local]
    reads_memory: bool
    is_far: bool = False
    definitions: set[Node] = field(default_factory=set)
    reuses: set[Node] = field(default_factory=set)

    def weight(self, nodes: set[Node]) -> int:
        return sum(each.block.weight for each in self.occurrences if each.node in nodes)


def _cost(node: Node) -> int:
    if node.local:
        return 1 if node.type not in REAL and node.local.weight >= 3 * UNIT else 3
    if node.op is Op.CONSTANT:
        return 1
    own = 36 if node.op is Op.ARITHMETIC and node.name == "/" else _COSTS.get(node.op, 5)
    return own + sum(map(_cost, node.operands))


def _in_memory(node: Node) -> bool:
    """Whether a store to any field, or a call, could change what a node reads."""
    return node.op is Op.FIELD or bool(node.local and node.local.is_exposed)


def _groups(method: Method) -> dict[Node, _Group]:
    """Return the group of each real subtree that has a twin."""
    found: dict[Hashable, list[_Occurrence]] = defaultdict(list)
    numbers: dict[Hashable, int] = {}
    position = 0
    for block, statement in method.statements():
        nodes = statement.walk()
        targets, keys = targets_of(nodes), dict[Node, int]()
        for node in nodes:
            position += 1
            node.had_field |= node.op is Op.FIELD or any(each.had_field for each in node.operands)
            own = node if node.op is Op.ASSIGN else key(node, [keys[e] for e in node.operands])
            keys[node] = numbers.setdefault(own, len(numbers))
            if node.type in REAL and (node.operands or node.op is Op.FIELD) and node not in targets:
                found[keys[node]].append(_Occurrence(node, block, statement, position))
    groups: dict[Node, _Group] = {}
    for occurrences in (each for each in found.values() if len(each) > 1):
        nodes = occurrences[0].node.walk()
        group = _Group(
            occurrences, {n.local for n in nodes if n.local}, any(map(_in_memory, nodes))
        )
        groups |= {each.node: group for each in occurrences}
    return groups


def _find_reuses(method: Method, groups: dict[Node, _Group]) -> None:
    """Sort the occurrences. A group is far if a call, or a whole block, comes before a reuse."""
    called: set[_Group] = set()

    def step(block: Block, ready: set[_Group], is_final: bool = False) -> set[_Group]:
        for node in (each for statement in block.statements for each in statement.walk()):
            if group := groups.get(node):
                if is_final and group in ready:
                    group.reuses.add(node)
                    group.is_far |= group in called
                elif is_final:
                    group.definitions.add(node)
                    called.discard(group)
                ready.add(group)
            if node.op is Op.CALL or (node.op is Op.ASSIGN and _in_memory(node.operands[0])):
                ready = {each for each in ready if not each.reads_memory}
                called.update(ready if is_final and node.op is Op.CALL else ())
            elif node.op is Op.ASSIGN:
                ready = {each for each in ready if node.operands[0].local not in each.locals}
        return ready

    into = flow.on_every_path(method, step)
    for block in method.blocks:
        step(block, set(into[block]), is_final=True)
    unused = {loop.before for loop in flow.loops(method) if not loop.before.statements}
    places = {b: place for place, b in enumerate(b for b in method.blocks if b not in unused)}
    for group in set(groups.values()):
        defined = 0
        for node, block, _, _ in group.occurrences:
            defined = places[block] if node in group.definitions else defined
            group.is_far |= places[block] - defined > 1


class _Prices:
    """What a definition and a reuse cost once a value has a local, which may lack a register."""

    def __init__(self, method: Method) -> None:
        others = [each.weight for each in method.locals if each.type not in REAL and each.count]
        others = sorted(others, reverse=True) + [0] * 6
        self._high, self._middle = max(others[2] + 1, 3 * UNIT), max(others[5], 3 * UNIT // 2)
        frame = sum(8 if each.type is Type.DOUBLE else 4 for each in method.locals)
        self._is_large = frame > _LARGE_FRAME

    def of(self, definitions: int, reuses: int, is_far: bool) -> int:
        mentions = 2 * definitions + reuses
        if mentions >= self._high:
            definition, reuse, extra = 1, 1, 0
        elif not is_far:
            definition, reuse, extra = (1 if mentions >= self._middle else 2), 1, 0
        else:
            definition, reuse, extra = (2, 2, 2) if mentions >= self._middle else (3, 3, 4)
        reaching = definitions + reuses if self._is_large else 0  # each takes a longer offset
        return extra + definitions * definition + reuses * reuse + reaching


def share(method: Method) -> None:
    """Give a local to each group of repeats that is worth one, the costliest first."""
    flow.count_mentions(method)
    if not (groups := _groups(method)):
        return
    _find_reuses(method, groups)
    costs = {group: _cost(group.occurrences[0].node) for group in groups.values()}
    prices, changed = _Prices(method), dict[Node, None]()

    def precedence(group: _Group) -> tuple[int, ...]:
        weights = -group.weight(group.definitions), group.weight(group.reuses)
        return -costs[group], *weights, group.occurrences[1].position

    for group in sorted(costs, key=precedence):
        definitions, reuses = group.weight(group.definitions), group.weight(group.reuses)
        saving = reuses * costs[group] - prices.of(definitions, reuses, group.is_far)
        if definitions and reuses and saving >= 0:
            changed |= dict.fromkeys(_replace(method, group, groups))
    for statement in changed:
        simplify(statement)
        order(statement)


def _replace(method: Method, group: _Group, groups: dict[Node, _Group]) -> list[Node]:
    """Make a group's occurrences use a new local, and return the statements that change."""
    first = group.occurrences[0].node
    local = method.add(Local(first.type, Rule.SHARED_SUBEXPRESSION, is_holder=not group.is_far))
    computed, changed = first, []
    for node, _, statement, _ in group.occurrences:
        if node in group.definitions:
            computed = node.become(Node(Op.SEQUENCE, local.type))
            node.operands = [assign(read(local), computed), read(local, computed.origins)]
            node.had_field = computed.had_field
        elif node in group.reuses:
            *inner, _ = node.walk()
            for each in inner:
                if each in groups:
                    groups[each].reuses.discard(each)
            _inherit(computed, inner)
            node.become(read(local, node.origins))
        else:
            continue
        changed.append(statement)
    return changed


def _inherit(computed: Node, vanished: list[Node]) -> None:
    """The port computes a reuse again, so its reads must round as those of the definition do."""
    reads = {node.local: node for node in computed.walk() if node.local}
    for node in vanished:
        if node.local in reads:
            reads[node.local].origins += node.origins
