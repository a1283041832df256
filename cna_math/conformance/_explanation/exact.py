"""Numbers that never round, to stand in for the floats of the translated kernels.

They have so many bits that any sum of products of four floats is exact. Quotients, roots and sines
are not, so a sum that cancels all but its last bits is taken for zero: `sqrt(2) * sqrt(2)` then
equals 2, as it does in truth. Zeros, infinities and NaN stay Python floats, and keep IEEE's rules.
"""

import math
import operator
from collections.abc import Callable
from decimal import Context, Decimal
from typing import Any

from cna_math._translation import primitives

try:
    from mpmath.ctx_mp import MPContext
except ImportError as error:
    error.msg = "the true value needs mpmath: pip install 'cna_math[explain]'"
    raise

_MP = MPContext()  # of our own, so that the user's precision is neither used nor changed
_MP.prec = 1600
_CANCELLED = 1400  # bits
_DIGITS = 40  # of the decimal that is handed out
_FLOAT_BITS, _LEAST_EXPONENT = 24, -149


class Exact:
    """A real number, a signed zero, an infinity or a NaN."""

    __slots__ = ("value",)

    def __init__(self, number: Any) -> None:
        if isinstance(number, Exact):
            number = number.value
        elif not number:
            number = float(number)
        elif isinstance(number, int) or (isinstance(number, float) and math.isfinite(number)):
            number = _MP.mpf(number)
        self.value: Any = number

    @property
    def is_ordinary(self) -> bool:
        """Whether it is finite, and not zero."""
        return not isinstance(self.value, float)

    def _outline(self) -> float:
        """All that matters of it beside a zero, an infinity or a NaN."""
        return float(_MP.sign(self.value) if self.is_ordinary else self.value)

    def __add__(self, other: Any) -> "Exact":
        other = Exact(other)
        if self.is_ordinary and other.is_ordinary:
            total = self.value + other.value
            return Exact(total if _MP.mag(total) > _MP.mag(self.value) - _CANCELLED else 0)
        if bool(self) != bool(other):
            return self or other
        return Exact(self._outline() + other._outline())

    def __mul__(self, other: Any) -> "Exact":
        other = Exact(other)
        if self.is_ordinary and other.is_ordinary:
            return Exact(self.value * other.value)
        return Exact(self._outline() * other._outline())

    def __truediv__(self, other: Any) -> "Exact":
        other = Exact(other)
        if self.is_ordinary and other.is_ordinary:
            return Exact(self.value / other.value)
        return Exact(primitives.divide(self._outline(), other._outline()))

    def __neg__(self) -> "Exact":
        return Exact(-self.value)

    def __abs__(self) -> "Exact":
        return Exact(abs(self.value))

    def __sub__(self, other: Any) -> "Exact":
        return self + -Exact(other)

    def __rsub__(self, other: float) -> "Exact":
        return -self + other

    __radd__, __rmul__ = __add__, __mul__

    def _holds(self, relation: Callable[[float, float], bool], other: Any) -> bool:
        other = Exact(other)
        if self.is_ordinary and other.is_ordinary:
            return relation((self - other)._outline(), 0)
        return relation(self._outline(), other._outline())

    def __eq__(self, other: object) -> bool:
        return self._holds(operator.eq, other)

    def __lt__(self, other: Any) -> bool:
        return self._holds(operator.lt, other)

    def __le__(self, other: Any) -> bool:
        return self._holds(operator.le, other)

    def __gt__(self, other: Any) -> bool:
        return self._holds(operator.gt, other)

    def __ge__(self, other: Any) -> bool:
        return self._holds(operator.ge, other)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __float__(self) -> float:
        return float(self.value)

    def decimal(self) -> Decimal:
        """Return it to forty digits."""
        if not self.is_ordinary:
            return Decimal(self.value)
        return Decimal(_MP.nstr(self.value, _DIGITS)).normalize(Context(_DIGITS))

    def ulps_to(self, number: float) -> float:
        """Return how far above it a number lies, in ulps."""
        if not (math.isfinite(self._outline()) and math.isfinite(number)):
            if repr(primitives.f32(float(self))) == repr(number):  # as right as a float can be
                return 0.0
            return math.copysign(math.inf, number - self._outline())
        return self.in_ulps(number - self)

    def in_ulps(self, distance: "Exact") -> float:
        """Return a distance in spacings of the 32-bit floats around this number."""
        exponent = _MP.mag(self.value) - _FLOAT_BITS if self else _LEAST_EXPONENT
        return float(_MP.ldexp(distance.value, -max(exponent, _LEAST_EXPONENT)))


def _function(name: str, on_floats: Callable[[float], float]) -> Callable[[Any], Exact]:
    """Return one of mpmath's functions, which is NaN where it has no real value."""

    def function(number: Any) -> Exact:
        number = Exact(number)
        if number.is_ordinary or (name == "acos" and not number):
            result = getattr(_MP, name)(number.value)
            return Exact(result if isinstance(result, _MP.mpf) else math.nan)
        return Exact(on_floats(number.value))

    return function


def _wave(function: Callable[[float], float]) -> Callable[[Any], Exact]:
    return _function(function.__name__, lambda x: function(x) if math.isfinite(x) else math.nan)


def _settled(number: Any) -> Any:
    """Put a number that is a whole one or a half, but for its last bits, exactly there."""
    value = Exact(number).value
    half = _MP.nint(2 * value) / 2
    return half if Exact(half) == number else value


def _remainder(number: Any, divisor: Exact) -> Exact:
    dividend = Exact(number)
    if not dividend.is_ordinary:
        return dividend * (0 if dividend else 1)
    return dividend - divisor * Exact(_MP.nint((dividend / divisor).value))


_sin, _PI = _wave(math.sin), Exact(+_MP.pi)

# What takes the place of the kernels' roundings, their C library, and their rounded copies of pi.
REPLACEMENTS: dict[str, Any] = {
    "f32": Exact,
    "double": Exact,
    "divide": lambda a, b: Exact(a) / b,
    "fabs": abs,
    "truncate": lambda number: int(_settled(number)),
    "rint": lambda number: Exact(_MP.nint(_settled(number))),
    "remainder": _remainder,
    "sqrt": _function("sqrt", primitives.sqrt),
    "acos": _function("acos", primitives.acos),
    "tan": _wave(math.tan),
    "trig_tan": _wave(math.tan),
    "trig_float_sin": _sin,
    "trig_float_cos": _wave(math.cos),
    "trig_float_cosecant": lambda angle: Exact(1) / _sin(angle),
    "scalar_PI": _PI,
    "scalar_TWO_PI": _PI * 2,
    "scalar_RADIANS_PER_DEGREE": _PI / 180,
    "scalar_DEGREES_PER_RADIAN": Exact(180) / _PI,
}
