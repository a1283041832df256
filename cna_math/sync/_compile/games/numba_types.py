"""numba's types for a compiled game and for what is read from it.

A game is a counted reference to a cell (`cells.pxi`). Numbers and XNA's structs are read as they
are. Anything else is a view, which holds the game, an offset or a struct's bytes, and the count of
the block's moves at that time. The types hold only names, since numba's cache pickles them.
"""

from typing import TYPE_CHECKING, Any

from numba.core import cgutils, types
from numba.extending import NativeValue, box, models, register_model, unbox

from cna_math._numba.emitter import POINTER, STATUS, Code, Emitter, Value
from cna_math._numba.value_types import NumbaType
from cna_math.sync._compile.machine import bridge, heap, layout
from cna_math.sync._compile.machine.layout import LONG
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import Kind, Maybe, TupleOf

if TYPE_CHECKING:
    from cna_math.sync._compile.games.program import Program

PROGRAMS: dict[str, "Program"] = {}
REFERENCE = types.MemInfoPointer(types.voidptr)

_KINDS: dict[str, Kind] = {}  # by the name of a view's type


class GameType(types.Type):
    mutable = True

    @property
    def program(self) -> "Program":
        return PROGRAMS[self.name]


class Payload(types.Type):
    """A value of one of our own kinds."""

    @property
    def kind(self) -> Kind:
        return _KINDS[self.name]


class View(types.Type):
    """An object, a list or one of the port's structs, within a game."""

    def __init__(self, game: GameType, kind: Kind) -> None:
        self.game, self.payload = game, Payload(f"{kind!r} in {game}")
        _KINDS[self.payload.name] = kind
        super().__init__(f"{kinds.shown(kind)} ({self.payload})")

    @property
    def program(self) -> "Program":
        return self.game.program


@register_model(GameType)
def _game_model(manager: Any, held: GameType) -> Any:
    return models.MemInfoModel(manager, REFERENCE)


@register_model(Payload)
def _payload_model(manager: Any, held: Payload) -> Any:
    return models.PrimitiveModel(manager, held, layout.llvm_type(held.kind))


@register_model(View)
def _view_model(manager: Any, held: View) -> Any:
    members = [("game", held.game), ("moves", types.int64), ("payload", held.payload)]
    return models.StructModel(manager, held, members)


def cell_of(emitter: Emitter, game: Code) -> Code:
    return emitter.context.nrt.meminfo_data(emitter.builder, game)


def block_of(emitter: Emitter, game: Code) -> Code:
    return emitter.load(POINTER, cell_of(emitter, game))


def _size_and_release(emitter: Emitter) -> tuple[Code, Code]:
    return cgutils.intp_t(heap.CELL_SIZE), emitter.address_of("heap.cell.release")


def copied(emitter: Emitter, block: Code) -> Code:
    """Return a new game in the state of a block."""
    game = emitter.context.nrt.meminfo_alloc_dtor(emitter.builder, *_size_and_release(emitter))
    status = emitter.call("heap.cell.copied", STATUS, cell_of(emitter, game), block)
    emitter.raise_if(cgutils.is_true(emitter.builder, status), MemoryError, "no memory for a game")
    return game


@unbox(GameType)
def _unbox(held: GameType, given: Code, c: Any) -> Any:
    emitter = Emitter(c.context, c.builder)
    game = c.context.nrt.meminfo_alloc_dtor_unchecked(c.builder, *_size_and_release(emitter))
    with c.builder.if_else(cgutils.is_null(c.builder, game)) as (failed, allocated):
        with failed:
            c.pyapi.err_set_none("PyExc_MemoryError")
        with allocated:
            cls = emitter.address_of(f"game.{held}.class")
            emitter.call("heap.cell.borrowed", STATUS, cell_of(emitter, game), given, cls)
    return NativeValue(game, is_error=c.pyapi.c_api_error())


@box(GameType)
def _box(held: GameType, game: Code, c: Any) -> Code:
    emitter = Emitter(c.context, c.builder)
    cls = emitter.address_of(f"game.{held}.class")
    boxed = emitter.call("heap.cell.boxed", POINTER, cell_of(emitter, game), cls)
    c.context.nrt.decref(c.builder, held, game)
    return boxed


def type_of(game: GameType, kind: Kind) -> NumbaType:
    """Return the type that a user's code gets for a value of a kind."""
    if isinstance(kind, kinds.Choice) or kind in (kinds.SYMBOL, kinds.FOREIGN):
        return View(game, kind)
    if kinds.is_handle(kind):
        return types.Optional(View(game, kind))
    match kind:
        case Maybe(inner):
            return types.Optional(type_of(game, inner))
        case TupleOf(items):
            return types.Tuple([type_of(game, each) for each in items])
        case kinds.NEVER:
            return types.none
    plain = bridge.numba_type(kind)
    return View(game, kind) if type(plain) is types.Opaque else plain


def exported(machine: Machine, game: Value, value: Value) -> Code:
    """Return one of our values as a new reference of the type `type_of` its kind."""
    context, builder, held = machine.context, machine.builder, type_of(game.type, value.type)

    def view() -> Code:
        made = context.make_helper(builder, View(game.type, value.type))
        context.nrt.incref(builder, *game)
        made.game, made.payload = game.code, value.code
        made.moves = machine.load(LONG, machine.block, layout.MOVES)
        return made._getvalue()

    def optional(is_present: Code, inner: Any) -> Code:
        return machine.either(
            is_present,
            lambda: context.make_optional_value(builder, held.type, inner()),
            lambda: context.make_optional_none(builder, held.type),
        )

    if isinstance(value.type, Maybe):
        inner, is_present = machine.parts(value)
        return optional(is_present.code, lambda: exported(machine, game, inner))
    if isinstance(held, types.Optional):
        return optional(cgutils.is_true(builder, value.code), view)
    if isinstance(value.type, TupleOf):
        parts = [exported(machine, game, each) for each in machine.parts(value)]
        return context.make_tuple(builder, held, parts)
    if held == types.none:
        return context.get_dummy_value()
    return view() if isinstance(held, View) else value.code


def opened(machine: Machine, view: Value) -> Value:
    """Return what a view stands for, and raise if its offsets may no longer be right."""
    held, kind = machine.context.make_helper(machine.builder, *view), view.type.payload.kind
    if layout.references_in(kind):
        moves = machine.load(LONG, machine.block, layout.MOVES)
        message = "the game has run since this was read from it: read it again"
        machine.raise_if(
            machine.builder.icmp_signed("!=", moves, held.moves), ReferenceError, message
        )
    return Value(kind, held.payload)
