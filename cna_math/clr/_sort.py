"""`List<T>.Sort` and `Array.Sort`, which leave equal items in an order of their own.

Neither is stable, so a game's outcome can depend on each swap that they make. A game built for
.NET 4.0 gets a quicksort on every version of .NET Framework, and one built for 4.5 or later gets an
introsort. Both take the median of three as their pivot, and turn to heapsort if they go too deep.
"""

from collections.abc import Callable, MutableSequence
from typing import Any, Generic, Literal, TypeVar

from cna_math._values.errors import ArgumentException

_Item = TypeVar("_Item")

_QUICKSORT_DEPTH = 32
_LONGEST_INSERTION_SORT = 16


def sort(
    items: MutableSequence[_Item],
    comparison: Callable[[_Item, _Item], int] | None = None,
    *,
    framework: Literal["4.0", "4.5"] = "4.0",
) -> None:
    """Sort a list in place, as `List<T>.Sort` and `Array.Sort` do in a game built for `framework`.

    `comparison(a, b)` is negative, zero or positive as `a` goes before, with or after `b`. Without
    one, items are compared by their `CompareTo`, or else by `<`, and `None` and NaN go first.

    A comparison that contradicts itself, so that the sort runs off the list, raises
    `ArgumentException`. The list is left as it was if anything is raised.
    """
    if framework not in ("4.0", "4.5"):
        raise ValueError(f'framework is "4.0" or "4.5", not {framework!r}')
    sorter = _Sorter(list(items), comparison or _default_order, comparison is None)
    if framework == "4.0":
        sorter.quicksort(0, len(items) - 1, _QUICKSORT_DEPTH)
    else:
        sorter.introsort(0, len(items) - 1, 2 * len(items).bit_length())
    for place, item in enumerate(sorter.items):
        items[place] = item


def _default_order(a: Any, b: Any) -> int:
    """Compare as `Comparer<T>.Default` does."""
    if a is None or b is None:
        return (a is not None) - (b is not None)
    if hasattr(a, "CompareTo"):
        return int(a.CompareTo(b))
    if isinstance(a, str) and isinstance(b, str):  # as in English: a, A, b, B
        a, b = (a.lower(), a.swapcase()), (b.lower(), b.swapcase())
    if a != a or b != b:
        return bool(a == a) - bool(b == b)
    return bool(b < a) - bool(a < b)


class _Sorter(Generic[_Item]):
    """Sorts ranges of `items`, each given by its first and last place.

    In its default order, .NET asks two questions the other way round. That shows with a `CompareTo`
    that never gives 0, and with equal items in a heap.
    """

    def __init__(
        self, items: list[_Item], compare: Callable[[_Item, _Item], int], is_default: bool
    ) -> None:
        self.items, self._compare, self._is_default = items, compare, is_default

    def quicksort(self, first: int, last: int, depth: int) -> None:
        """Split the range round a pivot, swapping even the items that equal it."""
        if first >= last:
            return
        if depth == 0:
            return self._heapsort(first, last)
        items = self.items
        pivot = items[self._order_three(first, last)]
        up, down = first, last
        while up <= down:
            up, down = self._misplaced(up, down, pivot)
            if up <= down:
                items[up], items[down] = items[down], items[up]
                up, down = up + 1, down - 1
        if down - first > last - up:  # the shorter half goes first
            first, down, up, last = up, last, first, down
        if first < down:
            self.quicksort(first, down, depth - 1)
        if up < last:
            self.quicksort(up, last, depth - 1)

    def introsort(self, first: int, last: int, depth: int) -> None:
        """Split a long range round a pivot that waits near its end. Sort a short one directly."""
        count = last - first + 1
        if count == 2:
            self._order(first, last)
        elif count == 3:
            self._order_three(first, last)
        elif count <= _LONGEST_INSERTION_SORT:
            self._insertion_sort(first, last)
        elif depth == 0:
            self._heapsort(first, last)
        else:
            self._swap(self._order_three(first, last), last - 1)
            pivot = self.items[last - 1]
            up, down = self._misplaced(first + 1, last - 2, pivot)
            while up < down:
                self._swap(up, down)
                up, down = self._misplaced(up + 1, down - 1, pivot)
            self._swap(up, last - 1)
            self.introsort(up + 1, last, depth - 1)
            self.introsort(first, up - 1, depth - 1)

    def _misplaced(self, up: int, down: int, pivot: _Item) -> tuple[int, int]:
        """Move inwards from two places, past the items that are on their own side of a pivot."""
        items, count, compare = self.items, len(self.items), self._compare
        while up < count and (
            compare(pivot, items[up]) > 0 if self._is_default else compare(items[up], pivot) < 0
        ):
            up += 1
        while down >= 0 and compare(pivot, items[down]) < 0:
            down -= 1
        if up == count or down < 0:
            raise ArgumentException("the comparison contradicts itself; equal items must give 0")
        return up, down

    def _insertion_sort(self, first: int, last: int) -> None:
        for place in range(first + 1, last + 1):
            while place > first and self._compare(self.items[place], self.items[place - 1]) < 0:
                self._swap(place, place - 1)
                place -= 1

    def _heapsort(self, first: int, last: int) -> None:
        for parent in reversed(range(first, first + (last - first + 1) // 2)):
            self._sink(parent, first, last)
        for end in range(last, first, -1):
            self._swap(first, end)
            self._sink(first, first, end - 1)

    def _sink(self, parent: int, first: int, last: int) -> None:
        items = self.items
        while (child := 2 * parent - first + 1) <= last:
            if child < last and self._compare(items[child], items[child + 1]) < 0:
                child += 1
            if not self._sinks(items[parent], items[child]):
                return
            self._swap(parent, child)
            parent = child

    def _order_three(self, first: int, last: int) -> int:
        """Put a range's ends and middle in order, and return the middle's place."""
        middle = (first + last) // 2
        self._order(first, middle)
        self._order(first, last)
        self._order(middle, last)
        return middle

    def _order(self, a: int, b: int) -> None:
        items = self.items
        if a != b and self._compare(items[a], items[b]) > 0:
            items[a], items[b] = items[b], items[a]

    def _swap(self, a: int, b: int) -> None:
        self.items[a], self.items[b] = self.items[b], self.items[a]

    def _sinks(self, parent: _Item, child: _Item) -> bool:
        if self._is_default:
            return self._compare(child, parent) >= 0
        return self._compare(parent, child) < 0
