"""Computes a case with the translated kernels, on whichever numbers the translation has."""

import sys
from collections.abc import Sequence
from typing import Any

from cna_math import _members
from cna_math._members.computation import Move
from cna_math._translation.c_types import FLOAT, Array
from cna_math._translation.memory import Ref, cast, contents
from cna_math._translation.primitives import new
from cna_math._translation.running import Translation
from cna_math.conformance._cases.case import Case
from cna_math.conformance._cases.members import Member, shapes
from cna_math.conformance._cases.shapes import EMPTY, NULL, shape_of
from cna_math.conformance._objects import converters

_FRUSTUM = "BoundingFrustum"
_NEW_FRUSTUM = "BoundingFrustum.new(Matrix)"


def has_formula(member: Member) -> bool:
    """Whether a member's answer comes from a kernel, as a frustum's planes and corners do too."""
    row = _members.by_name().get(member.name)
    if row and row.owner.name == _FRUSTUM and isinstance(row.computation, Move):
        return bool(row.operands)
    return bool(row and row.kernel)


def _data(text: str) -> bytes:
    """Return a field's words as they lie in memory."""
    words = [] if text == EMPTY else text.split()
    return b"".join(int(word, 16).to_bytes(len(word) // 2, sys.byteorder) for word in words)


def _at(pointer: Ref, offset: int, kind: Any) -> Any:
    return cast(pointer + offset, kind)


class _Call:
    def __init__(self, translation: Translation, case: Case) -> None:
        self.translation, self.names = translation, translation.names
        self.row = _members.by_name()[case.member.name]
        slots = case.member.operands
        self.texts = {slot.name: text for slot, text in zip(slots, case.operands, strict=True)}
        self.types = {slot.name: slot.type for slot in slots}

    def _operand(self, name: str) -> bytes | Ref | None:
        if self.texts[name] == NULL:
            return None
        if self.types[name] == _FRUSTUM:
            return self.translation.call(
                _members.by_name()[_NEW_FRUSTUM], [_data(self.texts[name])]
            )
        return _data(self.texts[name])

    def _numbers(self, name: str) -> Any:
        return shape_of(self.types[name]).numbers(self.texts[name])

    def _integer(self, name: str, default: int) -> int:
        return self._numbers(name)[0] if name in self.texts else default

    def _thunk(self, *more: bytes) -> list[Any]:
        operands = [self._operand(name) for name, kind in self.types.items() if "[]" not in kind]
        result = self.translation.call(self.row, [*operands, *more])
        return contents(result, self.names["ROWS"][self.row.name, False][1])

    def _transformed(self) -> list[Any]:
        """Each item of the source goes through the thunk, into its place in the destination."""
        size = self.row.owner.size
        source, numbers = _data(self.texts["sourceArray"]), list(self._numbers("destinationArray"))
        start, goal = self._integer("sourceIndex", 0), self._integer("destinationIndex", 0)
        count = self._integer("length", len(source) // size)
        for index in range(count):
            item = self._thunk(source[(start + index) * size :][:size])
            numbers[(goal + index) * len(item) : (goal + index + 1) * len(item)] = item
        return numbers

    def _around_points(self, kernel: str) -> list[Any]:
        data, point = _data(self.texts["points"]), self.names["Vec3"]
        first = cast(self.translation.operand(data), point)
        points = self.names["points_dense_points"](first, len(data) // point.size)
        return contents(self.names[kernel](points))

    def _on_curve(self) -> list[Any]:
        read, write = converters("Curve")
        data, key = _data(write(read(self.texts["this"]))), self.names["Key"]  # with keys in order
        loops, count = self._numbers("this")[:2], len(data) // key.size
        keys = _at(self.translation.operand(data), 8, key)
        period = new(self.names["Period"])
        track = new(self.names["Track"], Ref.__add__, keys, count, *loops, period)
        if "position" in self.texts:
            position = _at(self.translation.operand(_data(self.texts["position"])), 0, FLOAT)[0]
            value = self.names["f32"](self.names["curve_evaluate"](track, position))
            if watcher := self.names.get("watcher"):  # which would see this rounding in a thunk
                watcher.value(0, "result", value, True)
            return [value]
        both = self._integer("tangentType", 0)
        kinds = self._integer("tangentInType", both), self._integer("tangentOutType", both)
        for index in self._numbers("keyIndex") if "keyIndex" in self.texts else range(count):
            self.names["curve_compute_tangents"](track, index, *kinds)
        return [*loops, *contents(keys, Array(key, count))]

    def _part_of_frustum(self, move: Move) -> list[Any]:
        frustum, (piece,) = self._operand("this"), move.pieces
        assert isinstance(frustum, Ref)
        numbers = contents(frustum)[piece.source_offset // 4 :][: piece.size // 4]
        rest = self._numbers("corners")[len(numbers) :] if "corners" in self.texts else ()
        return [*numbers, *rest]

    def numbers(self) -> list[Any]:
        """Return the numbers of all the results in a row."""
        row = self.row
        if isinstance(row.computation, Move):
            return self._part_of_frustum(row.computation)
        assert row.kernel
        if row.owner.name == "Curve":
            return self._on_curve()
        if "points" in self.texts:
            return self._around_points(row.kernel.function.replace(".", "_"))
        if "sourceArray" in self.texts:
            return self._transformed()
        numbers = self._thunk()
        if row.result.name == "Single?":
            return numbers[1:] if numbers[0] else []
        if "corners" in self.texts:
            return [*numbers, *self._numbers("corners")[len(numbers) :]]
        return numbers


def compute(translation: Translation, case: Case) -> list[Sequence[Any] | None]:
    """Return the numbers of each result, for a member with a formula and a call that XNA takes."""
    numbers, results = _Call(translation, case).numbers(), list[Sequence[Any] | None]()
    for shape in shapes(case.member.results):
        count = len(numbers) if shape.item else len(shape.head)
        results.append(numbers[:count] if numbers or shape.item else None)
        del numbers[:count]
    return results
