"""`clr.Math`, and C#'s casts and integer operators."""

from numba.core import types
from numba.core.errors import TypingError

from cna_math import ArgumentException, ArgumentOutOfRangeException, Out, clr
from cna_math._numba.convert import present, unwrapped
from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.natives import Native, constant
from cna_math._numba.routines import implements
from cna_math._numba.value_types import is_integer
from cna_math.clr import Math, MidpointRounding

_DOUBLE, _INT, _LONG = types.float64, types.int32, types.int64
_OUTCOMES = (  # in the order of the kernels' `Outcome`
    (ZeroDivisionError, "integer division by zero"),
    (OverflowError, "the least integer of its type has no positive counterpart"),
)
_ROUNDING_FAILURES = (
    (ArgumentOutOfRangeException, "digits must be from 0 to 15"),
    (ArgumentException, "the mode is not a MidpointRounding"),
)
_OF_ONE_DOUBLE = (
    *("Acos", "Asin", "Atan", "Ceiling", "Cos", "Cosh", "Exp", "Floor", "Log10"),
    *("Sin", "Sinh", "Sqrt", "Tan", "Tanh", "Truncate"),
)
_NATIVES = {
    **{getattr(Math, name): Native(name, [_DOUBLE]) for name in _OF_ONE_DOUBLE},
    Math.Atan2: Native("Atan2", [_DOUBLE, _DOUBLE]),
    Math.IEEERemainder: Native("IEEERemainder", [_DOUBLE, _DOUBLE]),
    Math.Pow: Native("Pow", [_DOUBLE, _DOUBLE]),
    Math.BigMul: Native("BigMul", [_INT, _INT], _LONG),
    Math.Sign: Native("Sign", [_DOUBLE], _LONG, [(ArithmeticError, "NaN has no sign")]),
    clr.math_round: Native("Round", [_DOUBLE]),
    clr.to_int32: Native("to_int32", [_DOUBLE], _LONG),
    clr.idiv: Native("idiv", [_INT, _INT], _LONG, _OUTCOMES),
    clr.irem: Native("irem", [_INT, _INT], _LONG, _OUTCOMES),
}
for _function, _native in _NATIVES.items():
    implements(_function)(_native)


def _are_integers(*values: Value) -> bool:
    return all(is_integer(present(value.type)) for value in values)


@implements(Math.Abs)
def _abs(value: Value, /) -> Plan:
    if _are_integers(value):
        return Native("Abs.long", [_LONG], _LONG, _OUTCOMES)(value)
    return Native("Abs", [_DOUBLE])(value)


def _extreme(name: str, a: Value, b: Value) -> Plan:
    if _are_integers(a, b):
        return Native(f"{name}.long", [_LONG, _LONG], _LONG)(a, b)
    return Native(name, [_DOUBLE, _DOUBLE])(a, b)


@implements(Math.Min)
def _min(a: Value, b: Value, /) -> Plan:
    return _extreme("Min", a, b)


@implements(Math.Max)
def _max(a: Value, b: Value, /) -> Plan:
    return _extreme("Max", a, b)


@implements(Math.Log)
def _log(a: Value, newBase: Value | None = None) -> Plan:
    if newBase is None:
        return Native("Log", [_DOUBLE])(a)
    return Native("Log.base", [_DOUBLE, _DOUBLE])(a, newBase)


@implements(Math.Round)
def _round(value: Value, digits: Value | None = None, mode: Value | None = None) -> Plan:
    if digits is None and mode is None:
        return _NATIVES[clr.math_round](value)
    if digits and not mode and getattr(digits.type, "instance_class", None) is MidpointRounding:
        digits, mode = None, digits
    native = Native("Round.digits", [_DOUBLE, _INT, _INT], _DOUBLE, _ROUNDING_FAILURES)
    return native(value, digits or constant(0), mode or constant(0))


@implements(Math.DivRem)
def _divide(a: Value, b: Value) -> Plan:
    return Native("DivRem", [_LONG, _LONG], types.UniTuple(_LONG, 2), _OUTCOMES)(a, b)


@implements(clr.wrap32)
def _wrap32(value: Value) -> Plan:
    if not _are_integers(value):
        raise TypingError(f"expected an integer, not {value.type}")

    def emit(emitter: Emitter) -> Code:
        bits = Value(types.uint64, emitter.cast(unwrapped(emitter, value), types.uint64))
        return Native("wrap32", [types.uint64], _LONG)(bits).emit(emitter)

    return Plan(_LONG, emit)


@implements(Out)
def refuse_out(value: object = None) -> Plan:
    raise TypingError(
        "an Out would be changed in place, which numba cannot do: "
        "leave it out, and take the result, as in `distance = by_ref(ray.Intersects)(plane)`. "
        "`by_ref`, from cna_math.clr, keeps the bits of the overload with `out`"
    )
