"""The places that may share a struct at one point of a frame, and those that are stale."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from cna_math.sync._compile.model.source import Site

Path = tuple[str | int, ...]


class Route(NamedTuple):
    """How an object or an index was reached. It names one thing until an input is set."""

    steps: Hashable
    inputs: frozenset[Hashable] = frozenset()


class Holder(NamedTuple):
    """A place. Its root is a local, or a field of all objects, of which a route may pick one.

    It is not in the objects that the `spared` routes pick, whose field has been set since.
    """

    root: Hashable
    route: Route | None
    path: Path = ()
    spared: frozenset[Route] = frozenset()

    @property
    def is_local(self) -> bool:
        return isinstance(self.root, tuple)

    def deeper(self, path: Path) -> "Holder":
        return self._replace(path=self.path + path)

    def may_hold(self, other: "Holder") -> bool:
        """Whether the other may be this place, or a part of it."""
        if self.root != other.root or other.path[: len(self.path)] != self.path:
            return False
        return other.route not in self.spared and self.route not in other.spared

    def holds(self, other: "Holder") -> bool:
        return self.may_hold(other) and self.route is not None and self.route == other.route


class Pair(NamedTuple):
    """Two places that share a struct, since a line. Each is listed in both orders."""

    holder: Holder
    other: Holder
    since: Site | None


def _both_ways(pairs: list[Pair]) -> list[Pair]:
    return [*pairs, *[Pair(other, holder, since) for holder, other, since in pairs]]


class Stale(NamedTuple):
    """A place whose struct Python has changed through another name, surely or only maybe."""

    holder: Holder
    since: Site | None
    change: Site | None
    is_sure: bool


class Facts(NamedTuple):
    pairs: frozenset[Pair] = frozenset()
    stale: frozenset[Stale] = frozenset()

    def without(self, is_gone: Callable[[Holder], bool]) -> "Facts":
        pairs = [each for each in self.pairs if is_gone(each.holder) or is_gone(each.other)]
        stale = [each for each in self.stale if is_gone(each.holder)]
        return Facts(self.pairs.difference(pairs), self.stale.difference(stale))

    def _partners(self, target: Holder, source: Holder, site: Site | None) -> Iterator[Pair]:
        yield Pair(target, source, site)
        for holder, other, since in self.pairs:
            if holder.root != source.root:
                continue
            if other.is_local and holder.route != source.route:
                continue  # they meet only if two routes do, and each is paired with the field
            if holder.may_hold(source):
                yield Pair(target, other.deeper(source.path[len(holder.path) :]), since or site)
            elif source.may_hold(holder):
                yield Pair(target.deeper(holder.path[len(source.path) :]), other, since or site)

    def assigned(self, target: Holder, sources: Iterable[Holder], site: Site | None) -> "Facts":
        """Return the facts after a place has been given what some others may hold."""
        added = [pair for each in sources for pair in self._partners(target, each, site)]
        added = [each for each in added if not target.holds(each.other)]

        def outside(holder: Holder) -> Holder:
            if target.route and target.may_hold(holder):
                return holder._replace(spared=holder.spared | {target.route})
            return holder

        is_known = target.root in mentioned(self).roots
        kept = self.without(target.holds) if is_known else self
        kept = kept if target.is_local or not is_known else kept._with_holders(outside)
        return Facts(kept.pairs.union(_both_ways(added)), kept.stale)

    def taken(self, item: Holder, items: Hashable, readers: Set[Hashable]) -> "Facts":
        """Return the facts after an item has left a list. It shares what any item there may.

        The `readers` are the locals through which it was reached.
        """
        added = [
            Pair(item.deeper(holder.path), other, since)
            for holder, other, since in self.pairs
            if holder.root is items and other.root not in readers
        ]
        return Facts(self.without(item.holds).pairs.union(_both_ways(added)), self.stale)

    def changed(self, struct: Holder, part: Path, site: Site | None) -> "Facts":
        """Return the facts after a part of a struct, or all of it, has been changed in place."""
        stale = set(self.stale)
        for holder, other, since in self.pairs:
            is_sure = holder.route is not None and holder.route == struct.route
            if holder.may_hold(struct):
                changed = other.deeper(struct.path[len(holder.path) :] + part)
                stale.add(Stale(changed, since, site, is_sure))
            elif not part and struct.may_hold(holder):
                stale.add(Stale(other, since, site, is_sure))
        return Facts(self.pairs, frozenset(stale))

    def stale_at(self, place: Holder) -> list[Stale]:
        return [s for s in self.stale if s.holder.may_hold(place) or place.may_hold(s.holder)]

    def with_routes(self, change: Callable[[Route], Route | None]) -> "Facts":
        def moved(holder: Holder) -> Holder:
            spared = frozenset(filter(None, map(change, holder.spared)))
            return Holder(holder.root, holder.route and change(holder.route), holder.path, spared)

        return self._with_holders(moved)

    def _with_holders(self, moved: Callable[[Holder], Holder]) -> "Facts":
        pairs = [Pair(moved(holder), moved(other), since) for holder, other, since in self.pairs]
        stale = [each._replace(holder=moved(each.holder)) for each in self.stale]
        return Facts(frozenset(pairs), frozenset(stale))

    def rerouted(self, is_set: Callable[[Hashable], bool]) -> "Facts":
        """Return the facts without the routes that depend on what has been set."""
        if not any(map(is_set, mentioned(self).inputs)):
            return self
        return self.with_routes(lambda route: None if any(map(is_set, route.inputs)) else route)


class Mentioned(NamedTuple):
    roots: Set[Hashable]
    inputs: Set[Hashable]


@lru_cache(64)
def mentioned(facts: Facts) -> Mentioned:
    """Return the roots in some facts, and the inputs of their routes. Most steps touch neither."""
    holders = {each.holder for each in facts.pairs} | {each.holder for each in facts.stale}
    routes = [route for each in holders for route in (each.route, *each.spared) if route]
    inputs = {each for route in routes for each in route.inputs}
    return Mentioned({each.root for each in holders}, inputs)


def _merged(pairs: Iterable[Pair]) -> frozenset[Pair]:
    """Make one pair of those that differ only in what they spare, or they would multiply."""
    found: dict[Hashable, Pair] = {}
    for pair in pairs:
        key = pair.holder[:-1], pair.other[:-1], pair.since
        if (known := found.setdefault(key, pair)) is not pair:
            holder = pair.holder._replace(spared=pair.holder.spared & known.holder.spared)
            other = pair.other._replace(spared=pair.other.spared & known.other.spared)
            found[key] = Pair(holder, other, pair.since)
    return frozenset(found.values())


def either(*ways: Facts | None) -> Facts | None:
    """Return what may hold where several ways meet. `None` is a way that is never taken."""
    taken = list(dict.fromkeys(each for each in ways if each is not None))
    if len(taken) < 2:
        return taken[0] if taken else None
    pairs, stale = zip(*taken, strict=True)
    return Facts(_merged(frozenset().union(*pairs)), frozenset().union(*stale))
