"""A way to break each of the JIT's rules, and each step of the allocation of registers.

A break is a function of pytest's `monkeypatch` and the rule's name.
"""

import re

from cna_math.sync._jit import certain, compiled, inlining, predictor, prices
from cna_math.sync._jit.importer import expressions, inliner, roslyn, stack, variables
from cna_math.sync._jit.optimiser import (
    allocation,
    copies,
    flow,
    liveness,
    loops,
    passes,
    ranking,
    repeats,
    simplifying,
    spills,
    structs,
)
from cna_math.sync._jit.reasons import slots
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.switches import Kind, Setting, Switch
from cna_math.sync._jit.trees import Method, Op, Type
from cna_math.sync._program import library, members

from probes import Probe


def sets(owner, name, value):
    return lambda monkeypatch, _: monkeypatch.setattr(owner, name, value)


def skips(owner, name):
    return sets(owner, name, lambda *_: None)


def wraps(owner, name, wrapper):
    """Send a function's calls through another, which also gets the rule and the function."""

    def apply(monkeypatch, rule):
        usual = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *all, **named: wrapper(rule, usual, *all, **named))

    return apply


def alters(owner, name, change):
    """Let `change` have a function's result, and its operands, and give another result."""
    return wraps(owner, name, lambda _, usual, *all, **named: change(usual(*all, **named), *all))


def for_each(apply, rules):
    return dict.fromkeys(rules.split(), apply)


def both(*breaks):
    return lambda *operands: [each(*operands) for each in breaks]


def never_rounds(*also):
    """Some values are rounded by several rules at once, and these are `also` left out."""

    def note(rule, usual, method, node, why, local=None):
        if why not in (rule, *also):
            usual(method, node, why, local)

    def find(rule, usual, *operands):
        return None if usual(*operands) in (rule, *also) else usual(*operands)

    return both(wraps(Method, "round", note), wraps(certain, "rule_for", find))


def turns_over(kind):
    """Switch all that `--why` says the rule concerns. No code stands for a lack of rounding."""

    def predict(rule, usual, self, setting):
        reasons = [e for each in self.program.statements for e in self.reasons(each, setting)]
        subjects = {each.subject for each in reasons if each.rule == rule}
        return usual(self, Setting(Switch(kind, each, each.lanes) for each in subjects))

    return wraps(predictor.Predictor, "predict", predict)


def miscounts(error):
    """Count `error(slot)` too many for each slot that the rule accounts for."""

    def past_the_cut(rule, usual, method, miscount):
        own = [each for each in method.locals if slots.rule_for(each, ()) == rule]
        return usual(method, miscount + sum(map(error, own)))

    return wraps(structs, "past_the_cut", past_the_cut)


def _making_no_call(overload, *_):
    return overload and overload._replace(makes_calls=False)


def _one_verdict(_, usual, candidate, in_loop, known):
    calls = candidate.structure.routine.calls
    return usual(candidate, any(call.statement.in_loop for call in calls), known)


def _by_components(_, usual, probe, folder):
    return usual(probe._replace(plain=probe.plain.replace("Vector2(w)", "Vector2(w, w)")), folder)


def _other_verdict(rule, usual, *operands):
    verdict = usual(*operands)
    return verdict._replace(is_inlined=verdict.is_inlined != (rule in verdict.rules))


def _by_reciprocal(source, *_):
    return re.sub(r"/ (f32\([\d.]+\)|[\d.]+)", r"* f32(1 / \1)", source)


def _held_as_double(slot, *_):
    slot.type = Type.DOUBLE if slot.rule is Rule.SLOT_WAITING_FLOAT else slot.type
    return slot


def _in_memory_if_addressed(local, *_):
    local.memory = Rule.ADDRESS_VECTOR if local.is_addressed else local.memory
    return local


def _made_without_a_call(made, importer, _):
    importer.blocks[-1].statements[-1].operands[1].op = Op.OTHER
    return made


def _mentioned_on_arrival(_, method):
    for local in method.locals:
        local.weight += flow.UNIT * local.is_parameter


def _counted_whole(claims, *_):
    for claim in (each for each in claims if each.local.whole):
        siblings = [each for each in claims if each.local.whole is claim.local.whole]
        claim.call_cost = max(each.call_cost for each in siblings)
    return claims


def _only_simplified(method):
    for _, statement in method.statements():
        simplifying.simplify(statement)


def _without_calls(events, _):
    return [each for each in events if each.op is not Op.CALL]


def _nothing_dropped(_, stack_locals, structure):
    stack_locals.variables = set()


_OTHER_VERDICT = wraps(inliner.Inliner, "_verdict", _other_verdict)
_CALLS_COST_NOTHING = sets(allocation, "STORE_AND_LOAD", 0)
_VECTORS_COUNT_WHOLE = alters(allocation, "claims", _counted_whole)
_NOTHING_IS_VIRTUAL = [sets(each, "is_virtual", lambda _: False) for each in (expressions, inliner)]

RULES = {
    **for_each(
        turns_over(Kind.ROUNDING),
        "wide-arithmetic wide-comparison wide-choice wide-to-int wide-return bare-argument "
        "math-wide waiting-arithmetic waiting-across-choice not-in-memory floats-after-budget "
        "struct-local struct-copy struct-constructor struct-parameter struct-result "
        "inlined-parameter",
    ),
    **for_each(
        never_rounds(),
        "field-store int-to-float real-call-argument arithmetic-argument constant-folding "
        "address-vector address-float filled-by-real-call budget-64 debug-build "
        "debug-call-result",
    ),
    **for_each(
        _OTHER_VERDICT,
        "inlined-members loop-inlined-members real-members refuse-arithmetic-return "
        "refuse-literal-return refuse-parameter-assignment refuse-static-struct "
        "inline-with-loop inline-property",
    ),
    **{
        rule: miscounts(lambda slot: -1 - len(slot.layout))
        for rule in Rule
        if rule.startswith("slot-")
    },
    "slot-choice": miscounts(lambda _: 2),
    "slot-ref": miscounts(lambda _: 2),
    "budget-real-call": sets(predictor, "BUDGET", 1000),
    "cast": turns_over(Kind.CAST),
    "true-division": alters(Probe, "synced", _by_reciprocal),
    "reciprocal-constant": turns_over(Kind.RECIPROCAL),
    "reciprocal-variable": turns_over(Kind.RECIPROCAL),
    "arithmetic-argument-own": never_rounds(Rule.ARITHMETIC_ARGUMENT),
    "min-max": never_rounds(Rule.ARITHMETIC_ARGUMENT, Rule.REAL_CALL_ARGUMENT),
    "real-vector-result": never_rounds(Rule.FILLED_BY_REAL_CALL),
    "struct-in-memory": turns_over(Kind.ROUNDING),
    "vector-splat": wraps(Probe, "write", _by_components),
    "inlined-member-calls": alters(members, "find", _making_no_call),
    "waiting-result": alters(stack.Stack, "slot", _held_as_double),
    "not-calls": sets(library, "INSTRUCTIONS", ()),
    "allocation-is-a-call": alters(expressions.Expressions, "_new", _made_without_a_call),
    "refuse-virtual": both(*_NOTHING_IS_VIRTUAL),
    "refuse-many-blocks": sets(inlining, "_MOST_BLOCKS", 100),
    "refuse-over-100-bytes": sets(inlining, "_MOST_BYTES", 1000),
    "inline-16-bytes": sets(inlining, "_ALWAYS_BYTES", 0),
    "inline-size": sets(inlining, "_FACTOR", inlining._FACTOR_IN_LOOP),
    "inline-in-loop": sets(inlining, "_FACTOR_IN_LOOP", inlining._FACTOR),
    "inline-constructor": sets(inlining, "_FOR_CONSTRUCTOR", 0),
    "inline-struct-method": sets(inlining, "_FOR_STRUCT", 0),
    "inline-bonus": skips(inlining.Candidate, "_bonus"),
    "inline-price": sets(prices, "price", lambda names: 25 * len(names)),
    "inline-per-call": wraps(inlining.Candidate, "verdict", _one_verdict),
    "struct-method": alters(variables.Variables, "_declare", _in_memory_if_addressed),
    "vector-parameter": sets(ranking, "is_followed", lambda local: bool(local.count)),
    "mentions": _CALLS_COST_NOTHING,
    "holding-across-call": turns_over(Kind.ROUNDING),
    "component-across-call": _VECTORS_COUNT_WHOLE,
    "struct-across-call": _VECTORS_COUNT_WHOLE,
    "handed-down": _VECTORS_COUNT_WHOLE,
    "rounded-in-place": alters(compiled, "_events", _without_calls),
    "mention-parameter": alters(flow, "count_mentions", _mentioned_on_arrival),
    "mention-compound": skips(simplifying, "_update"),
    "mention-weights": skips(flow, "weigh"),
    "copy-forwarding": sets(copies._Facts, "forward", lambda *_: False),
    "shared-subexpression": skips(repeats, "share"),
    "six-live-floats": sets(allocation, "_REGISTERS", 2),
    "live-floats": sets(allocation, "_STACK", 100),
    "roslyn-locals": alters(roslyn.StackLocals, "__init__", _nothing_dropped),
}

# The steps of `live-floats`, each with the end of the name of a probe that needs it.
STEPS = {
    "spare copies": ("straight-1000", skips(ranking, "add_spare_copies")),
    "the order of operands": ("straight-1000", skips(passes, "order")),
    "unrolling": ("loops-1007", skips(loops, "unroll")),
    "a pass for a measured loop": ("loops-1007", skips(loops, "order")),
    "hoisting": ("loops-1019", skips(loops, "hoist")),
    "repeats": ("straight-1000", skips(repeats, "share")),
    "a large frame": ("mixed-1017", sets(repeats, "_LARGE_FRAME", 10_000)),
    "copies within a block": ("vectors-1031", sets(copies, "forward_in_blocks", _only_simplified)),
    "copies on all paths": ("straight-1000", skips(copies, "forward_on_all_paths")),
    "pinned fields": ("straight-1000", skips(copies, "_object_of")),
    "the C runtime's sort": ("straight-1000", sets(ranking, "_SHORT_RANGE", 10_000)),
    "dead assignments": ("calls-1025", skips(liveness, "drop_dead_assignments")),
    "fillers at calls": ("calls-1029", sets(structs, "_with_fillers", lambda arguments: arguments)),
    "six registers": ("straight-1000", sets(allocation, "_REGISTERS", 7)),
    "an operand that waits for a call": ("calls-1025", skips(spills, "round_at_calls")),
    "an operand that overflows": ("loops-1023", skips(spills, "round_at_overflows")),
    "Roslyn's spans nest": ("roslyn-locals-1007-roslyn", skips(roslyn.StackLocals, "_nest")),
}
