"""The few functions that the others are made of. `translation/intrinsics.py` translates them."""

from typing import Any


def resize(items: Any, count: int) -> None:
    """Change a list's length."""


def shift(items: Any, target: int, source: int, count: int) -> None:
    """Move a run of items within a list."""


def moved(item: Any, items: Any) -> Any:
    """Return an item that is about to leave its place in a list, and so does not share with it."""


def kernel(name: str, *operands: Any) -> Any:
    """Call the function of `machine/kernels.py` that has this name."""


def blank(name: str) -> Any:
    """Return the zeroed state of a `Random`, a curve's period, or an empty list of keys."""


def enclosing(member: Any, points: Any) -> Any:
    """Return the box or the sphere around a list of plain vectors."""


def transformed(member: Any, by: Any, item: Any) -> Any:
    """Return one item as a transform of arrays leaves it."""
