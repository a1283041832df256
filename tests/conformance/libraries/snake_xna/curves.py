import bisect
import enum
from dataclasses import dataclass


class CurveContinuity(enum.Enum):
    STEP = enum.auto()
    SMOOTH = enum.auto()


@dataclass
class CurveKey:
    position: float
    value: float
    tangent_in: float = 0.0
    tangent_out: float = 0.0
    continuity: CurveContinuity = CurveContinuity.SMOOTH


class CurveKeyCollection:
    def __init__(self):
        self._keys = []

    def add(self, key):
        """It puts a key before its equals, and XNA after them."""
        bisect.insort_left(self._keys, key, key=lambda each: each.position)

    def __len__(self):
        return len(self._keys)

    def __getitem__(self, index):
        if index < 0:
            raise IndexError(index)
        return self._keys[index]
