"""A method once it is compiled: which locals have registers, and what each read of one gets."""

from collections.abc import Iterator
from typing import NamedTuple

from cna_math.sync._jit.budget import past_the_cut
from cna_math.sync._jit.optimiser import spills
from cna_math.sync._jit.optimiser.allocation import allocate
from cna_math.sync._jit.optimiser.passes import optimise
from cna_math.sync._jit.trees import REAL, Block, Local, Method, Node, Op, Origin, Type


class Read(NamedTuple):
    """A read of a local whose value can be wide, as it would be if the local had a register.

    It `may_be_fresh` if some path from an assignment has no real call, and `may_be_saved` if some
    path has one. Around a real call, a register is saved as a float.
    """

    origin: Origin
    local: Local
    may_be_fresh: bool
    may_be_saved: bool


class Compiled:
    """A method after all the passes.

    The importer made its first `imported` locals. `saves` has each real call, with the locals that
    can reach it with a wide value.
    """

    def __init__(self, method: Method, miscount: int, is_debug: bool) -> None:
        self.method, self.imported = method, len(method.locals)
        self.slots = self.imported + miscount
        self.cut = next(iter(past_the_cut(method, miscount)), None)
        self.claims = optimise(method, miscount, is_debug)
        self.awards = allocate(self.claims)
        self.reads: list[Read] = []
        self.saves: list[tuple[Origin, int]] = []
        spills.round_at_calls(method)
        spills.round_at_overflows(method, self.awards)
        self._follow_values()

    def _follow_values(self) -> None:
        blocks = self.method.blocks
        events = {block: list(_events(block)) for block in blocks}
        into = dict.fromkeys(blocks, (0, 0))
        is_changed = True
        while is_changed:
            is_changed, self.reads, self.saves, passed = False, [], [], set()
            for block in blocks:
                passed.add(block)
                fresh, saved = self._through(events[block], *into[block])
                for after in block.successors:
                    state = fresh | into[after][0], saved | into[after][1]
                    is_changed |= state != into[after] and after in passed
                    into[after] = state

    def _through(self, events: list[Node], fresh: int, saved: int) -> tuple[int, int]:
        for node in events:
            if node.op is Op.CALL:
                if node.site and fresh:
                    self.saves.append((node.site.origin, fresh))
                fresh, saved = 0, saved | fresh
            elif local := node.local:
                state = bool(fresh & local.bit), bool(saved & local.bit)
                if any(state) and not node.is_bypassed:
                    self.reads += [Read(origin, local, *state) for origin in node.origins]
            elif (target := node.operands[0]).local:
                bit, state = target.local.bit, self._given(node, fresh, saved)
                if not target.name:
                    fresh, saved = fresh & ~bit, saved & ~bit
                fresh, saved = fresh | bit * state[0], saved | bit * state[1]
        return fresh, saved

    def _given(self, assignment: Node, fresh: int, saved: int) -> tuple[bool, bool]:
        """Return whether an assignment may give a wide value, and whether a rounded one.

        A read that later ones go round cannot be rounded in the port, so those that don't are.
        """
        value = assignment.operands[1]
        if not (value.is_bypassed and (source := value.local)):
            return bool(assignment.name) or not _is_exact(value), False
        if source in self.awards and self.awards[source].has_register:
            return bool(fresh & source.bit), bool(saved & source.bit)
        return False, bool((fresh | saved) & source.bit)


def _events(block: Block) -> Iterator[Node]:
    """Yield a block's calls, and its reads of and assignments to what can hold a real number."""
    for node in (each for statement in block.statements for each in statement.walk()):
        is_access = node.op is Op.ASSIGN or (node.local and node.origins)
        if node.op is Op.CALL or (is_access and (node.type in REAL or node.type is Type.STRUCT)):
            yield node


def _is_exact(value: Node) -> bool:
    if value.op is Op.CONSTANT:
        return not value.value
    return value.op in (Op.FIELD, Op.CAST) and value.type is not Type.DOUBLE
