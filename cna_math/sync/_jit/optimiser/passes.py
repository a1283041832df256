"""Runs the passes over an imported method, in the JIT's order."""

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
    flow.weigh(method)
    copies.forward_in_blocks(method)
    ranking.add_spare_copies(method)
    for _, statement in method.statements():
        order(statement)
    if not any(local.type in REAL for local in method.locals):
        return []
    loops.unroll(method)
    loops.hoist(method)
    repeats.share(method)
    copies.forward_on_all_paths(method)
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
