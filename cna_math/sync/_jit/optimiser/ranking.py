"""Ranks a method's locals. Only the first 64 are followed, and can have registers."""

from collections.abc import Callable

from cna_math.sync._jit.budget import BUDGET
from cna_math.sync._jit.optimiser import flow
from cna_math.sync._jit.optimiser.flow import UNIT
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import REAL, Local, Method, Type, assign, read

_SHORT_RANGE = 8


def add_spare_copies(method: Method) -> None:
    """Copy each float parameter that is used much. Nothing reads the copy, but it is ranked."""
    flow.count_mentions(method)
    if len(method.locals) >= BUDGET:
        return
    for local in [each for each in method.locals if each.is_parameter and each.type in REAL]:
        if local.weight > 4 * UNIT:
            spare = method.add(Local(local.type, Rule.MENTION_PARAMETER))
            method.blocks[0].statements.insert(0, assign(read(spare), read(local)))


def is_followed(local: Local) -> bool:
    """Whether the JIT can tell where a local is live. A struct that arrives whole stays so."""
    is_passed = local.whole and local.whole.is_parameter
    return bool(local.count) and not (local.is_exposed or is_passed or local.components)


def rank(method: Method) -> list[Local]:
    """Return the locals that are followed, in order."""
    flow.count_mentions(method)
    favoured = flow.in_registers(method)

    def key(local: Local) -> tuple[int, ...]:
        weight = local.weight + (2 * UNIT if local.count and local in favoured else 0)
        is_real = bool(local.count) and local.type in REAL
        return not is_followed(local), is_real, -weight, -local.count, local.type is not Type.OBJECT

    keys = {local: key(local) for local in method.locals}
    ranked = method.locals.copy()

    def belongs_after(i: int, j: int) -> bool:
        """Of two that tie, the one that is now earlier belongs after the other."""
        return (keys[ranked[i]], j) > (keys[ranked[j]], i)

    _Sort(ranked, belongs_after).range(0, len(ranked) - 1)
    return [local for local in ranked[:BUDGET] if is_followed(local)]


class _Sort:
    """The quicksort of Microsoft's C runtime. The order is not consistent, so no other will do."""

    def __init__(self, items: list[Local], belongs_after: Callable[[int, int], bool]) -> None:
        self._items, self._after = items, belongs_after

    def _swap(self, i: int, j: int) -> None:
        self._items[i], self._items[j] = self._items[j], self._items[i]

    def range(self, low: int, high: int) -> None:
        """Sort the items from `low` to `high`, both included."""
        if high - low < _SHORT_RANGE:
            self._select(low, high)
        else:
            below, above = self._partition(low, high)
            self.range(low, below)
            self.range(above, high)

    def _select(self, low: int, high: int) -> None:
        for last in range(high, low, -1):
            choice = low
            for other in range(low + 1, last + 1):
                choice = other if self._after(other, choice) else choice
            self._swap(choice, last)

    def _partition(self, low: int, high: int) -> tuple[int, int]:
        middle = low + (high - low + 1) // 2
        for pair in (low, middle), (low, high), (middle, high):
            if self._after(*pair):
                self._swap(*pair)
        i, j = low, high
        while True:
            i += 1
            while i <= high and (i == middle or not self._after(i, middle)):
                i += 1
            j -= 1
            while j > middle and self._after(j, middle):
                j -= 1
            if j < i:
                return (j - 1 if j == middle else j), i
            self._swap(i, j)
            middle = i if j == middle else middle
