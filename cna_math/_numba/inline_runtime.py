"""The parts of `Math`, `Random` and C#'s integers that are inlined. `staging.py` compiles them.

A function with a `result` returns a status, as a thunk does.
"""

from math import ceil, fabs, floor, sqrt, trunc
from typing import Any

from cna_math._translation import kernels
from cna_math._translation.c_types import INT64, Array
from cna_math._translation.primitives import cast, new


def _absolute(value: int, result: Any) -> Any:
    return kernels.integers_absolute(value, cast(result, INT64))


def _big_multiply(a: int, b: int) -> int:
    return a * b


def _divide(a: int, b: int, result: Any) -> Any:
    both: Any = cast(result, INT64)
    return kernels.integers_divide(a, b, both, both + 1)


def _quotient(a: int, b: int, result: Any) -> Any:
    return kernels.integers_divide(a, b, cast(result, INT64), new(Array(INT64, 1)))


def _remainder(a: int, b: int, result: Any) -> Any:
    return kernels.integers_divide(a, b, new(Array(INT64, 1)), cast(result, INT64))


def _sign(value: float, result: Any) -> bool:
    sign: Any = cast(result, INT64)
    sign[0] = kernels.system_math_sign(value)
    return value != value


def _seed(generator: Any, start: int) -> None:
    kernels.generator_seed(cast(generator, kernels.Generator), start)


def _next_int(generator: Any) -> Any:
    return kernels.generator_next_int(cast(generator, kernels.Generator))


def _next_double(generator: Any) -> Any:
    return kernels.generator_next_double(cast(generator, kernels.Generator))


def _next_between(generator: Any, low: int, high: int, result: Any) -> int:
    if low > high:
        return 1
    drawn: Any = cast(result, INT64)
    drawn[0] = kernels.generator_next_between(cast(generator, kernels.Generator), low, high)
    return 0


FUNCTIONS = {
    "Abs": fabs, "Abs.long": _absolute, "Sign": _sign, "Sqrt": sqrt,
    "Ceiling": ceil, "Floor": floor, "Truncate": trunc, "Round": kernels.x87_math_round,
    "Min": kernels.x87_math_min, "Min.long": min, "Max": kernels.x87_math_max, "Max.long": max,
    "BigMul": _big_multiply, "DivRem": _divide, "idiv": _quotient, "irem": _remainder,
    "to_int32": kernels.x87_to_int32, "wrap32": kernels.integers_wrap32,
    "Random.seed": _seed, "Random.next_int": _next_int, "Random.next_double": _next_double,
    "Random.next_between": _next_between,
}  # fmt: skip
