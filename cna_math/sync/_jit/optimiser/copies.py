"""Forwards copies: after `a = b`, a read of `a` is a read of `b`, until either is assigned.

The JIT does this twice. It first goes through each block alone, and later follows the copies that
are made on every path, together with the objects that are known not to be null.
"""

from cna_math.sync._jit.optimiser import flow
from cna_math.sync._jit.optimiser.ordering import order
from cna_math.sync._jit.optimiser.simplifying import simplify
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import REAL, Block, Local, Method, Node, Op, Type

# That a local is a copy of another, is a constant, or (with `None`) is not null.
_Fact = tuple[Local, Local | float | None]


def _plain(node: Node) -> Local | None:
    """Return the local that a node names, if the JIT can follow its value."""
    local = node.local
    return local if local and not (local.memory or local.type is Type.STRUCT) else None


class _Facts:
    def __init__(self, method: Method, facts: set[_Fact]) -> None:
        self._method = method
        self.sources = {local: source for local, source in facts if source is not None}
        self.known = {local for local, source in facts if source is None}

    @property
    def all(self) -> set[_Fact]:
        return {*self.sources.items(), *((local, None) for local in self.known)}

    def note(self, assignment: Node) -> None:
        target, value = assignment.operands
        if (local := _plain(target)) is None:
            return
        self.known.discard(local)
        self.sources = {a: b for a, b in self.sources.items() if a is not local and b is not local}
        while value.op is Op.SEQUENCE:
            value = value.operands[1]
        if assignment.name:
            return
        if (source := _plain(value)) and source is not local and source.type is local.type:
            self.sources[local] = source
        elif value.op is Op.CONSTANT and value.value and local.type in REAL:
            self.sources[local] = value.value

    def forward(self, read: Node) -> bool:
        """Make a read one of what its local is a copy of. Return whether there is such a thing."""
        source = self.sources.get(read.local) if read.local else None
        if read.is_copied:
            read.is_bypassed |= source is not None
            return False
        if isinstance(source, Local):
            read.local = source
        elif source is not None:
            if read.type is Type.FLOAT:
                self._method.round(read, Rule.CONSTANT_FOLDING)
            read.op, read.local, read.value = Op.CONSTANT, None, source
        return source is not None


def targets_of(nodes: list[Node]) -> set[Node]:
    """Return the nodes that are assigned to."""
    return {node.operands[0] for node in nodes if node.op is Op.ASSIGN}


def forward_in_blocks(method: Method) -> None:
    """Follow whole chains of copies within each block, and simplify each statement."""
    for block in method.blocks:
        facts = _Facts(method, set())
        for statement in block.statements:
            nodes = statement.walk()
            targets = targets_of(nodes)
            for node in nodes:
                while node not in targets and facts.forward(node):
                    pass
            simplify(statement)
            for node in nodes:
                if node.op is Op.ASSIGN:
                    facts.note(node)


def _object_of(field: Node) -> Local | None:
    """Return the object whose field a node is. An address is never tested for null."""
    local = _plain(field.operands[0]) if field.op is Op.FIELD and field.operands else None
    is_address = local and local.rule in (Rule.STRUCT_COPY, Rule.SLOT_REF)
    return None if is_address or not field.name else local


def forward_on_all_paths(method: Method) -> None:
    """Forward copies between blocks, and pin each field of an object that is known."""

    def step(block: Block, into: set[_Fact], is_final: bool = False) -> set[_Fact]:
        facts = _Facts(method, into)
        for statement in block.statements:
            nodes = statement.walk()
            targets, is_changed = targets_of(nodes), False
            for node in nodes:
                if node.op is Op.ASSIGN:
                    facts.note(node)
                elif owner := _object_of(node):
                    node.is_pinned = is_final and owner in facts.known
                    is_changed |= node.is_pinned
                    facts.known.add(owner)
                elif is_final and node not in targets:
                    is_changed |= facts.forward(node)
            if is_changed:
                simplify(statement)
                order(statement)
                order(statement)
        return facts.all

    into = flow.on_every_path(method, step)
    for block in method.blocks:
        step(block, set(into[block]), is_final=True)
