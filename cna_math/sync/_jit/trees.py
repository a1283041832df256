"""A method as the JIT holds it: blocks of statements, each a tree over a list of locals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from cna_math.sync._jit.rules import Rule, Verdict
from cna_math.sync._program.model import Expression, Routine, Variable

ALL, RECIPROCAL = -1, 0
"""What an `Origin` can name besides a mask of components."""


class Type(Enum):
    """What the JIT takes a value for. All arithmetic on floats gives a double."""

    FLOAT = auto()
    DOUBLE = auto()
    INTEGER = auto()
    OBJECT = auto()  # or an address
    STRUCT = auto()
    VOID = auto()


REAL = (Type.FLOAT, Type.DOUBLE)
Layout = tuple[tuple[str, Type], ...]
"""The fields of a struct that is small enough for registers. Any other has none here."""


class Op(Enum):
    """What a node does."""

    CONSTANT = auto()
    LOCAL = auto()  # with a name, it is that part of a struct
    FIELD = auto()  # of its operand, or an item of it; a static field has no operand
    ADDRESS = auto()
    ARITHMETIC = auto()
    COMPARISON = auto()
    FUNCTION = auto()  # a negation, or a function that is one instruction
    CAST = auto()
    CALL = auto()
    PENDING = auto()  # the result of a call that may be inlined, which its site will have
    ASSIGN = auto()  # with a name such as "+", it updates its target
    SEQUENCE = auto()
    EMPTY = auto()
    FILLER = auto()  # a link in the list of a call's arguments
    OTHER = auto()


@dataclass(eq=False)
class Body:
    """A routine as it is compiled: as a method of its own, or inlined at one call."""

    routine: Routine
    caller: Origin | None = None
    inlined: dict[Expression, Body] = field(default_factory=dict)
    verdicts: dict[Expression, Verdict] = field(default_factory=dict)
    unstored: set[Expression] = field(default_factory=set)
    """The values that are given to a local which the compiler has dropped."""

    @property
    def method(self) -> Routine:
        """The routine in which it is compiled."""
        return self.caller.body.method if self.caller else self.routine

    def walk(self) -> Iterator[Body]:
        """Yield all that is inlined into it, from the inside out, and then itself."""
        for body in self.inlined.values():
            yield from body.walk()
        yield self


class Origin(NamedTuple):
    """An expression of the port whose value a node has."""

    body: Body
    expression: Expression
    components: int = ALL


@dataclass(eq=False, slots=True)
class Local:
    """A slot in the method's list. `rule` says why it is there, and `holds` what it is for."""

    type: Type
    rule: Rule
    holds: Variable | Expression | None = None
    layout: Layout = ()
    is_parameter: bool = False
    is_holder: bool = False
    """Whether the JIT expects it to be short-lived, so that its mentions weigh double."""
    is_addressed: bool = False
    """Whether the IL takes its address, if only for a call that is then inlined."""
    is_updated: bool = False
    """Whether a statement such as `a += b` reads and assigns it in one mention."""
    memory: Rule | None = None
    """What keeps it in memory, where every access goes through its address."""
    components: dict[str, Local] = field(default_factory=dict)
    whole: Local | None = None
    mask: int = 1
    """Which component of `whole` it is."""
    bit: int = 0
    """Its place in a set of locals."""
    count: int = 0
    weight: int = 0

    def keep_in_memory(self, rule: Rule) -> None:
        """Put it in memory, unless another rule has done so."""
        self.memory = self.memory or rule

    @property
    def is_exposed(self) -> bool:
        """Whether its address is about, so that a call or a store to a field could change it."""
        return self.memory not in (None, Rule.BUDGET_64, Rule.STRUCT_IN_MEMORY)


@dataclass(eq=False, slots=True)
class Node:
    """An operation and its operands."""

    op: Op
    type: Type
    operands: list[Node] = field(default_factory=list)
    name: str = ""
    local: Local | None = None
    value: float = 0
    layout: Layout = ()
    origins: tuple[Origin, ...] = ()
    site: Site | None = None
    is_reversed: bool = False
    """Whether its second operand is evaluated first."""
    height: int = 0
    """How many values are on the x87 stack once it has run."""
    had_field: bool = False
    is_pinned: bool = False
    is_copied: bool = False
    """Whether it is the source in a copy of a struct, which is never forwarded."""
    is_bypassed: bool = False
    """Whether it is such a source, and a copy itself, so that later reads may go round it."""

    @property
    def in_order(self) -> list[Node]:
        """Its operands in the order of their evaluation."""
        return self.operands[::-1] if self.is_reversed else self.operands

    def walk(self) -> list[Node]:
        """Return its nodes in the order of their evaluation."""
        nodes, pending = [], [self]
        while pending:
            nodes.append(node := pending.pop())
            pending += reversed(node.operands) if node.is_reversed else node.operands
        nodes.reverse()
        return nodes

    def has(self, *ops: Op) -> bool:
        """Whether any of its nodes does one of some things."""
        return self.op in ops or any(operand.has(*ops) for operand in self.operands)

    def clone(self) -> Node:
        """Return a copy of the whole tree."""
        return replace(self, operands=[operand.clone() for operand in self.operands])

    def become(self, other: Node) -> Node:
        """Put another node in its place, and return what it was."""
        old = replace(self)
        for name in self.__slots__:
            setattr(self, name, getattr(other, name))
        return old


@dataclass(eq=False)
class Site:
    """Where a call is made. One that may be inlined is a statement, until it has a `result`."""

    origin: Origin
    is_candidate: bool = False
    result: Node | None = None


@dataclass(eq=False)
class Block:
    """A run of statements with no branch."""

    statements: list[Node] = field(default_factory=list)
    successors: list[Block] = field(default_factory=list)
    skips: list[Block] = field(default_factory=list)
    """The way round a loop that surely runs, which the JIT drops only after most passes."""
    weight: int = 100
    in_loop: bool = False
    follows_finally: bool = False
    """Whether a `finally` runs on the way to it, as at the end of a `foreach` over a list."""
    turns: int | None = None
    """For the first block of a loop, how often that runs, if this is a constant."""


class Finding(NamedTuple):
    """That a rule rounds a value."""

    origin: Origin
    rule: Rule
    local: Local | None = None


@dataclass(eq=False)
class Method:
    """A routine that is compiled on its own, with all that is inlined into it."""

    body: Body
    blocks: list[Block] = field(default_factory=list)
    locals: list[Local] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    def statements(self) -> Iterator[tuple[Block, Node]]:
        """Yield each statement with its block."""
        return ((block, statement) for block in self.blocks for statement in block.statements)

    def add(self, local: Local) -> Local:
        """Put a local at the end of the list."""
        local.bit = 1 << len(self.locals)
        self.locals.append(local)
        return local

    def round(self, node: Node, rule: Rule, local: Local | None = None) -> None:
        """Note that a node's value is rounded."""
        self.findings += [Finding(origin, rule, local) for origin in node.origins]


def read(local: Local, origins: tuple[Origin, ...] = ()) -> Node:
    """Return a node that names a local."""
    return Node(Op.LOCAL, local.type, local=local, layout=local.layout, origins=origins)


def assign(target: Node, value: Node) -> Node:
    """Return an assignment."""
    return Node(Op.ASSIGN, target.type, [target, value])


def constant(value: float, type: Type = Type.DOUBLE, layout: Layout = ()) -> Node:
    """Return a constant. That of a struct is all zeros."""
    return Node(Op.CONSTANT, type, value=value, layout=layout)


def arithmetic(sign: str, left: Node, right: Node, type: Type = Type.DOUBLE) -> Node:
    """Return a sum, a difference, a product or a quotient."""
    return Node(Op.ARITHMETIC, type, [left, right], sign)


def empty() -> Node:
    """Return a node that does nothing."""
    return Node(Op.EMPTY, Type.VOID)


def part(struct: Node, name: str, type: Type, mask: int = 0, layout: Layout = ()) -> Node:
    """Return a field of a local or of a field. With a `mask`, it is that component of a vector."""
    origins = tuple(each._replace(components=mask) for each in struct.origins) if mask else ()
    path = f"{struct.name}.{name}".lstrip(".")
    return replace(struct.clone(), type=type, name=path, layout=layout, origins=origins)
