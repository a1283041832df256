"""Tells what C# type a sample stands for, and what C# an expression stands for."""

from typing import Any

import libcst as cst

from cna_math.clr._struct import fields_of
from cna_math.sync._jit.trees import Layout, Type
from cna_math.sync._program import samples
from cna_math.sync._program.model import COMPONENTS, Expression, Form, Program, Routine, Variable

_INTEGER_FIELDS = {"Point": ("X", "Y"), "Rectangle": ("X", "Y", "Width", "Height")}
_WORDS = {"Matrix": 16, "Plane": 4, "BoundingSphere": 4, "TimeSpan": 2}
_WORDS |= {"Ray": 6, "BoundingBox": 6, "Viewport": 6}
_KEYWORDS = {"True": 1, "False": 0, "None": 0}
_RESIZING = ("append", "insert", "extend", "pop", "remove", "clear")
_NOT_OPERATORS = ("__init__", "__getitem__", "__setitem__")


def type_of(sample: Any) -> Type:
    """Return the type of a sample. A real number is taken for a float."""
    if samples.is_struct(sample):
        return Type.STRUCT
    if isinstance(sample, float):
        return Type.FLOAT
    return Type.INTEGER if isinstance(sample, int) else Type.OBJECT


def layout_of(sample: Any) -> Layout:
    """Return the fields of a small struct: one with up to four, of which none is a struct."""
    if samples.is_own_struct(sample):
        fields = tuple((name, type_of(value)) for name, value in fields_of(sample).items())
        return fields if samples.scalars(sample) else ()
    count = samples.scalars(sample)
    if count and samples.lanes(sample):
        return tuple((name, Type.FLOAT) for name in COMPONENTS[:count])
    names = _INTEGER_FIELDS.get(type(sample).__name__, ("value",))
    return tuple((name, Type.INTEGER) for name in names[:count])


def words(sample: Any) -> int:
    """Return the size of a value in 32-bit words."""
    if samples.is_own_struct(sample):
        return sum(map(words, fields_of(sample).values()))
    return _WORDS.get(type(sample).__name__) or samples.scalars(sample) or 1


def field_name(expression: Expression) -> str:
    """Return the name of the field or the component that an expression reads."""
    if isinstance(expression.syntax, cst.Attribute):
        return expression.syntax.attr.value
    return expression.operator or (expression.variable.name if expression.variable else "?")


def constant_of(expression: Expression) -> float | None:
    """Return the value of a constant, `True`, `False` and `None` among them."""
    if isinstance(expression.syntax, cst.Name) and expression.syntax.value in _KEYWORDS:
        return _KEYWORDS[expression.syntax.value]
    return expression.constant


def is_construction(call: Expression) -> bool:
    """Whether a call is a `new`, of one of XNA's structs or of one of the port's types."""
    if call.overload:
        return call.overload.name == "new"
    is_initialiser = bool(call.callees) and call.callees[0].name == "__init__"
    return is_initialiser and call.operands[0].syntax is None


def is_accessor(call: Expression) -> bool:
    """Whether a call of the port's own gets or sets a property."""
    return call.syntax is None or isinstance(call.syntax, cst.Attribute)


def is_default(expression: Expression) -> bool:
    """Whether an expression is a struct of zeros. In C#, that calls no constructor."""
    is_bare = expression.form is Form.OTHER and not expression.operands
    return (
        is_bare and isinstance(expression.syntax, cst.Call) and samples.is_struct(expression.sample)
    )


def is_reference(routine: Routine, variable: Variable) -> bool:
    """Whether a variable is a `ref` or `out` parameter, or a struct's `this`.

    C#'s operators are static, so the `self` of one is passed by value.
    """
    is_operator = routine.name.startswith("__") and routine.name not in _NOT_OPERATORS
    return variable.is_reference and bool(routine.calls) and not is_operator


def is_passed_by_reference(argument: Expression) -> bool:
    """Whether a call gets the address of an operand."""
    call, parameter = argument.parent, argument.destination
    if call and call.callees:
        return parameter is not None and is_reference(call.callees[0], parameter)
    return call is not None and bool(call.passing[call.operands.index(argument)])


def holder(collection: Expression) -> Variable | None:
    """Return the variable that a collection is read from, unless it is an item of another."""
    return None if collection.operator == "[]" else collection.variable


def lists(program: Program) -> set[Variable]:
    """Return the variables whose collections change in length, other than in a constructor."""
    calls = [each for each in program.expressions if each.form is Form.FOREIGN and each.operands]
    methods = [call.operands[0] for call in calls if call.statement.routine.name != "__init__"]
    resizing = [each for each in methods if each.operands and field_name(each) in _RESIZING]
    return {variable for each in resizing if (variable := holder(each.operands[0]))}
