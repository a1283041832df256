"""Which Python objects compiled code takes, and what it sees as their fields and methods."""

import ctypes
import struct
import sys
from collections import deque
from types import SimpleNamespace
from typing import Any

from cna_math import BoundingFrustum, Curve, CurveKeyCollection, GameTime, Matrix, Out
from cna_math._members import TYPES, thunks
from cna_math._numba import support
from cna_math.clr import Dictionary, HashSet, Random, TimeSpan, _struct
from cna_math.clr._sort import _Sorter
from cna_math.sync._compile.library import queues, runtime, tables

_PERIOD = struct.Struct("=ffi")
STATE_SIZES = {"Random": support.GENERATOR_SIZE, "period": _PERIOD.size}
_STAND_INS: dict[type, type] = {
    dict: tables.Dict,
    set: tables.Set,
    deque: queues.Deque,
    bytearray: runtime.ByteArray,
    Dictionary: tables.Dictionary,
    HashSet: tables.HashSet,
    _Sorter: _Sorter,
    Curve: runtime.Curve,
    CurveKeyCollection: runtime.CurveKeyCollection,
    GameTime: GameTime,
    Out: runtime.Out,
    Random: runtime.Random,
    TimeSpan: runtime.TimeSpan,
}


class State(bytes):
    """The content of a field that only a kernel reads."""


def is_foreign(module: str | None) -> bool:
    """Whether a module belongs to Python or to numpy, whose source would be of no use."""
    package = (module or "").partition(".")[0]
    is_loaded = package in sys.modules  # a port's own modules are not, whatever their names
    return is_loaded and (package in sys.stdlib_module_names or package == "numpy")


def is_compiled(cls: type) -> bool:
    """Whether a class is one of the port's own, or one of ours that has a stand-in."""
    return cls in _STAND_INS or all(
        base.__module__ in ("abc", "typing")
        or not (is_foreign(base.__module__) or base.__module__.startswith("cna_math"))
        for base in cls.__mro__[:-1] or [object]
    )


def is_compiled_function(value: object) -> bool:
    """Whether it is a function that Cython has compiled."""
    return type(value).__name__ in ("cython_function_or_method", "method_descriptor")


def is_struct(cls: type) -> bool:
    return cls in (GameTime, Out, TimeSpan) or _struct.is_game_struct(cls)


def is_generic(cls: type) -> bool:
    """Whether each place that makes one may keep other kinds in it."""
    return cls in (Out, dict, set, deque, Dictionary, HashSet, _Sorter)


def is_named_tuple(cls: object) -> bool:
    return isinstance(cls, type) and issubclass(cls, tuple) and hasattr(cls, "_fields")


def behaviour(cls: type) -> type:
    return _STAND_INS.get(cls, cls)


def can_stand_for(given: type, wanted: type) -> bool:
    """Whether objects of a class may be stored as those of another, or of an earlier loading."""
    if wanted is list:
        return issubclass(given, list)
    is_record = given is SimpleNamespace and wanted not in _STAND_INS  # as `replay` makes them
    return is_record or (given.__module__, given.__qualname__) == (
        wanted.__module__,
        wanted.__qualname__,
    )


def frustum_bytes(frustum: BoundingFrustum) -> bytes:
    """Return a frustum as the kernels hold it, with all that they derive from its matrix."""
    constructor = TYPES["BoundingFrustum"].members[0]
    thunk = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
    result = ctypes.create_string_buffer(constructor.owner.size)
    operands = (ctypes.c_char_p * 1)(support.state_of(Matrix, frustum.Matrix))
    thunk(thunks.address(constructor.index))(operands, result)
    return result.raw


def home_of(cls: type, name: str) -> type | None:
    """Return the class from which a class has an attribute, unless that is `object`."""
    return next((base for base in cls.__mro__[:-1] if name in vars(base)), None)


def has_default(cls: type, name: str) -> bool:
    """Whether a class has a plain value that its objects show until they have their own."""
    home = home_of(cls, name)
    return home is not None and not hasattr(vars(home)[name], "__get__")


def fields_of(value: Any) -> dict[str, Any]:
    match value:
        case Random():
            return {"state": State(support.words_of(value))}
        case Curve():
            return {"Keys": value.Keys, "PreLoop": value.PreLoop, "PostLoop": value.PostLoop}
        case CurveKeyCollection():
            period = _PERIOD.pack(*value._period())
            return {"keys": list(value), "period": State(period)}
        case dict() | set():
            fields = {"_keys": list(value), "_slots": [-1], "_hashed": 0, "_searches": 0}
            return fields | {"_values": list(value.values())} if type(value) is dict else fields
        case bytearray():
            return {"_items": list(value)}
        case deque():
            return {"_items": list(value), "maxlen": value.maxlen}
        case SimpleNamespace():
            return vars(value)
    return _struct.fields_of(value)


def blank(cls: type) -> Any:
    """Return an object for `set_fields` to fill."""
    return cls() if behaviour(cls) is not cls else object.__new__(cls)


def set_fields(value: Any, fields: dict[str, Any]) -> None:
    if isinstance(value, Random):
        value.__setstate__(support.random_from(fields["state"]).__getstate__())
    elif isinstance(value, dict | set):
        keys = fields["_keys"]
        value.clear()
        value.update(zip(keys, fields["_values"], strict=True) if type(value) is dict else keys)
    elif isinstance(value, bytearray):
        value[:] = fields["_items"]
    elif isinstance(value, deque):
        deque.__init__(value, fields["_items"], fields["maxlen"])
    elif isinstance(value, Curve):
        state = fields["PreLoop"], fields["PostLoop"], fields["Keys"], None
        value.__setstate__(state)
    elif isinstance(value, CurveKeyCollection):
        period = _PERIOD.unpack(fields["period"])
        value.__setstate__((fields["keys"], None, period))
    else:
        for name, content in fields.items():
            object.__setattr__(value, name, content)
