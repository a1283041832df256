"""What is found out about one call."""

from dataclasses import dataclass
from decimal import Decimal

from cna_math.conformance._cases.case import Case


@dataclass(frozen=True)
class Component:
    """One number of a result. An error is in ulps: spacings of the floats at the true value."""

    name: str
    """Such as `return.X` or `scale.Y`."""
    xna: float | int | None
    """XNA's answer. Here and below, a Boolean or an enum is an integer, and null is `None`."""
    true: Decimal | int | None
    """What the same formula gives with no rounding, to 40 digits."""
    ulps: float | None
    """How far XNA's answer lies above the true value, if both are floats."""
    mine: float | int | None = None
    """The answer that was given to compare."""
    mine_ulps: float | None = None
    """How far that lies above the true value."""


@dataclass(frozen=True)
class Step:
    """A value that a kernel names, or that XNA rounds."""

    kernels: tuple[str, ...]
    """The kernel that computes it, after those that led there."""
    name: str
    """Its name in the kernel, or else its expression."""
    is_rounded: bool
    """Whether XNA rounds it to 32 bits here."""
    xna: float
    """The value that XNA has."""
    true: Decimal | None
    """The value with no rounding, or `None` if exact arithmetic does not come this way."""
    ulps: float | None
    """How far XNA's value lies above that."""


@dataclass(frozen=True)
class Branch:
    """A decision that exact arithmetic takes otherwise than XNA."""

    kernels: tuple[str, ...]
    """The kernel that decides, after those that led there."""
    test: str
    """A comparison, a conversion to a whole number, or a remainder with its whole quotient."""
    xna: bool | int
    """Its outcome in XNA."""
    true: bool | int
    """Its outcome with no rounding."""
    xna_operands: tuple[float, ...]
    """The values that XNA decides on."""
    true_operands: tuple[Decimal, ...]
    """The same with no rounding."""


@dataclass(frozen=True)
class Explanation:
    """XNA's answer to a call, beside the true value."""

    case: Case
    """The overload, with its operands and XNA's results as words."""
    components: tuple[Component, ...]
    """Each number of the results. There are none if XNA throws or gives text."""
    steps: tuple[Step, ...] = ()
    """The intermediate values, in the order in which XNA has them."""
    branches: tuple[Branch, ...] = ()
    """Where exact arithmetic parts from XNA. Each may be the cause of those after it."""
    rule: str = ""
    """The rule of a member that gives text or manages keys."""
    mine: tuple[str, ...] | None = None
    """The results that were given to compare, as words."""
