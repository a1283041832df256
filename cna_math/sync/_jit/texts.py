"""Sorts the bodies of each routine into texts: two share one if they round alike throughout."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping

from cna_math.sync._jit.roundings import Roundings
from cna_math.sync._jit.trees import Body
from cna_math.sync._program.model import Expression, Routine
from cna_math.sync._program.probes import Place


class Texts:
    """`main` has a body for the text that each routine has in the port.

    That is the text of its busiest calls, unless it is also called in ways that cannot be sent to
    another text. `calls` has the calls of the port's routines that each routine makes.
    """

    def __init__(
        self,
        roundings: Mapping[Body, Roundings],
        calls: Mapping[Routine, list[Expression]],
        runs: Counter[Place],
    ) -> None:
        self._calls = calls
        self._roots = {body.routine: body for body in roundings if body.caller is None}
        bodies: dict[Routine, list[Body]] = defaultdict(list)
        for body in roundings:
            bodies[body.routine].append(body)
        self.main = {routine: own[0] for routine, own in bodies.items()}
        several = [body for own in bodies.values() if own[1:] for body in own]
        self._like = {body: body for body in roundings}
        self._sort(several, {body: (body.routine, roundings[body].key) for body in several})
        busy = Counter[Body]()
        for body in roundings if several else ():
            for call, callee in self._callees(body).items():
                busy[callee] += runs[call.statement.place]
        for routine in {body.routine for body in several}:
            fixed = self._roots.get(routine) if routine.is_virtual else None
            texts = [self._like[each] for each in ([fixed] if fixed else bodies[routine])]
            self.main[routine] = max(texts, key=busy.__getitem__)

    def _sort(self, bodies: list[Body], keys: Mapping[Body, Hashable]) -> None:
        """Bodies that round alike differ all the same if a call in them needs different texts."""
        count = -1
        while count < (count := len(set(keys.values()))):
            first: dict[Hashable, Body] = {}
            self._like |= {body: first.setdefault(keys[body], body) for body in bodies}
            keys = {body: (self._like[body], *self._callees(body).values()) for body in bodies}

    def _callees(self, body: Body) -> dict[Expression, Body]:
        found = {
            call: body.inlined.get(call) or self._roots.get(call.callees[0])
            for call in self._calls[body.routine]
        }
        return {call: self._like[callee] for call, callee in found.items() if callee}

    def others(self, body: Body) -> dict[Expression, Body]:
        """Return a body's calls that need another text than the main one, with a body for that."""
        callees = self._callees(body).items()
        return {call: each for call, each in callees if each is not self.main[each.routine]}
