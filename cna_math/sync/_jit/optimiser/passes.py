"""Runs the passes over an imported method, in the JIT's order.

Which floats get registers is chaotic: one mention more, or one unused local fewer, can change it.
So each pass does just what the JIT was seen to do, even where that looks like a mistake, and the
list of locals keeps those that nothing uses.
"""

from cna_math.sync._jit.optimiser import (
    allocation,
    copies,
    flow,
    liveness,
    loops,
    ranking,
    repeats,
    structs,
)
from cna_math.sync._jit.optimiser.allocation import Claim
from cna_math.sync._jit.optimiser.ordering import order
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import REAL, Method, Op, Type


def optimise(method: Method, miscount: int, is_debug: bool) -> list[Claim]:
    """Rewrite a method's trees, and return its locals' claims to registers."""
    structs.settle_calls(method, is_debug)
    structs.split_structs(method, miscount)
    _round_stores(method)
    if is_debug:
        return []
    # Weigh the mentions of each local, and put each statement's operands in order.
    flow.weigh(method)
    copies.forward_in_blocks(method)
    ranking.add_spare_copies(method)
    for _, statement in method.statements():
        order(statement)
    if not any(local.type in REAL for local in method.locals):
        return []
    # Rewrite loops, repeats and copies. Each statement that changes is ordered again.
    loops.unroll(method)
    loops.hoist(method)
    repeats.share(method)
    copies.forward_on_all_paths(method)
    # Rank the locals while dead assignments still count, and then count without those.
    ranked = ranking.rank(method)
    liveness.drop_dead_assignments(method, ranked)
    flow.count_mentions(method)
    loops.drop_hoisted_reads(method)
    return allocation.claims(method, ranked)


def _round_stores(method: Method) -> None:
    """A store to memory rounds what it is given, unless that is the place of a double."""
    for _, statement in method.statements():
        for node in statement.walk():
            if node.op is Op.ASSIGN and node.type is not Type.DOUBLE:
                target, value = node.operands
                if target.local is None:
                    method.round(value, Rule.FIELD_STORE)
                elif target.local.memory:
                    method.round(value, target.local.memory, target.local)
