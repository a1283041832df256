"""The table's classes and methods, as things that compiled code can call."""

from collections.abc import Sequence
from typing import Any

from numba.core import types
from numba.core.errors import TypingError
from numba.core.registry import cpu_target
from numba.extending import models, register_model, typeof_impl

from cna_math._members import TYPES, Category, Type
from cna_math._numba import construction, overloads
from cna_math._numba.emitter import Code, Plan, Value
from cna_math._numba.routines import Routine, implements
from cna_math._numba.value_types import NumbaType, held_as
from cna_math.clr._by_ref import ByRef, by_ref


class Class(Routine, types.Dummy):
    """A class itself, which constructs values and has the static members."""

    def __init__(self, owner: str) -> None:
        self.owner = owner
        super().__init__(f"class {owner}")

    @property
    def kind(self) -> Type:
        return TYPES[self.owner]

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        if self.kind.category is Category.STATIC:
            raise TypingError(f"{self.owner} has no instances")
        return construction.plan(self.kind, arguments, keywords)


class Method(Routine):
    """All the overloads of a name. The flags say whether `wide` and `by_ref` were applied to it."""

    def __init__(
        self, owner: str, method: str, is_wide: bool = False, is_by_ref: bool = False
    ) -> None:
        self.owner, self.method, self.is_wide, self.is_by_ref = owner, method, is_wide, is_by_ref
        name = f"{type(self).__name__} {owner}.{method}"
        name = f"wide({name})" if is_wide else name
        super().__init__(f"by_ref({name})" if is_by_ref else name)


class StaticMethod(Method, types.Dummy):
    """A method taken from a class. If it is an instance method, the receiver comes first."""

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        kind, receiver = TYPES[self.owner], None
        found = overloads.named(kind, self.method, True)
        if not found:
            found = overloads.named(kind, self.method, False)
            if not arguments or arguments[0].type != held_as(kind):
                raise TypingError(f"{self.owner}.{self.method} needs a {self.owner} to work on")
            receiver, *arguments = arguments
        return overloads.plan(found, receiver, arguments, keywords, self.is_wide, self.is_by_ref)


class BoundMethod(Method):
    """A method taken from a value. At run time it is that value."""

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        kind = TYPES[self.owner]
        found = overloads.named(kind, self.method, False)
        return overloads.plan(
            found, Value(held_as(kind), this), arguments, keywords, self.is_wide, self.is_by_ref
        )


def _by_ref(given: NumbaType) -> Method:
    if not isinstance(given, Method):
        raise TypingError(f"by_ref takes a member, such as Matrix.Invert, not a {given}")
    return type(given)(given.owner, given.method, given.is_wide, is_by_ref=True)


@implements(by_ref)
def _plan_by_ref(member: Value, /) -> Plan:
    return Plan(_by_ref(member.type), lambda _: member.code)


@typeof_impl.register(ByRef)
def _typeof_by_ref(value: ByRef, context: Any) -> Method:
    """It may be given a name of its own, as in `invert = by_ref(Matrix.Invert)`."""
    return _by_ref(cpu_target.typing_context.resolve_value_type(value.member))


register_model(Class)(models.OpaqueModel)
register_model(StaticMethod)(models.OpaqueModel)


@register_model(BoundMethod)
def _bound_model(manager: Any, method: BoundMethod) -> Any:
    return manager[held_as(TYPES[method.owner])]
