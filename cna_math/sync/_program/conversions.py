"""Reads the calls that hand on one value: marks, casts and copies."""

import copy
from typing import Any

import libcst as cst

from cna_math import clr
from cna_math.sync._program import samples, trees
from cna_math.sync._program.marks import CalleeMark, Mark, RoundSome
from cna_math.sync._program.model import Expression, Form
from cna_math.sync._program.scope import Scope, make


def copy_of(value: Expression) -> Expression:
    """Return `copy(value)`, which keeps a wide value wide."""
    return make(Form.COPY, value.sample, value, operator="copy")


def _marked(value: Expression, mark: Mark | RoundSome, node: cst.Call) -> Expression:
    value.marks, value.marked = (*value.marks, mark), node
    return value


def _named(vector: Expression, node: cst.Call) -> int:
    """Return the components that the second argument of a mark names."""
    given = node.args[1].value
    text = str(given.evaluated_value) if isinstance(given, cst.SimpleString) else ""
    names = text.split() if samples.is_own_struct(vector.sample) else list(text)
    return sum(1 << at for at, name in enumerate(samples.fields(vector.sample)) if name in names)


def _number(node: cst.Call, function: Any, value: Expression) -> Expression:
    """Around anything but a real number, these do more than round, and are part of the program."""
    if function is float:
        says_double = trees.last_name(node.func).rstrip("_") == "double"
        if value.is_scalar:
            details = {"constant": value.constant, "is_double": says_double, "operator": "float"}
            return make(Form.COPY, 0.5, value, **details)
        is_whole = isinstance(value.sample, int) and not samples.is_large_integer(value.sample)
        operator = "" if is_whole else "parse"
        return make(Form.OTHER, 0.5, value, constant=value.constant, operator=operator)
    if not value.is_scalar:
        is_number = samples.is_number(value.sample) or value.sample is samples.UNKNOWN
        sample = 0.5 if is_number and function is clr.f32 else value.sample
        return make(Form.OTHER, sample, value, constant=value.constant)
    value.cast |= function is clr.f32
    return _marked(value, Mark.ROUND if function is clr.f32 else Mark.WIDE, node)


def _vector(scope: Scope, node: cst.Call, function: Any, value: Expression) -> Expression:
    """Around what an operator or a member has just made, these only round. Else they may copy."""
    is_made = value.form is Form.MEMBER or (value.form is Form.OTHER and not value.operands)
    is_made |= value.form is Form.COPY and isinstance(value.syntax, cst.Call)
    if function is not clr.wide:
        is_mark = is_made and value.is_vector and value.form is Form.MEMBER
        return _marked(value, Mark.ROUND, node) if is_mark else make(Form.COPY, value.sample, value)
    is_operand = isinstance(scope.source.parents[node], cst.BinaryOperation | cst.UnaryOperation)
    if is_made or is_operand or isinstance(scope.source.parents[node], cst.AugAssign):
        return _marked(value, Mark.WIDE, node)
    return make(Form.COPY, value.sample, value, callee_mark=CalleeMark.WIDE_COPY)


def read(
    scope: Scope, node: cst.Call, function: Any, operands: list[Expression]
) -> Expression | None:
    """Return what a call stands for, if it is one of these. A mark gives the value inside it."""
    if not operands or node.args[0].star or node.args[0].keyword:
        return None
    value, is_single = operands[0], len(operands) == 1
    if function is clr.narrow:
        return _marked(value, Mark.NARROW if is_single else RoundSome(_named(value, node)), node)
    if function is clr.f32 and not is_single and value.is_vector:
        mark = RoundSome(_named(value, node), is_cast=True)
        value.cast |= mark.components
        return _marked(value, mark, node)
    if not is_single:
        return None
    if function is copy.copy or function is copy.deepcopy:
        return copy_of(value) if samples.is_struct(value.sample) else None
    is_mark = function is clr.f32 or function is clr.wide
    if samples.is_xna_struct(value.sample) and (is_mark or function is type(value.sample)):
        return _vector(scope, node, function, value)
    return _number(node, function, value) if is_mark or function is float else None
