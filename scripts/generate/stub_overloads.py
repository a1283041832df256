"""The table's rows as the overloads that a type checker sees."""

from collections.abc import Iterator
from typing import NamedTuple

from cna_math._members import TYPES, Category, Delivery, Member, Parameter, Type
from cna_math._values.descriptions import remarks, result_type, summary

TWINS = [(kind, kind.wide.name) for kind in TYPES.values() if kind.wide]


class Overload(NamedTuple):
    """One `def`. Its documentation is a summary, and then any further paragraphs."""

    parameters: list[str]
    returns: str
    documentation: list[str]


def argument_type(kind: Type) -> str:
    """Return what Python may pass for a C# type."""
    item = kind.name.removeprefix("IEnumerable<").rstrip("[]>")
    match kind.category:
        case Category.FLOAT:
            return "SupportsFloat"
        case Category.INTEGER:
            return "SupportsIndex"
        case Category.ITERABLE:
            items = f"Iterable[{argument_type(TYPES[item])}]"
            return f"{items} | _RealArray" if TYPES[item].shape else items
        case Category.ARRAY:
            return f"_Slots[{item}] | _FloatArray" if TYPES[item].shape else f"_Slots[{item}]"
        case Category.OTHER:
            return "object"
    return f"{kind.name} | {kind.wide.name}" if kind.wide else kind.name


def _parameter_type(parameter: Parameter) -> str:
    kind = parameter.type
    if parameter.name == "sourceArray":  # any iterable serves
        kind = TYPES[f"IEnumerable<{kind.name.removesuffix('[]')}>"]
    if parameter.modifier == "out" and not kind.fields:
        return (
            "Out" if kind.category is Category.OPTIONAL_FLOAT else f"Out | Out[{result_type(kind)}]"
        )
    return f"{argument_type(kind)} | None" if parameter.is_nullable else argument_type(kind)


def overloads(row: Member, given: list[Parameter], on_wide: bool) -> Iterator[Overload]:
    """Yield a row's overloads: several if a wide operand makes its result wide.

    `given` leaves out the operand that is `self`, and `on_wide` says whether that one is wide.
    """
    either = {each.name: _parameter_type(each) for each in given}
    returns = "None" if row.short_name == "new" else result_type(row.returns)

    def overload(result: str, **narrowed: str) -> Overload:
        listed = [f"{name}: {annotation}" for name, annotation in (either | narrowed).items()]
        return Overload(listed, result, [summary(row), *remarks(row)])

    wide = row.result.wide
    if wide is None or not row.follows_wide or row.delivery is not Delivery.RETURNED:
        yield overload(returns)
        return
    plain = {each.name: each.type.name for each in given if each.type.fields}
    if not on_wide:
        if row.result.fields and row.owner.name != "Quaternion":  # `q * wide(s)` is plain
            scales = [each.name for each in given if each.type.category is Category.FLOAT]
            yield from (overload(wide.name, **{name: "WideNumber"}) for name in scales)
        yield overload(returns, **plain)
    if on_wide or plain:
        yield overload(wide.name)


def sequence_constructor(kind: Type) -> Overload:
    """Return the constructor that takes another library's value."""
    is_whole = kind.name in ("Point", "Rectangle", "Viewport")
    numbers = "_Sequence[SupportsIndex]" if is_whole else "_Sequence[SupportsFloat]"
    if len(kind.shape) == 2:
        numbers += f" | _Sequence[{numbers}]"
    elif kind.fields[0].type.fields:  # a vector, and then a number
        numbers += f" | tuple[{numbers}, SupportsFloat]"
    about = "From a sequence or an array of its numbers, such as another library's value."
    return Overload([f"numbers: {numbers}", "/"], "None", [about])


def initializer(kind: Type, settable: dict[str, Type]) -> Overload:
    """Return the constructor whose keywords are fields and properties."""
    first = min((row.parameters for row in kind.members if row.short_name == "new"), key=len)
    leading = [f"{each.name}: {_parameter_type(each)}" for each in first]
    if not kind.is_class and not kind.narrow:
        leading = [f"other: {argument_type(kind)} = ..."]
    star = "*args: Never" if kind.name == "Curve" else "*"  # stubtest wants its `*args` named
    keywords = [f"{name}: {argument_type(each)} = ..." for name, each in settable.items()]
    about = "With these members set afterwards, as by C#'s object initializer."
    return Overload([*leading, star, *keywords], "None", [about])


def wide_overloads() -> Iterator[Overload]:
    """Yield the overloads of `clr.wide`."""
    value = "A wide copy of a value, as in the x87's registers, where results are not rounded."
    member = [
        "A member, such as `Vector2.Lerp` or `curve.Evaluate`, as a game's method runs it.",
        "Its result is wide, and so are the operands of one that XNA's JIT inlines. "
        "A member that has no such form raises `TypeError`.",
    ]
    for kind, wide in TWINS:
        yield Overload([f"value: {argument_type(kind)}", "/"], wide, [value])
    for kind, wide in TWINS:
        given = f"value: Callable[..., {result_type(kind)}]"
        yield Overload([given, "/"], f"Callable[..., {wide}]", member)


def f32_overloads() -> Iterator[Overload]:
    """Yield the overloads of `clr.f32`."""
    whole = "Rounds a value, as C#'s store to a `float` or to a vector's fields does."
    some = 'Rounds only the named components, such as "Y" or "XZ", so the vector stays wide.'
    for kind, wide in TWINS:
        value = f"value: {argument_type(kind)}"
        yield Overload([value, "components: None = None", "/"], result_type(kind), [whole])
        if kind.fields:
            yield Overload([value, "components: str", "/"], wide, [some])
