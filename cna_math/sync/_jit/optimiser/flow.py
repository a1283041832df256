"""Follows facts through a method's blocks, and weighs those by how often they should run."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, TypeVar

from cna_math.sync._jit.trees import Block, Local, Method, Type

UNIT = 100
"""The weight of a block that always runs."""
_LOOP = 8
_Fact = TypeVar("_Fact", bound=Hashable)


class Loop(NamedTuple):
    """`before` takes what is hoisted, and the last of `blocks` goes back to the first."""

    before: Block
    blocks: list[Block]


def loops(method: Method) -> Iterator[Loop]:
    """Yield the loops, outer before inner."""
    places = {block: place for place, block in enumerate(method.blocks)}
    ends = {
        places[first]: place
        for block, place in places.items()
        for first in block.successors
        if places[first] <= place
    }
    for start, end in sorted(ends.items()):
        yield Loop(method.blocks[start - 1], method.blocks[start : end + 1])


def on_every_path(
    method: Method, step: Callable[[Block, set[_Fact]], set[_Fact]]
) -> dict[Block, frozenset[_Fact]]:
    """Return the facts that hold on entering each block. `step` takes facts through one."""
    into = {method.blocks[0]: frozenset[_Fact]()}
    pending = method.blocks[:1]
    while pending:
        block = pending.pop(0)
        facts = frozenset(step(block, set(into[block]))) if block.successors else frozenset()
        for after in block.successors + block.skips:
            common = facts & into.get(after, facts)
            if into.get(after) != common:
                into[after] = common
                if after not in pending:
                    pending.append(after)
    return into


def _passing(block: Block, passed: set[Block]) -> set[Block]:
    return passed | {block}


def weigh(method: Method) -> None:
    """Halve a block that the method can avoid, and raise one for each loop around it."""
    dominators = on_every_path(method, _passing)
    last = method.blocks[-1]
    for block in method.blocks:
        if block is not last and block not in dominators[last]:
            block.weight //= 2
    for before, blocks in loops(method):
        before.weight = method.blocks[method.blocks.index(before) - 1].weight
        turning = {blocks[-1]}
        for block in reversed(blocks):
            if block in turning or not turning.isdisjoint(block.successors):
                turning.add(block)
        for inner in (each.blocks for each in loops(method) if each.blocks[0] in turning):
            turning.update(each for each in inner if not turning.isdisjoint(each.successors))
        for block in turning & set(blocks):
            is_certain = block is blocks[-1] or block in dominators[blocks[-1]]
            block.weight *= _LOOP if is_certain else _LOOP // 2


def in_registers(method: Method) -> list[Local]:
    """Return the parameters that arrive in registers: the first two objects or integers."""
    parameters = [each for each in method.locals if each.is_parameter]
    return [each for each in parameters if each.type in (Type.OBJECT, Type.INTEGER)][:2]


def count_mentions(method: Method) -> None:
    """Give each local its number of mentions, and their weight."""
    for local in method.locals:
        local.count = local.weight = 0
    for block, statement in method.statements():
        for node in statement.walk():
            if node.local:
                node.local.count += 1
                node.local.weight += block.weight * (2 if node.local.is_holder else 1)
    for local in in_registers(method):
        if local.count:
            local.count += 2
            local.weight += 2 * UNIT
