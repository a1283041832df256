"""The importer's stack of operands that wait, and the slots in which it has to hold them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.doubles import Doubles
from cna_math.sync._jit.inlining import Candidate
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import REAL, Block, Body, Local, Method, Node, Op, Type, assign, read
from cna_math.sync._program.model import Expression, Routine, Variable

CALLS = (Op.CALL, Op.PENDING)


@dataclass
class Context:
    """What is known of the whole program, and is the same for each method."""

    build: Build
    doubles: Doubles
    candidates: dict[Routine, Candidate] = field(default_factory=dict)
    uncast: Collection[object] = ()
    """The casts that the port has and the game does not."""


def is_volatile(tree: Node) -> bool:
    """Whether a call could change a tree's value, as far as the importer can tell."""
    if tree.op is Op.ADDRESS and tree.operands[0].op is Op.LOCAL:
        return False
    if tree.local:
        return bool(tree.name) or tree.local.is_addressed
    return tree.op is Op.FIELD or tree.op in CALLS or any(map(is_volatile, tree.operands))


class Stack:
    """Appends statements to `blocks`, without changing what the waiting operands mean."""

    def __init__(self, method: Method, body: Body, context: Context, in_loop: bool) -> None:
        self.method, self.body, self.context = method, body, context
        self.blocks = [Block(in_loop=in_loop)]
        self.waiting: list[Node] = []
        self.ready: dict[Expression, Node] = {}
        """The nodes of expressions that the statement has evaluated already."""

    def emit(self, statement: Node) -> None:
        """Append a statement to the current block."""
        self.blocks[-1].statements.append(statement)

    def slot(
        self,
        like: Node,
        rule: Rule,
        holds: Variable | Expression | None = None,
        is_holder: bool = False,
    ) -> Local:
        """Return a new local that can hold a node's value."""
        if holds is None and like.origins:
            holds = like.origins[-1].expression
        local = Local(like.type, rule, holds, like.layout, is_holder=is_holder)
        if self.context.build.debug:
            local.memory = Rule.DEBUG_BUILD
        return self.method.add(local)

    def hold(self, node: Node, rule: Rule | None = None) -> None:
        """Evaluate a node now, into a slot, and make it a read of that."""
        usual = Rule.SLOT_WAITING_VECTOR if node.type is Type.STRUCT else Rule.SLOT_WAITING_FLOAT
        local = self.slot(node, rule or usual, is_holder=True)
        self.emit(assign(read(local), node.become(read(local, node.origins))))

    def spill(self) -> None:
        """Hold each waiting operand that the next statement could change."""
        for node in filter(is_volatile, self.waiting):
            self.hold(node)

    def settle(self, node: Node, rule: Rule | None = None) -> Node:
        """Give the struct that a call returns a place, so that it can be taken apart or passed."""
        if node.type is Type.STRUCT and node.op not in (Op.LOCAL, Op.FIELD):
            self.spill()
            self.hold(node, rule)
        return node

    def store(self, target: Node, value: Node) -> None:
        """Append an assignment."""
        if target.op is Op.FIELD or is_volatile(value):
            self.spill()
        for node in self.waiting if target.local else ():
            if any(each.local is target.local for each in node.walk()):
                self.hold(node)
        self.emit(assign(target, self.converted(value, target.type)))

    def converted(self, node: Node, type: Type) -> Node:
        """Return a node as a real number, if it is an integer and `type` is real."""
        if type not in REAL or node.type is not Type.INTEGER:
            return node
        if node.op is Op.CONSTANT:
            return Node(Op.CONSTANT, Type.DOUBLE, value=node.value)
        return Node(Op.CAST, type, [node])

    def narrowed(self, argument: Node) -> Node:
        """Return an argument as a float. Arithmetic needs a cast for that, and so rounds."""
        argument = self.converted(argument, Type.FLOAT)
        if argument.type is not Type.DOUBLE:
            return argument
        self.method.round(argument, Rule.ARITHMETIC_ARGUMENT)
        return Node(Op.CAST, Type.FLOAT, [argument])

    def address(self, place: Node) -> Node:
        """Return the address of a local or a field. Anything else gets a local first."""
        if place.op is Op.FIELD and not place.name:
            return place.operands[0]
        if place.op not in (Op.LOCAL, Op.FIELD):
            self.spill()
            local = self.slot(place, Rule.SLOT_TEMPORARY_THIS)
            self.emit(assign(read(local), place))
            place = read(local, place.origins)
        return Node(Op.ADDRESS, Type.OBJECT, [place])

    def begin(self, block: Block, is_reached: bool = True) -> None:
        """Go on in another block, into which the current one falls if it `is_reached` so."""
        if is_reached:
            self.blocks[-1].successors.append(block)
        self.blocks.append(block)

    def block(self) -> Block:
        """Return a block that is to follow the current one."""
        return Block(in_loop=self.blocks[-1].in_loop)
