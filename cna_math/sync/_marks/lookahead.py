"""Looks ahead from a value, to see whether all that uses it rounds it anyway."""

from collections.abc import Callable

from cna_math.sync._jit.predictor import Prediction
from cna_math.sync._program.model import COMPONENTS, TRANSPARENT, Expression, Form, Role


def component(expression: Expression) -> int:
    """Return the mask of the component that `v.X` or its like reads."""
    return 1 << COMPONENTS.index(expression.operator)


def _only_moves(call: Expression) -> bool:
    """Whether a member's result is made of its operands' own components."""
    names = ("new", "op_UnaryNegation", "Negate")
    return bool(call.overload and call.overload.name in names and call.lanes)


class Lookahead:
    """A vector that is rounded wherever it goes is best never made wide."""

    def __init__(self, prediction: Prediction) -> None:
        self._components, self._casts = prediction.roundings.components, prediction.casts
        self._doubles = prediction.doubles
        self._known: dict[tuple[object, Expression], bool] = {}

    def _once(self, question: Callable[[Expression], bool], expression: Expression) -> bool:
        key = question.__name__, expression
        if key not in self._known:
            self._known[key] = False  # for a value that a loop brings back to itself
            self._known[key] = question(expression)
        return self._known[key]

    def own(self, expression: Expression) -> int:
        """Return the components that are rounded at an expression itself."""
        return self._components.get(expression, 0) | self._casts.get(expression, 0)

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
        if parent and value.destination is None:
            if parent.form is Form.COMPONENT:
                return bool(self.own(value) & component(parent)) or self._is_whole(parent)
            if value.carrier or _only_moves(parent):
                return value not in self._doubles.expressions and self._is_whole(parent)
            if value.is_vector:
                return parent.passing[parent.operands.index(value)] == "out"
            sources = value.sources if value.form is Form.VARIABLE else []
            sources = value.carried if value.form in TRANSPARENT else sources
            return value.enters_struct and bool(sources) and all(map(self.own, sources))
        is_vector = value.is_vector or value.is_part
        return is_vector and all(map(self._is_whole, value.readers))

    def is_absorbed(self, expression: Expression) -> bool:
        """Whether a value needs no mark, because XNA's members round it as they take it."""
        return self._once(self._is_absorbed, expression)

    def _is_absorbed(self, value: Expression) -> bool:
        target = value.destination
        if value.enters_struct and value.parent:
            return self._is_whole(value)
        if value.enters_struct:
            return all(each.form is Form.FIELD for each in value.statement.targets)
        if target is None:
            return bool(value.carrier and self.is_absorbed(value.carrier))
        is_cast = value.cast and value.constant is None  # later lines may rely on it
        if not value.is_scalar or is_cast or target.role in (Role.FIELD, Role.RESULT):
            return False
        is_float = target not in self._doubles.variables
        return is_float and bool(value.readers) and all(map(self.is_absorbed, value.readers))
