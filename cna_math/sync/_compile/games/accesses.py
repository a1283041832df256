"""Plans what a user's numba code does to a game. Each use is translated like a line of the port."""

from collections import namedtuple
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.extending import lower_cast, overload

from cna_math import GameTime, clr
from cna_math._numba import convert, random, support
from cna_math._numba.emitter import POINTER, STATUS, Code, Emitter, Plan, Value
from cna_math.sync._compile import analysis
from cna_math.sync._compile.games import numba_types
from cna_math.sync._compile.games.numba_types import GameType, View
from cna_math.sync._compile.machine import bridge, kernels, linking, lowering
from cna_math.sync._compile.machine.layout import llvm_type
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model import kinds, tree
from cna_math.sync._compile.model.kinds import Kind, Shape
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.translation import attributes, functions
from cna_math.sync._compile.translation.body import NOTHING, Body

if TYPE_CHECKING:
    from cna_math.sync._compile.games.program import Program

Action = Callable[..., tree.Value | None]  # of a body, any details, an owner, and other operands

# In numba these stand for the classes, so that a user's code can make the arguments of a frame.
Span = namedtuple("Span", "Ticks")
Times = namedtuple("Times", "TotalGameTime ElapsedGameTime IsRunningSlowly")
_STANDS_FOR = {Span: clr.TimeSpan, Times: GameTime}
_GENERATOR = kinds.Bytes(support.GENERATOR_SIZE)


@overload(clr.TimeSpan, strict=False)
def _time_span(ticks: Any) -> Any:
    return (lambda ticks: Span(int(ticks))) if isinstance(ticks, types.Integer) else None


@overload(GameTime, strict=False)
def _game_time(totalGameTime: Any, elapsedGameTime: Any, isRunningSlowly: Any = False) -> Any:
    return lambda totalGameTime, elapsedGameTime, isRunningSlowly=False: Times(
        totalGameTime, elapsedGameTime, isRunningSlowly
    )


def _is_random(given: Any) -> bool:
    shapes = functions.shapes_of(given.payload.kind) if isinstance(given, View) else ()
    return [each.cls for each in shapes] == [clr.Random]


@lower_cast(random.RandomType, View)
def _as_view(context: Any, builder: Any, given: Any, wanted: View, code: Code) -> Code:
    """numba casts what is stored to the field's type. A view of no offset carries a `Random`."""
    if not _is_random(wanted):
        raise TypingError(f"a {wanted} cannot be set to a Random")
    view = context.make_helper(builder, wanted)
    view.game = code
    return view._getvalue()


def _generator_in(machine: Machine, value: Value) -> Code:
    """Return the address of the state of a user's `Random`, or of one that was read from a game."""
    if value.type == random.RANDOM:
        return random.generator_of(machine, value.code)
    value = convert.unwrapped(machine, value)
    view = machine.context.make_helper(machine.builder, *value)

    def in_game() -> Code:
        other = _machine(machine, Value(value.type.game, view.game))
        other.base = other.load(POINTER, other.block)
        return kernels.field_address(other, numba_types.opened(other, value), "state")

    is_outside = cgutils.is_null(machine.builder, view.payload)
    return machine.either(is_outside, lambda: random.generator_of(machine, view.game), in_game)


def _kind_given(program: "Program", given: Any) -> Kind:
    if given == random.RANDOM or _is_random(convert.present(given)):
        return _GENERATOR
    if cls := _STANDS_FOR.get(getattr(given, "instance_class", None)):  # type: ignore[arg-type]
        return program.layout.world.shape(cls)
    return bridge.kind_of(given)


def _fits(given: Any, kind: Kind) -> bool:
    """Whether a value can be an argument of a frame. A tuple gives the fields of a struct."""
    if isinstance(kind, Shape):
        parts = list(kinds.parts_of(kind).values())
        is_whole = isinstance(given, types.BaseTuple) and len(given) == len(parts)
        return is_whole and all(map(_fits, given, parts))
    try:
        return bool(kinds.common(kind, bridge.kind_of(given), []) == kind)
    except Refusal:
        return False


def _imported(machine: Machine, value: Value, kind: Kind) -> Code:
    if kind == _GENERATOR:
        return machine.load(llvm_type(kind), _generator_in(machine, value))
    if isinstance(kind, Shape):
        parts = map(Value, value.type, cgutils.unpack_tuple(machine.builder, value.code))
        pairs = zip(parts, kinds.parts_of(kind).values(), strict=True)
        return machine.joined(kind, [_imported(machine, *pair) for pair in pairs])
    return machine.convert(Value(bridge.kind_of(value.type), bridge.adopted(machine, value)), kind)


def _as_object(body: Body, value: tree.Value) -> tree.Value:
    """A user's `Random` arrives as its state, of which the game gets a copy."""
    if value.kind != _GENERATOR:
        return value
    made = attributes.allocate(body, clr.Random)
    attributes.put(body, made, "state", value)
    return made


@cache
@tree.room_to_recurse()
def _entry(
    program: "Program", action: Action, details: Any, owner: Kind | None, given: tuple[Kind, ...]
) -> tree.Function:
    memory = program.layout

    def act(body: Body, *operands: tree.Value) -> Any:
        first = [] if owner else [analysis.game_of(memory.root)]
        values = [_as_object(body, each) for each in operands]
        return action(body, *details, *first, *values) or NOTHING

    entry = functions.entry(memory.world, [owner, *given] if owner else given, act)
    entry, refusals = analysis.checked(memory.world, memory.root, entry, act)
    if refusals:
        raise refusals[0]
    if owner and entry.parameters[0].by_reference:
        raise Refusal(
            "this struct is a copy, so the game would not change: use a method of the port"
        )
    return entry


@cache
@tree.room_to_recurse()
def _library(program: "Program", entry: tree.Function) -> tuple[str, Any]:
    name = linking.digest(entry, program.layout)
    return name, linking.build(entry, program.layout, name)


def _call(machine: Machine, entry: tree.Function, name: str, arguments: Sequence[Code]) -> Value:
    builder, held = machine.builder, llvm_type(entry.result.kind)
    result, exception = (
        machine.reserve(held),
        cgutils.alloca_once(builder, lowering.OUTCOME[1].pointee),
    )
    code = machine.call(f"port.{name}", STATUS, result, exception, machine.block, *arguments)
    with cgutils.if_unlikely(builder, cgutils.is_true(builder, code)):
        status = linking.status_of(machine.context, builder, code, exception)
        machine.context.call_conv.return_status_propagate(builder, status)
    return Value(entry.result.kind, machine.load(held, result))


def _machine(emitter: Emitter, game: Value) -> Machine:
    block = numba_types.block_of(emitter, game.code)
    return Machine(emitter.context, emitter.builder, game.type.program.layout, block)


def plan(action: Action, details: tuple[Any, ...], owner: Value, *operands: Value) -> Plan:
    """Plan `action(body, *details, owner, *operands)` on a game or a view."""
    held = convert.present(owner.type)
    program, game_type = held.program, held.game if isinstance(held, View) else held
    try:
        given = tuple(_kind_given(program, each.type) for each in operands)
        kind = held.payload.kind if isinstance(held, View) else None
        entry = _entry(program, action, details, kind, given)
    except Refusal as refusal:
        raise TypingError(str(refusal)) from None

    def emit(emitter: Emitter) -> Code:
        game = this = convert.unwrapped(emitter, owner)
        if isinstance(held, View):
            game = Value(game_type, emitter.context.make_helper(emitter.builder, *this).game)
        machine = _machine(emitter, game)
        codes = [numba_types.opened(machine, this).code] if kind else []
        codes += [_imported(machine, *pair) for pair in zip(operands, given, strict=True)]
        name, library = _library(program, entry)
        emitter.context.add_linking_libs([library])
        return numba_types.exported(machine, game, _call(machine, entry, name, codes))

    return Plan(numba_types.type_of(game_type, entry.result.kind), emit)


def plan_frame(game: Value, *arguments: Value) -> Plan:
    """Plan a call of the frame's code, which is already loaded."""
    assert isinstance(game.type, GameType)
    program = game.type.program
    wanted = program.arguments.kinds
    if len(arguments) != len(wanted):
        raise TypingError(f"{program.method} takes ({', '.join(wanted)})")
    for value, (name, kind) in zip(arguments, wanted.items(), strict=True):
        if not _fits(value.type, kind):
            raise TypingError(
                f"{program.method} was compiled for a {kinds.shown(kind)} as `{name}`, not a "
                f"{value.type}. If that is not its type, annotate the parameter in the port"
            )

    def emit(emitter: Emitter) -> Code:
        machine = _machine(emitter, game)
        codes = [_imported(machine, *pair) for pair in zip(arguments, wanted.values(), strict=True)]
        result = _call(machine, program.entry, program.code, codes)
        return numba_types.exported(machine, game, result)

    return Plan(numba_types.type_of(game.type, program.entry.result.kind), emit)
