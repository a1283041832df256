"""Says by which rules a statement rounds."""

from collections.abc import Iterator

from cna_math.sync._jit import certain, shapes
from cna_math.sync._jit.compiled import Compiled, Read
from cna_math.sync._jit.importer.stack import Context
from cna_math.sync._jit.optimiser.allocation import Award
from cna_math.sync._jit.optimiser.flow import UNIT
from cna_math.sync._jit.rules import Budget, Reason, Rule
from cna_math.sync._jit.trees import RECIPROCAL, Body, Finding, Local, Origin, Type
from cna_math.sync._program.model import Expression, Form, Statement, Variable

_ROUNDED = {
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


def _mentions(weight: int) -> str:
    return f"{weight / UNIT:g}"


def _name(local: Local) -> str:
    """Name a local after what it holds."""
    holds, whole = local.holds, local.whole
    field = (
        next((f".{name}" for name, each in whole.components.items() if each is local), "")
        if whole
        else ""
    )
    return f"`{holds.name}{field}`" if isinstance(holds, Variable) else f"its slot{field}"


def _calls(award: Award) -> tuple[Expression, ...]:
    return tuple(
        dict.fromkeys(call.site.origin.expression for call in award.claim.calls if call.site)
    )


def _storage(local: Local, award: Award | None) -> tuple[Rule, str]:
    """Return why a float local has a register or has none."""
    name = _name(local)
    if award is None:
        if local.whole and local.whole.is_parameter:
            return Rule.VECTOR_PARAMETER, f"is rounded, since {name} is part of a parameter"
        return Rule.LIVE_FLOATS, f"is rounded, since {name} is not among the first 64 locals"
    claim = award.claim
    figures = (
        f"its mentions weigh {_mentions(local.weight)} and calls cost {_mentions(claim.call_cost)}"
    )
    if award.has_register:
        return (
            Rule.MENTIONS if claim.calls else Rule.SIX_LIVE_FLOATS,
            f"stays wide, since {name} has a register: {figures}",
        )
    if local.weight <= claim.call_cost:
        rule = Rule.COMPONENT_ACROSS_CALL if local.whole else Rule.MENTIONS
        rule = Rule.HOLDING_ACROSS_CALL if not isinstance(local.holds, Variable) else rule
        return rule, f"is rounded, since {name} is in memory: {figures}"
    overflow = _mentions(local.weight - claim.call_cost - award.value)
    crowd = f"{award.rivals} floats that it meets have registers"
    if award.value < 1:
        return (
            Rule.LIVE_FLOATS,
            f"is rounded, since {name} is in memory: {crowd}; {figures}, overflows {overflow}",
        )
    return Rule.LIVE_FLOATS, f"is rounded, since no register is left for {name}: {crowd}"


def _of_read(read: Read, compiled: Compiled) -> Iterator[Reason]:
    (_, expression, components), local = read.origin, read.local
    if local.rule is Rule.SHARED_SUBEXPRESSION:
        yield Reason(local.rule, expression, "is computed once, and is kept for its repeats")
    elif local.type is Type.DOUBLE and local.rule is Rule.SLOT_ACROSS_CHOICE:
        yield Reason(Rule.WAITING_ACROSS_CHOICE, expression, "waits across a choice as a double")
    if local.type is not Type.FLOAT or local.memory:
        return
    variable = expression.variable if expression.form is Form.VARIABLE else None
    if variable and local.holds is not variable and local.rule is not Rule.ROSLYN_LOCALS:
        is_passed = variable in read.origin.body.routine.parameters and read.origin.body.caller
        rule = Rule.INLINED_PARAMETER if is_passed else Rule.COPY_FORWARDING
        yield Reason(rule, expression, "is read from what it is a copy of")
    award = compiled.awards.get(local)
    rule, text = _storage(local, award)
    calls = _calls(award) if award else ()
    if award and award.has_register and read.may_be_saved:
        when = "if a real call has run" if read.may_be_fresh else "by a real call"
        rule, text = (
            Rule.ROUNDED_IN_PLACE,
            f"is rounded {when}, though {_name(local)} has a register",
        )
    if components == RECIPROCAL:
        rule, text = Rule.RECIPROCAL_VARIABLE, f"multiplies by a reciprocal, which {text}"
    yield Reason(rule, expression, text, calls)


def _of_finding(finding: Finding) -> Reason:
    (_, expression, components), rule, _ = finding
    if components == RECIPROCAL:
        return Reason(Rule.RECIPROCAL_CONSTANT, expression, "multiplies by a rounded reciprocal")
    return Reason(rule, expression, _ROUNDED[rule])


def _of_call(call: Expression, body: Body, context: Context) -> Iterator[Reason]:
    if verdict := body.verdicts.get(call):
        outcome = "is inlined" if verdict.is_inlined else "is a real call"
        for rule in verdict.rules:
            yield Reason(rule, call, f"{outcome}: {verdict.text}" if verdict.text else outcome)
    elif call.callees and not context.build.debug and not shapes.is_default(call):
        rule = Rule.REFUSE_VIRTUAL if call.callees[0].is_virtual else Rule.REFUSE_OVER_100_BYTES
        yield Reason(rule, call, "is a real call")
    if call.callees and shapes.is_construction(call) and shapes.type_of(call.sample) is Type.OBJECT:
        yield Reason(Rule.ALLOCATION_IS_A_CALL, call, "first makes its object by a real call")


def of(statement: Statement, body: Body, compiled: Compiled, context: Context) -> list[Reason]:
    """Return the reasons for one body's statement, in the order of its expressions."""
    expressions = list(statement.walk())
    # A definition is rounded for the sake of its readers, so their reasons are its own.
    readers = {reader: value for value in expressions for reader in value.readers}

    def is_here(origin: Origin) -> bool:
        return origin.body is body and origin.expression in expressions

    found = [_of_finding(each) for each in compiled.method.findings if is_here(each.origin)]
    for read in compiled.reads:
        if is_here(read.origin):
            found += _of_read(read, compiled)
        elif read.origin.body is body and (value := readers.get(read.origin.expression)):
            own = _of_read(read._replace(may_be_saved=False), compiled)
            found += [
                each._replace(subject=value)
                for each in own
                if each.text.startswith(("is rounded", "stays"))
            ]
    for expression in expressions:
        found += _of_call(expression, body, context)
        if rule := certain.rule_for(expression, context.doubles):
            found.append(Reason(rule, expression, _ROUNDED[rule]))
    return sorted(dict.fromkeys(found), key=lambda each: expressions.index(each.subject))


def budget(compiled: Compiled) -> Budget:
    """Return a method's slots and cut."""
    return Budget(compiled.slots, compiled.cut.holds if compiled.cut else None)
