"""Reads assignments: what each changes, and whether it stands for C#'s `+=` or for no code."""

import inspect
from collections.abc import Sequence

import libcst as cst

from cna_math.sync._program import calls, idioms, members, samples, trees
from cna_math.sync._program.expressions import binary, read
from cna_math.sync._program.marks import Mark
from cna_math.sync._program.model import Expression, Form, Role, Variable
from cna_math.sync._program.samples import UNKNOWN
from cna_math.sync._program.scope import Scope, assume, define, learn, make


def read_passing_by_value(scope: Scope, node: cst.CSTNode) -> bool:
    """Read `q = copy(q)` or `q = Vector2(q)`, and return whether a statement is one."""
    match node:
        case cst.Assign([cst.AssignTarget(cst.Name(name))], cst.Call() as call):
            parameter = scope.routine.variables.get(name)
            if (
                parameter
                and parameter in scope.routine.parameters
                and _copies(read(scope, call), parameter)
            ):
                parameter.copied = call
                return True
    return False


def _copies(value: Expression, variable: Variable) -> bool:
    if value.form is not Form.COPY or value.marks or not samples.is_struct(value.sample):
        return False
    return value.operands[0].form is Form.VARIABLE and value.operands[0].variable is variable


def read_declarations(scope: Scope, statements: Sequence[cst.CSTNode]) -> None:
    """Take the types of a struct's fields from the code that makes its default value."""
    for node in statements:
        if isinstance(node, cst.AnnAssign) and (variable := _target(scope, node.target).variable):
            scope.declare(variable, node.annotation)


def read_assignment(scope: Scope, node: cst.Assign | cst.AnnAssign | cst.AugAssign) -> None:
    """Read one into the scope's routine."""
    if isinstance(node, cst.AugAssign):
        value = binary(scope, node.operator, read(scope, node.target), read(scope, node.value))
        _store(scope, node, [node.target], value, compound=value)
        return
    if isinstance(node, cst.AnnAssign):
        read_declarations(scope, [node])
    targets = (
        [each.target for each in node.targets] if isinstance(node, cst.Assign) else [node.target]
    )
    if node.value is None:
        return
    if isinstance(targets[0], cst.Tuple | cst.List):
        _unpack(scope, node, targets[0], read(scope, node.value))
    elif len(targets) == 1 and (left := idioms.repeated_target(node.value, targets[0])):
        _spelled_out(scope, node, targets[0], left, node.value)
    else:
        _store(scope, node, targets, read(scope, node.value))


def _spelled_out(
    scope: Scope,
    node: cst.CSTNode,
    target: cst.BaseExpression,
    left: cst.BaseExpression,
    syntax: cst.BaseExpression,
) -> None:
    """Read `a = f32(a + b)` as `a += b`, if the calls around it turn out to be marks."""
    scope.held.update(filter(idioms.is_holder, trees.parents_in(left)))
    value = read(scope, syntax)
    is_sum = isinstance(value.syntax, cst.BinaryOperation) and value.operands[0].syntax is left
    is_local = isinstance(target, cst.Name) and scope.assigned(target).is_local
    is_cast = is_local and Mark.ROUND in value.marks and value.is_scalar
    stands_for = target if isinstance(target, cst.Name) or not is_sum else left
    _store(scope, node, [stands_for], value, compound=value if is_sum and not is_cast else None)


def _unpack(
    scope: Scope, node: cst.CSTNode, first: cst.Tuple | cst.List, value: Expression
) -> None:
    parts = [_target(scope, element.value) for element in first.elements]
    is_display = value.form is Form.COLLECTION and len(value.operands) == len(parts)
    is_display &= isinstance(value.syntax, cst.Tuple | cst.List)
    if is_display:
        value.form = Form.OTHER
    fits = isinstance(value.sample, tuple) and len(value.sample) == len(parts)
    for place, target in enumerate(parts):
        if is_display:
            _give(scope, target, value.operands[place])
        elif target.variable and not target.operator:
            learn(target.variable, samples.plain(value.sample[place]) if fits else UNKNOWN)
            target.variable.is_addressed |= place > 0  # it was an `out` argument
            if place == 0 and value.callees:
                target.variable.definitions.append(value)
    scope.add(node, value, *parts)


def _store(
    scope: Scope,
    node: cst.CSTNode,
    syntaxes: Sequence[cst.BaseExpression],
    value: Expression,
    compound: Expression | None = None,
) -> None:
    if compound and compound.operands[0].form is Form.CALL:
        compound.operands[0].reference = None  # the name is also that of the setter
    if isinstance(first := syntaxes[0], cst.Attribute) and len(syntaxes) == 1:
        owner = read(scope, first.value)
        found = inspect.getattr_static(owner.sample, first.attr.value, None)
        if callees := scope.catalog.callees(getattr(found, "fset", None)):
            call = calls.routine(scope, callees, [owner, value], None, (), first)
            scope.add(node, call, compound=compound)
            return
    targets = [_target(scope, syntax) for syntax in syntaxes]
    for target in targets:
        _give(scope, target, value)
    value.enters_struct = all(_is_in_struct(target) for target in targets)
    variable, is_whole = targets[0].variable, len(targets) == 1 and not targets[0].operator
    if variable and is_whole and not (compound or value.is_part):
        variable.declaration = variable.declaration or (scope.source, node)
    scope.add(node, value, *targets, compound=compound)


def _target(scope: Scope, node: cst.BaseExpression) -> Expression:
    if not isinstance(node, cst.Name):
        return read(scope, node)
    variable = scope.assigned(node)
    is_own = variable in scope.routine.variables.values() or variable.role is Role.CONSTANT
    form = Form.VARIABLE if is_own else Form.FIELD
    return make(form, variable.sample, variable=variable, syntax=node)


def _give(scope: Scope, target: Expression, value: Expression) -> None:
    """Note what an assignment changes."""
    variable = target.variable
    assume(value, target.sample)
    if target.form is Form.COMPONENT and variable:  # a field of one of the port's structs
        variable.definitions.append(value)
        learn(variable, value.sample)
    if target.form is Form.COMPONENT or _is_in_struct(target):
        variable, value.is_part = target.operands[0].variable, True
        value.component, value.enters_struct = target.component, _is_in_struct(target)
    elif target.operator == "[]" and target.operands[0].variable:
        scope.catalog.items[target.operands[0].variable] = value.sample
    define(variable or Variable("", Role.FIELD), value)
    if variable and variable.role is Role.CONSTANT and value.constant is not None:
        scope.catalog.values[variable] = samples.stored(value.constant)


def _is_in_struct(target: Expression) -> bool:
    """Whether a target is a field or a property of one of XNA's types."""
    return bool(target.operands) and members.is_type(type(target.operands[0].sample))
