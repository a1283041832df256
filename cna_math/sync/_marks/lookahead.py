"""Looks ahead from a value, to see whether all that uses it rounds it anyway."""

from collections.abc import Callable, Iterator

from cna_math.sync._jit.predictor import Prediction
from cna_math.sync._marks.texts import Text
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import TRANSPARENT, Expression, Form, Role, Variable

_FOREIGN = (Form.FOREIGN, Form.OTHER, Form.FIELD, Form.MATH, Form.COLLECTION, Form.CALL)


def _only_moves(call: Expression) -> bool:
    """Whether a member's result is made of its operands' own components."""
    return bool(call.overload and call.overload.only_moves and call.lanes)


def _is_changed_here(struct: Expression) -> bool:
    """Whether the very object is needed, so that a rounded copy would lose a store."""
    parent, target = struct.parent, struct.destination
    if struct.is_filled:
        return True
    if parent and parent.form is Form.FIELD:
        return samples.is_own_struct(struct.sample) and parent.operands[0] is struct
    return bool(flow.is_argument(struct) and target and target.is_reference and target.changes)


def _leaves_the_program(vector: Expression) -> bool:
    """Whether a vector goes where marks cannot follow it, and so must be plain."""
    parent, target = vector.parent, vector.destination
    if target is None:
        return parent is not None and parent.form in _FOREIGN and parent.operator != "is"
    if target.role is Role.RESULT:
        routine = vector.statement.routine
        return len(routine.results) > 1 or routine.escapes or not routine.calls
    return target.role is Role.FIELD or target.is_addressed or target.sample is samples.AMBIGUOUS


class Lookahead:
    """Answers for one text. A vector that is rounded wherever it goes is best never made wide.

    It also has the last word over a prediction, where following that would do more than round.
    """

    def __init__(self, prediction: Prediction, text: Text | None = None) -> None:
        self._prediction, self._text = prediction, text or Text(prediction)
        self._components, self._casts = self._text.roundings.components, prediction.casts
        self._doubles = prediction.doubles
        self._known: dict[tuple[object, Expression], bool] = {}
        self._peers = {self._text: self}

    def of(self, text: Text) -> "Lookahead":
        """Return the one for another text of the same prediction."""
        if text not in self._peers:
            self._peers[text] = Lookahead(self._prediction, text)
            self._peers[text]._peers = self._peers
        return self._peers[text]

    def _readers(self, value: Expression) -> Iterator[tuple["Lookahead", Expression]]:
        for reader in value.readers:
            yield from ((self.of(text), reader) for text in self._text.with_reader(value, reader))

    def _once(self, question: Callable[[Expression], bool], expression: Expression) -> bool:
        key = question.__name__, expression
        if key not in self._known:
            self._known[key] = False  # for a value that a loop brings back to itself
            self._known[key] = question(expression)
        return self._known[key]

    def own(self, value: Expression) -> int:
        """Return the components that are rounded at an expression itself."""
        if value.is_part and value.destination:
            if self.is_double_field(value):
                return self._casts.get(value, 0)
            if self._is_in_memory(value.destination, value, frozenset()):
                return value.lanes
        elif value.is_vector and _is_changed_here(value):
            return 0
        elif value.is_vector and _leaves_the_program(value):
            return value.lanes
        return self._components.get(value, 0) | self._casts.get(value, 0)

    def is_double_field(self, part: Expression) -> bool:
        """Whether a value is stored in a double of one of the port's structs."""
        fields = [each.variable for each in part.statement.targets if each.form is Form.COMPONENT]
        return not self._doubles.variables.isdisjoint(fields)

    def _is_in_memory(self, struct: Variable, at: Expression, seen: frozenset[Variable]) -> bool:
        """Whether a struct is, or may be a reference to, one that must never hold a wide value."""
        if struct.is_addressed or not struct.is_local:
            return True
        if not struct.is_reference or struct in seen:
            return False
        arguments = [
            (self.of(text), each)
            for each in filter(flow.is_argument, struct.definitions)
            for text in self._text.with_source(each, at)
        ]
        return not arguments or any(
            peer._is_in_memory(each.variable, each, seen | {struct})
            if each.variable
            else each.form is Form.FIELD
            for peer, each in arguments
        )

    def rounded(self, expression: Expression) -> int:
        """Return the components that may be rounded here, since nothing sees them wide."""
        own = self.own(expression)
        if own != expression.lanes and self._once(self._is_rounded_later, expression):
            return expression.lanes
        return own

    def _is_whole(self, expression: Expression) -> bool:
        return self.rounded(expression) == expression.lanes

    def _is_rounded_later(self, value: Expression) -> bool:
        parent = value.parent
        if self.is_double_field(value) if value.is_part else _is_changed_here(value):
            return False
        if parent and value.destination is None:
            if parent.form is Form.COMPONENT:
                is_exempt = parent in self._doubles.expressions
                return (
                    bool(self.own(value) & parent.component) or is_exempt or self._is_whole(parent)
                )
            if value.carrier or _only_moves(parent):
                return value not in self._doubles.expressions and self._is_whole(parent)
            if value.is_vector:
                return parent.passing[parent.operands.index(value)] == "out"
            sources = value.sources if value.form is Form.VARIABLE else []
            sources = value.carried if value.form in TRANSPARENT else sources
            return value.enters_struct and bool(sources) and self._all_round(sources, value)
        is_vector = value.is_vector or value.is_part
        return is_vector and all(peer._is_whole(each) for peer, each in self._readers(value))

    def _all_round(self, sources: list[Expression], reader: Expression) -> bool:
        texts = ((text, e) for e in sources for text in self._text.with_source(e, reader))
        return all(self.of(text).own(each) for text, each in texts)

    def is_absorbed(self, expression: Expression) -> bool:
        """Whether a value needs no mark, because XNA's members round it as they take it."""
        return self._once(self._is_absorbed, expression)

    def _is_absorbed(self, value: Expression) -> bool:
        target = value.destination
        if value.enters_struct and value.parent and not value.is_part:
            return self._is_whole(value)
        if value.enters_struct:
            return all(each.form is Form.FIELD for each in value.statement.targets)
        if target is None:
            return bool(value.carrier and self.is_absorbed(value.carrier))
        if not value.is_scalar or value.is_part or target.role in (Role.FIELD, Role.RESULT):
            return False
        if target in self._doubles.variables or target.is_addressed or not value.readers:
            return False
        return all(peer.is_absorbed(each) for peer, each in self._readers(value))
