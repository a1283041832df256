"""The table of members inside `numba.njit`.

A call is planned from the types of its arguments (`overloads.py`, `runtime.py`), and the plan then
emits the row: inlined from the kernels' translation (`inlining.py`), or as a call of its thunk if
it is large. This file imports nothing of numba's until numba is in use.
"""

from importlib import import_module

_PARTS = (
    "boxing",
    "attributes",
    "operators",
    "sequences",
    "wide",
    "wide_numbers",
    "runtime",
    "random",
    "caching",
)


def init() -> None:
    """Teach numba our types. This is the package's `numba_extensions` entry point."""
    for part in _PARTS:
        import_module(f"{__name__}.{part}")
