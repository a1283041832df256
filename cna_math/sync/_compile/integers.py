"""Refuses a `Color` whose overload Python chooses as it runs.

Compiled code holds a number that is sometimes an integer and sometimes a float as a float. That
changes no result but a colour's: `Color(1, 1, 1)` is nearly black, and `Color(1.0, 1.0, 1.0)` is
white. So this pass follows such integers through fields, locals, calls and arithmetic, in no order,
until nothing changes. Zero is told from the rest, since all zeros give one colour either way.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from cna_math import Color, clr
from cna_math._numba.value_types import StructType
from cna_math.sync._compile.machine import bridge, numbers, primitives
from cna_math.sync._compile.model import kinds, tree
from cna_math.sync._compile.model.kinds import Kind, Shape
from cna_math.sync._compile.model.source import Refusal, Site
from cna_math.sync._compile.model.world import World
from cna_math.sync._compile.translation import members

_NO, _ZERO, _ANY = range(3)  # which integers a float may stand for
_ADVICE = (
    "this Color depends on whether a number is an int or a float, and it may be either: "
    "write `float(...)` around it, or annotate it if it is a parameter of Update"
)


def _blurs(given: Kind, wanted: Kind) -> bool:
    """Whether a conversion makes a float of an integer."""
    given, wanted = kinds.present(given), kinds.present(wanted)
    if isinstance(given, kinds.TupleOf):
        return any(map(_blurs, given.items, wanted.items))
    return _is_whole(given) and wanted in kinds.NUMBERS and not _is_whole(wanted)


def _is_whole(kind: Kind) -> bool:
    return kinds.as_number(kind) in (kinds.BOOL, kinds.INT)


def _is_local(place: tree.Place) -> bool:
    return isinstance(place.root, tree.Variable) and not place.path


def _holders(place: tree.Place) -> Sequence[Hashable]:
    """Return the variable or the slots of a place. A tuple's items count as one."""
    root = place.root
    found = [root] if isinstance(root, tree.Variable) else root.slots
    kind = found[0].kind
    for step in place.path:
        if isinstance(kind, StructType):
            return []
        if isinstance(kind, Shape):
            found = [kind.fields[str(step)]]
        kind = kinds.parts_of(kind)["value" if step == tree.PRESENT else step]
    return [kinds.canonical(each) for each in found]


class _Flow:
    def __init__(self) -> None:
        self.levels = defaultdict[Hashable, int](int)
        self.items: dict[Hashable, int] = {}  # of tuples that are being made, as in `a, b = b, a`
        self.refusals: dict[Site | None, Refusal] = {}
        self.site: Site | None = None
        self.keeps_integers = [
            members.routine_of(each) for each in (clr.Math.Max, clr.Math.Min, clr.Math.Abs)
        ]

    def level(self, value: tree.Operand) -> int:
        if isinstance(value, tree.Place):
            if isinstance(value.root, tree.Variable) and (value.root, value.path) in self.items:
                return self.items[value.root, value.path]
            return max((self.levels[each] for each in _holders(value)), default=_NO)
        is_exact = isinstance(value, tree.Constant) or _is_whole(value.kind)
        return _NO if is_exact else self.levels[value]

    def as_integer(self, value: tree.Operand) -> int:
        """An integer is known to be zero only as a constant, or in a local that holds no other."""
        if not _is_whole(value.kind):
            return self.level(value)
        if isinstance(value, tree.Constant):
            return _ANY if value.value else _ZERO
        origin = getattr(value, "origin", None)
        return self.levels[origin.root] if origin and _is_local(origin) else _ANY

    def reach(self, level: int, *holders: Hashable) -> None:
        for each in holders:
            self.levels[each] = max(self.levels[each], level)

    def compute(self, step: tree.Compute) -> None:
        callee, operands = None, step.operands
        if step.emit is bridge.planned and step.details[0] is bridge.routine_call:
            callee, operands = step.details[1][0], operands[1:]
        levels = [self.as_integer(each) for each in operands]
        if not levels or _NO in levels or all(_is_whole(each.kind) for each in operands):
            return
        if callee == members.routine_of(Color) and _ANY in levels:
            self.refusals[self.site] = Refusal(_ADVICE, self.site)
        is_operator = step.emit is numbers.on_floats and step.details != ("truediv",)
        is_unary = step.emit is bridge.planned and step.details[0] is bridge.application
        is_kept = callee in self.keeps_integers or step.emit in (primitives.moved, primitives.same)
        if is_operator or is_unary or is_kept:
            self.reach(min(levels) if step.details == ("mul",) else max(levels), step.result)

    def step(self, function: tree.Function, step: tree.Step) -> None:
        match step:
            case tree.Block(site):
                self.site = site or self.site
            case tree.Load(result, place):
                self.reach(self.level(place), result)
            case tree.Store(place, value):
                level = self.as_integer(value) if _is_local(place) else self.level(value)
                self.reach(level, *_holders(place))
                if isinstance(getattr(place.root, "kind", None), kinds.TupleOf) and place.path:
                    self.items[place.root, place.path] = level
            case tree.Convert(result, value):
                if _is_whole(value.kind):
                    level = self.as_integer(value) if _blurs(value.kind, result.kind) else _NO
                else:
                    level = _ANY if _blurs(value.kind, result.kind) else self.level(value)
                self.reach(level, result)
            case tree.Compute():
                self.compute(step)
            case tree.Call(result, callee, arguments):
                for parameter, argument in zip(callee.parameters, arguments, strict=True):
                    self.reach(self.as_integer(argument), parameter)
                self.reach(self.levels[callee], result)
            case tree.Return(value):
                self.reach(self.level(value), function)


def check(world: World, entry: tree.Function, guessed: Sequence[tree.Variable]) -> list[Refusal]:
    """Return the refusals. The `guessed` parameters are floats only for want of an annotation."""
    flow = _Flow()
    flow.reach(_ANY, *guessed, *[each for each in entry.parameters if _is_whole(each.kind)])
    for slot, is_zero in world.integers:
        if not _is_whole(slot.kind):
            flow.reach(_ZERO if is_zero else _ANY, kinds.canonical(slot))
    steps = [(each, step) for each in tree.reachable(entry) for step in tree.walk(each.steps)]
    while True:
        before = sum(flow.levels.values())
        for pair in steps:
            flow.step(*pair)
        if sum(flow.levels.values()) == before:
            return list(flow.refusals.values())
