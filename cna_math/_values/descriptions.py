"""The table's rows as text: for `help`, for `inspect.signature` and for a refused call."""

from collections.abc import Mapping, Sequence

from cna_math._members import Category, Member, Type

_RESULTS = {
    "Single": "float",
    "Single?": "float | None",
    "Boolean": "bool",
    "Void": "None",
    "String": "str",
    "Decomposition": "tuple[bool, Vector3, Quaternion, Vector3]",
    "IEnumerator<CurveKey>": "Iterator[CurveKey]",
    "Vector3[]": "list[Vector3]",
}


def result_type(kind: Type) -> str:
    """Return the Python type in which a value of a C# type comes back."""
    return "int" if kind.category is Category.INTEGER else _RESULTS.get(kind.name, kind.name)


def _call(row: Member, receiver: str) -> str:
    name = row.owner.name if row.short_name == "new" else f"{receiver}.{row.short_name}"
    listed = [f"{each.declared.removeprefix('ref ')} {each.name}" for each in row.parameters]
    return f"{name}({', '.join(listed)})"


def _sequence_form(kind: Type) -> str:
    return f"{kind.name}(a sequence or array of its numbers)"


def refusal(rows: Sequence[Member], args: Sequence[object], keywords: Mapping[str, object]) -> str:
    """Return the message for a call that no overload takes."""
    given = [type(each).__name__ for each in args]
    given += [f"{name}={type(each).__name__}" for name, each in keywords.items()]
    lines = [_call(row, row.owner.name) for row in rows]
    if rows[0].short_name == "new" and rows[0].owner.has_fixed_size:
        lines.append(_sequence_form(rows[0].owner))
    return "\n    ".join([f"no overload takes ({', '.join(given)}). The overloads are:", *lines])


def summary(row: Member) -> str:
    """Return a row's summary, which for an `out` form says where the result goes."""
    fills = row.parameters and row.parameters[-1].name == "result"
    return f"{row.summary} It goes into `result`." if fills else row.summary


def remarks(row: Member) -> list[str]:
    """Return what follows a row's summary: what degenerate input does, and when it raises."""
    lines = [row.notes] if row.notes else []
    if row.refusals:
        reasons = "; ".join([each.message for each in row.refusals])
        lines.append(f"Raises `{row.refusals[0].exception}`: {reasons}.")
    return lines


def _entry(row: Member) -> str:
    head = _call(row, row.owner.name if row.is_static else "self")
    if row.short_name != "new":
        head += f" -> {result_type(row.returns)}"
    return "\n    ".join([head, summary(row), *remarks(row)])


def _signature(rows: Sequence[Member], receiver: list[str]) -> str:
    """Overloads have one signature between them if each is the start of the longest."""
    lists = sorted([[each.name for each in row.parameters] for row in rows], key=len)
    names, required = lists[-1], len(lists[0])
    if any(each != names[: len(each)] for each in lists):
        return ", ".join([*receiver, "*args", "**kwargs"])
    return ", ".join([*receiver, *names[:required], *[f"{name}=..." for name in names[required:]]])


def method_doc(rows: Sequence[Member], namesakes: Sequence[Member]) -> str:
    """Return a method's docstring, after the line from which CPython reads its signature."""
    signature = _signature(rows, ["$type" if rows[0].is_static else "$self", "/"])
    entries = "\n\n".join(map(_entry, [*rows, *namesakes]))
    return f"{rows[0].short_name}({signature})\n--\n\n{entries}"


def class_doc(kind: Type) -> str:
    """Return a class's docstring, with its constructors."""
    entries = [_entry(row) for row in kind.members if row.short_name == "new"]
    if entries and kind.has_fixed_size:
        entries.append(f"{_sequence_form(kind)}\n    From another library's value, or a tuple.")
    if entries and kind.name != "CurveKeyCollection":
        entries.append(
            "Keywords that name fields or properties set them, as C#'s `{ X = 1 }` does."
        )
    signature = f"{kind.name}(*args, **kwargs)\n--\n\n" if kind.fields or kind.shape else ""
    return signature + "\n\n".join([kind.summary, *entries])
