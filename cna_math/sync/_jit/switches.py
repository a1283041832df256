"""The ways in which a game can depart from what the rules predict."""

from enum import Enum, auto
from typing import NamedTuple

from cna_math.sync._program.model import Expression, Routine, Variable


class Kind(Enum):
    """What a switch changes."""

    SLOTS = auto()  # a routine has `value` slots more than were counted, which moves its cut
    LIMIT = auto()  # its calls stop being inlined `value` slots sooner, and the cut stays
    INLINING = auto()  # a call, or each call of a routine, is inlined if predicted real, or is not
    STORAGE = auto()  # a variable has the `Storage` that is `value`
    DOUBLE = auto()  # a variable or a literal is a double if taken for a float, or the reverse
    RECIPROCAL = auto()  # the reciprocal in a vector's division is rounded, or is not
    ROUNDING = auto()  # the components in `value` are rounded if predicted wide, or the reverse
    CAST = auto()  # an `f32` that the port has is not in the game


class Storage:
    """Where a local can live. A positive value instead names components that are in memory."""

    WIDE, IN_PLACE = 0, -1


Subject = Routine | Variable | Expression


class Switch(NamedTuple):
    """One departure from the rules."""

    kind: Kind
    subject: Subject
    value: int = 0


class Setting(frozenset[Switch]):
    """The switches that are on. With none, the rules alone decide."""

    @property
    def in_order(self) -> list[Switch]:
        """The switches, finest first, in an order that is the same on every run."""
        return sorted(self, key=lambda each: (-each.kind.value, each.subject.number, each.value))

    def of(self, kind: Kind) -> dict[Subject, int]:
        """Return the value of each switch of a kind, by its subject."""
        return {switch.subject: switch.value for switch in self if switch.kind is kind}

    def only(self, *kinds: Kind) -> "Setting":
        """Return the setting with the switches of some kinds alone."""
        return Setting(switch for switch in self if switch.kind in kinds)

    def plus(self, switch: Switch) -> "Setting":
        """Return the setting with a switch in place of any like it."""
        return Setting({each for each in self if each[:2] != switch[:2]} | {switch})

    def flipped(self, switch: Switch) -> "Setting":
        """Return the setting with a switch turned on, or off if it was on. Components add up."""
        if switch in self:
            return self.minus(switch)
        old = self.of(switch.kind).get(switch.subject, 0)
        if switch.kind in (Kind.STORAGE, Kind.ROUNDING) and min(old, switch.value) > 0:
            return self.plus(switch._replace(value=old ^ switch.value))
        return self.plus(switch)

    def minus(self, *switches: Switch) -> "Setting":
        """Return the setting without some switches."""
        return Setting(self - set(switches))
