"""The ways in which a Python library may spell one of XNA's members."""

import copy
import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from cna_math.conformance._cases.members import Member
from cna_math.conformance._python.library import spelling

# The function for a member, and the special methods of which the type must have one.
_OPERATORS: dict[str, tuple[Callable[..., Any], str]] = {
    "op_Addition": (operator.add, "__add__"),
    "op_Subtraction": (operator.sub, "__sub__"),
    "op_Multiply": (operator.mul, "__mul__ __rmul__"),
    "op_Division": (operator.truediv, "__truediv__"),
    "op_UnaryNegation": (operator.neg, "__neg__"),
    "op_Equality": (operator.eq, "__eq__"),
    "op_Inequality": (operator.ne, "__ne__ __eq__"),
    "Equals": (operator.eq, "__eq__"),
    "ToString": (str, "__str__"),
    "Clone": (copy.copy, "__copy__"),
    "get_Item": (operator.getitem, "__getitem__"),
    "set_Item": (operator.setitem, "__setitem__"),
    "get_Count": (len, "__len__"),
    "Contains": (operator.contains, "__contains__"),
}


class Call(NamedTuple):
    """A function of a member's operands, and how a message shows it.

    `declared` is the library's own callable, whose signature takes the same arguments.
    """

    label: str
    function: Callable[..., Any]
    declared: Any = None


def name_of(member: Member) -> str:
    """Return a member's name, without its type and its parameters."""
    return member.name.partition(".")[2].partition("(")[0]


def _names(member: Member) -> Iterator[str]:
    """Python has no overloads, so `Contains(Vector3 point)` may be `contains_point`."""
    name = name_of(member)
    for slot in reversed(member.operands[1:] or member.operands):
        yield from (name + each for each in (slot.type, slot.type.removeprefix("Bounding")))
        yield name + slot.name.title()
    yield name
    if name.startswith("CreateFrom"):
        yield name.removeprefix("Create")


def _get(attribute: str, owner: Any) -> Any:
    found = getattr(owner, attribute)
    return found() if callable(found) else found


def _invoke(attribute: str, this: Any, *rest: Any) -> Any:
    return getattr(this, attribute)(*rest)


def _set(attribute: str, this: Any, value: Any) -> None:
    setattr(this, attribute, value)


def _accessors(member: Member, owner: Any, this: Any) -> Iterator[Call]:
    kind, _, name = name_of(member).partition("_")
    holder = this if member.operands else owner
    if attribute := spelling(holder, kind.title() + name):
        method = partial(_invoke, attribute)
        yield Call(attribute, method if member.operands else partial(method, owner))
    if attribute := spelling(holder, name):
        if kind == "set" and not callable(getattr(type(this), attribute, None)):
            yield Call(attribute, partial(_set, attribute))
        elif kind == "get":
            getter = partial(_get, attribute)
            yield Call(attribute, getter if member.operands else partial(getter, owner))


def _methods(member: Member, owner: Any, this: Any) -> Iterator[Call]:
    """Through its class, an instance method is called just as a static one is."""
    has_this = bool(member.operands) and member.operands[0].name == "this"
    found = (spelling(owner, name) for name in _names(member))
    for attribute in dict.fromkeys(filter(None, found)):
        function = getattr(owner, attribute)
        if not callable(function):
            if has_this and len(member.operands) == 1:  # a property, such as `length`
                yield Call(attribute, partial(_get, attribute))
            continue
        # One name may be a static method of the class, and another method of its instances.
        bound = getattr(this, attribute, function)
        if has_this and function not in (bound, getattr(bound, "__func__", None)):
            yield Call(attribute, partial(_invoke, attribute))
        yield Call(attribute, function, function)


def _defines(cls: type, special: str) -> bool:
    """The `+` and `*` that a vector inherits from a tuple, to join and repeat, do not count."""
    bases = (object,) if special in ("__eq__", "__getitem__", "__len__") else (object, tuple, list)
    return any(special in vars(each) for each in cls.__mro__ if each not in bases)


def _operators(member: Member, this: Any) -> Iterator[Call]:
    function, specials = _OPERATORS.get(name_of(member), (repr, ""))
    if member.name == "Matrix.op_Multiply(Matrix, Matrix)" and hasattr(this, "__matmul__"):
        yield Call("__matmul__", operator.matmul)  # beside `@`, a `*` is by components
    if special := next((each for each in specials.split() if _defines(type(this), each)), None):
        yield Call(special, function)


def calls(member: Member, owner: Any, operands: list[Any]) -> Iterator[Call]:
    """Yield what the library has that may be a member, given its type and some operands."""
    name = name_of(member)
    pairs = zip(member.operands, operands, strict=True)
    this = next((value for slot, value in pairs if slot.type == member.type), None)
    if name == "new":
        yield Call(member.type, owner, owner)
    elif name.startswith(("get_", "set_")):
        yield from _accessors(member, owner, this)
    elif not name.startswith("op_"):
        yield from _methods(member, owner, this)
    if this is not None and "out " not in member.name:
        yield from _operators(member, this)
