"""Finds the fewest marks with which Python rounds where a prediction does."""

from collections.abc import Collection, Iterator

from cna_math.sync._jit.predictor import Prediction
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._marks.values import Values
from cna_math.sync._program.marks import Mark
from cna_math.sync._program.model import Expression, Program, Role, Statement, Variable

# Each pass carries a value through one more loop or call. No real port comes near this.
_MOST_PASSES = 30


def _dependents(value: Expression) -> Iterator[Statement]:
    """A vector local's definitions must agree on whether it is of a wide type."""
    yield from (reader.statement for reader in value.readers)
    if (target := value.destination) and target.role is Role.LOCAL and value.lanes:
        yield from (each.statement for each in target.definitions)


class Speller:
    """Given the speller of a `near` prediction, only what differs from that is spelled again."""

    def __init__(
        self,
        program: Program,
        prediction: Prediction,
        floats: Collection[Variable],
        near: "Speller | None" = None,
    ) -> None:
        self._prediction, self._values = prediction, Values(prediction, floats)
        self._statements: dict[Statement, Spelling] = {}
        stale = dict.fromkeys(program.statements)
        if near and prediction.differs_only_in_roundings(near._prediction):
            self._statements, self._values.states = (
                near._statements.copy(),
                near._values.states.copy(),
            )
            differing = self._differing(near)
            stale = {statement: None for statement in stale if statement in differing}
        for _ in range(_MOST_PASSES):
            for statement in list(stale):
                del stale[statement]
                self._statements[statement], changed = self._values.spell(statement)
                stale.update(
                    dict.fromkeys(each for value in changed for each in _dependents(value))
                )

    def _differing(self, near: "Speller") -> set[Statement]:
        """A rounding bears on its statement, on its readers, and on what is only made for it."""
        ours, theirs = self._prediction.roundings, near._prediction.roundings
        changed = {each for each, _ in ours.components.items() ^ theirs.components.items()}
        changed |= ours.reciprocals ^ theirs.reciprocals
        for statement in ours.in_place.keys() | theirs.in_place.keys():
            variables = {*ours.in_place.get(statement, ())} ^ {*theirs.in_place.get(statement, ())}
            changed.update(use for variable in variables for use in variable.uses)
        found = {
            statement for each in changed for statement in (each.statement, *_dependents(each))
        }
        pending, lookaheads = list(found), (self._values.lookahead, near._values.lookahead)
        while pending:
            for source in (each for read in pending.pop().walk() for each in read.sources):
                answers = {(each.rounded(source), each.is_absorbed(source)) for each in lookaheads}
                if len(answers) > 1 and source.statement not in found:
                    found.add(source.statement)
                    pending.append(source.statement)
        return found

    @property
    def spelling(self) -> Spelling:
        """The marks of the whole program."""
        declared = [
            each for each in self._prediction.doubles.unwritten if isinstance(each, Variable)
        ]
        spelling = Spelling(declared=frozenset(declared))
        for each in self._statements.values():
            spelling.marks |= each.marks
            spelling.callees |= each.callees
        for variable in (each for each in declared if each.declaration is None):
            values = [each for each in variable.definitions if len(each.statement.targets) == 1]
            for value in [each for each in values if each.is_scalar][:1]:
                spelling.marks[value] = (Mark.DOUBLE,)  # it has no place for an annotation
        for statement, variables in self._prediction.roundings.in_place.items():
            if loose := [
                each for each in variables if self._values.state(each.definitions).inexact
            ]:
                spelling.in_place[statement] = tuple(sorted(loose, key=lambda each: each.number))
        return spelling
