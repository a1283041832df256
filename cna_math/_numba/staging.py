"""Turns a translated kernel into LLVM code, by running its syntax tree.

Whatever is constant is computed now: widths, choices of rounding, and the counts of loops, which
are unrolled. Whatever depends on an operand is emitted, and a test of it becomes a branch. So a row
comes out as the few instructions that its formula has, and numba has no types to infer for it.
"""

import ast
import inspect
import operator
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from cna_math._numba.staged_numbers import NotInlined, Number, Numbers, is_single
from cna_math._translation import memory, primitives
from cna_math._translation.memory import Ref

_OPERATORS: dict[type, Any] = {
    **{ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul},
    **{ast.BitAnd: operator.and_, ast.BitOr: operator.or_, ast.BitXor: operator.xor},
    **{ast.LShift: operator.lshift, ast.RShift: operator.rshift},
    **{ast.USub: operator.neg, ast.Not: operator.not_},
    **{ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge},
    **{ast.Eq: operator.eq, ast.NotEq: operator.ne},
}
_NUMBER = Number, int, float
_PRIMITIVES = memory.__name__, primitives.__name__


@cache
def _definition(function: Callable[..., Any]) -> Any:
    return ast.parse(inspect.getsource(function)).body[0]


def call(numbers: Numbers, function: Any, *arguments: Any) -> Any:
    """Emit the body of a kernel, or a primitive, and return its result."""
    if not inspect.isfunction(function) or function.__module__ in _PRIMITIVES:
        return numbers.apply(function, *arguments)
    return _Call(numbers, function, arguments).run()


class _Slot:
    """A variable that is set on several paths. LLVM moves it to a register.

    The code has no loops, so a read can find only one of the numbers that were set before it.
    """

    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._room: Any = None
        self._is_single = True  # on every path so far

    def set(self, value: Any) -> None:
        numbers, builder = self._numbers, self._numbers.builder
        if isinstance(value, Ref):
            self._room = self._room or numbers.new(value._kind)
            self._room[...] = value
        elif value is not None:
            code = numbers.code(value)
            if self._room is None:
                with builder.goto_entry_block():
                    self._room = builder.alloca(code.type)
            builder.store(code, self._room)
            self._is_single &= is_single(value)

    def get(self) -> Any:
        if self._room is None or isinstance(self._room, Ref):
            return self._room
        number = Number(self._numbers, self._numbers.builder.load(self._room))
        return self._numbers.apply(primitives.f32, number) if self._is_single else number


class _Call:
    """One call of a kernel."""

    def __init__(self, numbers: Numbers, function: Any, arguments: Sequence[Any]) -> None:
        self.numbers, self.builder = numbers, numbers.builder
        self.globals, self.tree = function.__globals__, _definition(function)
        self.locals = dict(zip([each.arg for each in self.tree.args.args], arguments, strict=True))
        self.result, self.exit = _Slot(numbers), self.builder.append_basic_block()
        self.loops: list[tuple[Any, Any]] = []  # where `continue` and `break` go
        self.has_branched = False

    def run(self) -> Any:
        for node in ast.walk(self.tree):
            match node:  # a parameter that changes needs a slot before any branch
                case ast.Name(name, ast.Store()) if isinstance(self.locals.get(name), _NUMBER):
                    self._assign(node, self.locals[name])
        self._block(self.tree.body)
        self._arrive(self.exit)
        return self.result.get()

    def _arrive(self, block: Any) -> None:
        if not self.builder.block.is_terminated:
            self.builder.branch(block)
        self.builder.position_at_end(block)

    def _block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if not self.builder.block.is_terminated:
                self._statement(statement)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, self._value(value))
            case ast.Expr(value):
                self._value(value)
            case ast.Return(value):
                self.result.set(value and self._value(value))
                self.builder.branch(self.exit)
            case ast.If(test, body, orelse):
                self._either(
                    self._value(test), lambda: self._block(body), lambda: self._block(orelse)
                )
            case ast.For(ast.Name(name), ast.Call(_, bounds), body):
                self._unroll(name, [self._value(each) for each in bounds], body)
            case ast.Continue() | ast.Break():
                self.builder.branch(self.loops[-1][isinstance(node, ast.Break)])
            case _:
                raise NotInlined

    def _unroll(self, name: str, bounds: list[Any], body: list[ast.stmt]) -> None:
        if any(isinstance(each, Number) for each in bounds):
            raise NotInlined
        end = self.builder.append_basic_block()
        for turn in range(*bounds):
            self.locals[name] = turn
            self.loops.append((self.builder.append_basic_block(), end))
            self._block(body)
            self._arrive(self.loops.pop()[0])
        self._arrive(end)

    def _assign(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Tuple(targets):
                for pair in zip(targets, value, strict=True):
                    self._assign(*pair)
            case ast.Attribute(owner, name):
                setattr(self._value(owner), name, value)
            case ast.Subscript(owner, index):
                self._value(owner)[self._value(index)] = value
            case ast.Name(name) if isinstance(value, Ref):
                if name in self.locals and self.has_branched:  # a pointer that moves
                    raise NotInlined
                self.locals[name] = value
            case ast.Name(name):
                if not isinstance(self.locals.get(name), _Slot):
                    self.locals[name] = _Slot(self.numbers)
                self.locals[name].set(value)

    def _either(self, test: Any, if_so: Callable[[], Any], if_not: Callable[[], Any]) -> Any:
        if not isinstance(test, Number):
            return if_so() if test else if_not()
        self.has_branched, result = True, _Slot(self.numbers)
        with self.builder.if_else(self.numbers.truth(test)) as branches:
            for branch, emit in zip(branches, (if_so, if_not), strict=True):
                with branch:
                    result.set(emit())
        return result.get()

    def _chain(self, is_and: bool, first: Any, rest: Sequence[Callable[[], Any]]) -> Any:
        """Return `first and ...` or `first or ...`."""
        if not rest:
            return first
        branches = [lambda: first, lambda: self._chain(is_and, rest[0](), rest[1:])]
        return self._either(first, branches[is_and], branches[not is_and])

    def _value(self, node: ast.expr) -> Any:
        value, apply = self._value, self.numbers.apply
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name(name) if name in self.locals:
                found = self.locals[name]
                return found.get() if isinstance(found, _Slot) else found
            case ast.Name(name):
                return {"min": min, "max": max}.get(name) or self.globals[name]
            case ast.Tuple(items):
                return [value(each) for each in items]
            case ast.Attribute(owner, name):
                return getattr(value(owner), name)
            case ast.Subscript(owner, index):
                items = value(owner)
                return (self.numbers.table(items) if isinstance(items, list) else items)[
                    value(index)
                ]
            case ast.UnaryOp(operation, operand):
                return apply(_OPERATORS[type(operation)], value(operand))
            case ast.BinOp(left, operation, right):
                a, b = value(left), value(right)
                return a + b if isinstance(a, Ref) else apply(_OPERATORS[type(operation)], a, b)
            case ast.Compare(left, operations, others):
                operands = [value(each) for each in (left, *others)]
                first, *rest = [
                    partial(apply, _OPERATORS[type(each)], *operands[place : place + 2])
                    for place, each in enumerate(operations)
                ]
                return self._chain(True, first(), rest)
            case ast.BoolOp(operation, [start, *others]):
                rest = [partial(value, each) for each in others]
                return self._chain(isinstance(operation, ast.And), value(start), rest)
            case ast.IfExp(test, body, orelse):
                return self._either(value(test), partial(value, body), partial(value, orelse))
            case ast.Call(function, arguments):
                return call(self.numbers, value(function), *map(value, arguments))
        raise NotInlined
