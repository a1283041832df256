"""`System.Random`, as an ordinary Python class over the compiled generator."""

from collections.abc import Collection
from operator import index
from types import MemberDescriptorType
from typing import Any, Self, SupportsIndex

from cna_math.clr._generator import RandomBase, set_plain_class


def oldest_first(numbers: Any, inext: Any, inextp: Any) -> list[int]:
    """Return the 55 samples of a state in either form. numba compiles this too."""
    if inext is None or inextp is None:
        if len(numbers) != 55 or inext is not None or inextp is not None:
            raise ValueError("a state is 55 numbers, or a SeedArray of 56 with inext and inextp")
        return [numbers[age] for age in range(55)]
    if len(numbers) != 56:
        raise ValueError("a SeedArray has 56 numbers, of which the first is unused")
    if not (0 <= inext <= 55 and 0 <= inextp <= 55):
        raise ValueError("inext and inextp must be from 0 to 55")
    if (int(inextp) + 55 - int(inext)) % 55 != 21:
        raise ValueError("inextp must be 21 places after inext, as it is in .NET Framework")
    return [numbers[1 + (int(inext) + age) % 55] for age in range(55)]


class Random(RandomBase):
    """`System.Random`: a seed gives the numbers that it gives on .NET Framework.

    A subclass that overrides `Sample` changes `NextDouble`, and `Next` with a bound.
    """

    __module__ = "cna_math.clr"

    def state(self) -> tuple[int, ...]:
        """Return the last 55 samples, oldest first, from which all later ones follow."""
        return self._history

    @classmethod
    def from_state(
        cls,
        numbers: Collection[SupportsIndex],
        inext: SupportsIndex | None = None,
        inextp: SupportsIndex | None = None,
    ) -> Self:
        """Return a generator that goes on from a state.

        That is what `state()` gave, or 55 results of `Next()` in a row, or the private fields
        `SeedArray`, `inext` and `inextp` of a running game's `System.Random`.
        """
        made = cls.__new__(cls)
        indices = [None if each is None else index(each) for each in (inext, inextp)]
        made._history = tuple(oldest_first(numbers, *indices))
        return made

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        return super().__reduce_ex__(2)  # the older recipe would name the private base class

    def __getstate__(self) -> dict[str, Any]:
        # A stored format: the last 55 samples, oldest first, beside a subclass's own attributes.
        own = super().__getstate__()
        slots = own[1] if isinstance(own, tuple) else {}
        return vars(self) | slots | {"_history": self._history}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            if isinstance(getattr(type(self), name, None), MemberDescriptorType):
                object.__setattr__(self, name, value)
            else:
                vars(self)[name] = value
        self._history = vars(self).pop("_history")


set_plain_class(Random)
