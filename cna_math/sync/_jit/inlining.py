"""Decides whether a call of one of the port's own routines is inlined.

Some bodies are refused outright, and the smallest are always taken. For the rest, the JIT prices
the body's IL, and inlines it if that is no more than the cost of the call times a factor. The
factor depends on the call, so one method may be inlined in a loop and really called outside it.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

import libcst as cst

from cna_math.sync._jit import prices
from cna_math.sync._jit.build import Compiler
from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.csharp.il import Listing
from cna_math.sync._jit.csharp.steps import Branch, Jump, Loop, Step, outcome, statements_in
from cna_math.sync._jit.csharp.structure import Structure
from cna_math.sync._jit.doubles import Doubles
from cna_math.sync._jit.rules import Rule, Verdict
from cna_math.sync._jit.trees import Type
from cna_math.sync._program.model import Expression, Form, Variable

_ALWAYS_BYTES, _MOST_BYTES, _MOST_BLOCKS, _MOST_LOCALS, _MOST_PARAMETERS = 16, 100, 5, 8, 10
_CALL, _ARGUMENT, _STRUCT_ARGUMENT, _STRUCT_WORD = 55, 30, 10, 20
_FACTOR, _FACTOR_IN_LOOP, _FOR_CONSTRUCTOR, _FOR_STRUCT = 1.3, 3.0, 1.5, 3.0
_FOR_MOVES, _FOR_WRAPPER, _FOR_TEST, _FOR_CONSTANT_TEST = 3, 1, 1, 3
_LOADS = ("ldarg", "ldloc", "ldc", "ldind", "ldfld", "ldsfld", "ldelem")
_MOVES = (*_LOADS, "starg", "stloc", "stind", "stfld", "stsfld", "stelem", "stobj", "pop")


def is_arithmetic(expression: Expression) -> bool:
    """Whether the JIT types a float expression as a double, as it does all arithmetic."""
    if expression.cast or expression.constant is not None or not expression.is_scalar:
        return False
    if expression.form in (Form.NEGATION, Form.COPY):
        return is_arithmetic(expression.operands[0])
    return expression.form in (Form.ARITHMETIC, Form.CHOICE)


def _returned(steps: list[Step], known: Mapping[Variable, float]) -> Iterator[Expression | None]:
    """Yield what each `return` gives that can be reached, and then `None` if the end can be."""
    for step in steps:
        if isinstance(step, Jump):
            if step.statement:
                yield step.statement.value
            return
        arms = [step.body, []] if isinstance(step, Loop) else []
        if isinstance(step, Branch):
            taken = outcome(step.test.value, known) if step.test and step.is_if else None
            arms = step.arms if taken is None else [step.arms[not taken]]
        values = [value for arm in arms for value in _returned(arm, known)]
        yield from filter(None, values)
        if arms and None not in values and not isinstance(step, Loop):
            return
    yield None


class Candidate:
    """A routine, as the inliner sees it."""

    def __init__(self, structure: Structure, compiler: Compiler, doubles: Doubles) -> None:
        self.structure, self._routine = structure, structure.routine
        self._compiler, self._doubles = compiler, doubles

    @cached_property
    def _listing(self) -> Listing:
        return Listing(self.structure, self._compiler, self._doubles)

    @cached_property
    def _names(self) -> list[str]:
        return [instruction.name for instruction in self._listing.code]

    @cached_property
    def _bytes(self) -> int:
        return sum(map(prices.size, self._names))

    @property
    def is_tried(self) -> bool:
        """Whether the JIT so much as considers it, which already makes operands wait."""
        return self._bytes <= _MOST_BYTES and not self.structure.has_handlers

    @property
    def is_possible(self) -> bool:
        """Whether it could be inlined, should the port differ a little from the C#."""
        return self._bytes <= 1.5 * _MOST_BYTES and not self.structure.has_handlers

    @cached_property
    def assigned(self) -> set[Variable]:
        """The parameters that it assigns to."""
        targets = [t for each in statements_in(self.structure.steps) for t in each.targets]
        variables = {target.variable for target in targets if target.form is Form.VARIABLE}
        return set(self._routine.parameters) & variables - self.structure.references

    def _refusal(self, known: Mapping[Variable, float]) -> tuple[Rule, str] | None:
        listing = self._listing
        if self._bytes > _MOST_BYTES:
            return Rule.REFUSE_OVER_100_BYTES, f"it has {self._bytes} bytes of IL"
        parameters = [each for each in self._routine.parameters if each.name != "self"]
        if len(listing.locals) > _MOST_LOCALS or len(parameters) > _MOST_PARAMETERS:
            return Rule.INLINE_SIZE, "it has too many locals or parameters"
        if self.assigned:
            return Rule.REFUSE_PARAMETER_ASSIGNMENT, "it assigns to a parameter"
        if self.structure.has_handlers:
            return Rule.REFUSE_MANY_BLOCKS, "it has a `try`, or a `foreach` over a list"
        if listing.blocks > _MOST_BLOCKS:
            return Rule.REFUSE_MANY_BLOCKS, f"it has {listing.blocks} basic blocks"
        if listing.reads_static_struct:
            return Rule.REFUSE_STATIC_STRUCT, "it reads a static struct"
        for value in self._returned_floats(known):
            if value.constant is not None:
                return Rule.REFUSE_LITERAL_RETURN, "it returns a float literal"
            if is_arithmetic(value):
                return Rule.REFUSE_ARITHMETIC_RETURN, "it returns arithmetic without a cast"
        return None

    def _returned_floats(self, known: Mapping[Variable, float]) -> Iterator[Expression]:
        results = self._routine.results[:1]
        if not all(type(r.sample) is float and r not in self._doubles.variables for r in results):
            return
        values = [each for each in _returned(self.structure.steps, known) if each]
        while values:
            value = values.pop()
            if isinstance(value.syntax, cst.Tuple):
                values += value.operands[:1]
            elif value.form is Form.CHOICE and self._compiler is Compiler.ROSLYN and not value.cast:
                values += value.carried  # it gives each arm a `return` of its own
            else:
                yield value

    @cached_property
    def _cost_of_call(self) -> int:
        cost = _CALL
        for each in self._routine.parameters:
            is_struct = shapes.type_of(each.sample) is Type.STRUCT
            if is_struct and each not in self.structure.references:
                cost += _STRUCT_ARGUMENT + _STRUCT_WORD * shapes.words(each.sample)
            else:
                cost += _ARGUMENT
        return cost

    def _bonus(self, known: Mapping[Variable, float]) -> int:
        names, bonus = self._names, 0
        others = sum(not name.startswith(_MOVES) for name in names)
        if others < 4 or others < len(names) / 10:
            bonus += _FOR_MOVES
        if ("call", "ret") in pairwise(names):
            bonus += _FOR_WRAPPER
        loaded: list[Variable | None] = []  # the last two parameters or constants
        tests = tests_constant = False
        for name, parameter in self._listing.code:
            if name.startswith(("ldarg", "ldc")):
                loaded = [*loaded[-1:], parameter]
            elif name.startswith(("b", "ceq", "cgt", "clt")) and name not in ("br", "br.s"):
                is_truth = name.startswith("br") and len(loaded) == 1 and loaded != [None]
                if len(loaded) == 2 or is_truth:
                    tests |= is_truth or loaded.count(None) == 1
                    tests_constant |= any(each in known for each in loaded)
        return bonus + _FOR_TEST * tests + _FOR_CONSTANT_TEST * tests_constant

    def _factors(self, in_loop: bool, known: Mapping[Variable, float]) -> dict[Rule, float]:
        routine = self._routine
        factors = {Rule.INLINE_IN_LOOP: _FACTOR_IN_LOOP} if in_loop else {Rule.INLINE_SIZE: _FACTOR}
        if routine.name == "__init__":
            factors[Rule.INLINE_CONSTRUCTOR] = _FOR_CONSTRUCTOR
        own = [each.sample for each in [*routine.parameters, *routine.results]]
        own = [each for each in own if type(each).__qualname__ == routine.owner]
        if own and shapes.layout_of(own[0]):
            factors[Rule.INLINE_STRUCT_METHOD] = _FOR_STRUCT
        if bonus := self._bonus(known):
            factors[Rule.INLINE_BONUS] = bonus
        return factors

    def verdict(self, in_loop: bool, known: Mapping[Variable, float]) -> Verdict:
        """Decide for one call, which gives constants to the `known` parameters."""
        if refusal := self._refusal(known):
            return Verdict(False, refusal[:1], refusal[1])
        if self._bytes <= _ALWAYS_BYTES:
            return Verdict(True, (Rule.INLINE_16_BYTES,), f"it has {self._bytes} bytes of IL")
        factors = self._factors(in_loop, known)
        price = prices.price(self._names)
        allowance = int(self._cost_of_call * sum(factors.values()))
        text = f"its price is {price}, and {allowance} is allowed here"
        return Verdict(price <= allowance, (Rule.INLINE_PRICE, *factors, *self._no_bars), text)

    @cached_property
    def _no_bars(self) -> list[Rule]:
        """The rules that say of something about it that it does not settle the matter."""
        calls = self._routine.calls
        holds = {
            Rule.INLINE_WITH_LOOP: any(each.in_loop for each in self._routine.statements),
            Rule.INLINE_PROPERTY: any(map(shapes.is_accessor, calls)),
            Rule.INLINE_PER_CALL: len({call.statement.in_loop for call in calls}) > 1,
        }
        return [rule for rule in holds if holds[rule]]
