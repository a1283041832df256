"""The parts of a program. Marks such as `f32` and `wide` are notes on them, not parts."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import libcst as cst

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
    COMPONENT = auto()  # of a vector that is not a field
    ARITHMETIC = auto()  # on numbers
    NEGATION = auto()
    ABSOLUTE = auto()
    LIMIT = auto()  # Math.Min or Math.Max
    CHOICE = auto()  # the operands are the test and the two arms
    COPY = auto()  # `Vector2(v)`, `float(x)`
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


@dataclass(eq=False, repr=False)
class Part:
    """What a switch can concern. Its number tells which of two parts was read first."""

    number: int = field(default_factory=itertools.count().__next__, kw_only=True)


@dataclass(eq=False, repr=False)
class Variable(Part):
    """Something that holds a value. One field stands for that field of every object."""

    name: str
    role: Role
    definitions: list[Expression] = field(default_factory=list)
    uses: list[Expression] = field(default_factory=list)
    sample: Any = UNKNOWN
    is_addressed: bool = False
    """Whether it lives in memory whatever is inlined: it is a `ref`, or is passed as one."""
    is_reference: bool = False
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

    syntax: cst.BaseExpression | None = None
    marked: cst.BaseExpression | None = None
    """Its syntax together with the marks that are written around it."""
    marks: Marks = ()
    callee_mark: CalleeMark | None = None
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
        return self.lanes == 1

    @property
    def is_vector(self) -> bool:
        """Whether it is a vector or a quaternion."""
        return self.lanes > 1

    @property
    def passing(self) -> list[str]:
        """How each operand is passed: as "this", "ref" or "out", or by value as ""."""
        known = self.overload.passing if self.overload else ()
        return [*known, *[""] * len(self.operands)][: len(self.operands)]

    @property
    def carried(self) -> list[Expression]:
        """The operands whose value a transparent expression can have."""
        return self.operands[1:] if self.form is Form.CHOICE else self.operands

    @property
    def carrier(self) -> Expression | None:
        """The transparent expression that hands this one's value on."""
        parent = self.parent
        return parent if parent and parent.form in TRANSPARENT and self in parent.carried else None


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
    is_compound: bool = False
    predecessors: list[Statement] = field(default_factory=list)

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
    """A function, a method, one half of a property, or the top level of a module."""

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
    collection_loops: int = 0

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
