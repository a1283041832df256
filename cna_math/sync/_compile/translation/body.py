"""The function that is being translated: its locals, its branches, and the steps so far."""

import ast
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import singledispatch
from itertools import count
from types import FunctionType
from typing import Any, NamedTuple, NoReturn

from cna_math.sync._compile.model import kinds, tree
from cna_math.sync._compile.model.kinds import Clash, Kind
from cna_math.sync._compile.model.source import Refusal, Site
from cna_math.sync._compile.model.tree import Constant, Place, Temporary, Value, Variable
from cna_math.sync._compile.model.world import World

NOTHING = Constant(kinds.NONE, None)
TRUE, FALSE = Constant(kinds.BOOL, True), Constant(kinds.BOOL, False)

Names = dict[str, Variable | Refusal | ast.FunctionDef | ast.Lambda]


class Unreachable(Exception):
    """What follows the last step never runs."""


class Arrival(NamedTuple):
    """One way into a point where several meet. Its block takes the steps that align its locals."""

    block: tree.Block
    names: Names


class Exits(NamedTuple):
    """The ways out of a loop's body."""

    breaks: list[Arrival]
    repeats: list[Arrival]


class Scope(NamedTuple):
    """Where a function finds the names that are not its own."""

    function: FunctionType
    caller: Site | None  # set in our own code, whose refusals belong to the port's line


@singledispatch
def evaluate(node: ast.expr, body: "Body") -> Value:
    raise Refusal(f"`{ast.unparse(node)}` does not compile: write it with loops, `if` and lists")


@singledispatch
def execute(node: ast.stmt, body: "Body") -> None:
    word = ast.unparse(node).split()[0].rstrip(":")
    raise Refusal(f"`{word}` does not compile here: do it in the constructor, or outside the game")


@singledispatch
def apply(kind: Kind, body: "Body", callee: Value, site: Hashable, *given: Any) -> Value:
    raise Refusal(f"a {kinds.shown(kind)} cannot be called in compiled code")


class Body:
    def __init__(
        self,
        world: World,
        functions: dict[Hashable, tree.Function],
        function: tree.Function,
        scope: Scope | None = None,
    ) -> None:
        self.world, self.functions, self.function = world, functions, function
        self.key = function.key
        self.scope, self.site = scope, scope.caller if scope else None
        self.steps, self.loops = function.steps, list[Exits]()
        self.names: Names = {}
        self.own_names = frozenset[str]()
        self.shared_names: set[str] = set()  # declared `global`
        self.numbers = count()
        self._variables: dict[tuple[str, Kind], Variable] = {}

    def emit(self, step: tree.Step) -> None:
        self.steps.append(step)

    @contextmanager
    def within(self, steps: list[tree.Step]) -> Iterator[None]:
        outer, self.steps = self.steps, steps
        try:
            yield
        finally:
            self.steps = outer

    def value(self, node: ast.expr) -> Value:
        return evaluate(node, self)

    def aside(self, node: ast.expr) -> Value:
        """Return a value only for its kind, or as a constant. Its steps are thrown away."""
        with self.within([]), suppress(Unreachable):
            return self.value(node)
        return NOTHING

    def call(self, callee: Value, site: Hashable, /, *arguments: Value, **keywords: Value) -> Value:
        """Call any value. The `site` tells apart the lists that different calls make."""
        callee = self.present(callee)
        return apply(callee.kind, self, callee, site, arguments, keywords)

    def run(self, statements: Sequence[ast.stmt]) -> None:
        for node in statements:
            with self.statement(node.lineno):
                execute(node, self)

    @contextmanager
    def statement(self, line: int) -> Iterator[None]:
        """A refusal ends the path that it is on, and is kept in the tree."""
        outer = self.site
        if self.scope and not self.scope.caller:
            self.site = self.world.file(self.scope.function.__code__.co_filename).site(line)
        block = tree.Block(self.site)
        self.emit(block)
        try:
            with self.within(block.steps):
                yield
        except Refusal as refusal:
            refusal.site = refusal.site or self.site
            block.steps.append(tree.Raise(TypeError, "", refusal))
            raise Unreachable from None
        finally:
            self.site = outer

    def fail(self, exception: type[BaseException], message: str) -> NoReturn:
        self.emit(tree.Raise(exception, message))
        raise Unreachable

    def temporary(self, kind: Kind) -> Temporary:
        return Temporary(kind, next(self.numbers))

    def compute(
        self, kind: Kind, emit: Callable[..., Any], *operands: Value, details: tuple[Any, ...] = ()
    ) -> Temporary:
        result = self.temporary(kind)
        self.emit(tree.Compute(result, emit, details, operands))
        return result

    def convert(self, value: Value, kind: Kind) -> Value:
        if value.kind == kind:
            return value
        result = self.temporary(kind)
        if isinstance(value, Temporary) and value.origin and kinds.present(value.kind) == kind:
            result.origin = value.origin.part(tree.PRESENT, kind)
        self.emit(tree.Convert(result, value))
        return result

    def present(self, value: Value) -> Value:
        """Return a value for arithmetic or a member, and raise there if it is `None`."""
        if value.kind is kinds.NONE:
            self.fail(TypeError, "a value is None")
        return self.convert(value, kinds.present(value.kind))

    def load(self, place: Place) -> Value:
        if place.kind is kinds.NEVER:
            error = IndexError if isinstance(place.root, tree.Item) else AttributeError
            self.fail(error, "nothing has been put there")
        result = self.temporary(place.kind)
        result.origin = place
        self.emit(tree.Load(result, place))
        return result

    def store(self, place: Place, value: Value, in_place: bool = False) -> None:
        if in_place or place.path:
            self.note_change(place)
        self.emit(tree.Store(place, self.convert(value, place.kind), in_place))

    def note_change(self, place: Place) -> None:
        """A parameter that is changed in place must be passed by reference."""
        if isinstance(place.root, Variable) and place.root in self.function.parameters:
            place.root.by_reference = True
            self.world.learn((self.key, place.root.name))

    def scratch(self, value: Value) -> Place:
        """Return a new variable that holds a value."""
        place = Place(value.kind, Variable(value.kind, "", next(self.numbers)))
        self.store(place, value)
        return place

    def place_of(self, value: Value) -> Place:
        """Return where a value was read from, so that it can be changed there."""
        return (isinstance(value, Temporary) and value.origin) or self.scratch(value)

    def part(self, whole: Value, step: str | int, kind: Kind) -> Value:
        return self.load(self.place_of(whole).part(step, kind))

    def variable(self, name: str, kind: Kind) -> Variable:
        if (name, kind) not in self._variables:
            self._variables[name, kind] = Variable(kind, name, next(self.numbers))
        return self._variables[name, kind]

    def assign(self, name: str, value: Value) -> None:
        self.names[name] = variable = self.variable(name, kinds.canonical(value.kind))
        self.store(Place(variable.kind, variable), value)

    def read(self, name: str) -> Value:
        variable = self.names[name]
        if isinstance(variable, Refusal):
            raise Refusal(variable.message)
        assert isinstance(variable, Variable)
        return self.load(Place(kinds.canonical(variable.kind), variable))

    def take(self, name: str) -> Value:
        """Read a hidden local for the last time."""
        result = self.read(name)
        del self.names[name]
        return result

    @contextmanager
    def hiding(self, names: Sequence[str]) -> Iterator[None]:
        """Let a comprehension use names without changing the locals that have them."""
        hidden = {name: self.names[name] for name in names if name in self.names}
        outer = self._variables
        self._variables = {key: each for key, each in outer.items() if key[0] not in names}
        try:
            yield
        finally:
            self._variables = outer | {
                key: each for key, each in self._variables.items() if key[0] not in names
            }
            self.names = {key: each for key, each in self.names.items() if key not in names}
            self.names |= hidden

    def arrival(self) -> Arrival:
        block = tree.Block()
        self.emit(block)
        return Arrival(block, dict(self.names))

    def _merged(self, ways: Sequence[Names]) -> Names:
        """Return locals that hold what they hold on each of several ways."""
        merged: Names = {}
        for name in dict.fromkeys(name for names in ways for name in names):
            held = list(dict.fromkeys(names[name] for names in ways if name in names))
            refusals = [each for each in held if isinstance(each, Refusal)]
            if len(held) == 1 or refusals:
                merged[name] = (refusals or held)[0]
                continue
            kind: Kind = kinds.NEVER
            try:
                for each in held:
                    if not isinstance(each, Variable):
                        raise Clash("one function and another value")
                    kind = self.world.unify(kind, each.kind)
                merged[name] = self.variable(name, kind)
            except Clash as clash:
                what = f"`{name}`" if name.isidentifier() else "this"
                merged[name] = Refusal(f"{what} may be either of {clash}: keep it to one type")
        return merged

    def _align(self, arrivals: Sequence[Arrival], merged: Names) -> None:
        for block, names in arrivals:
            with self.within(block.steps), suppress(Unreachable):
                for name, held in names.items():
                    goal = merged[name]
                    if goal is not held and isinstance(goal, Variable):
                        assert isinstance(held, Variable)
                        self.store(Place(goal.kind, goal), self.load(Place(held.kind, held)))
        self.names = dict(merged)

    def join(self, arrivals: Sequence[Arrival]) -> None:
        if not arrivals:
            raise Unreachable
        self._align(arrivals, self._merged([each.names for each in arrivals]))

    def branch(
        self, test: Value, if_so: Callable[[], Value | None], if_not: Callable[[], Value | None]
    ) -> Value:
        """Translate both arms of a branch, and return the value of the one that is taken."""
        if isinstance(test, Constant):
            return (if_so if test.value else if_not)() or NOTHING
        step, before, name = tree.If(test), self.names, f"arm {next(self.numbers)}"
        self.emit(step)
        arrivals, results = [], []
        for steps, arm in (step.if_so, if_so), (step.if_not, if_not):
            self.names = dict(before)
            with self.within(steps), suppress(Unreachable):
                results.append(arm() or NOTHING)
                arrivals.append(self.arrival())
        if results and isinstance(results[0], Constant) and repr(results[0]) == repr(results[-1]):
            self.join(arrivals)
            return results[0]
        for arrival, result in zip(arrivals, results, strict=True):
            with self.within(arrival.block.steps):
                self.names = arrival.names
                self.assign(name, result)
        self.join(arrivals)
        return self.take(name)

    def when(self, test: Value, action: Callable[[], Any]) -> None:
        self.branch(test, action, lambda: None)

    def unless(self, test: Value, action: Callable[[], Any]) -> None:
        self.branch(test, lambda: None, action)

    def jump(self, leaves: bool = True) -> NoReturn:
        exits = self.loops[-1]
        (exits.breaks if leaves else exits.repeats).append(self.arrival())
        self.emit(tree.Jump(leaves))
        raise Unreachable

    def loop(self, turn: Callable[[], Any]) -> None:
        """Translate a loop's body until the kinds of the locals at its head are settled."""
        entry = self.arrival()
        head = entry.names
        while True:
            step, exits, self.names = tree.Loop(), Exits([], []), dict(head)
            self.loops.append(exits)
            try:
                with self.within(step.steps), suppress(Unreachable):
                    turn()
                    exits.repeats.append(self.arrival())
            finally:
                self.loops.pop()
            merged = self._merged([head, *[each.names for each in exits.repeats]])
            if merged == head:
                break
            head = merged
        self._align([entry, *exits.repeats], head)
        self.emit(step)
        self.join(exits.breaks)
