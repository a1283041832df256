"""The reasons why a value on the x87 stack is rounded, or stays wide."""

from collections.abc import Iterator

import libcst as cst

from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.inlining import is_arithmetic
from cna_math.sync._jit.rules import Reason, Rule
from cna_math.sync._jit.trees import Body
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import Expression, Form

ROUNDED = {
    Rule.FIELD_STORE: "is rounded as it is stored",
    Rule.CAST: "is cast to a float",
    Rule.INT_TO_FLOAT: "is an integer that becomes a float",
    Rule.CONSTANT_FOLDING: "is a constant, and is rounded once",
    Rule.ARITHMETIC_ARGUMENT: "is arithmetic that is passed to a call, so it is rounded",
    Rule.ARITHMETIC_ARGUMENT_OWN: "is arithmetic that is passed to a call, so it is rounded",
    Rule.MIN_MAX: "is rounded as it goes into `Math.Min` or `Max`",
    Rule.VECTOR_SPLAT: "is rounded by the constructor",
    Rule.REAL_CALL_ARGUMENT: "is rounded as it is passed to a real call",
    Rule.REAL_VECTOR_RESULT: "is rounded as a real call returns it",
    Rule.INLINED_MEMBERS: "is rounded by a member that has no wide form",
    Rule.WAITING_RESULT: "is rounded while it waits for a real call",
    Rule.LIVE_FLOATS: "is rounded while it waits, because the x87 stack is full",
    Rule.ADDRESS_FLOAT: "is rounded, because the address of its place is taken",
    Rule.ADDRESS_VECTOR: "is rounded, because the address of its place is taken",
    Rule.FILLED_BY_REAL_CALL: "is rounded, because a real call also fills its place",
    Rule.STRUCT_IN_MEMORY: "is rounded, because its struct is too large for registers",
    Rule.BUDGET_64: "is rounded in a slot that is past the method's cut",
    Rule.DEBUG_BUILD: "is rounded, because a Debug build keeps everything in memory",
    Rule.DEBUG_CALL_RESULT: "is rounded at once in a Debug build",
}
_WIDE = {
    Rule.WIDE_ARITHMETIC: "stays wide for the next operator",
    Rule.WIDE_COMPARISON: "is compared wide",
    Rule.WIDE_CHOICE: "stays wide as an arm of a choice",
    Rule.WIDE_TO_INT: "is still wide when it becomes an integer",
    Rule.MATH_WIDE: "goes into the function wide",
    Rule.WAITING_ARITHMETIC: "waits for a real call as a double",
    Rule.WIDE_RETURN: "comes back as wide as the method left it",
    Rule.BARE_ARGUMENT: "goes into the inlined call as it is",
    Rule.STRUCT_PARAMETER: "goes into the inlined call as it is",
    Rule.STRUCT_RESULT: "comes back from the inlined call as it is",
    Rule.STRUCT_COPY: "is copied as it is",
}


def _is_inlined(call: Expression | None, body: Body) -> bool:
    return call in body.verdicts and call is not None and body.verdicts[call].is_inlined


def _waits_for_a_call(left: Expression, parent: Expression, body: Body) -> bool:
    later = [each for right in parent.operands[1:] if right is not left for each in right.walk()]
    calls = [each for each in later if each.is_real_call or each.form in (Form.MEMBER, Form.CALL)]
    return not all(_is_inlined(each, body) for each in calls)


def _wide_arithmetic(value: Expression, parent: Expression, body: Body) -> Rule | None:
    if parent.form is Form.ARITHMETIC:
        is_waiting = _waits_for_a_call(value, parent, body)
        return Rule.WAITING_ARITHMETIC if is_waiting else Rule.WIDE_ARITHMETIC
    if isinstance(parent.syntax, cst.Comparison):
        return Rule.WIDE_COMPARISON
    if parent.form is Form.OTHER and isinstance(parent.sample, int):
        return Rule.WIDE_TO_INT
    if parent.form in (Form.ABSOLUTE, Form.MATH):
        return Rule.MATH_WIDE
    return Rule.WIDE_CHOICE if parent.form is Form.CHOICE else None


def _wide(value: Expression, body: Body) -> Rule | None:
    parent = value.parent
    if value.is_vector and samples.is_own_struct(value.sample):
        if value.form is Form.COPY:
            return Rule.STRUCT_COPY
        if _is_inlined(value, body) and not shapes.is_construction(value):
            return Rule.STRUCT_RESULT
        is_copied = _is_inlined(parent, body) and not shapes.is_passed_by_reference(value)
        return Rule.STRUCT_PARAMETER if is_copied else None
    if not value.is_scalar:
        return None
    if value.callees or (value.overload and value.overload.returns_wide):
        return Rule.WIDE_RETURN
    if parent and is_arithmetic(value):
        return _wide_arithmetic(value, parent, body)
    is_bare = flow.is_local_read(value) or value.form is Form.COMPONENT
    return Rule.BARE_ARGUMENT if is_bare and _is_inlined(parent, body) else None


def unrounded(values: list[Expression], body: Body) -> Iterator[Reason]:
    """Yield a reason for each rule that leaves some of these values wide, about the last one."""
    subjects = {rule: value for value in values if (rule := _wide(value, body))}
    return (Reason(rule, value, _WIDE[rule]) for rule, value in subjects.items())


def instructions(value: Expression) -> Iterator[Reason]:
    """Yield what a reader might not expect of the instruction that computes a value."""
    if not value.is_scalar or value.constant is not None:
        return
    if value.form in (Form.MATH, Form.ABSOLUTE) and not value.is_real_call:
        yield Reason(Rule.NOT_CALLS, value, "is one instruction, and no call")
    elif value.form is Form.ARITHMETIC and value.operator == "/" and value.operands[1].constant:
        yield Reason(Rule.TRUE_DIVISION, value, "truly divides, and takes no reciprocal")
