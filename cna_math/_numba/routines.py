"""Puts plans behind what compiled code can call: our own callables, and Python's built-ins.

A planner runs twice for each call: on bare types while numba infers them, and then on code.
"""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from numba.core import types
from numba.core.errors import TypingError
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin, models, register_model

from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.value_types import NumbaType

Planner = Callable[..., Plan]

_FUNCTIONS: dict[str, tuple[Any, Planner]] = {}


def _settled(given: NumbaType) -> NumbaType:
    """Return a type without the value of a literal, unless it is text, which `f32` reads."""
    return given if isinstance(given, types.StringLiteral) else types.unliteral(given)


class Routine(types.Callable):
    """Something of ours that compiled code can call. Its name must tell it from every other."""

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        """Plan a call. `this` is the routine's own value, which is a bound method's receiver."""
        raise NotImplementedError

    def get_call_type(self, context: Any, args: Any, kws: Any) -> Any:
        arguments = [Value(_settled(each)) for each in args]
        keywords = {name: Value(_settled(each)) for name, each in dict(kws).items()}
        result = self.plan(None, arguments, keywords).type
        names = [*[f"_{place}" for place in range(len(args))], *keywords]
        order = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]
        given = [value.type for value in (*arguments, *keywords.values())]
        typed = signature(result, *given, recvr=_CallSite(self, tuple(keywords)))
        return typed.replace(pysig=inspect.Signature(order))

    def get_call_signatures(self) -> tuple[list[Any], bool]:
        return [], True

    def get_impl_key(self, typed: Any) -> Any:
        return _CallSite


class _CallSite(types.Type):
    """Carries the routine and its keywords' names to the lowering, as the type of the receiver."""

    def __init__(self, routine: Routine, keywords: tuple[str, ...]) -> None:
        self.routine, self.keywords = routine, keywords
        super().__init__(f"{routine}({', '.join(keywords)})")


@lower_builtin(_CallSite, _CallSite, types.VarArg(types.Any))
def _lower_call(context: Any, builder: Any, typed: Any, codes: Sequence[Code]) -> Code:
    (site, this), *values = map(Value, typed.args, codes)
    count = len(values) - len(site.keywords)
    keywords = dict(zip(site.keywords, values[count:], strict=True))
    return site.routine.plan(this, values[:count], keywords).emit(Emitter(context, builder))


def plan_as(target: Any, planner: Planner, arguments: Sequence[Value], keywords: Any) -> Plan:
    """Call a planner with the arguments in order, and `None` for those that are left out."""
    # A planner that does not name its parameters has those of the function that it stands for.
    takes = inspect.signature(planner if inspect.isfunction(planner) else target)
    try:
        bound = takes.bind(*arguments, **keywords)
    except TypeError as error:
        raise TypingError(f"{target.__name__}: {error}") from None
    bound.apply_defaults()
    for name, value in bound.arguments.items():
        if value and value.type == types.none and takes.parameters[name].default is None:
            bound.arguments[name] = None
    return planner(*bound.args)


class Function(Routine, types.Dummy):
    """A function or a class of ours that is not in the table."""

    def plan(self, this: Code, arguments: Sequence[Value], keywords: dict[str, Value]) -> Plan:
        return plan_as(*_FUNCTIONS[self.name], arguments, keywords)


register_model(Function)(models.OpaqueModel)


def function_type(target: Any) -> Function:
    return Function(f"cna_math's {target.__name__}")


def implements(*targets: Any) -> Callable[[Planner], Planner]:
    """Make a planner the compiled form of functions of ours."""

    def register(planner: Planner) -> Planner:
        for target in targets:
            _FUNCTIONS[function_type(target).name] = target, planner
            infer_global(target, function_type(target))
        return planner

    return register


def extend(function: Any, planner: Callable[..., Plan | None]) -> None:
    """Add cases to a built-in or an operator. The planner gives `None` for those of others."""
    takes = inspect.signature(planner)

    class Template(AbstractTemplate):
        key = function
        metadata = {"target": "cpu"}  # noqa: RUF012  (it puts this before numba's own cases)

        def generic(self, args: Any, kws: Any) -> Any:
            try:
                takes.bind(*args)
            except TypeError:
                return None
            plan = None if kws else planner(*map(Value, args))
            return plan and signature(plan.type, *args)

        def get_impl_key(self, typed: Any) -> Any:
            return Template

    @lower_builtin(Template, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, typed: Any, codes: Sequence[Code]) -> Code:
        plan = planner(*map(Value, typed.args, codes))
        assert plan
        return plan.emit(Emitter(context, builder))

    infer_global(function, types.Function(Template))
