"""Accounts for a method's slots."""

from collections import Counter
from collections.abc import Container

from cna_math.clr import TimeSpan
from cna_math.sync._jit.compiled import Compiled
from cna_math.sync._jit.rules import Budget, Rule
from cna_math.sync._jit.trees import Local
from cna_math.sync._program.model import Expression
from cna_math.sync._program.probes import Place


def rule_for(slot: Local, ran: Container[Place]) -> Rule:
    """Return the rule by which a method has a slot. Two that are easily missed come first."""
    holds = slot.holds
    if holds and isinstance(holds.sample, TimeSpan):
        return Rule.SLOT_TIMESPAN
    statement = holds.statement if isinstance(holds, Expression) else None
    is_skipped = statement and statement.weight < 1 and statement.place not in ran
    return Rule.SLOT_BRANCH_NOT_TAKEN if is_skipped else slot.rule


def budget(compiled: Compiled, ran: Container[Place]) -> Budget:
    """Return a method's slots and cut, given the statements that `ran`."""
    rules = Counter(rule_for(each, ran) for each in compiled.method.locals[: compiled.imported])
    return Budget(compiled.slots, compiled.cut.holds if compiled.cut else None, rules)
