"""`sort`, `Dictionary` and `HashSet`, which keep .NET's order."""

import copy
import pickle
import random

import pytest

from cna_math import ArgumentException, ArgumentNullException, Out, Point, clr

from support import DATA, NAN


def by_remainder(a, b):
    return a % 3 - b % 3


def in_order(items, comparison=None, **options):
    items = list(items)
    assert clr.sort(items, comparison, **options) is None
    return items


def test_the_sort_of_net_4_swaps_equal_items():
    assert in_order(range(5), by_remainder) == [3, 0, 4, 1, 2]
    assert in_order([0, 3], by_remainder) == [3, 0]
    assert in_order(range(5), by_remainder, framework="4.5") == [0, 3, 1, 4, 2]


@pytest.mark.parametrize("framework", ["4.0", "4.5"])
def test_it_sorts(framework):
    draw = random.Random(0)
    for count in range(60):
        items = draw.choices(range(20), k=count)
        assert in_order(items, framework=framework) == sorted(items)


def test_the_default_order():
    assert repr(in_order([2.0, NAN, None, -1.0])) == "[None, nan, -1.0, 2.0]"
    assert in_order(["b", "B", "A", "ab", "a"]) == ["a", "A", "ab", "b", "B"]


def test_compare_to_is_asked_of_the_pivot():
    class Careless(int):
        def CompareTo(self, other):
            return -1 if self % 3 < other % 3 else 1

    assert in_order([0, 3, 6], lambda a, b: Careless(a).CompareTo(b)) == [0, 3, 6]
    with pytest.raises(ArgumentException, match="contradicts itself"):
        clr.sort([Careless(0), Careless(3), Careless(6)])


def test_a_failed_sort_leaves_the_list_alone():
    items = [3, 1, 2]
    with pytest.raises(ArgumentException, match="contradicts itself"):
        clr.sort(items, lambda a, b: -1)
    with pytest.raises(ValueError, match="framework"):
        clr.sort(items, framework="4")
    assert items == [3, 1, 2]


def with_gaps(kind):
    """10 to 50, less 20 and then 40."""
    table = kind({key: str(key) for key in range(10, 60, 10)})
    assert table.Remove(20) and table.Remove(40) and not table.Remove(40)
    return table


def filled(table, *keys):
    for key in keys:
        table.Add(*([key, str(key)] if isinstance(table, clr.Dictionary) else [key]))
    return list(table)


both = pytest.mark.parametrize("kind", [clr.Dictionary, clr.HashSet])


@both
def test_a_new_key_takes_the_place_that_was_freed_last(kind):
    assert filled(with_gaps(kind), 1, 2, 3) == [10, 2, 30, 1, 50, 3]


@pytest.mark.parametrize(("kind", "order"), [(clr.Dictionary, [2, 1]), (clr.HashSet, [1, 2])])
def test_only_a_set_starts_afresh_when_it_is_emptied(kind, order):
    table = kind()
    for key in filled(table, 8, 9):
        table.Remove(key)
    assert filled(table, 1, 2) == order
    table.clear()
    assert filled(table, 1, 2) == [1, 2] and table.Count == 2


@both
@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda t: pickle.loads(pickle.dumps(t))]
)
def test_a_copy_keeps_the_gaps_and_the_constructor_closes_them(kind, twin):
    table = with_gaps(kind)
    table.owner = "level"
    assert filled(twin(table), 1, 2) == [10, 2, 30, 1, 50] and twin(table).owner == "level"
    assert filled(kind(table), 1) == [10, 30, 50, 1] and list(table) == [10, 30, 50]


def test_stored_pickles_open():
    for table in pickle.loads((DATA / "collections-1.pickle").read_bytes()):
        assert filled(table, 1, 2) == [10, 2, 30, 1, 50]


@both
def test_a_change_during_a_loop_is_refused(kind):
    table = with_gaps(kind)
    with pytest.raises(RuntimeError, match="changed while"):
        for key in table:
            table.Remove(key)


@both
def test_a_struct_that_is_a_key_is_copied(kind):
    table, tile = kind(), Point(1, 2)
    filled(table, tile)[0].Y = 7
    tile.X = 5
    assert list(table) == [Point(1, 2)] and Point(1, 2) in table and tile not in table


def test_a_dictionarys_members():
    table, found = with_gaps(clr.Dictionary), Out()
    table[10] = "ten"
    assert table == {10: "ten", 30: "30", 50: "50"} and table.Keys.Count == table.Values.Count == 3
    assert [(pair.Key, pair.Value) for pair in table.items()] == [
        *zip(table.Keys, table.Values, strict=True)
    ]
    assert table.TryGetValue(30, found) and found.value == "30"
    assert not table.TryGetValue(20, found) and found.value is None
    assert table.TryGetValue(10) == (True, "ten") and table.TryGetValue(1) == (False, None)
    assert table.ContainsValue("ten") and not table.ContainsValue("10") and table.ContainsKey(50)
    assert table.pop(30) == "30" and repr(table) == "Dictionary({10: 'ten', 50: '50'})"


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda table: table.Add(10, ""), ArgumentException),
        (lambda table: table[20], KeyError),
        (lambda table: table.__delitem__(20), KeyError),
        (lambda table: table.Add(None, ""), ArgumentNullException),
        (lambda table: table.Add([], ""), TypeError),
        (lambda table: clr.HashSet(-1), ArgumentException),
        (lambda table: clr.HashSet(table).CopyTo([0, 0, 0], 1), ArgumentException),
    ],
)
def test_what_is_refused(call, error):
    table = with_gaps(clr.Dictionary)
    with pytest.raises(error):
        call(table)
    assert filled(table, 1) == [10, 30, 1, 50]


def test_a_sets_members():
    items, slots = clr.HashSet([3, None, 1, 3]), [0] * 4
    assert not items.Add(3) and items.Contains(None) and items == {1, 3, None}
    assert items.RemoveWhere(lambda item: item is None) == 1 and repr(items) == "HashSet([3, 1])"
    items.CopyTo(slots, 1)
    assert slots == [0, 3, 1, 0]
    tests = ["IsSubsetOf", "IsProperSubsetOf", "IsSupersetOf", "IsProperSupersetOf", "SetEquals"]
    answers = {
        other: "".join(str(int(getattr(items, name)(other))) for name in [*tests, "Overlaps"])
        for other in [(1, 3, 3), (1, 2, 3), (1,), (2,)]
    }
    assert list(answers.values()) == ["101011", "110001", "001101", "000000"]
    items ^= {3}
    items |= [7, 8]
    assert list(items) == [7, 8, 1]


def test_the_order_is_that_of_microsofts_reference_source():
    class Item(int):
        def CompareTo(self, other):
            return keys[self] - keys[other]

    lines = (DATA / "sorts.txt").read_text().splitlines()[2:]
    assert len(lines) == 5
    for line in lines:
        keys, compared, default = ([*map(int, part.split())] for part in line.split("|"))
        items = [Item(place) for place in range(len(keys))]
        assert in_order(items, Item.CompareTo) == compared and in_order(items) == default
