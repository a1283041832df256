"""`clr.Random`. Compiled code holds a counted reference to a cell, which points to the generator.

For a Python object, the cell points into the object, so that every draw advances the caller's
generator. One made in compiled code lies in its cell, until it is handed to Python and moves out.
"""

from collections.abc import Sequence
from typing import Any

from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.core.imputils import impl_ret_borrowed
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import (
    NativeValue,
    as_numba_type,
    box,
    lower_getattr,
    lower_getattr_generic,
    models,
    register_model,
    typeof_impl,
    unbox,
)

from cna_math._numba import natives, support
from cna_math._numba.boxing import require_unchanged
from cna_math._numba.draws import METHODS, plan_method, require_integer, samples_in, seeding
from cna_math._numba.emitter import POINTER, VOID, Code, Emitter, Plan, Value
from cna_math._numba.routines import Function, Routine, function_type, implements
from cna_math.clr import Random

_WORD = cgutils.intp_t.width // 8
_REFERENCE = types.MemInfoPointer(types.voidptr)


class RandomType(types.Type):
    mutable = True


RANDOM = RandomType("Random")


def _cell(emitter: Emitter, reference: Code) -> Code:
    return emitter.context.nrt.meminfo_data(emitter.builder, reference)


def _size_and_release(emitter: Emitter) -> tuple[Code, Code]:
    return cgutils.intp_t(support.CELL_SIZE), emitter.address_of("Random.release")


def generator_of(emitter: Emitter, reference: Code) -> Code:
    """Return the address of a `Random`'s generator."""
    return emitter.load(POINTER, _cell(emitter, reference))


def _free_cell(emitter: Emitter) -> Code:
    """Return a new reference to a cell that nothing else uses.

    Allocating one takes longer than a few draws. So each thread keeps a reference to the last cell
    that it made, and takes that cell again if no other reference is left and Python never saw it.
    """
    builder, nrt = emitter.builder, emitter.context.nrt
    place = natives.call(emitter, "Random.spare", POINTER)
    spare = emitter.load(POINTER, place)

    def count_of(reference: Code) -> Code:
        return builder.bitcast(reference, cgutils.intp_t.as_pointer())  # a `MemInfo`'s first word

    def is_free() -> Code:
        count = builder.load_atomic(count_of(spare), "acquire", _WORD)
        owner = emitter.load(POINTER, _cell(emitter, spare), _WORD)
        is_alone = builder.icmp_signed("==", count, count.type(1))
        return builder.and_(is_alone, cgutils.is_null(builder, owner))

    def replacement() -> Code:
        reference = nrt.meminfo_alloc_dtor(builder, *_size_and_release(emitter))
        emitter.call("Random.own", VOID, _cell(emitter, reference))
        emitter.store(reference, place)
        nrt.decref(builder, _REFERENCE, spare)
        return reference

    is_reused = emitter.either(cgutils.is_null(builder, spare), lambda: cgutils.false_bit, is_free)
    reference = emitter.either(is_reused, lambda: spare, replacement)
    builder.store(cgutils.intp_t(2), count_of(reference))  # no other thread can reach it
    return reference


def _new(emitter: Emitter, filler: str, *arguments: Code) -> Code:
    reference = _free_cell(emitter)
    natives.call(emitter, filler, VOID, generator_of(emitter, reference), *arguments)
    return reference


@implements(Random)
def _construct(seed: Value | None = None) -> Plan:
    require_integer("a seed", seed)
    return Plan(RANDOM, lambda emitter: _new(emitter, *seeding(emitter, seed)))


@implements(Random.from_state)
def _from_state(numbers: Value, inext: Value | None = None, inextp: Value | None = None) -> Plan:
    samples = samples_in(numbers, inext, inextp)
    return Plan(RANDOM, lambda emitter: _new(emitter, "Random.restore", samples.emit(emitter)))


class RandomMethod(Routine):
    """A method taken from a `Random`. At run time it is that `Random`."""

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        def on(generator: Code) -> Plan:
            return plan_method(self.name.removeprefix("Random."), generator, arguments, keywords)

        return Plan(on(None).type, lambda emitter: on(generator_of(emitter, this)).emit(emitter))


@register_model(RandomType)
@register_model(RandomMethod)
def _model(manager: Any, held: Any) -> Any:
    return models.MemInfoModel(manager, _REFERENCE)


@infer_getattr
class _Attributes(AttributeTemplate):
    key = RandomType

    def generic_resolve(self, held: RandomType, name: str) -> RandomMethod | None:
        return RandomMethod(f"Random.{name}") if name in METHODS else None


@lower_getattr_generic(RandomType)
def _lower_method(context: Any, builder: Any, held: RandomType, code: Code, name: str) -> Code:
    return impl_ret_borrowed(context, builder, held, code)


@infer_getattr
class _ClassAttributes(AttributeTemplate):
    key = function_type(Random)

    def resolve_from_state(self, held: Function) -> Function:
        return function_type(Random.from_state)


@lower_getattr(function_type(Random), "from_state")
def _lower_class_method(context: Any, builder: Any, held: Function, code: Code) -> Code:
    return code


@typeof_impl.register(Random)
def _typeof(value: Random, context: Any) -> RandomType:
    if context.purpose.name == "constant":
        raise TypingError(
            "numba would freeze a Random that is a global or a closure's variable, "
            "and its draws would be lost: pass it as an argument"
        )
    require_unchanged(type(value), Random)
    return RANDOM


@unbox(RandomType)
def _unbox(held: RandomType, given: Code, c: Any) -> Any:
    emitter = Emitter(c.context, c.builder)
    reference = c.context.nrt.meminfo_alloc_dtor_unchecked(c.builder, *_size_and_release(emitter))
    with c.builder.if_else(cgutils.is_null(c.builder, reference)) as (failed, allocated):
        with failed:
            c.pyapi.err_set_none("PyExc_MemoryError")
        with allocated:
            emitter.call("Random.borrowed", VOID, _cell(emitter, reference), given)
    return NativeValue(reference, is_error=c.pyapi.c_api_error())


@box(RandomType)
def _box(held: RandomType, reference: Code, c: Any) -> Code:
    emitter = Emitter(c.context, c.builder)
    boxed = emitter.call("Random.boxed", POINTER, _cell(emitter, reference))
    c.context.nrt.decref(c.builder, held, reference)
    return boxed


as_numba_type.register(Random, RANDOM)
