"""The texts that a prediction asks for: the main one, and one for each variant of a routine."""

from collections import defaultdict

from cna_math.sync._jit.predictor import Prediction
from cna_math.sync._jit.roundings import Variant
from cna_math.sync._program import flow
from cna_math.sync._program.model import Expression, Form, Role, Routine


class Text:
    """The main text has every routine. Any other has one `routine`, for some of its calls.

    All the texts of a routine share its expressions, so a value is an expression in a text.
    """

    def __init__(
        self, prediction: Prediction, variant: Variant | None = None, main: "Text | None" = None
    ) -> None:
        self.main: Text = main or self
        self.routine = variant.routine if variant else None
        self.roundings = (variant or prediction).roundings
        self.others: dict[Variant, Text] = main.others if main else {}
        self._further: dict[Routine, list[Text]] = main._further if main else defaultdict(list)
        if variant:
            self.others[variant] = self
            self._further[variant.routine].append(self)
        self.calls: dict[Expression, Text] = {}
        """The calls that go to another text than the main one."""
        for call, each in (variant or prediction).variants.items():
            if call.reference:
                self.calls[call] = self.others.get(each) or Text(prediction, each, self.main)

    def callee(self, call: Expression | None) -> "Text":
        """Return the text that a call in this one goes to."""
        return self.calls.get(call, self.main) if call else self.main

    def of(self, routine: Routine) -> list["Text"]:
        """Return all the texts that have a routine."""
        return [self.main, *self._further.get(routine, ())]

    def _callers(self, call: Expression) -> list["Text"]:
        return [each for each in self.of(call.statement.routine) if each.callee(call) is self]

    def _beside(self, routine: Routine, own: Routine | None) -> list["Text"]:
        return [self] if routine is own else self.of(routine)

    def with_source(self, source: Expression, reader: Expression) -> list["Text"]:
        """Return the texts from which a definition can reach a read in this one."""
        if not self.others:
            return [self]
        if reader.form is Form.CALL and source.destination in reader.callees[0].results:
            return [self.callee(reader)]
        if source.parent and _is_passed(source):
            return self._callers(source.parent)
        return self._beside(source.statement.routine, reader.statement.routine)

    def with_reader(self, source: Expression, reader: Expression) -> list["Text"]:
        """Return the texts in which a read can see a definition in this one."""
        if not self.others:
            return [self]
        if reader.form is Form.CALL and source.destination in reader.callees[0].results:
            return self._callers(reader)
        if _is_passed(source):
            return [self.callee(source.parent)]
        return self._beside(reader.statement.routine, source.statement.routine)


def _is_passed(value: Expression) -> bool:
    target = value.destination
    return flow.is_argument(value) and target is not None and target.role is Role.PARAMETER
