"""Hands out the six x87 registers.

A local keeps one register for the whole method, or has none. Its *value* is the weight of its
mentions, less what a register would cost it: a store and a load at each real call that it outlives,
and the same wherever the x87 stack would overflow. Each local that gets a register lowers the
height at which the stack overflows for the locals that it *meets*, by being live at the same node.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cna_math.sync._jit.optimiser import liveness
from cna_math.sync._jit.trees import REAL, Local, Method, Node, Op

_REGISTERS, _STACK = 6, 8
STORE_AND_LOAD = 2


@dataclass(eq=False)
class Claim:
    """A local's case for a register."""

    local: Local
    meets: int = 0
    call_cost: int = 0
    calls: list[Node] = field(default_factory=list)
    pressure: Counter[int] = field(default_factory=Counter)
    """By height, the cost of the nodes that raise the stack to it while the local is live."""


class Award(NamedTuple):
    """How a claim fared. `rivals` is how many locals that it meets had registers by then."""

    claim: Claim
    value: int
    rivals: int
    register: int | None

    @property
    def has_register(self) -> bool:
        """Whether the local stays wide."""
        return self.register is not None


def claims(method: Method, ranked: list[Local]) -> list[Claim]:
    """Return the claim of each float and double, in the order of their ranks."""
    found = [Claim(local) for local in ranked if local.type in REAL]
    at_start, after = liveness.find(method)
    pressures: dict[int, Counter[int]] = defaultdict(Counter, {at_start: Counter()})
    calls = []
    for block, statement in method.statements():
        nodes, cost = statement.walk(), STORE_AND_LOAD * block.weight
        for before, node in zip([nodes[0], *nodes], nodes, strict=False):
            pressure = pressures[after[node]]
            if before.height < node.height < _STACK:
                pressure[node.height] += cost
            if node.op is Op.CALL:
                calls.append((node, cost))
    for claim in found:
        for live, pressure in pressures.items():
            if live & claim.local.bit:
                claim.meets |= live
                claim.pressure.update(pressure)
        for call, cost in calls:
            if after[call] & claim.local.bit:
                claim.call_cost += cost
                claim.calls.append(call)
    return found


def allocate(ranked: list[Claim], nudges: Mapping[Local, int] | None = None) -> dict[Local, Award]:
    """Return what each local gets. `nudges` are added to values, to find the near misses."""
    waiting, awards, nudges = ranked.copy(), {}, nudges or {}
    rivals = dict.fromkeys(ranked, 0)
    barred = [0] * _REGISTERS  # for each register, the locals that meet one of its owners

    def value(claim: Claim) -> int:
        overflow = claim.pressure[_STACK + 1 - rivals[claim]]
        return claim.local.weight - claim.call_cost - overflow + nudges.get(claim.local, 0)

    while waiting:
        # The JIT compares each with the first, not with the best so far, so it takes the last.
        first, chosen = waiting[0], 0
        least = value(first)
        for place, other in enumerate(waiting):
            if value(other) > least or (
                value(other) == least and other.local.count != first.local.count
            ):
                chosen = place
        claim, waiting[chosen] = waiting[chosen], first
        del waiting[0]
        local = claim.local
        free = [register for register in range(_REGISTERS) if not barred[register] & local.bit]
        is_worthy = value(claim) >= 1 and local.count > local.is_parameter
        register = free[0] if is_worthy and free else None
        awards[local] = Award(claim, value(claim), rivals[claim], register)
        if register is not None:
            barred[register] |= claim.meets
            for other in waiting:
                rivals[other] += bool(claim.meets & other.local.bit)
    return awards
