"""Spells a routine as its compiler would in IL, which is what the inliner judges."""

from typing import NamedTuple

import libcst as cst

from cna_math.sync._jit.build import Compiler
from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.csharp.steps import Branch, Jump, Loop, Step, is_negation
from cna_math.sync._jit.csharp.structure import Structure
from cna_math.sync._jit.doubles import Doubles
from cna_math.sync._jit.trees import Type
from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Statement, Variable

_SIGNS = {"+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem"}
# For each comparison: the jump if it holds, the jump if it fails, and the way to get its value.
_COMPARISONS: dict[type, tuple[str, str, str]] = {
    cst.GreaterThan: ("bgt", "ble", "cgt"),
    cst.LessThan: ("blt", "bge", "clt"),
    cst.GreaterThanEqual: ("bge", "blt", "clt ldc.i4.0 ceq"),
    cst.LessThanEqual: ("ble", "bgt", "cgt ldc.i4.0 ceq"),
    cst.NotEqual: ("bne.un", "beq", "ceq ldc.i4.0 ceq"),
}
_EQUALITY = "beq", "bne.un", "ceq"
_ITEMS = {Type.FLOAT: "r4", Type.INTEGER: "i4", Type.OBJECT: "ref", Type.STRUCT: "any"}


class Instruction(NamedTuple):
    """An opcode, and the parameter that it loads, if any."""

    name: str
    parameter: Variable | None = None


def _is_struct(expression: Expression) -> bool:
    return shapes.type_of(expression.sample) is Type.STRUCT


class Listing:
    """A routine's `code`, with how many basic `blocks` and `locals` it has."""

    def __init__(self, structure: Structure, compiler: Compiler, doubles: Doubles) -> None:
        self._structure, self._doubles, routine = structure, doubles, structure.routine
        self._is_roslyn, self._is_mcs = compiler is Compiler.ROSLYN, compiler is Compiler.MCS
        self.code: list[Instruction] = []
        self.locals: list[object] = []
        self.blocks = 1
        self.reads_static_struct = False
        steps = structure.steps
        calls = [callee.name for s in routine.statements for callee in s.value.callees]
        is_class = routine.parameters and not samples.is_own_struct(routine.parameters[0].sample)
        if routine.name == "__init__" and is_class and "__init__" not in calls:
            self._add("ldarg.0 call")
        self._block(steps, is_last=True)
        if not (steps and isinstance(steps[-1], Jump)):
            self._add("ret")

    def _add(self, names: str) -> None:
        self.code += map(Instruction, names.split())

    def _jump(self, name: str) -> None:
        self._add(name if self._is_mcs else f"{name}.s")

    def _variable(self, variable: object, action: str) -> None:
        """Load a variable ("ld"), store it ("st"), or take its address ("lda")."""
        parameters = self._structure.routine.parameters
        parameter = next((each for each in parameters if each is variable), None)
        if parameter is None and variable not in self.locals:
            self.locals.append(variable)
        number = parameters.index(parameter) if parameter else self.locals.index(variable)
        name = f"{action[:2]}{'arg' if parameter else 'loc'}{action[2:]}"
        is_short = number < 4 and name in ("ldarg", "ldloc", "stloc")
        self.code.append(Instruction(f"{name}.{number if is_short else 's'}", parameter))

    def _owner(self, owner: Expression, is_read: bool = False) -> None:
        """Load an object, or the address of a struct."""
        if owner.variable in self._structure.references and owner.form is Form.VARIABLE:
            self._variable(owner.variable, "ld")
        elif not _is_struct(owner):
            self._value(owner)
        elif owner.form is Form.VARIABLE:
            self._variable(owner.variable, "ld" if is_read and self._is_roslyn else "lda")
        elif owner.form is Form.FIELD:
            self._operands(owner)
            self._add(
                "ldelema" if owner.operator == "[]" else "ldflda" if owner.operands else "ldsflda"
            )
        else:
            self._value(owner)
            if not is_read:
                self._variable(owner, "st")
                self._variable(owner, "lda")

    def _operands(self, field: Expression, is_read: bool = False) -> None:
        for owner in field.operands[:1]:
            self._owner(owner, is_read)
        for index in field.operands[1:]:
            self._value(index)

    def _constant(self, value: float, is_real: bool, is_double: bool) -> None:
        if is_real:
            self._add("ldc.r8" if is_double else "ldc.r4")
        elif -1 <= value <= 8:
            self._add(f"ldc.i4.{int(value)}".replace("-", "m"))
        else:
            self._add("ldc.i4.s" if -128 <= value < 128 else "ldc.i4")

    def _number(self, operand: Expression, is_real: bool, is_double: bool = False) -> None:
        """Load a number, and convert it to the type of what takes it."""
        if operand.constant is not None:
            self._constant(operand.constant, is_real or operand.is_scalar, is_double)
            return
        self._value(operand)
        if is_double and (operand.cast or operand not in self._doubles.expressions):
            self._add("conv.r8")
        elif is_real and isinstance(operand.sample, int):
            self._add("conv.r4")

    def _value(self, value: Expression) -> None:
        is_double = value in self._doubles.expressions
        if (number := shapes.constant_of(value)) is not None:
            self._constant(number, value.is_scalar, is_double and not value.cast)
            return
        if value.form is Form.COPY:
            self._number(value.operands[0], value.is_scalar, is_double)
        elif shapes.is_default(value):
            self._variable(value, "lda")
            self._add("initobj")
            self._variable(value, "ld")
        elif value.form is Form.VARIABLE and value.variable and value.variable.is_local:
            self._variable(value.variable, "ld")
            if value.variable in self._structure.references:
                self._add("ldobj" if _is_struct(value) else "ldind.r4")
        elif value.form in (Form.VARIABLE, Form.FIELD, Form.COMPONENT):
            self._operands(value, is_read=True)
            self._add(_access(value, "ld"))
            self.reads_static_struct |= not value.operands and _is_struct(value)
        elif value.form is Form.CHOICE:
            self._choice(value)
        elif value.form in (Form.ARITHMETIC, Form.NEGATION):
            for operand in value.operands:
                self._number(operand, value.is_scalar, is_double)
            self._add(_SIGNS.get(value.operator, "neg"))
        elif value.form is Form.OTHER:
            self._other(value)
        else:
            is_new = shapes.is_construction(value)
            self._arguments(value, skip=is_new and bool(value.callees))
            self._add("newobj" if is_new else "call")
        if value.cast and value.is_scalar:
            self._add("conv.r4")

    def _arguments(self, call: Expression, skip: bool) -> None:
        for operand in call.operands[skip:]:
            if shapes.is_passed_by_reference(operand):
                self._owner(operand)
            elif operand.form is Form.OTHER and isinstance(operand.sample, super):
                self._add("ldarg.0")
            else:
                is_math = call.form is Form.MATH and call.is_double
                self._number(operand, is_math, is_math)

    def _other(self, value: Expression) -> None:
        if isinstance(value.syntax, cst.BooleanOperation):
            self._test(value.operands[0], False)
            self._value(value.operands[1])
            self._jump("br")
            self._add("ldc.i4.0")
            self.blocks += 2
            return
        for operand in value.operands:
            self._value(operand)
        if isinstance(value.syntax, cst.Comparison):
            self._add(_comparison(value.syntax)[2])
        elif is_negation(value):
            self._add("ldc.i4.0 ceq")
        else:
            self._add("conv.r4" if value.is_scalar else "conv.i4")

    def _choice(self, choice: Expression) -> None:
        test, *arms = choice.operands
        first, second = reversed(arms) if self._is_roslyn else arms
        self._test(test, self._is_roslyn)
        self._number(first, choice.is_scalar)
        self._jump("br")
        self._number(second, choice.is_scalar)
        self.blocks += 2

    def _test(self, test: Expression, jumps_if: bool) -> None:
        syntax = test.syntax
        if isinstance(syntax, cst.BooleanOperation):
            self._test(test.operands[0], isinstance(syntax.operator, cst.Or))
            self._test(test.operands[1], jumps_if)
        elif is_negation(test):
            self._test(test.operands[0], not jumps_if)
        elif isinstance(syntax, cst.Comparison) and test.form is Form.OTHER:
            is_real = any(operand.is_scalar for operand in test.operands)
            for operand in test.operands:
                self._number(operand, is_real)
            name = _comparison(syntax)[not jumps_if]
            is_unordered = is_real and not jumps_if and name not in _EQUALITY
            self._jump(f"{name}.un" if is_unordered else name)
            self.blocks += 1
        else:
            self._value(test)
            self._jump("brtrue" if jumps_if else "brfalse")
            self.blocks += 1

    def _block(self, steps: list[Step], is_last: bool = False) -> None:
        for step in steps:
            if isinstance(step, Branch):
                self._branch(step, is_last and step is steps[-1])
            elif isinstance(step, Loop):
                self._loop(step)
            elif isinstance(step, Statement):
                self._statement(step)
            elif isinstance(step.syntax, cst.Return):
                self._return(step.statement.value if step.statement else None)
            else:
                self._jump("br")

    def _return(self, value: Expression | None) -> None:
        if value and value.form is Form.CHOICE and self._is_roslyn:
            self._test(value.operands[0], True)
            for arm in value.operands[:0:-1]:
                self._return(arm)
            return
        if value and isinstance(value.syntax, cst.Tuple):  # the rest are `ref` parameters
            value = value.operands[0]
        if value:
            self._value(value)
        self._add("ret")

    def _branch(self, branch: Branch, is_last: bool) -> None:
        if branch.test:
            self._test(branch.test.value, False)
        self._block(branch.arms[0])
        self.blocks += 1
        for before, arm in zip(branch.arms, branch.arms[1:], strict=False):
            returns = is_last and self._is_roslyn  # it returns where others jump to the end
            if arm and not (before and isinstance(before[-1], Jump)):
                self._add("ret") if returns else self._jump("br")
            self.blocks += bool(arm) and not returns
            self._block(arm)

    def _loop(self, loop: Loop) -> None:
        bounds = loop.bounds or ([loop.items.value] if loop.items else [])
        counter = loop.head.targets[0].variable if loop.bounds and loop.head.targets else loop
        if bounds:
            self._value(bounds[0]) if bounds[1:] else self._add("ldc.i4.0")
            self._variable(counter, "st")
        self._jump("br")
        self._block(loop.body)
        self.blocks += 2
        if not bounds:
            self._test(loop.head.value, True)
            return
        self._variable(counter, "ld")
        self._add("ldc.i4.1 add")
        self._variable(counter, "st")
        self._variable(counter, "ld")
        self._value(bounds[:2][-1])
        self._jump("blt")
        self.blocks += 1

    def _statement(self, statement: Statement) -> None:
        value, target = statement.value, next(iter(statement.targets), None)
        if target is None:
            self._value(value)
            if value.sample is not None and (value.lanes or not value.callees):
                self._add("pop")
        elif target.form is not Form.VARIABLE:
            self._store(statement, target)
        elif target.variable in self._structure.references:
            self._variable(target.variable, "ld")
            self._value(value)
            self._add("stobj" if _is_struct(value) else "stind.r4")
        elif shapes.is_default(value):
            self._variable(target.variable, "lda")
            self._add("initobj")
        elif shapes.is_construction(value) and _is_struct(value):
            self._variable(target.variable, "lda")
            self._arguments(value, skip=bool(value.callees))
            self._add("call")
        else:
            self._number(value, target.is_scalar)
            self._variable(target.variable, "st")

    def _store(self, statement: Statement, target: Expression) -> None:
        value, store = statement.value, _access(target, "st")
        self._operands(target)
        if not (statement.is_compound and target.operands):
            self._number(value, target.is_scalar)
            self._add(store)
            return
        owner = target.operands[0]
        if target.operator == "[]" or (
            self._is_roslyn and _is_struct(owner) and not _is_this(owner)
        ):
            self._add("ldelema" if target.operator == "[]" else "ldflda")
            self._add("dup ldobj" if _is_struct(value) else "dup ldind.r4")
            store = "stobj" if _is_struct(value) else "stind.r4"
        else:
            self._add("ldarg.0 ldfld" if self._is_roslyn and _is_this(owner) else "dup ldfld")
        self._number(value.operands[-1], bool(value.lanes))
        self._add(_SIGNS.get(value.operator, "add") if not _is_struct(value) else "call")
        self._add(store)


def _is_this(owner: Expression) -> bool:
    return isinstance(owner.syntax, cst.Name) and owner.syntax.value == "self"


def _comparison(syntax: cst.Comparison) -> tuple[str, str, str]:
    return _COMPARISONS.get(type(syntax.comparisons[0].operator), _EQUALITY)


def _access(field: Expression, action: str) -> str:
    if field.operator == "[]":
        return f"{action}elem.{_ITEMS[shapes.type_of(field.sample)]}"
    return f"{action}fld" if field.operands else f"{action}sfld"
