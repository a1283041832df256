from collections.abc import MutableSequence
from typing import SupportsIndex

from typing_extensions import disjoint_base

def set_plain_class(cls: type[RandomBase], /) -> None:
    """Name the subclass that does not override `Sample`, and give it these methods as its own."""

@disjoint_base
class RandomBase:
    _history: tuple[int, ...]

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        """Start from an `int`, or from an unpredictable one."""

    def Sample(self) -> float:
        """Return the next fraction. A subclass may override this to change the distribution."""

    def NextDouble(self) -> float:
        """Return a double from 0 up to, but not including, 1."""

    def Next(
        self, minValue: SupportsIndex | None = None, maxValue: SupportsIndex | None = None
    ) -> int:
        """Return `Next()`, `Next(maxValue)` or `Next(minValue, maxValue)`, below the bound."""

    def NextBytes(self, buffer: MutableSequence[int]) -> None:
        """Fill a `bytearray` or a list."""

    def advance(self, n: SupportsIndex) -> None:
        """Skip `n` samples, as that many calls of `Next()` would, or go back if `n` is negative."""
