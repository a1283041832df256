"""The reasons why a local has a register, or is in memory."""

from collections.abc import Iterator

from cna_math.sync._jit.compiled import Compiled, Read
from cna_math.sync._jit.optimiser.allocation import STORE_AND_LOAD, Award
from cna_math.sync._jit.optimiser.flow import UNIT
from cna_math.sync._jit.reasons.values import ROUNDED
from cna_math.sync._jit.rules import Reason, Rule
from cna_math.sync._jit.trees import RECIPROCAL, Local, Type
from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Variable

_Clause = tuple[Rule, str]


def _name(local: Local) -> str:
    """Name a local after what it holds."""
    parts = local.whole.components.items() if local.whole else ()
    field = "".join(f".{name}" for name, each in parts if each is local)
    return f"`{local.holds.name}{field}`" if isinstance(local.holds, Variable) else "its slot"


def _figures(award: Award) -> str:
    weight, cost = award.claim.local.weight / UNIT, award.claim.call_cost / UNIT
    return f"its mentions weigh {weight:g}, and the calls that it outlives cost {cost:g}"


def _is_of_own_struct(local: Local) -> bool:
    return bool(local.whole and local.holds and samples.is_own_struct(local.holds.sample))


def _across_calls(read: Read) -> Rule:
    local = read.local
    if not (isinstance(local.holds, Variable) or read.origin.expression.form is Form.VARIABLE):
        return Rule.HOLDING_ACROSS_CALL if local.whole else Rule.WAITING_RESULT
    if local.whole:
        return Rule.STRUCT_ACROSS_CALL if _is_of_own_struct(local) else Rule.COMPONENT_ACROSS_CALL
    return Rule.MENTIONS


def _is_copied_for_a_call(vector: Variable | None, compiled: Compiled) -> bool:
    findings = [each for each in compiled.method.findings if each.rule is Rule.REAL_CALL_ARGUMENT]
    return any(vector and each.origin.expression.variable is vector for each in findings)


def _in_a_register(read: Read, award: Award, compiled: Compiled) -> _Clause:
    local = read.local
    text = f"stays wide, since {_name(local)} has a register"
    if award.claim.calls:
        return _across_calls(read), f"{text}: {_figures(award)}"
    if _is_of_own_struct(local):
        return Rule.STRUCT_LOCAL, text
    if compiled.cut and not local.whole:
        return Rule.FLOATS_AFTER_BUDGET, f"{text}; the cut concerns only structs"
    if local.whole and _is_copied_for_a_call(read.origin.expression.variable, compiled):
        return Rule.NOT_IN_MEMORY, f"{text}; a real call only gets a copy"
    return Rule.SIX_LIVE_FLOATS, text


def _in_memory(read: Read, award: Award | None) -> _Clause:
    local, name = read.local, _name(read.local)
    if award is None and local.whole and local.whole.is_parameter:
        return Rule.VECTOR_PARAMETER, f"is rounded, since {name} is part of a parameter"
    if award is None:
        return Rule.LIVE_FLOATS, f"is rounded, since {name} is not among the first 64 locals"
    text = f"is rounded, since {name} is in memory"
    if award.claim.outlives_finally:
        return Rule.SLOT_FOREACH, f"{text}: it outlives a `foreach` over a list"
    if local.weight <= award.claim.call_cost:
        return _across_calls(read), f"{text}: {_figures(award)}"
    text += f": {award.rivals} floats that it meets have registers"
    if award.value >= 1:
        return Rule.LIVE_FLOATS, f"{text}, and none is left"
    overflows = (local.weight - award.claim.call_cost - award.value) / UNIT
    return Rule.LIVE_FLOATS, f"{text}, so overflows cost {overflows:g}; {_figures(award)}"


def _counting(award: Award) -> Iterator[_Clause]:
    """Yield the finer points of a count of mentions against calls."""
    claim, local = award.claim, award.claim.local
    if local.is_parameter:
        yield Rule.MENTION_PARAMETER, "has no mention for its arrival"
    if local.is_updated:
        yield Rule.MENTION_COMPOUND, "is mentioned once by each statement that updates it"
    unweighted = UNIT * local.count, UNIT * STORE_AND_LOAD * len(claim.calls)
    if not local.is_holder and (local.weight, claim.call_cost) != unweighted:
        yield Rule.MENTION_WEIGHTS, "has mentions or calls that are weighed by a branch or a loop"
    if local.whole and any(call.site and call.site.origin.body.caller for call in claim.calls):
        yield Rule.HANDED_DOWN, "outlives a real call that an inlined method makes"


def of_local(read: Read, subject: Expression, compiled: Compiled) -> Iterator[Reason]:
    """Yield why a read gets a wide value or a rounded one. `subject` is it, or its definition."""
    local = read.local
    if local.type is not Type.FLOAT or local.memory:
        return
    award = compiled.awards.get(local)
    if not (award and award.has_register):
        rule, text = _in_memory(read, award)
    elif read.may_be_saved and local.rule is Rule.SLOT_WAITING_FLOAT:
        rule, text = Rule.WAITING_RESULT, ROUNDED[Rule.WAITING_RESULT]
    elif read.may_be_saved and subject is read.origin.expression:
        when = "if a real call has run" if read.may_be_fresh else "by a real call"
        rule, text = Rule.ROUNDED_IN_PLACE, f"is rounded {when}, though it has a register"
    else:
        rule, text = _in_a_register(read, award, compiled)
    if read.origin.components == RECIPROCAL:
        rule, text = Rule.RECIPROCAL_VARIABLE, f"multiplies by a reciprocal, which {text}"
    sites = [call.site for call in award.claim.calls if call.site] if award else []
    yield Reason(rule, subject, text, tuple(dict.fromkeys(e.origin.expression for e in sites)))
    if award and sites and subject is read.origin.expression:
        yield from (Reason(rule, subject, text) for rule, text in _counting(award))


def of_detour(read: Read) -> Iterator[Reason]:
    """Yield why an expression is read from another local than the port would suggest."""
    (body, expression, _), local = read.origin, read.local
    variable = expression.variable if expression.form is Form.VARIABLE else None
    if local.rule is Rule.SHARED_SUBEXPRESSION:
        yield Reason(local.rule, expression, "is computed once, and is kept for its repeats")
    elif local.rule is Rule.SLOT_ACROSS_CHOICE:
        yield Reason(Rule.WAITING_ACROSS_CHOICE, expression, "waits across a choice as a double")
    elif (
        variable and local.holds is not variable and isinstance(local.holds, Variable | Expression)
    ):
        if body.caller and variable in body.routine.parameters:
            yield Reason(Rule.INLINED_PARAMETER, expression, "is the argument of an inlined call")
        elif local.rule is not Rule.ROSLYN_LOCALS:
            yield Reason(Rule.COPY_FORWARDING, expression, "is read from what it is a copy of")
