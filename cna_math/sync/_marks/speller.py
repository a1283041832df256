"""Finds the fewest marks with which Python rounds where a prediction does.

A statement's marks depend on what is known of the definitions that it reads. So statements are
spelled again whenever that changes, until nothing does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

import libcst as cst

from cna_math.sync._jit.predictor import Prediction
from cna_math.sync._marks.copies import Copier
from cna_math.sync._marks.lookahead import Lookahead
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._marks.texts import Text
from cna_math.sync._marks.values import States, Values
from cna_math.sync._program import flow
from cna_math.sync._program.marks import Mark
from cna_math.sync._program.model import Expression, Program, Routine, Statement, Variable

# Each pass carries a value through one more loop or call. No real port comes near this.
_MOST_PASSES = 30


def _dependents(value: Expression) -> Iterator[Statement]:
    """A vector's definitions must agree on whether it is of a wide type."""
    yield from (reader.statement for reader in value.readers)
    wholes = {value.destination, *(each.variable for each in value.readers if value.is_part)}
    for whole in wholes:
        if whole and whole.is_local and whole.changes:
            yield from (each.statement for each in (*whole.definitions, *whole.uses))


class Speller:
    """Given the speller of a `near` prediction, only what differs from that is spelled again."""

    def __init__(
        self,
        program: Program,
        prediction: Prediction,
        floats: Collection[Variable],
        near: "Speller | None" = None,
    ) -> None:
        self._program, self._prediction = program, prediction
        self._main = main = Text(prediction)
        self._states: dict[Text, States] = defaultdict(dict)
        self._spelled: dict[Text, dict[Statement, Spelling]] = defaultdict(dict)
        lookahead = Lookahead(prediction, main)
        self._values = {
            text: Values(prediction, floats, text, lookahead.of(text), self._states)
            for text in (main, *main.others.values())
        }
        stale = dict.fromkeys(program.statements)
        if near and prediction.differs_only_in_roundings(near._prediction):
            self._spelled[main] = near._spelled[near._main].copy()
            self._states[main] = near._states[near._main].copy()
            differing = self._differing(near)
            stale = {statement: None for statement in stale if statement in differing}
        for _ in range(_MOST_PASSES):
            for statement in list(stale):
                del stale[statement]
                for text in main.of(statement.routine):
                    self._spelled[text][statement], changed = self._values[text].spell(statement)
                    stale |= dict.fromkeys(each for v in changed for each in _dependents(v))

    def _differing(self, near: "Speller") -> set[Statement]:
        """A rounding bears on its statement, on its readers, and on what is only made for it."""
        ours, theirs = self._prediction.roundings, near._prediction.roundings
        changed = {each for each, _ in ours.components.items() ^ theirs.components.items()}
        changed |= ours.reciprocals ^ theirs.reciprocals
        for statement in ours.in_place.keys() | theirs.in_place.keys():
            variables = {*ours.in_place.get(statement, ())} ^ {*theirs.in_place.get(statement, ())}
            changed.update(use for variable in variables for use in variable.uses)
        for variant in *self._main.others, *near._main.others:
            changed.update(each for s in variant.routine.statements for each in s.walk())
            changed.update(each for call in variant.routine.calls for each in call.walk())
        found = {one for each in changed for one in (each.statement, *_dependents(each))}
        pending = list(found)
        lookaheads = [each._values[each._main].lookahead for each in (self, near)]
        while pending:
            for source in (each for read in pending.pop().walk() for each in read.sources):
                answers = {(each.rounded(source), each.is_absorbed(source)) for each in lookaheads}
                if len(answers) > 1 and source.statement not in found:
                    found.add(source.statement)
                    pending.append(source.statement)
        return found

    def _in_place(self, text: Text, statement: Statement) -> Iterator[tuple[Variable, int]]:
        """A local that may have no value yet is left alone. C# would not let it be read."""
        values, asked = self._values[text], text.roundings.in_place.get(statement)
        if not asked or isinstance(statement.syntax, cst.Return):
            return
        is_simple = isinstance(statement.syntax, cst.BaseSmallStatement)
        unbound = statement.unbound - (flow.replaced(statement) if is_simple else set())
        for variable in sorted(asked.keys() - unbound, key=lambda each: each.number):
            if use := next((each for each in variable.uses if each.lanes), None):
                inexact = values.state([*variable.definitions, *variable.changes], use).inexact
                is_whole = values.without_doubles(use, use.lanes) == use.lanes
                is_whole &= not (inexact & ~asked[variable] or variable.is_reference)
                if loose := asked[variable] & inexact & use.lanes:
                    yield variable, use.lanes if is_whole else loose

    def _spelling(self, text: Text, routines: list[Routine]) -> Spelling:
        spelling, values = Spelling(), self._values[text]
        for statement in (each for routine in routines for each in routine.statements):
            own = self._spelled[text][statement]
            spelling.marks |= own.marks
            spelling.callees |= own.callees
            if variables := tuple(self._in_place(text, statement)):
                spelling.in_place[statement] = variables
        parameters = [each for routine in routines for each in routine.parameters if each.copied]
        wide = [
            each for each in parameters if each.uses and values.is_copied_wide(each, each.uses[0])
        ]
        spelling.wide_parameters = frozenset(wide)
        return spelling

    @property
    def spelling(self) -> Spelling:
        """The marks of the whole program."""
        spelling = self._spelling(self._main, self._program.routines)
        unwritten = self._prediction.doubles.unwritten
        spelling.declared = frozenset(each for each in unwritten if isinstance(each, Variable))
        for variable in (each for each in spelling.declared if each.declaration is None):
            values = [each for each in variable.definitions if len(each.statement.targets) == 1]
            for value in [each for each in values if each.is_scalar and not each.is_part][:1]:
                spelling.marks[value] = (Mark.DOUBLE,)  # it has no place for an annotation
        Copier(self._program, self._main, self._spelling).redirect(spelling)
        return spelling
