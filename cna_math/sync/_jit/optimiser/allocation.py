"""Hands out the six x87 registers.

A local keeps one register for the whole method, or has none. Its *value* is the weight of its
mentions, less what a register would cost it: a store and a load at each real call that it outlives,
and the same wherever the x87 stack would overflow. Each local that gets a register lowers the
height at which the stack overflows for the locals that it *meets*, by being live at the same node.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from cna_math.sync._jit.optimiser import liveness
from cna_math.sync._jit.optimiser.liveness import Liveness
from cna_math.sync._jit.trees import REAL, Local, Method, Node, Op

_REGISTERS, _STACK = 6, 8
STORE_AND_LOAD = 2


@dataclass(eq=False)
class Claim:
    """A local's case for a register."""

    local: Local
    meets: int = 0
    """The set of locals that it meets."""
    calls: list[Node] = field(default_factory=list)
    """The real calls that it outlives."""
    call_cost: int = 0
    outlives_finally: bool = False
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
    live = liveness.find(method)
    pressures, calls = _costs(method, live)
    handled = [live.into[block] for block in method.blocks if block.follows_finally]
    found = [Claim(local) for local in ranked if local.type in REAL]
    for claim in found:
        bit = claim.local.bit
        for together, pressure in pressures.items():
            if together & bit:
                claim.meets |= together
                claim.pressure.update(pressure)
        claim.calls = [call for call in calls if live.after[call] & bit]
        claim.call_cost = sum(calls[call] for call in claim.calls)
        claim.outlives_finally = any(each & bit for each in handled)
    return found


def _costs(method: Method, live: Liveness) -> tuple[dict[int, Counter[int]], dict[Node, int]]:
    """Return the pressure on each set of locals that are live together, and each call's cost."""
    pressures: dict[int, Counter[int]] = defaultdict(Counter)
    pressures[live.into[method.blocks[0]]] = Counter()
    calls = {}
    for block, statement in method.statements():
        nodes, cost = statement.walk(), STORE_AND_LOAD * block.weight
        # A statement's first node is compared with itself, and so adds nothing.
        for before, node in pairwise([nodes[0], *nodes]):
            pressure = pressures[live.after[node]]
            if before.height < node.height < _STACK:
                pressure[node.height] += cost
            if node.op is Op.CALL:
                calls[node] = cost
    return pressures, calls


def allocate(ranked: list[Claim], nudges: Mapping[Local, int] | None = None) -> dict[Local, Award]:
    """Return what each local gets. `nudges` are added to values, to find the near misses."""
    registers, queue, awards = _Registers(nudges or {}), ranked.copy(), {}
    for position in range(len(queue)):
        # Each is compared with the one at this position, not with the best so far.
        later = range(len(queue) - 1, position, -1)
        last = next((at for at in later if registers.beats(queue[at], queue[position])), position)
        queue[position], queue[last] = queue[last], queue[position]
        awards[queue[position].local] = registers.award(queue[position])
    return awards


class _Registers:
    """The registers, with the locals that have them so far."""

    def __init__(self, nudges: Mapping[Local, int]) -> None:
        self._nudges = nudges
        self._owners = [0] * _REGISTERS
        self._all_owners = 0

    def _rivals(self, claim: Claim) -> int:
        return (claim.meets & self._all_owners).bit_count()

    def _value(self, claim: Claim) -> int:
        """Only the pressure at one height counts, though any above it would overflow too."""
        overflows = claim.pressure.get(_STACK + 1 - self._rivals(claim), 0)
        return claim.local.weight - claim.call_cost - overflows + self._nudges.get(claim.local, 0)

    def beats(self, claim: Claim, other: Claim) -> bool:
        """Whether a claim has a greater value, or an equal value and any other count."""
        lead = self._value(claim) - self._value(other)
        return lead > 0 or (lead == 0 and claim.local.count != other.local.count)

    def award(self, claim: Claim) -> Award:
        """Give a worthy claim the lowest register that no local which it meets has."""
        local, value, rivals = claim.local, self._value(claim), self._rivals(claim)
        fewest_mentions = 2 if local.is_parameter else 1
        is_worthy = value >= 1 and local.count >= fewest_mentions and not claim.outlives_finally
        free = [
            register for register, owners in enumerate(self._owners) if not owners & claim.meets
        ]
        if not (is_worthy and free):
            return Award(claim, value, rivals, None)
        self._owners[free[0]] |= local.bit
        self._all_owners |= local.bit
        return Award(claim, value, rivals, free[0])
