"""Other libraries' vectors and arrays, as the arguments that XNA's members take."""

from typing import Any

from cna_math._values.errors import ItemTypeError


def items_of(given: Any, most: int) -> tuple[Any, ...] | None:
    """Return a short sequence's or array's items, or None for a number or a mapping."""
    if not (hasattr(given, "__len__") and hasattr(given, "__getitem__")):
        return None
    if getattr(given, "ndim", 1) == 0 or len(given) > most:
        return None
    if hasattr(given, "tolist"):
        return tuple(given.tolist())
    return None if hasattr(given, "keys") else tuple(given)


def rows_of_floats(array: Any, name: str, width: int, is_destination: bool) -> object:
    """Return a numpy array of `width` columns as floats or doubles, or refuse it."""
    if hasattr(array, "mask"):
        raise ItemTypeError(f"{name} is a masked array, whose mask would be lost: fill it first")
    if array.shape == (0,):
        array = array.reshape(0, width)
    if array.ndim != 2 or array.shape[1] != width:
        raise ItemTypeError(f"{name} has the shape {array.shape}, not (n, {width})")
    if array.dtype in ("float32", "float64"):
        return array
    if is_destination or array.dtype.kind not in "fiub":
        needed = "float32 or float64" if is_destination else "real numbers"
        raise ItemTypeError(f"{name} holds {array.dtype}, not {needed}")
    return array.astype("float64")
