"""The parts of a program. Marks such as `f32` and `wide` are notes on them, not parts."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import Any

import libcst as cst

from cna_math.sync._program import samples
from cna_math.sync._program.marks import COMPONENTS as COMPONENTS
from cna_math.sync._program.marks import CalleeMark, Marks
from cna_math.sync._program.members import Overload
from cna_math.sync._program.samples import UNKNOWN
from cna_math.sync._program.source import Source


class Form(Enum):
    """What an expression does, as far as rounding is concerned."""

    LITERAL = auto()
    VARIABLE = auto()  # a local, a parameter or a named constant
    FIELD = auto()  # anything that is read from memory
    COMPONENT = auto()  # of a vector or a small struct that is not a field
    ARITHMETIC = auto()  # on numbers
    NEGATION = auto()
    ABSOLUTE = auto()
    LIMIT = auto()  # Math.Min or Math.Max
    CHOICE = auto()  # the operands are the test and the two arms
    COPY = auto()  # `Vector2(v)`, `copy(s)`, `float(x)`
    MATH = auto()  # a function of doubles
    MEMBER = auto()  # one of XNA's, which may be an operator, a property or a constructor
    CALL = auto()  # of one of the port's routines
    FOREIGN = auto()  # a call of anything else
    COLLECTION = auto()  # its operands are stored in it
    OTHER = auto()


# These give one of their operands, or its negative, so rounding them is rounding that operand.
TRANSPARENT = frozenset({Form.NEGATION, Form.ABSOLUTE, Form.LIMIT, Form.CHOICE, Form.COPY})


class Role(Enum):
    """What a variable is in C#."""

    LOCAL = auto()
    PARAMETER = auto()
    RESULT = auto()
    CONSTANT = auto()
    FIELD = auto()


class Also(Flag):
    """What a real number can be at other times, in Python. No mark may make a float of those."""

    NOTHING = 0
    INTEGER = auto()
    NONE = auto()


@dataclass(eq=False, repr=False)
class Part:
    """What a switch can concern. Its number tells which of two parts was read first."""

    number: int = field(default_factory=itertools.count().__next__, kw_only=True)


@dataclass(eq=False, repr=False)
class Variable(Part):
    """Something that holds a value. One field stands for that field of every object of a class."""

    name: str
    role: Role
    definitions: list[Expression] = field(default_factory=list)
    uses: list[Expression] = field(default_factory=list)
    sample: Any = UNKNOWN
    is_addressed: bool = False
    """Whether it lives in memory whatever is inlined: a closure or another name shares it."""
    is_reference: bool = False
    """Whether it is a `ref` or `out` parameter, or the `self` of a struct."""
    copied: cst.Call | None = None
    """The `Vector2(q)` or `copy(q)` at the top of a method, by which it is passed by value."""
    changes: list[Expression] = field(default_factory=list)
    """The values that change it in place, also in the routines that get it by reference."""
    says_double: bool = False
    declaration: tuple[Source, cst.CSTNode] | None = None
    """The parameter or assignment on which `double` can be written."""

    @property
    def is_local(self) -> bool:
        """Whether it is a local or a parameter."""
        return self.role in (Role.LOCAL, Role.PARAMETER)


@dataclass(eq=False, repr=False)
class Expression(Part):
    """An expression. It has no `syntax` if it is only implied, as the sum in `a += b` is."""

    form: Form
    sample: Any = UNKNOWN
    operands: list[Expression] = field(default_factory=list)
    operator: str = ""
    variable: Variable | None = None
    overload: Overload | None = None
    callees: list[Routine] = field(default_factory=list)
    constant: float | None = None
    """Its value, if the C# compiler would know it."""
    is_double: bool = False
    """Whether it is a double whatever its operands are."""
    is_real_call: bool = False
    lanes: int = 0
    """The mask of all its components, or 0 if it is neither a real number nor a vector."""
    component: int = 0
    """The mask of the one that it reads, or that it is stored in."""
    also: Also = Also.NOTHING
    is_guessed: bool = False
    """Whether its type was inferred, since it had no value when the port ran."""

    syntax: cst.BaseExpression | None = None
    marked: cst.BaseExpression | None = None
    """Its syntax together with the marks that are written around it."""
    marks: Marks = ()
    callee_mark: CalleeMark | None = None
    reference: cst.BaseExpression | None = None
    """Where it names the routine that it calls, if a copy's name could be put there."""
    cast: int = 0
    """The components that the port itself rounds here."""

    statement: Statement = field(init=False)
    parent: Expression | None = None
    destination: Variable | None = None
    enters_struct: bool = False
    """Whether it goes into a member or a field of XNA's, which can round it."""
    is_part: bool = False
    """Whether it changes its destination in place: a component, or an `out` argument."""
    sources: list[Expression] = field(default_factory=list)
    """The definitions whose value it can have."""
    readers: list[Expression] = field(default_factory=list)

    def walk(self) -> Iterator[Expression]:
        """Yield its operands' expressions in the order of their evaluation, and then itself."""
        for operand in self.operands:
            yield from operand.walk()
        yield self

    @property
    def is_scalar(self) -> bool:
        """Whether it is a float or a double."""
        return self.lanes == 1 and type(self.sample) is float

    @property
    def is_vector(self) -> bool:
        """Whether it is a vector, a quaternion, or a small struct of the port's own."""
        return bool(self.lanes) and type(self.sample) is not float

    @property
    def passing(self) -> list[str]:
        """How each operand is passed: as "this", "ref" or "out", or by value as ""."""
        if self.form is Form.CALL:
            return [_passing(operand) for operand in self.operands]
        known = self.overload.passing if self.overload else ()
        return [*known, *[""] * len(self.operands)][: len(self.operands)]

    @property
    def is_filled(self) -> bool:
        """Whether one of XNA's members stores into it, as `v.Normalize()` does into `v`."""
        call = self.parent
        if call is None or call.form is not Form.MEMBER:
            return False
        passing = call.passing[call.operands.index(self)]
        return passing == "out" or (passing == "this" and call.sample is None)

    @property
    def carried(self) -> list[Expression]:
        """The operands whose value a transparent expression can have."""
        return self.operands[1:] if self.form is Form.CHOICE else self.operands

    @property
    def carrier(self) -> Expression | None:
        """The transparent expression that hands this one's value on."""
        parent = self.parent
        return parent if parent and parent.form in TRANSPARENT and self in parent.carried else None


def _passing(argument: Expression) -> str:
    parameter = argument.destination
    if not (parameter and parameter.is_reference and samples.is_struct(argument.sample)):
        return ""
    return "this" if parameter.name == "self" else "ref"


@dataclass(eq=False, repr=False)
class Statement:
    """A step in a routine: it evaluates one expression, and may assign it."""

    routine: Routine
    syntax: cst.CSTNode
    weight: float
    """How often the JIT expects it to run, for each call of the routine."""
    in_loop: bool
    value: Expression = field(init=False)
    targets: list[Expression] = field(default_factory=list)
    compound: Expression | None = None
    """The sum in `a += b`, whether that is written so or has been spelled out."""
    predecessors: list[Statement] = field(default_factory=list)
    unbound: frozenset[Variable] = frozenset()
    """The locals that may have no value yet when it starts."""
    is_tried: bool = False
    """Whether it is in the body of a `try` that has a handler."""

    @property
    def is_compound(self) -> bool:
        """Whether it is `a += b` or the like."""
        return self.compound is not None

    @property
    def line(self) -> int:
        """The line on which its statement starts."""
        return self.routine.source.start(self.syntax)[0]

    @property
    def place(self) -> tuple[Source, int, int]:
        """Where its statement starts, which is how a run reports it."""
        return self.routine.source, *self.routine.source.start(self.syntax)

    def walk(self) -> Iterator[Expression]:
        """Yield every expression that it evaluates."""
        for target in self.targets:
            if target.form is Form.FIELD and not self.is_compound:
                for operand in target.operands:
                    yield from operand.walk()
        yield from self.value.walk()


@dataclass(eq=False, repr=False)
class Routine(Part):
    """A function, a method, one half of a property, or the top level of a module.

    A helper that is called with different types is a routine for each, with the same syntax.
    """

    name: str
    source: Source
    syntax: cst.FunctionDef | cst.Module
    owner: str = ""
    """The qualified name of its class."""
    parameters: list[Variable] = field(default_factory=list)
    variables: dict[str, Variable] = field(default_factory=dict)
    results: list[Variable] = field(default_factory=list)
    """One, or one for each item of the tuple that stands for `out` parameters."""
    statements: list[Statement] = field(default_factory=list)
    calls: list[Expression] = field(default_factory=list)
    """The calls that are made of it."""
    is_virtual: bool = False
    is_shared: bool = False
    """Whether it is such a helper as it is written, whose calls go to those other routines."""
    is_wrapped: bool = False
    """Whether a call gives something else than it returns, as a generator or a decorator may."""
    escapes: bool = False
    """Whether it is wrapped or is passed as a value, so that not all its calls are known."""
    has_inner: bool = False
    """Whether it defines functions of its own."""
    bound: set[str] = field(default_factory=set)
    """The names to which a loop, a `with` or a pattern gives values."""
    deleted: set[str] = field(default_factory=set)
    """The names that `del` or the end of a handler can unbind."""
    may_return_none: bool = False
    """Whether it can end without a value."""

    @property
    def is_module(self) -> bool:
        """Whether it is a module's top level, with the bodies of its classes."""
        return isinstance(self.syntax, cst.Module)


@dataclass(eq=False, repr=False)
class Program:
    """All of a port's modules."""

    sources: list[Source]
    routines: list[Routine]
    variables: list[Variable]
    statements: list[Statement]
    expressions: list[Expression]
    f32_is_mark: bool = False
    """Whether release 1.1 synced it, which wrote `f32` for the JIT's roundings too."""
    in_place: dict[Statement, tuple[tuple[Variable, int], ...]] = field(default_factory=dict)
    """The variables that such a port rounds in place at each statement."""
