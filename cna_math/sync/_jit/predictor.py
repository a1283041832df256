"""Applies all the rules to a program."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from cna_math.sync._jit import certain, doubles
from cna_math.sync._jit.budget import BUDGET, Body, Method
from cna_math.sync._jit.build import Build
from cna_math.sync._jit.doubles import Doubles
from cna_math.sync._jit.inlining import Candidate
from cna_math.sync._jit.outline import Outline
from cna_math.sync._jit.registers import Registers
from cna_math.sync._jit.roundings import Roundings, Variant
from cna_math.sync._jit.rules import Budget, Reason
from cna_math.sync._jit.switches import Kind, Setting, Subject, Switch
from cna_math.sync._program.model import Expression, Form, Program, Routine, Statement, Variable
from cna_math.sync._program.probes import Place

_COMPILING = (Kind.SLOTS, Kind.LIMIT, Kind.INLINING, Kind.STORAGE)


@dataclass(frozen=True)
class Prediction:
    """How a program computes under one setting."""

    roundings: Roundings
    doubles: Doubles
    casts: dict[Expression, int]
    """The port's own roundings that stand."""
    methods: dict[Routine, Routine]
    """For each routine, the method in which it is compiled."""
    variants: dict[Expression, Variant] = field(default_factory=dict)
    """The calls that need another text of their routine than the one that `roundings` gives."""

    def differs_only_in_roundings(self, other: "Prediction") -> bool:
        """Whether another has the same doubles and casts."""
        return self.doubles is other.doubles and self.casts == other.casts

    @cached_property
    def key(self) -> object:
        """What is equal for two predictions that round alike."""
        found = self.roundings
        in_place = [(statement, frozenset(each)) for statement, each in found.in_place.items()]
        parts = found.components.items(), found.reciprocals, in_place, self.doubles.expressions
        return tuple(map(frozenset, (*parts, self.casts)))


def is_scalar_division(call: Expression) -> bool:
    """Whether a member's call is `v / s`, which XNA does by a reciprocal."""
    return call.form is Form.MEMBER and call.operator == "/" and not call.operands[1].is_vector


def _round_calls(body: Body, types: Doubles, found: Roundings) -> None:
    for each in body.in_memory:
        if isinstance(each, Expression):
            found.round(each)
    for call, _, waiting in body.outline.calls:
        for value in (waiting or ()) if body.real_calls(call) else ():
            found.round(value, 0 if value in types.expressions else -1)
        if call.form not in (Form.MEMBER, Form.CALL):
            continue
        if call in body.real or (call.overload and not call.overload.takes_wide):
            for operand in call.operands:
                found.round(operand, 0 if operand.destination in types.variables else -1)
            found.round(call, -1 if call.is_vector else 0)
        elif is_scalar_division(call) and call.operands[1].constant:
            found.reciprocals.add(call)


class Predictor:
    """`runs` counts how often each statement ran, and `traced` holds a trace's double fields."""

    def __init__(
        self, program: Program, runs: Counter[Place], traced: Collection[Variable], build: Build
    ) -> None:
        self.program, self._traced, self.build = program, traced, build
        self.candidates = {routine: Candidate(routine) for routine in program.routines}
        self._outlines = {each: Outline(each, self.candidates) for each in program.routines}
        # A routine has one text, so it is marked as it is compiled at its busiest call.
        self._busiest = {
            max(calls, key=lambda call: runs[call.statement.place])
            for routine in program.routines
            if (calls := [each for each in routine.calls if not each.statement.routine.is_module])
        }
        self.within = {routine: self._subjects(routine) for routine in program.routines}
        self._order = sorted(program.routines, key=lambda routine: -len(self.within[routine]))
        self._casts = {each: each.cast for each in program.expressions if each.cast}
        self._typed: dict[frozenset[Subject], tuple[Doubles, Roundings]] = {}
        self._compiled: dict[object, tuple[Roundings, list[Routine]]] = {}

    def _subjects(self, root: Routine) -> set[Subject]:
        """Return all that a switch can concern in a routine, or in what it may inline."""
        found: set[Subject] = set()
        pending = [root]
        while pending:
            if (routine := pending.pop()) not in found:
                calls = [event.expression for event in self._outlines[routine].calls]
                found |= {routine, *calls, *routine.variables.values()}
                callees = [call.callees[0] for call in calls if call.callees]
                pending += [each for each in callees if self.candidates[each].is_possible]
        return found

    def _bodies(self, body: Body) -> Iterator[Body]:
        yield body
        for call, inlined in body.inlined.items():
            if call in self._busiest:
                yield from self._bodies(inlined)

    def method(self, routine: Routine, setting: Setting) -> Method:
        """Compile a routine as a method of its own."""
        return Method(routine, self._outlines, self.candidates, setting)

    def _compile(
        self, routine: Routine, setting: Setting, types: Doubles
    ) -> tuple[Roundings, list[Routine]]:
        found, storage = Roundings(), setting.of(Kind.STORAGE)
        bodies = list(self._bodies(self.method(routine, setting).body))
        for body in bodies:
            _round_calls(body, types, found)
            Registers(body, types.variables, storage, found)
        return found, [body.routine for body in bodies]

    def predict(self, setting: Setting) -> Prediction:
        """Return where the program rounds."""
        flipped = frozenset(setting.of(Kind.DOUBLE))
        if flipped not in self._typed:
            types = doubles.find(self.program, self._traced, flipped)
            self._typed[flipped] = types, certain.find(self.program, types)
        types, always = self._typed[flipped]
        found, methods = Roundings(), dict[Routine, Routine]()
        found.update(always)
        compiling = [switch for switch in setting if switch.kind in _COMPILING]
        for routine in self._order:
            if routine in methods:
                continue
            own = Setting(each for each in compiling if each.subject in self.within[routine])
            if (key := (routine, own, flipped)) not in self._compiled:
                self._compiled[key] = self._compile(routine, own, types)
            roundings, routines = self._compiled[key]
            found.update(roundings)
            methods |= dict.fromkeys(routines, routine)
        for kind, subject, value in setting:
            if kind is Kind.ROUNDING and isinstance(subject, Expression):
                found.components[subject] ^= value
            elif kind is Kind.RECIPROCAL and isinstance(subject, Expression):
                found.reciprocals ^= {subject}
        dropped = setting.of(Kind.CAST)
        casts = {each: cast for each, cast in self._casts.items() if each not in dropped}
        return Prediction(found, types, casts, methods)

    def miscounts(self, kind: Kind, method: Routine, setting: Setting) -> list[Switch]:
        """Return the least `SLOTS` or `LIMIT` switch for each way that a method can come out."""
        outcomes: dict[object, Switch] = {}
        for size in range(1, 2 * BUDGET):
            for switch in Switch(kind, method, size), Switch(kind, method, -size):
                outcomes.setdefault(self.method(method, setting.plus(switch)).body.outcome, switch)
        return list(outcomes.values())

    def inlinings(self, method: Routine) -> list[Switch]:
        """Return the `INLINING` switches that bear on a method."""
        found = []
        calls = [each for each in self.program.expressions if each in self.within[method]]
        for call in [*calls, *method.calls]:
            if call.overload and call.overload.takes_wide:
                found.append(Switch(Kind.INLINING, call))
            elif call.callees and self.candidates[call.callees[0]].is_possible:
                found += [Switch(Kind.INLINING, call.callees[0]), Switch(Kind.INLINING, call)]
        return found

    def is_inlined(self, call: Expression, setting: Setting) -> bool:
        """Return whether a call is inlined."""
        method = self.predict(setting).methods[call.statement.routine]
        return all(
            call not in body.real for body in self._bodies(self.method(method, setting).body)
        )

    def near_misses(self, method: Routine, setting: Setting) -> list[tuple[Switch, ...]]:
        """Return other likely ways to hand out a method's registers, the likeliest first."""
        return []

    def reasons(self, statement: Statement, setting: Setting) -> list[Reason]:
        """Return the rules that decide where a statement rounds."""
        return []

    def budget(self, method: Routine, setting: Setting) -> Budget:
        """Return a method's slots and cut."""
        return Budget(len(self.method(method, setting)._slots), None)
