"""Walks a frame's tree with the facts of `pairs.py`."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from cna_math.sync._compile.machine import primitives
from cna_math.sync._compile.model import kinds, tree
from cna_math.sync._compile.model.kinds import Slot, holds_struct
from cna_math.sync._compile.model.source import Refusal, Site
from cna_math.sync._compile.model.world import World
from cna_math.sync._compile.sharing.effects import effects_of
from cna_math.sync._compile.sharing.pairs import (
    Facts,
    Holder,
    Pair,
    Path,
    Route,
    Stale,
    either,
    mentioned,
)

_ONLY = Route("the only one")  # of a local, and of a field of the game
_NEW = "new"  # the route of the object that a step made last


@dataclass(frozen=True)
class Order:
    """What an index depends on, to name one item: that no item of such a list comes or goes."""

    items: Slot


@dataclass(eq=False)
class Frame:
    """A call that is being walked. Its locals' roots are their depth and themselves."""

    function: tree.Function
    depth: int
    routes: dict[object, Route | None] = field(default_factory=dict)
    referents: dict[tree.Variable, list[Holder]] = field(default_factory=dict)
    jumps: list[tuple[list[Facts], list[Facts]]] = field(default_factory=list)
    returns: list[Facts] = field(default_factory=list)

    def holder(self, local: object, path: Path = ()) -> Holder:
        return Holder((self.depth, local), _ONLY, path)


def _combined(name: Hashable, inputs: Sequence[Hashable], *parts: Route | None) -> Route | None:
    if None in parts:
        return None
    return Route((name, parts), frozenset(inputs).union(*[each.inputs for each in parts if each]))


def _route_through(holders: Sequence[Holder], path: Path) -> Route | None:
    """Return the route of what is read from a place."""
    roots = tuple(each.root for each in holders)
    return _combined((roots, path), roots, holders[0].route)


class Walk:
    def __init__(self, world: World, root: kinds.Shape) -> None:
        self.world, self.frames = world, list[Frame]()
        self.only = {slot for shape in (root, world.statics) for slot in shape.fields.values()}
        self.site: Site | None = None
        self.effects_of = cache(effects_of)
        self.found: dict[Site | None, Refusal] = {}

    def route(self, value: tree.Operand) -> Route | None:
        return (
            Route(value) if isinstance(value, tree.Constant) else self.frames[-1].routes.get(value)
        )

    def holders(self, place: tree.Place) -> list[Holder]:
        frame, root = self.frames[-1], place.root
        path = tuple(step for step in place.path if step != tree.PRESENT)
        if isinstance(root, tree.Variable):
            return [each.deeper(path) for each in frame.referents.get(root, [frame.holder(root)])]
        if isinstance(root, tree.Item):
            route = _combined(
                "at", [Order(*root.slots)], *map(self.route, (root.owner, root.index))
            )
        else:
            route = _combined("in", (), self.route(root.owner))
        return [Holder(slot, _ONLY if slot in self.only else route, path) for slot in root.slots]

    def refuse(self, stale: Stale) -> None:
        """A parameter that only may be shared is passed by reference, which is right either way."""
        if isinstance(stale.holder.root, tuple) and not stale.is_sure:
            depth, local = stale.holder.root
            function = self.frames[depth].function
            if local in function.parameters and not local.by_reference:
                return self.world.learn((function.key, local.name))
        change, text = stale.change, stale.change and stale.change.text
        message = (
            f"two names share one struct here, and {change} changes it with `{text}`. "
            "Python would change it for both names, and C# for one. "
            "Copy it as C# does, with `Vector2(value)` or `copy.copy(value)`"
        )
        self.found.setdefault(stale.since, Refusal(message, stale.since or change))

    def read(self, facts: Facts, holders: Sequence[Holder]) -> None:
        for holder in holders if facts.stale else ():
            for stale in sorted(facts.stale_at(holder), key=lambda each: str(each.change)):
                self.refuse(stale)

    def used(self, facts: Facts, value: tree.Operand) -> list[Holder]:
        """Check the use of an operand, and return its holder if it is a struct."""
        frame = self.frames[-1]
        if isinstance(value, tree.Place):
            if value.root in frame.referents:
                self.read(facts, [frame.holder(value.root)])
            return self.holders(value)
        if isinstance(value, tree.Constant) or not holds_struct(value.kind):
            return []
        self.read(facts, holders := [frame.holder(value)])
        return holders

    def define(self, facts: Facts, result: tree.Temporary, sources: Sequence[Holder]) -> Facts:
        if not holds_struct(result.kind):
            return facts
        return facts.assigned(self.frames[-1].holder(result), sources, None)

    def replaced(self, facts: Facts, place: Holder, through: object = None) -> Facts:
        """Return the facts after a place may have been given another value."""
        stale = [
            Stale(frame.holder(local), self.site, self.site, True)
            for frame in self.frames
            for local, referents in frame.referents.items()
            if local is not through and any(map(place.may_hold, referents))
        ]
        return self.unrouted(Facts(facts.pairs, facts.stale.union(stale)), place.root)

    def resized(self, facts: Facts, items: Slot) -> Facts:
        return self.unrouted(self.replaced(facts, Holder(items, None)), Order(items))

    def unrouted(self, facts: Facts, changed: Hashable) -> Facts:
        """Forget the routes that depend on something that has changed."""
        for frame in self.frames:
            for local, route in frame.routes.items():
                if type(local) is tree.Variable and route and changed in route.inputs:
                    frame.routes[local] = None
        return facts.rerouted(lambda each: each == changed)

    def named(self, facts: Facts, new: Route, local: Holder) -> Facts:
        """Return the facts after a new object is put into a local, by which it is then known."""
        old, now = (_combined("in", (), each) for each in (new, _route_through([local], ())))
        return facts.with_routes(lambda route: now if route == old else route)

    def load(self, facts: Facts, step: tree.Load) -> Facts:
        frame, root = self.frames[-1], step.place.root
        self.read(facts, holders := self.used(facts, step.place))
        given = None if step.place.path else frame.routes.get(root)  # for a parameter
        frame.routes[step.result] = given or _route_through(holders, step.place.path)
        return self.define(facts, step.result, holders)

    def store(self, facts: Facts, step: tree.Store) -> Facts:
        sources, before = self.used(facts, step.value), facts
        results = []
        for target in self.used(facts, step.place):
            facts = before
            if step.in_place:
                facts = facts.changed(target, (), self.site)
            else:
                if step.place.path:
                    whole = target._replace(path=target.path[:-1])
                    facts = facts.changed(whole, target.path[-1:], self.site)
                if holds_struct(step.place.kind):
                    facts = facts.assigned(target, sources, self.site)
                if step.place.kind != kinds.FLOAT:
                    facts = self.replaced(facts, target, step.place.root)
                if target.is_local and (route := self.route(step.value)) and route.steps == _NEW:
                    facts = self.named(facts, route, target)
            results.append(facts)
        return either(*results) or before

    def compute(self, facts: Facts, step: tree.Compute) -> Facts:
        frame, result, operands = self.frames[-1], step.result, step.operands
        for operand in operands:
            self.used(facts, operand)
        frame.routes[result] = None
        if step.emit is primitives.allocate:
            frame.routes[result] = Route(_NEW, frozenset([maker := (frame.depth, result)]))
            return facts.rerouted(lambda each: each == maker)
        if step.emit in (primitives.resize, primitives.shift):
            return self.resized(facts, operands[0].kind)
        if step.emit is primitives.moved and holds_struct(result.kind):
            origin = getattr(operands[0], "origin", None)
            readers = {frame.holder(each).root for each in (operands[0], origin and origin.root)}
            return facts.taken(frame.holder(result), step.details[0], readers)
        if step.details in (("add",), ("sub",), ("mul",)) and result.kind == kinds.INT:
            frame.routes[result] = _combined(step.details, (), *map(self.route, operands))
        return self.define(facts, result, [])

    def skip(self, facts: Facts, step: tree.Call) -> Facts | None:
        """Return the facts after a call that need not be entered, if it is one."""
        effects = self.effects_of(step.function)
        if not effects or any(each.holder.root in effects.read for each in facts.stale):
            return None
        for argument in step.arguments:
            self.used(facts, argument)
        for slot in effects.written:
            facts = self.replaced(facts, Holder(slot, None))
        for items in effects.resized:
            facts = self.resized(facts, items)
        self.frames[-1].routes[step.result] = None
        return facts

    def call(self, facts: Facts, step: tree.Call) -> Facts | None:
        caller, callee = self.frames[-1], Frame(step.function, len(self.frames))
        if sum(each.function is step.function for each in self.frames) > 1:
            return self.define(facts, step.result, [])
        for parameter, argument in zip(step.function.parameters, step.arguments, strict=True):
            holders, callee.routes[parameter] = self.used(facts, argument), self.route(argument)
            if parameter.by_reference:
                callee.referents[parameter] = holders
            elif holders:
                facts = facts.assigned(callee.holder(parameter), holders, self.site)
        self.frames.append(callee)
        self.run(facts, step.function.steps)
        self.frames.pop()
        after = either(*callee.returns)
        if after is None:
            return None
        caller.routes[step.result] = None
        after = self.define(after, step.result, [callee.holder("result")])
        return _after_leaving(after, callee.depth)

    def loop(self, head: Facts, steps: Sequence[tree.Step]) -> Facts | None:
        while True:
            self.frames[-1].jumps.append(([], []))
            end = self.run(head, steps)
            repeats, breaks = self.frames[-1].jumps.pop()
            again = either(head, end, *repeats) or head
            if again == head:
                return either(*breaks)
            head = again

    def block(self, facts: Facts, step: tree.Block) -> Facts | None:
        outer, self.site = self.site, step.site or self.site
        after = self.run(facts, step.steps)
        self.site = outer
        if after is None or not (after.pairs or after.stale):
            return after
        depth = self.frames[-1].depth
        made = {(depth, each.result) for each in step.steps if hasattr(each, "result")}
        if made.isdisjoint(mentioned(after).roots):
            return after
        return after.without(lambda holder: holder.root in made)

    def run(self, facts: Facts | None, steps: Sequence[tree.Step]) -> Facts | None:
        for step in steps:
            facts = None if facts is None else self.step(facts, step)
        return facts

    def step(self, facts: Facts, step: tree.Step) -> Facts | None:
        frame = self.frames[-1]
        match step:
            case tree.Load():
                return self.load(facts, step)
            case tree.Store():
                return self.store(facts, step)
            case tree.Block():
                return self.block(facts, step)
            case tree.Compute():
                return self.compute(facts, step)
            case tree.Convert(result, value):
                frame.routes[result] = self.route(value)
                return self.define(facts, result, self.used(facts, value))
            case tree.Call():
                return self.skip(facts, step) or self.call(facts, step)
            case tree.If(_, if_so, if_not):
                return either(self.run(facts, if_so), self.run(facts, if_not))
            case tree.Loop(steps):
                return self.loop(facts, steps)
            case tree.Jump(leaves):
                frame.jumps[-1][leaves].append(facts)
            case tree.Return(value):
                holders = self.used(facts, value)
                frame.returns.append(facts.assigned(frame.holder("result"), holders, None))
        return None


def _after_leaving(facts: Facts, depth: int) -> Facts:
    def is_local(root: Hashable) -> bool:
        return isinstance(root, tuple) and root[0] >= depth

    return facts.without(lambda holder: is_local(holder.root)).rerouted(is_local)


def _paths_to(goal: Slot, slot: Slot, kind: kinds.Kind, path: Path = ()) -> Iterator[Path]:
    if slot is goal:
        yield path
    elif isinstance(kind := kinds.present(kind), kinds.Shape):
        for name, inner in kind.fields.items():
            yield from _paths_to(goal, inner, inner.kind, (*path, name))


def _first_pairs(walk: Walk) -> Iterator[Pair]:
    """Yield the pairs that the constructor has left."""
    world = walk.world
    classes = [each for each in world.shapes.values() if not each.is_struct]
    roots = [slot for each in classes for slot in each.fields.values()]
    roots += map(kinds.canonical, world.lists.values())

    def holders(goal: Slot) -> list[Holder]:
        goal = kinds.canonical(goal)
        found = [(root, path) for root in roots for path in _paths_to(goal, root, root.kind)]
        return [Holder(root, _ONLY if root in walk.only else None, path) for root, path in found]

    for slots in set(world.first_shares):
        site = world.site_of(*slots)
        for a in holders(slots[0]):
            for b in holders(slots[1]):
                yield from (Pair(a, b, site), Pair(b, a, site))


def _lasting(roots: Iterable[Slot]) -> set[Slot]:
    """Return the slots that the game can reach. The others' objects are gone after a frame."""
    found, pending = set(roots), [each.kind for each in roots]
    while pending:
        kind = pending.pop()
        slots = [slot for each in getattr(kind, "shapes", ()) for slot in each.fields.values()]
        slots = [
            each for each in ([kind] if isinstance(kind, Slot) else slots) if each not in found
        ]
        found.update(slots)
        pending += [*[each.kind for each in slots], *kinds.parts_of(kind).values()]
    return found


def check(world: World, root: kinds.Shape, entry: tree.Function) -> list[Refusal]:
    """Return the refusals. If the world has learnt something, translate the port and ask again."""
    walk = Walk(world, root)
    facts, lasting = Facts(frozenset(_first_pairs(walk))), _lasting(walk.only)
    while True:
        walk.frames = [frame := Frame(entry, 0)]
        walk.run(facts, entry.steps)
        after = _after_leaving(either(facts, *frame.returns) or facts, 0)
        after = after.without(lambda holder: holder.root not in lasting)
        walk.read(after, [each.holder for each in after.stale])
        if after == facts or walk.found:
            return sorted(walk.found.values(), key=lambda each: each.site or ())
        facts = after
