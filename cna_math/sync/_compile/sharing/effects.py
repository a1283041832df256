"""What a function can do to the facts, so that the walk need not enter every call.

A walk that enters each call, and each loop until it settles, takes time that doubles with their
depth. But most deep calls, such as the search for a key, neither keep a struct nor change one.
"""

from typing import NamedTuple

from cna_math.sync._compile.machine import primitives
from cna_math.sync._compile.model import kinds, tree
from cna_math.sync._compile.model.kinds import Slot, holds_struct


class Effects(NamedTuple):
    """The slots that a function reads and writes, and the lists whose items come or go."""

    read: set[Slot]
    written: set[Slot]
    resized: set[Slot]


def _keeps_or_changes(step: tree.Store) -> bool:
    root = step.place.root
    if not isinstance(root, tree.Variable):
        return any(holds_struct(slot.kind) for slot in root.slots)
    is_new_tuple = isinstance(root.kind, kinds.TupleOf) and len(step.place.path) == 1
    return step.in_place or (bool(step.place.path) and not is_new_tuple)


def effects_of(function: tree.Function) -> Effects | None:
    """Return `None` if the function may keep, return or change a struct, and so must be walked."""
    parameters = [each for callee in tree.reachable(function) for each in callee.parameters]
    if holds_struct(function.result.kind) or any(each.by_reference for each in parameters):
        return None
    found = Effects(set(), set(), set())
    for step in tree.all_steps(function):
        match step:
            case tree.Load(_, place):
                found.read.update(getattr(place.root, "slots", ()))
            case tree.Store() if _keeps_or_changes(step):
                return None
            case tree.Store(place) if place.kind != kinds.FLOAT:
                found.written.update(getattr(place.root, "slots", ()))
            case tree.Compute(_, primitives.resize | primitives.shift, _, [items, *_]):
                found.resized.add(items.kind)
    return found
