"""All that has been learnt of a port, from its new game and from translating its functions."""

from collections.abc import Hashable, Sequence
from enum import Enum
from functools import cache, reduce
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from cna_math._numba.value_types import STRUCTS, WIDE_NUMBER, class_of, held_as
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.kinds import Clash, Kind, ListOf, Reference, Shape, Slot
from cna_math.sync._compile.model.source import File, Refusal, Site

PLAIN: dict[type, Kind] = {
    type(None): kinds.NONE,
    bool: kinds.BOOL,
    int: kinds.INT,
    float: kinds.FLOAT,
    str: kinds.SYMBOL,
    **{class_of(each): held_as(each) for each in (*STRUCTS, WIDE_NUMBER.kind)},
}
RESULT = "the result"  # the static field in which a frame leaves what it returns, for Python
_KNOWN = type | ModuleType | FunctionType | BuiltinFunctionType | property | type(NotImplemented)


class Statics:
    """The class of the record that holds a game's static fields and its modules' variables."""


class World:
    """The kinds of a port's fields. They only grow, and once memory is laid out they are fixed."""

    def __init__(self, modules: list[ModuleType], arguments: Sequence[type] = ()) -> None:
        self.arguments = arguments  # classes that are copied as structs, since Update takes them
        self.constants: dict[tuple[Any, str], object] = {}  # what the code has built in
        self.modules = modules  # the port's own, the main one first
        self.file = cache(File)
        self.changes, self.is_fixed = 0, False
        self.shapes: dict[Hashable, Shape] = {}
        self.lists: dict[Hashable, ListOf] = {}
        self.results: dict[Hashable, Slot] = {}
        self.facts: set[Hashable] = set()
        self.symbols: list[Any] = [None]
        self.statics = self.shape(Statics)
        self.static_homes: dict[str, tuple[Any, str]] = {}  # each one's class or module, and name
        self.holders: dict[Hashable, ModuleType] = {}  # homes for values that have none
        self.first_shares: list[tuple[Slot, Slot]] = []  # where the new game has one struct twice
        self.integers: set[tuple[Slot, bool]] = set()  # where it has one, and whether that is 0
        self._symbol_places: dict[Hashable, int] = {id(None): 0}
        self._seen: dict[int, tuple[object, Kind, Slot]] = {}

    def learn(self, fact: Hashable) -> None:
        """Note something that changes how what has already been translated must be read."""
        self.changes += fact not in self.facts
        self.facts.add(fact)

    def _grow(self, what: str) -> None:
        if self.is_fixed:
            raise Refusal(f"the compiled game has no room for {what}, which Update never needs")
        self.changes += 1

    def shape(self, cls: type, key: Hashable = None) -> Shape:
        """Return a class's shape. One with a key is kept apart from the others of its class."""
        if (cls, key) not in self.shapes:
            self._grow(f"a {cls.__name__}")
            is_struct = objects.is_struct(cls) or cls in self.arguments
            self.shapes[cls, key] = Shape(cls, objects.behaviour(cls), is_struct, len(self.shapes))
        return self.shapes[cls, key]

    def kind_for(self, shape: Shape) -> Kind:
        return shape if shape.is_struct else Reference((shape,))

    def field(self, shape: Shape, name: str) -> Slot:
        if name not in shape.fields:
            label = name if shape is self.statics else f"{shape.cls.__name__}.{name}"
            self._grow(label)
            shape.fields[name] = Slot(label)
            if objects.has_default(shape.behaviour, name):
                self.survey(getattr(shape.behaviour, name), shape.fields[name])
        return shape.fields[name]

    def list_of(self, key: Hashable, name: str = "") -> ListOf:
        if key not in self.lists:
            self._grow("this list")
            self.lists[key] = ListOf(f"{name}[]" if name else "a list")
        found: ListOf = kinds.canonical(self.lists[key])
        return found

    def unify(self, a: Kind, b: Kind) -> Kind:
        """Return the kind that holds both, or raise `Clash`."""
        merges: list[tuple[ListOf, ListOf]] = []
        kind = kinds.common(kinds.canonical(a), kinds.canonical(b), merges)
        for pair in merges:
            kept, merged = map(kinds.canonical, pair)
            if kept is not merged:
                self._grow(f"{merged.name} in {kept.name}")
                merged.merged = kept
                self.widen(kept, merged.kind)
        self._number_options(kind)
        return kinds.canonical(kind)

    def _number_options(self, kind: Kind) -> None:
        for option in kind.values if isinstance(kind, kinds.Choice) else ():
            self.symbol(option)
        for part in () if isinstance(kind, Shape) else kinds.parts_of(kind).values():
            self._number_options(part)

    def widen(self, slot: Slot, kind: Kind, is_result: bool = False) -> Kind:
        """Make a slot hold one more kind, and return its kind."""
        slot = kinds.canonical(slot)
        try:
            wider = self.unify(slot.kind, kind)
        except Clash as clash:
            is_callback = "method" in clash.message.split()
            advice = "make each callback a method" if is_callback else "keep it to one type"
            raise Refusal(f"{slot.name} would hold both {clash}: {advice}") from None
        if wider != slot.kind:
            if is_result:
                self.changes += 1
            else:
                self._grow(f"a {kinds.shown(kind)} in {slot.name}")
            slot.kind = wider
        return wider

    def symbol(self, value: object) -> int:
        """Return the number by which compiled code holds a string or a foreign object."""
        key = value if isinstance(value, str | MethodType) else id(value)
        if key not in self._symbol_places:
            self._symbol_places[key] = len(self.symbols)
            self.symbols.append(value)
            for letter in value if type(value) is str else ():
                self.symbol(letter)
        return self._symbol_places[key]

    def static(self, home: Any, name: str) -> str:
        """Return the field of the statics that stands for a module's or a class's variable."""
        field = f"{getattr(home, '__qualname__', home.__name__)}.{name}"
        while self.static_homes.get(field, (home,))[0] is not home:
            field = f"_{field}"
        if field not in self.static_homes:
            self.survey(getattr(home, name, None), self.field(self.statics, field))
            self.static_homes[field] = home, name
        return field

    def simple_kind(self, value: object) -> Kind | None:
        """Return the kind of a value that holds no others."""
        if isinstance(value, Enum):
            is_whole = all(type(each.value) is int for each in type(value))
            return kinds.EnumOf(type(value)) if is_whole else kinds.SYMBOL
        if type(value) in PLAIN:
            return PLAIN[type(value)]
        if isinstance(value, _KNOWN) or objects.is_compiled_function(value):
            return kinds.Known(value)
        return kinds.Bytes(len(value)) if isinstance(value, objects.State) else None

    def survey(self, value: object, slot: Slot) -> None:
        """Make a slot hold a live value, and the fields of its class hold what it has in them."""
        try:
            self.widen(slot, self._kind_of(value, slot))
        except Refusal as refusal:
            raise Refusal(refusal.message, refusal.site or self.site_of(slot)) from None

    def _kind_of(self, value: Any, slot: Slot) -> Kind:
        if isinstance(value, int):
            self.integers.add((slot, value == 0))
        if id(value) in self._seen:
            _, kind, first = self._seen[id(value)]
            if kinds.holds_struct(kind):
                self.first_shares.append((first, slot))
            return kind
        parts: list[tuple[Any, Slot]] = []
        if type(value) is list:
            kind = self.list_of(slot, slot.name)
            parts = [(each, kind) for each in value]
        elif isinstance(value, MethodType):
            items = self._kind_of(value.__func__, slot), self._kind_of(value.__self__, slot)
            kind = kinds.TupleOf(items, cls=MethodType)
        elif isinstance(value, tuple):
            kind = kinds.TupleOf(
                tuple(self._kind_of(each, slot) for each in value), cls=type(value)
            )
        elif not (kind := self.simple_kind(value)):
            if not objects.is_compiled(type(value)):
                return kinds.FOREIGN
            shape = self.shape(type(value), slot if objects.is_generic(type(value)) else None)
            kind, fields = self.kind_for(shape), objects.fields_of(value)
            parts = [(each, self.field(shape, name)) for name, each in fields.items()]
        if kind is kinds.SYMBOL:
            self.symbol(value)
        self._seen[id(value)] = value, kind, slot
        try:
            for part in parts:
                self.survey(*part)
        except Refusal:
            del self._seen[id(value)]  # so that the next pass refuses it too
            raise
        return kind

    def path_of(self, thing: Any) -> tuple[int, str] | None:
        """Return where the port has a module, a class or a function: which module, and its name."""
        if isinstance(thing, ModuleType):
            return (self.modules.index(thing), "") if thing in self.modules else None
        names = [each.__name__ for each in self.modules]
        if not isinstance(thing, type | FunctionType) or thing.__module__ not in names:
            return None
        module, name = names.index(thing.__module__), thing.__qualname__
        if name.endswith("<lambda>") and "<locals>" not in name:  # it goes by its variable's name
            home = find(self.modules, (module, start := name.removesuffix("<lambda>")))
            name = next((start + key for key in vars(home) if getattr(home, key) is thing), name)
        return module, name

    def site_of(self, *slots: Slot) -> Site:
        """Return a line that fills the last of some slots: by choice, one that names the first."""
        names = [each.name.rpartition(".")[2].rstrip("[]") for each in slots]
        files = [self.file(each.__file__) for each in self.modules if each.__file__]
        for filled, named in zip(reversed(names), names, strict=True):
            for file in files:
                for node in file.stores(filled):
                    if named in file.site(node.lineno).text:
                        return file.site(node.lineno)
        return self.site_of(slots[-1]) if len(slots) > 1 else Site(files[0].name, 0, "")


def find(modules: Sequence[ModuleType], path: tuple[int, str]) -> Any:
    """Return what lies at a path that `World.path_of` gave, in any loading of the port."""
    return reduce(getattr, filter(None, path[1].split(".")), modules[path[0]])
