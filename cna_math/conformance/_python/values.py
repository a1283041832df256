"""Building a library's objects from numbers. Whatever is built is read back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from cna_math._members.packed_layouts import LAYOUTS
from cna_math.conformance._cases.members import Member, shapes
from cna_math.conformance._cases.shapes import ENUMS, Numbers, Shape, shape_of
from cna_math.conformance._objects import class_named
from cna_math.conformance._python.library import LackingError, Library, snake_case, spelling
from cna_math.conformance._python.reading import Reader, parts_of

_BLANK = 12345  # in each word of a new destination
NO_DESTINATION = "it takes no destination for `out`"


class Values(Reader):
    """Makes one library's objects, as well as reading them.

    `builder` names the first member that has made an object which does not read back as asked.
    """

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.builder = ""

    def operands(self, member: Member, fields: tuple[str, ...]) -> list[Any]:
        """Return the library's objects for a case's operands."""
        pairs = zip(shapes(member.operands), fields, strict=True)
        return [self.build(shape.name, shape.numbers(text)) for shape, text in pairs]

    def destination(self, type_name: str) -> Any:
        """Return what an `out` parameter fills: a struct, or an `Out` with a `value`."""
        if parts_of(type_name):
            return self.build(type_name, [_BLANK] * len(shape_of(type_name).head))
        if (cls := self._library.find("Out")) is None:
            raise LackingError(NO_DESTINATION)
        return cls()

    def is_blank(self, type_name: str, destination: Any) -> bool:
        """Whether a destination is as it was made."""
        if not parts_of(type_name):
            return bool(destination.value == self.destination(type_name).value)
        with suppress(Exception):
            return set(self._read(shape_of(type_name), destination)) == {_BLANK}
        return False

    def build(self, type_name: str, numbers: Numbers | None) -> Any:
        """Return the library's object for a field's numbers, or raise `LackingError`."""
        shape = shape_of(type_name)
        name = shape.base
        if numbers is None:
            return None
        if name in self._library.type_hooks:
            hook = partial(self._library.type_hooks[name][0], *numbers)
            return self._first_right(shape, numbers, [hook], builder="")
        if name in ("Curve", "CurveKeyCollection"):
            return self._with_keys(shape, numbers)
        if shape.item_type:
            return self._items(shape, numbers)
        if name in ENUMS:
            return self._enum(name, int(numbers[0]))
        if not parts_of(name):
            return numbers[0]
        builder = f"{name}.set_PackedValue" if name in LAYOUTS else f"{name}.new"
        if name == "Viewport":  # corpora have no constructor of it to blame
            builder = ""
        return self._first_right(shape, numbers, self._ways(name, numbers), builder)

    def _items(self, shape: Shape, numbers: Numbers) -> list[Any]:
        size, item_type = len(shape.item), shape.item_type or ""
        starts = range(len(shape.head), len(numbers), size)
        return [self.build(item_type, numbers[at : at + size]) for at in starts]

    def _enum(self, name: str, number: int) -> Any:
        cls = self._library.find(name)
        labels = [each.name for each in class_named(name) if each == number]
        if cls and (attribute := spelling(cls, *labels)):
            return getattr(cls, attribute)
        with suppress(Exception):
            return cls(number)
        return number

    def _assigned(self, make: Callable[[], Any], fields: dict[str, Any]) -> Any:
        value = make()
        attributes = self._attributes(value, fields)
        for attribute, field in zip(attributes, fields.values(), strict=True):
            setattr(value, attribute, field)
        return value

    def _ways(self, name: str, numbers: Numbers) -> Iterator[Callable[[], Any]]:
        """Yield the usual ways to make a value, the likeliest first."""
        cls, rest = self._library.require(name), iter(numbers)
        fields = {
            field: self.build(part, list(islice(rest, len(shape_of(part).head))))
            for field, part in parts_of(name).items()
        }
        if name == "Color":
            yield partial(cls, *int(numbers[0]).to_bytes(4, "little"))
        elif name not in LAYOUTS:
            yield partial(cls, *fields.values())
        yield partial(self._assigned, cls, fields)
        yield partial(cls, **{snake_case(field): value for field, value in fields.items()})
        yield partial(cls, **fields)
        if "PackedValue" in fields:  # any constructor will do, and XNA's take up to four lanes
            for lanes in range(1, 5):
                yield partial(self._assigned, partial(cls, *[0.0] * lanes), fields)
            return
        if name == "BoundingSphere":  # XNA's own constructor refuses a negative radius
            yield partial(self._assigned, partial(cls, fields["Center"], 0.0), fields)
        yield partial(cls, *numbers)
        yield partial(cls, list(numbers))
        if name == "Matrix":
            rows = [list(numbers[at : at + 4]) for at in range(0, 16, 4)]
            yield from (partial(cls, rows), partial(cls, *rows))
        if name == "Viewport":
            yield partial(self._assigned, partial(cls, *numbers[:4]), fields)

    def _first_right(
        self, shape: Shape, numbers: Numbers, ways: Iterable[Callable[[], Any]], builder: str
    ) -> Any:
        """Return the first object that reads back as asked, or else blame the builder."""
        wanted, misbuilt, trouble = shape.text(numbers), [], ""
        for way in ways:
            step = "made"
            try:
                value = way()
                step = "read"
                if self.text(shape.base, value) == wanted:
                    return value
                misbuilt.append(value)
            except Exception as error:
                trouble = trouble or f"a {shape.base} cannot be {step} ({type(error).__name__})"
        if not misbuilt:
            raise LackingError(f"{trouble}; XNA_TYPES can say how")
        self.builder = self.builder or builder
        return misbuilt[0]

    def _with_keys(self, shape: Shape, numbers: Numbers) -> Any:
        """Make a curve or its collection, by adding one key after another."""
        keys, cls = self._items(shape, numbers), self._library.require(shape.name)
        loops = {
            name: self._enum("CurveLoopType", int(number))
            for name, number in zip(["PreLoop", "PostLoop"], numbers[: len(shape.head)])  # noqa: B905
        }

        def make() -> Any:
            value = self._assigned(cls, loops)
            (collection,) = self._get(value, ["Keys"]) if loops else [value]
            add = spelling(collection, "Add", "append") or "Add"
            for key in keys:
                getattr(collection, add)(key)
            return value

        return self._first_right(shape, numbers, [make], "CurveKeyCollection.Add")
