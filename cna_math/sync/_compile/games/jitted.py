"""Teaches numba a compiled game's constructor, methods, fields and lists."""

import copy
import hashlib
import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.core.imputils import impl_ret_borrowed, lower_constant
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer, infer_getattr
from numba.extending import (
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    typeof_impl,
)

from cna_math._numba import convert
from cna_math._numba.emitter import STATUS, Code, Emitter, Plan, Value, export
from cna_math._numba.routines import Routine, extend
from cna_math.sync._compile.games import accesses, numba_types
from cna_math.sync._compile.games.game import GameClass
from cna_math.sync._compile.games.numba_types import GameType, View, block_of, copied
from cna_math.sync._compile.machine import layout
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.translation import attributes, calls, functions, operators, sequences

if TYPE_CHECKING:
    from cna_math.sync._compile.games.program import Program


def register(program: "Program") -> None:
    """Name a port by its code and its first state, so that numba's cache notices any change."""
    size = program.first.used - layout.GAME
    state = hashlib.sha256(program.code.encode() + program.first.read(layout.GAME, size))
    name = f"{program.cls.__name__}_{state.hexdigest()[:16]}"
    while name in numba_types.PROGRAMS:
        name += "_"
    numba_types.PROGRAMS[name] = program
    program.cls._numba_type_ = GameType(name)  # type: ignore[attr-defined]
    export(f"game.{name}.class", id(program.cls))
    export(f"game.{name}.first", program.first.address)


class Constructor(Routine, types.Dummy):
    def __init__(self, game: GameType) -> None:
        self.game = game
        super().__init__(f"class {game}")

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        if arguments or keywords:
            raise TypingError(
                "in numba, a game is made without arguments: "
                "set its fields afterwards, or make it in Python and pass it in"
            )
        return Plan(self.game, lambda e: copied(e, e.address_of(f"game.{self.game}.first")))


register_model(Constructor)(models.OpaqueModel)
typeof_impl.register(GameClass)(lambda cls, context: Constructor(cls._numba_type_))


@lower_constant(GameType)
def _refuse_global(context: Any, builder: Any, held: GameType, game: object) -> None:
    raise TypingError("numba would freeze a game that is a global: pass it as an argument")


def _copy(game: Value) -> Plan | None:
    if not isinstance(game.type, GameType):
        return None
    return Plan(game.type, lambda emitter: copied(emitter, block_of(emitter, game.code)))


def _restore(game: Value, *saved: Value) -> Plan:
    if [each.type for each in saved] != [game.type]:
        raise TypingError("restore takes a game of the same compiled port")

    def emit(emitter: Emitter) -> Code:
        blocks = [block_of(emitter, each.code) for each in (game, *saved)]
        status = emitter.call("heap.restore", STATUS, *blocks)
        emitter.raise_if(cgutils.is_true(emitter.builder, status), MemoryError, "no memory")
        return emitter.context.get_dummy_value()

    return Plan(types.none, emit)


def _run(game: Value, *columns: Value) -> Plan:
    if not columns or not all(isinstance(each.type, types.Array) for each in columns):
        raise TypingError("in numba, run takes an array of numbers for each argument")
    accesses.plan_frame(game, *[Value(each.type.dtype) for each in columns])

    def emit(emitter: Emitter) -> Code:
        builder = emitter.builder
        count, *others = [emitter.apply(len, each).code for each in columns]
        for other in others:
            differs = builder.icmp_signed("!=", other, count)
            emitter.raise_if(differs, ValueError, "the columns must be of one length")
        with cgutils.for_range(builder, count) as loop:
            index = Value(types.intp, loop.index)
            row = [emitter.apply(operator.getitem, each, index) for each in columns]
            frame = accesses.plan_frame(game, *row)
            emitter.context.nrt.decref(builder, frame.type, frame.emit(emitter))
        return emitter.context.get_dummy_value()

    return Plan(types.none, emit)


def _call_method(body: Any, name: str, owner: Any, *arguments: Any) -> Any:
    return calls.call_method(body, owner, name, None, arguments, {})


def _get(body: Any, name: str, owner: Any) -> Any:
    return attributes.get(body, owner, name)


def _put(body: Any, name: str, owner: Any, value: Any) -> None:
    attributes.put(body, owner, name, value)


_OURS: dict[str, Any] = {"copy": _copy, "restore": _restore, "run": _run}


class Method(Routine):
    """A method of a game or a view. At run time it is that game or view."""

    def __init__(self, owner: GameType | View, method: str) -> None:
        self.owner, self.method = owner, method
        super().__init__(f"{owner}.{method}")

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        owner, program = Value(self.owner, this), self.owner.program
        if keywords:
            raise TypingError(f"in numba, {self.method} takes its arguments by position")
        if isinstance(self.owner, GameType) and self.method == program.method:
            return accesses.plan_frame(owner, *arguments)
        if _is_ours(self.owner, self.method):
            return _OURS[self.method](owner, *arguments)  # type: ignore[no-any-return]
        return accesses.plan(_call_method, (self.method,), owner, *arguments)


register_model(Method)(lambda manager, method: manager[method.owner])


def _is_ours(owner: GameType | View, name: str) -> bool:
    return isinstance(owner, GameType) and name in _OURS and name not in vars(owner.program.cls)


def _is_method(owner: GameType | View, name: str) -> bool:
    kind = owner.payload.kind if isinstance(owner, View) else owner.program.layout.root
    found = [attributes.declared(each.behaviour, name) for each in functions.shapes_of(kind)]
    is_declared = any(each and not isinstance(each, property) for each in found)
    return is_declared or _is_ours(owner, name) or isinstance(kind, kinds.ListOf)


def _resolve(template: Any, owner: GameType | View, name: str) -> Any:
    if _is_method(owner, name):
        return Method(owner, name)
    return accesses.plan(_get, (name,), Value(owner)).type


def _lower(context: Any, builder: Any, owner: GameType | View, code: Code, name: str) -> Code:
    if _is_method(owner, name):
        return impl_ret_borrowed(context, builder, owner, code)
    return accesses.plan(_get, (name,), Value(owner, code)).emit(Emitter(context, builder))


def _lower_setting(context: Any, builder: Any, typed: Any, codes: Any, name: str) -> None:
    accesses.plan(_put, (name,), *map(Value, typed.args, codes)).emit(Emitter(context, builder))


def _on_view(action: accesses.Action, *values: Value) -> Plan | None:
    is_view = isinstance(convert.present(values[0].type), View)
    return accesses.plan(action, (), *values) if is_view else None


def _listed(view: Any) -> Any:
    """A loop goes through the items that a list had when it began."""
    item = accesses.plan(sequences.get_item, (), Value(view), Value(types.intp)).type
    return types.List(item)


@infer
class _Loop(AbstractTemplate):
    key = "getiter"

    def generic(self, args: Any, kws: Any) -> Any:
        view = convert.present(args[0])
        return _listed(view).iterator_type(view) if isinstance(view, View) else None


@lower_builtin("getiter", View)
def _lower_loop(context: Any, builder: Any, typed: Any, codes: Sequence[Code]) -> Code:
    def items_of(view: Any) -> Any:
        return [view[place] for place in range(len(view))]

    listed = _listed(*typed.args)
    items = Emitter(context, builder).compile(items_of, listed, *map(Value, typed.args, codes))
    iterator = context.get_function("getiter", typed.return_type(listed))(builder, [items])
    context.nrt.decref(builder, listed, items)
    return iterator


for _owner in GameType, View:
    infer_getattr(
        type("Fields", (AttributeTemplate,), {"key": _owner, "generic_resolve": _resolve})
    )
    lower_getattr_generic(_owner)(_lower)
    lower_setattr_generic(_owner)(_lower_setting)
extend(len, lambda items: _on_view(operators.length, items))
extend(operator.getitem, lambda items, index: _on_view(sequences.get_item, items, index))
extend(operator.setitem, lambda items, at, item: _on_view(sequences.set_item, items, at, item))
extend(copy.copy, _copy)
extend(copy.deepcopy, _copy)
