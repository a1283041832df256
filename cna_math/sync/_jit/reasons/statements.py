"""Gathers the reasons for one statement."""

from collections.abc import Iterator

from cna_math.sync._jit import certain
from cna_math.sync._jit.compiled import Compiled
from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.importer.stack import Context
from cna_math.sync._jit.reasons import storage, values
from cna_math.sync._jit.rules import Reason, Rule
from cna_math.sync._jit.trees import ALL, RECIPROCAL, Body
from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Statement

_ALSO = {
    Rule.INLINE_SIZE: "is outside a loop, where little is allowed",
    Rule.INLINE_IN_LOOP: "is in a loop, where more is allowed",
    Rule.INLINE_CONSTRUCTOR: "is allowed more as a constructor",
    Rule.INLINE_STRUCT_METHOD: "is allowed more as a member of a small struct",
    Rule.INLINE_BONUS: "is allowed more for the shape of its body",
    Rule.INLINE_PROPERTY: "is a property, which is judged as a method is",
    Rule.INLINE_WITH_LOOP: "has a loop, which counts only by its size and blocks",
    Rule.INLINE_PER_CALL: "is judged alone, and other calls of its method may fare otherwise",
    Rule.INLINED_MEMBER_CALLS: "makes a real call of its own",
}


def _roundings(here: list[Expression], body: Body, compiled: Compiled) -> Iterator[Reason]:
    for origin, rule, _ in compiled.method.findings:
        if origin.body is body and origin.expression in here:
            if origin.components == RECIPROCAL:
                text = "multiplies by a rounded reciprocal"
                yield Reason(Rule.RECIPROCAL_CONSTANT, origin.expression, text)
            elif origin.expression.constant is None:
                yield Reason(rule, origin.expression, values.ROUNDED[rule])


def _locals(here: list[Expression], body: Body, compiled: Compiled) -> Iterator[Reason]:
    """A definition is rounded for the sake of its readers, so their reasons are its own too."""
    computed = [each for each in here if not (each.form is Form.FIELD or shapes.is_default(each))]
    definitions = {reader: value for value in computed for reader in value.readers}
    for read in (each for each in compiled.reads if each.origin.body is body):
        _, expression, components = read.origin
        if expression in here:
            yield from storage.of_detour(read)
            yield from storage.of_local(read, expression, compiled)
        elif (value := definitions.get(expression)) and components & (value.component or ALL):
            yield from storage.of_local(read, value, compiled)
    for value in (each for each in here if each in body.unstored):
        yield Reason(Rule.ROSLYN_LOCALS, value, "stays on the stack, since Roslyn drops its local")


def _call(call: Expression, body: Body, context: Context) -> Iterator[Reason]:
    verdict = body.verdicts.get(call)
    outcome = "is inlined" if verdict and verdict.is_inlined else "is a real call"
    if verdict:
        first, *others = verdict.rules
        yield Reason(first, call, ": ".join(filter(None, [outcome, verdict.text])))
        yield from (Reason(rule, call, _ALSO[rule]) for rule in others)
    elif call.callees and not context.build.debug:
        rule = Rule.REFUSE_VIRTUAL if call.callees[0].is_virtual else Rule.REFUSE_OVER_100_BYTES
        yield Reason(rule, call, outcome)
    if not (call.callees and call.operands):
        return
    is_new, this = shapes.is_construction(call), call.operands[0]
    if is_new and not samples.is_struct(this.sample):
        yield Reason(Rule.ALLOCATION_IS_A_CALL, call, "first makes its object by a real call")
    elif this.is_vector and samples.is_own_struct(this.sample):
        effect = "leaves" if verdict and verdict.is_inlined else "takes from"
        if is_new or shapes.is_passed_by_reference(this):
            rule = Rule.STRUCT_CONSTRUCTOR if is_new else Rule.STRUCT_METHOD
            yield Reason(rule, call, f"{effect} a local struct its registers")


def of(statement: Statement, body: Body, compiled: Compiled, context: Context) -> list[Reason]:
    """Return the reasons for one body's statement, in the order of its expressions."""
    here = list(statement.walk())
    found = list(_roundings(here, body, compiled))
    for each in here:
        if rule := certain.rule_for(each, context.doubles):
            found.append(Reason(rule, each, values.ROUNDED[rule]))
    rounded = {reason.subject for reason in found}
    found += values.unrounded([each for each in here if each not in rounded], body)
    found += _locals(here, body, compiled)
    for each in here:
        found += [*values.instructions(each), *_call(each, body, context)]
    return sorted(dict.fromkeys(found), key=lambda reason: here.index(reason.subject))
