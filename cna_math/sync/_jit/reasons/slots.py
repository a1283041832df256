"""Accounts for a method's slots."""

from collections import Counter

from cna_math.clr import TimeSpan
from cna_math.sync._jit.compiled import Compiled
from cna_math.sync._jit.rules import Budget, Rule
from cna_math.sync._jit.trees import Local
from cna_math.sync._program.model import Expression


def rule_for(slot: Local) -> Rule:
    """Return the rule by which a method has a slot. Two that are easily missed come first."""
    holds = slot.holds
    if holds and isinstance(holds.sample, TimeSpan):
        return Rule.SLOT_TIMESPAN
    is_avoidable = isinstance(holds, Expression) and holds.statement.weight < 1
    return Rule.SLOT_BRANCH_NOT_TAKEN if is_avoidable and slot.layout else slot.rule


def budget(compiled: Compiled) -> Budget:
    """Return a method's slots and cut."""
    rules = Counter(map(rule_for, compiled.method.locals[: compiled.imported]))
    return Budget(compiled.slots, compiled.cut.holds if compiled.cut else None, rules)
