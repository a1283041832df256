"""Tells what C# type a sample stands for, and recognises a port's ways of handling structs."""

from typing import Any

import libcst as cst

from cna_math.clr._struct import fields_of, is_game_struct
from cna_math.sync._jit.trees import Layout, Type
from cna_math.sync._program import samples
from cna_math.sync._program.model import COMPONENTS, Expression, Form, Routine, Statement, Variable

_MOST_FIELDS = 4
_INTEGER_FIELDS = {"Point": ("X", "Y"), "Rectangle": ("X", "Y", "Width", "Height")}
_WORDS = {"Matrix": 16, "Plane": 4, "BoundingSphere": 4, "TimeSpan": 2}
_WORDS |= {"Ray": 6, "BoundingBox": 6, "Viewport": 6}
_KEYWORDS = {"True": 1, "False": 0, "None": 0}


def is_own_struct(sample: Any) -> bool:
    """Whether a sample is of one of the game's own structs."""
    return is_game_struct(type(sample))


def type_of(sample: Any) -> Type:
    """Return the type of a sample. A real number is taken for a float."""
    if is_own_struct(sample) or samples.is_struct(sample):
        return Type.STRUCT
    if isinstance(sample, float):
        return Type.FLOAT
    return Type.INTEGER if isinstance(sample, int) else Type.OBJECT


def layout_of(sample: Any) -> Layout:
    """Return the fields of a small struct: one with up to four, of which none is a struct."""
    if is_own_struct(sample):
        fields = tuple((name, type_of(value)) for name, value in fields_of(sample).items())
        is_small = len(fields) <= _MOST_FIELDS and all(t is not Type.STRUCT for _, t in fields)
        return fields if is_small else ()
    count = samples.scalars(sample)
    if count and samples.lanes(sample):
        return tuple((name, Type.FLOAT) for name in COMPONENTS[:count])
    names = _INTEGER_FIELDS.get(type(sample).__name__, ("value",))
    return tuple((name, Type.INTEGER) for name in names[:count])


def words(sample: Any) -> int:
    """Return the size of a value in 32-bit words."""
    if is_own_struct(sample):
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


def _stored_by_helper(call: Expression) -> list[Expression] | None:
    """Return what a routine puts in a struct that it makes with `object.__new__`, and returns."""
    statements = [each for each in call.callees[0].statements if each.targets]
    maker = statements[0].value.syntax if statements else None
    if (
        isinstance(maker, cst.Call)
        and getattr(maker.func, "attr", cst.Name("_")).value == "__new__"
    ):
        return [each.value for each in statements[1:]]
    return None


def is_default(expression: Expression) -> bool:
    """Whether an expression is a struct of zeros. In C#, that calls no constructor."""
    if type_of(expression.sample) is not Type.STRUCT:
        return False
    if expression.form is not Form.CALL:
        return _is_bare_call(expression)
    if is_construction(expression):
        return len(expression.operands) == 1
    return not expression.operands and _stored_by_helper(expression) is not None


def _is_bare_call(expression: Expression) -> bool:
    """Whether an expression is written as a call of a class, with no arguments."""
    syntax, name = expression.syntax, type(expression.sample).__name__
    if not isinstance(syntax, cst.Call) or syntax.args:
        return False
    return getattr(getattr(syntax.func, "attr", syntax.func), "value", None) == name


def copied(expression: Expression) -> Expression | None:
    """Return the operand of an expression that only copies it, which C# does unasked."""
    if expression.form is Form.COPY:
        return expression.operands[0]
    if not (expression.operands and is_own_struct(expression.sample)):
        return None
    source = expression.operands[-1]
    if type(source.sample) is not type(expression.sample):
        return None
    if expression.form is Form.FOREIGN:
        return source if field_name(expression.operands[0]) in ("copy", "deepcopy") else None
    is_helper = expression.form is Form.CALL and len(expression.operands) == 1
    stored = _stored_by_helper(expression) if is_helper else None
    is_copy = stored and all((copied(each) or each).form is Form.FIELD for each in stored)
    return source if is_copy else None


def passes_by_value(statement: Statement) -> bool:
    """Whether a statement is `q = copy(q)`, which stands for the passing of a struct by value."""
    source, targets = copied(statement.value), statement.targets
    if source is None or len(targets) != 1 or source.form is not Form.VARIABLE:
        return False
    is_same = source.variable is targets[0].variable and targets[0].form is Form.VARIABLE
    return is_same and type_of(source.sample) is Type.STRUCT


def is_compound(statement: Statement) -> bool:
    """Whether a statement is `a += b`, or has been spelled out as `a = f32(a + b)` for a mark."""
    return statement.is_compound


def is_reference(routine: Routine, variable: Variable) -> bool:
    """Whether a variable stands for a `ref` or `out` parameter, or for a struct's `this`."""
    if not is_own_struct(variable.sample) or variable not in routine.parameters:
        return variable.is_reference and bool(routine.calls)
    is_operator = routine.name.startswith("__") and routine.name != "__init__"
    if variable.name == "self" and not is_operator:
        return True
    statements = routine.statements
    if variable.copied:
        return False
    owners = [target.operands[0] for s in statements for target in s.targets if target.operands]
    return any(each.form is Form.VARIABLE and each.variable is variable for each in owners)
