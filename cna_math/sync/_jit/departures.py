"""The switches that are worth a search's while, because they change what the model does."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from cna_math.sync._jit.budget import BUDGET, past_the_cut
from cna_math.sync._jit.compiled import Compiled
from cna_math.sync._jit.importer.inliner import Inliner
from cna_math.sync._jit.inlining import Candidate
from cna_math.sync._jit.optimiser.allocation import Award, allocate
from cna_math.sync._jit.optimiser.flow import UNIT
from cna_math.sync._jit.switches import Kind, Setting, Storage, Switch
from cna_math.sync._jit.trees import Local, Type
from cna_math.sync._program.model import Expression, Routine, Variable

_MISCOUNTS = [sign * size for size in range(1, 2 * BUDGET) for sign in (1, -1)]
_NUDGES = [sign * size * UNIT for size in (1, 2, 4, 8, 32) for sign in (-1, 1)]


def miscounts(
    kind: Kind, method: Routine, others: Setting, imported: Callable[[Setting], Inliner]
) -> list[Switch]:
    """Return the least switch of a kind for each way that the method can come out."""
    usual = imported(others)
    shift = sum(value for each, _, value in others if each in (Kind.SLOTS, Kind.LIMIT))
    known = [usual]
    outcomes: dict[object, Switch] = {}
    for size in [0, *_MISCOUNTS] if any(each.layout for each in usual.method.locals) else ():
        switch, limit = Switch(kind, method, size), BUDGET - shift - size
        inliner = next((each for each in known if each.serves(limit)), None)
        if inliner is None:
            known.append(inliner := imported(others.plus(switch)))
        left = past_the_cut(inliner.method, others.plus(switch).of(Kind.SLOTS).get(method, 0))
        outcomes.setdefault((inliner, len(left)), switch._replace(value=size))
    return [each for each in outcomes.values() if each.value]


def inlinings(calls: list[Expression], candidates: Mapping[Routine, Candidate]) -> list[Switch]:
    """Return a switch for each call that could go either way, and for each routine so called."""
    found = []
    for call in calls:
        if call.overload and call.overload.takes_wide:
            found.append(Switch(Kind.INLINING, call))
        elif call.callees and candidates[call.callees[0]].is_possible:
            found += [Switch(Kind.INLINING, call.callees[0]), Switch(Kind.INLINING, call)]
    return found


def _allocations(compiled: Compiled) -> Iterator[dict[Local, Award]]:
    """Yield what the allocation gives if one count is a little wrong, and then more so."""
    claims = compiled.claims
    for nudge in _NUDGES:
        for claim in claims:
            yield allocate(claims, {claim.local: nudge})
        if nudge == UNIT:
            for place in range(1, len(claims)):  # two neighbours may be ranked the other way
                yield allocate(
                    [*claims[: place - 1], claims[place], claims[place - 1], *claims[place + 1 :]]
                )
            for place, claim in enumerate(claims):
                counted = replace(claim, local=replace(claim.local, count=claim.local.count + 1))
                awards = allocate([*claims[:place], counted, *claims[place + 1 :]])
                yield awards | {claim.local: awards.pop(counted.local)}


def near_misses(compiled: Compiled) -> list[tuple[Switch, ...]]:
    """Return the switches for each other allocation. One slip can move several registers."""
    usual = {local for local, award in compiled.awards.items() if award.has_register}
    wide = {read.local for read in compiled.reads if read.local.type is Type.FLOAT}
    if not wide or all(_is_settled(award) for award in compiled.awards.values()):
        return []
    found: dict[frozenset[Local], None] = {}
    for awards in _allocations(compiled):
        changed = usual ^ {local for local, award in awards.items() if award.has_register}
        found[frozenset(changed & wide)] = None
    moves = (_switches(compiled, usual, changed) for changed in found)
    return list(dict.fromkeys(filter(None, moves)))


def _is_settled(award: Award) -> bool:
    return award.claim.meets.bit_count() < 4 and not award.claim.calls


def _switches(
    compiled: Compiled, usual: set[Local], changed: frozenset[Local]
) -> tuple[Switch, ...]:
    """A variable gets another storage, and a value in one of the JIT's own slots a rounding."""
    registers, switches = usual ^ changed, []
    for variable in dict.fromkeys(each.holds for each in compiled.method.locals if each in changed):
        own = [e for e in compiled.awards if e.holds is variable and e.count]
        if isinstance(variable, Variable):
            in_memory = sum({each.mask for each in own if each not in registers})
            switches.append(Switch(Kind.STORAGE, variable, in_memory or Storage.IN_PLACE))
    masks: dict[Expression, int] = defaultdict(int)
    for (_, expression, components), local, *_ in compiled.reads:
        if local in changed and not isinstance(local.holds, Variable):
            masks[expression] |= components & expression.lanes
    switches += [Switch(Kind.ROUNDING, each, mask) for each, mask in masks.items() if mask]
    return tuple(switches)
