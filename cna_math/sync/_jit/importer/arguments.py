"""How an inlined body gets the arguments of its call."""

from cna_math.sync._jit.importer.stack import CALLS, Stack, is_volatile
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import Local, Node, Op, Type, assign, read
from cna_math.sync._program.model import Variable


class Argument:
    """A constant, a bare local or a local's address stands for itself in the body.

    Any other argument takes a slot when the body first uses it. If that turns out to be its only
    use, and nothing can change it meanwhile, it is put there after all, and the slot stays empty.
    """

    def __init__(
        self, node: Node, parameter: Variable | None = None, is_assigned: bool = False
    ) -> None:
        self.node, self._parameter, self._is_assigned = node, parameter, is_assigned
        self._slot: Local | None = None

    def value(self, stack: Stack) -> Node:
        """Return a node that reads it."""
        node = self.node
        is_bare = node.op is Op.CONSTANT or (node.op is Op.LOCAL and not is_volatile(node))
        if is_bare and node.type is not Type.STRUCT and not self._is_assigned:
            bare = node.clone()
            bare.origins = ()
            return bare
        if self._slot is None:
            rule = Rule.SLOT_INLINED_BODY if node.type is Type.STRUCT else Rule.SLOT_FLOAT_OPERAND
            self._slot = stack.slot(node, rule, self._parameter, is_holder=True)
        return read(self._slot)

    def place(self, stack: Stack, like: Node) -> Node:
        """Return what it is the address of, which has the type of `like`."""
        if self.node.op is Op.ADDRESS and self.node.operands[0].op is Op.LOCAL:
            local = self.node.operands[0].clone()
            local.origins = ()
            return local
        return Node(Op.FIELD, like.type, [self.value(stack)], layout=like.layout)

    def setup(self, body: list[Node]) -> list[Node]:
        """Return the statements that pass it to a body which has these nodes."""
        if self._slot is None:
            return [self.node] if self.node.has(*CALLS) else []
        uses = [node for node in body if node.local is self._slot]
        is_fixed = self._is_assigned or is_volatile(self.node) or self._slot.is_addressed
        if len(uses) == 1 and not (uses[0].name or is_fixed):
            self.node.origins += uses[0].origins
            uses[0].become(self.node)
            return []
        return [assign(read(self._slot), self.node)]
