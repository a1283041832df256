"""What the table is made of: types, their fields, and their members."""

import re
from enum import Enum, auto
from typing import NamedTuple, Self

from cna_math._members import inlining
from cna_math._members.computation import Computation, Handler, Kernel, Passing, Refusal
from cna_math._members.inlining import Inlining

TYPES: dict[str, "Type"] = {}  # by C# name
MEMBERS: list["Member"] = []  # in the order of the compiled thunks
OPERATORS = ("op_Addition", "op_Subtraction", "op_Multiply", "op_Division", "op_UnaryNegation")

_OWN_TYPE = re.compile(r"\bT\b")


class Category(Enum):
    """What the values of a type are. Those up to `CORNERS` have a fixed size."""

    FLOAT = auto()
    INTEGER = auto()
    BOOLEAN = auto()  # an int32
    ENUM = auto()  # an int32
    OPTIONAL_FLOAT = auto()  # an int32 that says whether there is one, and then the float
    STRUCT = auto()
    PARTS = auto()  # several results, laid out as the fields of a struct
    CORNERS = auto()  # eight Vector3
    ARRAY = auto()
    ITERABLE = auto()
    OBJECT = auto()  # a class whose instances hold other objects
    STATIC = auto()  # a class with no instances
    OTHER = auto()


class Delivery(Enum):
    """Where a member leaves its result."""

    RETURNED = auto()
    INTO_RECEIVER = auto()
    INTO_DESTINATIONS = auto()  # its `out` parameters, or a list


class Field(NamedTuple):
    """A part of a struct, at `offset` bytes from its start."""

    name: str
    type: "Type"
    offset: int
    summary: str
    is_writable: bool


class Parameter(NamedTuple):
    """A parameter as C# declares it. Its modifier is `ref`, `out` or empty."""

    type: "Type"
    name: str
    modifier: str
    is_nullable: bool

    @property
    def declared(self) -> str:
        """Its type as it stands in a signature: `ref Matrix`, `Vector3?`."""
        optional = "?" if self.is_nullable and not self.type.is_class else ""
        return f"{self.modifier} {self.type.name}{optional}".lstrip()


class Type:
    """A type that signatures can name, with its members. In them, `T` stands for the type."""

    def __init__(
        self, name: str, category: Category, c_type: str = "", size: int = 0, summary: str = ""
    ) -> None:
        self.name, self.category, self.summary = name, category, summary
        self.c_type, self.size = c_type, size  # as a thunk sees a value
        self.state_size = size  # the leading bytes, from which the rest is derived
        self.float_words = 0  # a bit for each 32-bit word of the state that is a float
        self.item_format = ""  # the `struct` module's code for the state as an array, if it is one
        self.shape: tuple[int, ...] = ()
        self.module = "cna_math"
        self.is_class = False  # shared in C#, and so it can be null
        self.fields: list[Field] = []
        self.members: list[Member] = []
        self.numbers: dict[str, float] = {}  # C#'s `const`s
        self.wide: Type | None = None  # the twin whose floats are doubles
        self.narrow: Type | None = None  # and that twin's plain type
        TYPES[name] = self

    def __repr__(self) -> str:
        return f"<Type {self.name}>"

    @property
    def has_fixed_size(self) -> bool:
        return self.size > 0

    def static(self, declaration: str, how: Computation, summary: str, notes: str = "") -> "Member":
        """Add a static method, an operator (`op_…`), a constant (`get_…`) or a constructor."""
        return Member(self, declaration, how, summary, notes, is_static=True)

    def method(self, declaration: str, how: Computation, summary: str, notes: str = "") -> "Member":
        """Add an instance method, or a property's `get_…` or `set_…`."""
        return Member(self, declaration, how, summary, notes, is_static=False)


def _parameter(text: str) -> Parameter:
    *modifier, declared, name = text.split()
    is_nullable = declared not in TYPES
    kind = TYPES[declared[:-1] if is_nullable else declared]
    return Parameter(kind, name, "".join(modifier), is_nullable)


class Member:
    """One row of the table: one overload. Its methods refine it, and chain."""

    def __init__(
        self,
        owner: Type,
        declaration: str,
        computation: Computation,
        summary: str,
        notes: str,
        is_static: bool,
    ) -> None:
        self.declaration = _OWN_TYPE.sub(owner.name, declaration)
        head, _, listed = self.declaration[:-1].partition("(")
        returns, _, self.short_name = head.rpartition(" ")
        self.owner, self.is_static, self.computation = owner, is_static, computation
        self.summary, self.notes = summary, notes  # the notes say what degenerate input does
        self.parameters = [_parameter(each) for each in listed.split(", ") if each]
        self.returns = TYPES[returns] if returns else owner
        self.result, self.delivery = self.returns, Delivery.RETURNED  # what the thunk writes
        self.refusals: tuple[Refusal, ...] = ()  # a thunk's status is 0, or counts these from 1
        self.follows_wide = False  # a wide operand alone makes its result wide
        self.index = len(MEMBERS)
        MEMBERS.append(self)
        owner.members.append(self)

    def __repr__(self) -> str:
        return f"<Member {self.name}>"

    @property
    def name(self) -> str:
        """The name in recordings: `Matrix.Invert(ref Matrix, out Matrix)`."""
        declared = ", ".join([each.declared for each in self.parameters])
        return f"{self.owner.name}.{self.short_name}({declared})"

    @property
    def has_thunk(self) -> bool:
        """Whether its operands and result have fixed sizes, so that it needs no Python."""
        return not isinstance(self.computation, Handler)

    @property
    def kernel(self) -> Kernel | None:
        """The call that does its arithmetic, if it has any."""
        how = self.computation
        return how.kernel if isinstance(how, Handler) else how if isinstance(how, Kernel) else None

    @property
    def operands(self) -> list[Parameter]:
        """What its thunk reads: the receiver, named `this`, and each parameter but destinations."""
        receiver = [] if self.is_static else [Parameter(self.owner, "this", "", False)]
        return receiver + [
            each for each in self.parameters if each.modifier != "out" and each.type.has_fixed_size
        ]

    @property
    def inlining(self) -> Inlining:
        """Where XNA's JIT inlines it into a game's method."""
        return inlining.of(self.name).inlining

    @property
    def returns_wide(self) -> bool:
        """Whether its float result comes back from a real call unrounded."""
        return inlining.of(self.name).returns_wide

    @property
    def is_arithmetic(self) -> bool:
        """Whether it is one of the operators, or a method that does the same."""
        return self.short_name in (*OPERATORS, "Add", "Subtract", "Multiply", "Divide", "Negate")

    @property
    def only_moves(self) -> bool:
        """Whether its result is made of its operands' own components, or of their negatives."""
        return self.short_name in ("new", "op_UnaryNegation", "Negate")

    @property
    def takes_wide(self) -> bool:
        """Whether its wide form reads wide operands, as an inlined member does, or rounds them."""
        kernel = self.kernel
        return kernel is not None and kernel.takes_wide and self.inlining is not Inlining.NEVER

    @property
    def has_wide_form(self) -> bool:
        """Whether it has a second thunk, whose result is of the type `result.wide`."""
        if self.kernel is None or self.result.wide is None:
            return False
        return self.follows_wide or self.takes_wide or self.returns_wide

    def in_place(self) -> Self:
        """The result replaces the receiver."""
        self.result, self.delivery = self.owner, Delivery.INTO_RECEIVER
        return self

    def computing(self, result: str, delivery: Delivery = Delivery.RETURNED) -> Self:
        """The thunk's result is of another type than the declaration shows."""
        self.result, self.delivery = TYPES[result], delivery
        return self

    def refusing(self, *refusals: Refusal) -> Self:
        """XNA throws under these conditions, which it tests in this order."""
        self.refusals = refusals
        return self

    def staying_wide(self) -> Self:
        """Given a value from `clr.wide`, it gives its wide form's result."""
        self.follows_wide = True
        return self

    def with_out(self, stored: str | None = None) -> Self:
        """Add the `ref`/`out` twin, which may store other temporaries."""
        how = self.computation
        if isinstance(how, Kernel):
            passing = Passing.BY_REF if how.passing else None
            how = how._replace(passing=passing, stored=stored or how.stored)
        declaration = f"Void {self.short_name}(out {self.returns.name} result)"
        twin = Member(self.owner, declaration, how, self.summary, self.notes, self.is_static)
        twin.parameters[:0] = [
            each._replace(modifier="ref") if each.type.fields and not each.is_nullable else each
            for each in self.parameters
        ]
        twin.computing(self.returns.name, Delivery.INTO_DESTINATIONS).refusing(*self.refusals)
        twin.follows_wide = self.follows_wide and self.returns is self.owner
        return self
