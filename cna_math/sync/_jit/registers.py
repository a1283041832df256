"""Decides where a compiled body's locals and parameters are rounded."""

from collections import defaultdict
from collections.abc import Mapping

from cna_math.sync._jit.budget import Body
from cna_math.sync._jit.roundings import Roundings
from cna_math.sync._jit.switches import Storage, Subject
from cna_math.sync._program import flow
from cna_math.sync._program.model import COMPONENTS, Expression, Form, Role, Statement, Variable

# Keeping a local in a register costs a store and a load at each call that it outlives.
_COST_OF_A_CALL = 2


class Registers:
    """The float and vector variables of one body."""

    def __init__(
        self, body: Body, doubles: set[Variable], storage: Mapping[Subject, int], found: Roundings
    ) -> None:
        self._body, self._found = body, found
        self._variables = [
            each
            for each in body.routine.variables.values()
            if each not in doubles and any(use.lanes for use in each.uses)
        ]
        self._calls = self._outlived_calls()
        in_place = set()
        for variable in self._variables:
            chosen = storage.get(variable)
            in_memory = self._in_memory(variable) if chosen is None else max(chosen, 0)
            if in_memory:
                self._round_always(variable, in_memory)
            if self._calls[variable] and chosen != Storage.WIDE:
                in_place.add(variable)
        if in_place:
            self._round_at_calls(in_place)

    def _outlived_calls(self) -> dict[Variable, dict[Expression, float]]:
        """Return the real calls across which each variable is live, with their weights."""
        calls: dict[Variable, dict[Expression, float]] = defaultdict(dict)
        outline = self._body.outline
        for statement, events in outline.events.items():
            live = outline.live_after[statement] - flow.replaced(statement)
            for expression, weight, waiting in reversed(events):
                if waiting is None and expression.variable:
                    live.add(expression.variable)
                elif count := self._body.real_calls(expression):
                    for variable in live:
                        calls[variable][expression] = weight * count
        return calls

    def _own_definitions(self, variable: Variable) -> list[Expression]:
        routine = self._body.routine
        return [each for each in variable.definitions if each.statement.routine is routine]

    def _in_memory(self, variable: Variable) -> int:
        """Return the components that have no register, so that every assignment rounds them."""
        body, definitions = self._body, self._own_definitions(variable)
        values = [each.operands[0] if each.form is Form.COPY else each for each in definitions]
        is_filled = any(each.is_vector and each in body.real for each in values)
        if variable.is_addressed or variable in body.in_memory or is_filled:
            return -1
        mentions = [sum(each.statement.weight for each in definitions)] * len(COMPONENTS)
        if variable.role is Role.PARAMETER:
            mentions = [count + 1 for count in mentions]
        for use in variable.uses:
            call = use.parent
            if call in body.real and call and call.passing[call.operands.index(use)]:
                return -1
            if call and call.form is Form.ARITHMETIC and call.destination is variable:
                continue  # `a += b` mentions `a` once
            only = call.operator if call and call.form is Form.COMPONENT else COMPONENTS
            for place, letter in enumerate(COMPONENTS):
                mentions[place] += body.outline.weights.get(use, 0) * (letter in only)
        cost = _COST_OF_A_CALL * sum(self._calls[variable].values())
        return sum(1 << place for place, count in enumerate(mentions) if count <= cost)

    def _round_always(self, variable: Variable, components: int) -> None:
        own = self._own_definitions(variable)
        for value in own:
            self._found.round(value, -1 if value.is_part and components == -1 else components)
        for use in variable.uses:
            if any(source not in own for source in use.sources):
                self._found.round(use, components)

    def _round_at_calls(self, variables: set[Variable]) -> None:
        """Round a read that surely follows a call. Else round in place, if some read may."""
        surely, maybe, first_calls = self._follow_calls(variables)
        for variable in variables:
            after = [use for use in variable.uses if use in surely]
            if any(use in maybe and use not in surely for use in variable.uses):
                statements = first_calls[variable]
                for statement in statements:
                    lanes = max(use.lanes for use in variable.uses)
                    self._found.in_place.setdefault(statement, {})[variable] = lanes
                after = [use for use in after if use.statement in statements]
            elif len(after) == len(variable.uses):
                self._round_always(variable, -1)
                continue
            for use in after:
                self._found.round(use)

    def _follow_calls(
        self, variables: set[Variable]
    ) -> tuple[set[Expression], set[Expression], dict[Variable, set[Statement]]]:
        statements = self._body.routine.statements
        states = dict.fromkeys(statements, (variables, set[Variable]()))
        changed = True
        while changed:
            changed = False
            surely: set[Expression] = set()
            maybe: set[Expression] = set()
            first_calls: dict[Variable, set[Statement]] = defaultdict(set)
            for statement in statements:
                before = [states[each] for each in statement.predecessors]
                before += [(set(), set())] * (statement is statements[0])
                sure = variables.intersection(*(state[0] for state in before))
                possible = set[Variable]().union(*(state[1] for state in before))
                for expression, _, waiting in self._body.outline.events[statement]:
                    if waiting is None:
                        surely |= {expression} if expression.variable in sure else set()
                        maybe |= {expression} if expression.variable in possible else set()
                        continue
                    for variable in variables - sure:
                        if expression in self._calls[variable]:
                            first_calls[variable].add(statement)
                            sure.add(variable)
                            possible.add(variable)
                gone = flow.replaced(statement)
                state = sure - gone, possible - gone
                changed |= state != states[statement]
                states[statement] = state
        return surely, maybe, first_calls
