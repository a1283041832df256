"""Gives a game's own class the ways of a C# struct."""

from collections.abc import Hashable
from copy import copy
from functools import lru_cache
from typing import Any, TypeVar

from cna_math._members import TYPES
from cna_math._values import core

_Class = TypeVar("_Class", bound=type)
_Value = TypeVar("_Value")
_MARK = "_is_clr_struct"
_XNA_STRUCTS = tuple(
    cls for name, cls in vars(core).items() if name in TYPES and not TYPES[name].is_class
)


def struct(cls: _Class) -> _Class:
    """Mark a class as one that is a `struct` in the C#.

    `copy.copy` then copies it as C#'s assignment does: the structs in its fields are copied too,
    and objects and lists are shared. Unless the class defines `__eq__`, two are equal when their
    fields are, as by C#'s `Equals`. `cna-math sync` rounds its fields as the JIT does a struct's.
    """
    if not isinstance(cls, type):
        raise TypeError(f"clr.struct decorates a class, not {type(cls).__name__}")
    added: dict[str, object] = {_MARK: True}
    if not hasattr(cls, "__copy__"):
        added["__copy__"] = _copy
    if not any("__eq__" in vars(base) for base in cls.__mro__[:-1]):
        added["__eq__"] = _equals
    if not any(vars(base).get("__hash__") for base in cls.__mro__[:-1]):
        added["__hash__"] = _hash
    for name, member in added.items():
        setattr(cls, name, member)
    return cls


def is_game_struct(cls: type) -> bool:
    """Whether a class is marked with `struct`."""
    return hasattr(cls, _MARK)


def by_value(value: _Value) -> _Value:
    """Return what C#'s assignment would store: a copy of a struct, and anything else itself."""
    return copy(value) if _is_struct(type(value)) else value  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def _is_struct(cls: type) -> bool:
    return is_game_struct(cls) or issubclass(cls, _XNA_STRUCTS)


def fields_of(value: object) -> dict[str, Any]:
    """Return the fields of an object, in the order in which they were first set."""
    state: Any = object.__getstate__(value)
    if isinstance(state, tuple):  # its dictionary, if it has one, and its slots
        return {**(state[0] or {}), **state[1]}
    return state or {}


def _copy(self: _Value) -> _Value:
    twin = object.__new__(type(self))
    for name, value in fields_of(self).items():
        object.__setattr__(twin, name, by_value(value))
    return twin


def _compared(value: object) -> dict[str, Hashable]:
    """C# compares a list in a field by identity."""
    fields = fields_of(value).items()
    return {name: each if isinstance(each, Hashable) else id(each) for name, each in fields}


def _equals(self: object, other: object) -> bool:
    if type(other) is not type(self):
        return NotImplemented  # type: ignore[no-any-return]
    return _compared(self) == _compared(other)


def _hash(self: object) -> int:
    return hash(frozenset(_compared(self).items()))
