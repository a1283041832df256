"""Applies all the rules to a program."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

from cna_math.sync._jit import certain, departures, doubles
from cna_math.sync._jit.budget import BUDGET
from cna_math.sync._jit.build import Build
from cna_math.sync._jit.compiled import Compiled
from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.csharp.structure import Structure
from cna_math.sync._jit.doubles import Doubles
from cna_math.sync._jit.importer.inliner import Inliner
from cna_math.sync._jit.importer.stack import Context
from cna_math.sync._jit.inlining import Candidate
from cna_math.sync._jit.readback import Readback
from cna_math.sync._jit.reasons import slots, statements
from cna_math.sync._jit.roundings import Roundings, Variant
from cna_math.sync._jit.rules import Budget, Reason
from cna_math.sync._jit.switches import Kind, Setting, Subject, Switch
from cna_math.sync._jit.texts import Texts
from cna_math.sync._jit.trees import Body
from cna_math.sync._program.model import Expression, Form, Program, Routine, Statement, Variable
from cna_math.sync._program.probes import Place

_COMPILING = (Kind.SLOTS, Kind.LIMIT, Kind.INLINING, Kind.DOUBLE, Kind.CAST)
_REMEMBERED = 1024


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
        variants, pending = {}, list(self.variants.items())
        while pending:
            if (pair := pending.pop()) not in variants:
                variants[pair] = pair[0], pair[1].roundings.key
                pending += pair[1].variants.items()
        parts = self.doubles.expressions, self.casts, variants.values()
        return self.roundings.key, *map(frozenset, parts)


def is_scalar_division(call: Expression) -> bool:
    """Whether a member's call is `v / s`, which XNA does by a reciprocal."""
    return call.form is Form.MEMBER and call.operator == "/" and not call.operands[1].is_vector


class Predictor:
    """`runs` counts how often each statement ran, and `traced` holds a trace's double fields.

    A search asks for thousands of settings, so each method is compiled once for the switches that
    bear on its trees, and read back once for those that bear on its variables.
    """

    def __init__(
        self, program: Program, runs: Counter[Place], traced: Collection[Variable], build: Build
    ) -> None:
        self.program, self._runs, self._traced, self.build = program, runs, traced, build
        lists = shapes.lists(program)
        self._structures = {routine: Structure(routine, lists) for routine in program.routines}
        self._casts = {each: each.cast for each in program.expressions if each.cast}
        self._calls: dict[Routine, list[Expression]] = defaultdict(list)
        for call in (each for each in program.expressions if each.callees):
            self._calls[call.statement.routine].append(call)
        self._context = cache(self._make_context)
        self._certain = cache(lambda types: certain.find(program, self._context(types).doubles))
        self._retyped = cache(self._find_retyped)
        self._within = cache(self._find_subjects)
        self._compile = lru_cache(_REMEMBERED)(self._compile_anew)
        self._read_back = lru_cache(4 * _REMEMBERED)(self._read_back_anew)
        self._texts = lru_cache(_REMEMBERED // 16)(self._find_texts)
        self._miscounts = cache(self._find_miscounts)

    def _make_context(self, types: Setting) -> Context:
        found = doubles.find(self.program, self._traced, types.of(Kind.DOUBLE))
        compiler, structures = self.build.compiler, self._structures.items()
        return Context(self.build, found, {r: Candidate(s, compiler, found) for r, s in structures})

    def _find_retyped(self, types: Setting) -> set[Routine]:
        """Return the routines whose trees can change with some `DOUBLE` switches."""
        usual, found = self._context(Setting()).doubles, self._context(types).doubles
        variables, values = usual.variables ^ found.variables, usual.expressions ^ found.expressions
        values |= {value for variable in variables for value in variable.definitions}
        routines = {value.statement.routine for value in values}
        routines |= {r for r in self.program.routines if not variables.isdisjoint(r.parameters)}
        return routines | {call.statement.routine for each in routines for call in each.calls}

    def _find_subjects(self, root: Routine) -> set[Subject]:
        """Return all that a switch can concern in a routine, or in what it may inline."""
        candidates = self._context(Setting()).candidates
        found: set[Subject] = set()
        pending = [root]
        while pending:
            if (routine := pending.pop()) not in found:
                found |= {routine, *routine.variables.values(), *routine.results}
                found.update(each for statement in routine.statements for each in statement.walk())
                callees = [call.callees[0] for call in self._calls[routine]]
                pending += [each for each in callees if candidates[each].is_possible]
        return found

    def _bearing(self, method: Routine, setting: Setting, kinds: Collection[Kind]) -> Setting:
        def bears(kind: Kind, subject: Subject) -> bool:
            if kind in (Kind.SLOTS, Kind.LIMIT):
                return subject is method
            if kind is Kind.DOUBLE:
                return not self._retyped(setting.only(kind)).isdisjoint(self._within(method))
            return subject in self._within(method)

        return Setting(each for each in setting if each.kind in kinds and bears(*each[:2]))

    def _import(self, method: Routine, own: Setting) -> Inliner:
        limit = BUDGET - sum(value for kind, _, value in own if kind in (Kind.SLOTS, Kind.LIMIT))
        context = replace(self._context(own.only(Kind.DOUBLE)), uncast=own.of(Kind.CAST))
        return Inliner(method, context, limit, own.of(Kind.INLINING))

    def _compile_anew(self, method: Routine, own: Setting) -> Compiled:
        miscount = own.of(Kind.SLOTS).get(method, 0)
        return Compiled(self._import(method, own).method, miscount, self.build.debug)

    def _compiled(self, method: Routine, setting: Setting) -> Compiled:
        return self._compile(method, self._bearing(method, setting, _COMPILING))

    def _read_back_anew(self, method: Routine, own: Setting) -> dict[Body, Roundings]:
        compiled, context = self._compiled(method, own), self._context(own.only(Kind.DOUBLE))
        return Readback(compiled, context, own.of(Kind.STORAGE)).roundings

    def _find_texts(self, setting: Setting) -> tuple[Texts, dict[Body, Roundings]]:
        """Compile each routine that is really called, or is never seen to be called at all."""
        found: dict[Body, Roundings] = {}
        compiled, met = set[Routine](), set[Routine]()
        for first in sorted(self.program.routines, key=lambda routine: bool(routine.calls)):
            pending = [] if first in met else [first]
            while pending:
                if (method := pending.pop()) in compiled:
                    continue
                compiled.add(method)
                own = self._bearing(method, setting, (*_COMPILING, Kind.STORAGE))
                found |= (bodies := self._read_back(method, own))
                for body in bodies:
                    met.add(body.routine)
                    real = [each for each in self._calls[body.routine] if each not in body.inlined]
                    pending += [callee for call in real for callee in call.callees]
        return Texts(found, self._calls, self._runs), found

    def _main(self, routine: Routine, setting: Setting) -> Body:
        return self._texts(setting.only(*_COMPILING, Kind.STORAGE))[0].main[routine]

    def predict(self, setting: Setting) -> Prediction:
        """Return where the program rounds."""
        texts, roundings = self._texts(setting.only(*_COMPILING, Kind.STORAGE))
        types = setting.only(Kind.DOUBLE)
        always, variants = self._certain(types), dict[Body, Variant]()

        def variant(body: Body) -> Variant:
            if body not in variants:
                own = always.within(body.routine)
                own.update(roundings[body])
                own.switch(Setting(e for e in setting if e.subject in self._within(body.routine)))
                variants[body] = made = Variant(body.routine, own.within(body.routine), {})
                made.variants = {call: variant(each) for call, each in texts.others(body).items()}
            return variants[body]

        found, others = Roundings(), dict[Expression, Variant]()
        found.update(always)
        for body in texts.main.values():
            found.update(roundings[body])
            others |= {call: variant(each) for call, each in texts.others(body).items()}
        found.switch(setting)
        dropped = setting.of(Kind.CAST)
        casts = {each: cast for each, cast in self._casts.items() if each not in dropped}
        methods = {routine: body.method for routine, body in texts.main.items()}
        return Prediction(found, self._context(types).doubles, casts, methods, others)

    def is_inlined(self, call: Expression, setting: Setting) -> bool:
        """Whether a call is inlined, in the main text of the routine that makes it."""
        verdict = self._main(call.statement.routine, setting).verdicts.get(call)
        return bool(verdict and verdict.is_inlined)

    def miscounts(self, kind: Kind, method: Routine, setting: Setting) -> list[Switch]:
        """Return the least `SLOTS` or `LIMIT` switch for each way that a method can come out."""
        others = setting.minus(*(each for each in setting if each[:2] == (kind, method)))
        return self._miscounts(kind, method, self._bearing(method, others, _COMPILING))

    def _find_miscounts(self, kind: Kind, method: Routine, own: Setting) -> list[Switch]:
        return departures.miscounts(kind, method, own, lambda each: self._import(method, each))

    def inlinings(self, method: Routine) -> list[Switch]:
        """Return the `INLINING` switches that bear on a method."""
        if self.build.debug:
            return []
        within, candidates = self._within(method), self._context(Setting()).candidates
        calls = [each for each in self.program.expressions if each in within]
        return departures.inlinings([*calls, *method.calls], candidates)

    def near_misses(self, method: Routine, setting: Setting) -> list[tuple[Switch, ...]]:
        """Return other likely ways to hand out a method's registers, the likeliest first."""
        return departures.near_misses(self._compiled(method, setting))

    def reasons(self, statement: Statement, setting: Setting) -> list[Reason]:
        """Return the rules that decide where a statement rounds."""
        body = self._main(statement.routine, setting)
        context = self._context(setting.only(Kind.DOUBLE))
        return statements.of(statement, body, self._compiled(body.method, setting), context)

    def budget(self, method: Routine, setting: Setting) -> Budget:
        """Return a method's slots and cut."""
        return slots.budget(self._compiled(method, setting), self._runs)
