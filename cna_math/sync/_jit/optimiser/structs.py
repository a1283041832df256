"""Settles what the importer left open: real calls, and which structs are split into locals."""

from cna_math.sync._jit.budget import past_the_cut
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import (
    REAL,
    Layout,
    Local,
    Method,
    Node,
    Op,
    Type,
    assign,
    constant,
    empty,
    part,
    read,
)

_IN_REGISTERS = 2  # how many objects and integers a call passes in registers


def settle_calls(method: Method, is_debug: bool) -> None:
    """Put results in their places, and note what each real call rounds or puts in memory."""
    for _, statement in method.statements():
        _put_results(statement)
    for _, statement in method.statements():
        for node in statement.walk():
            if node.op is Op.ADDRESS and (local := node.operands[0].local):
                is_struct = local.type is Type.STRUCT
                local.keep_in_memory(Rule.ADDRESS_VECTOR if is_struct else Rule.ADDRESS_FLOAT)
            elif node.op is Op.ASSIGN and node.type is Type.STRUCT:
                target, value = node.operands
                if value.op is Op.CALL and target.local:
                    target.local.keep_in_memory(Rule.FILLED_BY_REAL_CALL)
            elif node.op is Op.CALL:
                _round_call(method, node, is_debug)


def _put_results(node: Node) -> None:
    while node.op is Op.PENDING:
        result = node.site.result if node.site and node.site.result else empty()
        result.origins += node.origins
        node.become(result)
    for operand in node.operands:
        _put_results(operand)


def _round_call(method: Method, call: Node, is_debug: bool) -> None:
    for operand in call.operands:
        if operand.type in (Type.FLOAT, Type.STRUCT):
            method.round(operand, Rule.REAL_CALL_ARGUMENT)
    if call.site and call.site.origin.expression.is_vector:
        method.round(
            Node(Op.OTHER, call.type, origins=(call.site.origin,)), Rule.REAL_VECTOR_RESULT
        )
    if call.type is Type.STRUCT:
        method.round(call, Rule.REAL_VECTOR_RESULT)
    elif call.type is Type.FLOAT and is_debug:
        method.round(call, Rule.DEBUG_CALL_RESULT)


def split_structs(method: Method, miscount: int) -> None:
    """Give each field of a small struct a local, while the budget lasts, and copy them singly."""
    whole = set(past_the_cut(method, miscount))
    for struct in [each for each in method.locals if each.type is Type.STRUCT]:
        if struct in whole or not struct.layout:
            struct.keep_in_memory(Rule.BUDGET_64 if struct.layout else Rule.STRUCT_IN_MEMORY)
            continue
        for place, (name, type) in enumerate(struct.layout):
            field = Local(type, struct.rule, struct.holds, whole=struct, mask=1 << place)
            field.memory = struct.memory
            struct.components[name] = method.add(field)
    splitter = _Splitter(method)
    for block in method.blocks:
        block.statements = [each for tree in block.statements for each in splitter.statement(tree)]
    for _, statement in method.statements():
        splitter.rename(statement)


def _is_split(node: Node) -> bool:
    return bool(node.local and node.local.components and not node.name)


def _fields(struct: Node, layout: Layout) -> list[Node]:
    if struct.op is Op.CONSTANT:
        return [constant(0, type) for _, type in layout]
    return [part(struct, name, type, 1 << place) for place, (name, type) in enumerate(layout)]


class _Splitter:
    def __init__(self, method: Method) -> None:
        self._method = method
        self._address: Local | None = None

    def statement(self, tree: Node) -> list[Node]:
        """Return the statements that copy a struct field by field, if it is split."""
        if tree.op is not Op.ASSIGN or tree.type is not Type.STRUCT:
            return [tree]
        target, source = tree.operands
        layout = next((each.layout for each in tree.operands if _is_split(each)), ())
        if not layout or source.op not in (Op.LOCAL, Op.FIELD, Op.CONSTANT):
            return [tree]
        statements = [each for side in tree.operands for each in self._take_address(side)]
        pairs = zip(_fields(target, layout), _fields(source, layout), strict=True)
        for place, (into, value) in enumerate(pairs):
            value.is_copied = True
            copy = assign(into, value)
            is_linked = place and into.local and value.local
            statements.append(Node(Op.SEQUENCE, Type.VOID, [empty(), copy]) if is_linked else copy)
        return statements

    def _take_address(self, side: Node) -> list[Node]:
        """The fields of a struct in an object, or behind a `ref`, are reached through one local."""
        if side.op is not Op.FIELD:
            return []
        self._address = self._address or self._method.add(Local(Type.OBJECT, Rule.STRUCT_COPY))
        address = Node(Op.OTHER, Type.OBJECT, side.operands)
        side.operands = [read(self._address)]
        return [assign(read(self._address), address)]

    def rename(self, node: Node) -> bool:
        """Make each field of a split struct its local. Return whether a tree has such a field."""
        if node.local:
            has_part = bool(node.name)
            if field := node.local.components.get(node.name):
                field.type = node.type if node.type in REAL else field.type
                node.local, node.name = field, ""
            return has_part
        if node.op in (Op.CALL, Op.OTHER):
            node.operands = [each for operand in node.operands for each in self._spread(operand)]
        parts = [self.rename(operand) for operand in node.operands]
        node.had_field = any(parts)
        if node.op is Op.CALL:
            node.operands = _with_fillers(node.operands)
        return node.had_field

    def _spread(self, operand: Node) -> list[Node]:
        """A split struct that is passed or returned whole is read field by field."""
        is_spread = _is_split(operand) and operand.local and not operand.local.memory
        return _fields(operand, operand.layout) if is_spread else [operand]


def _with_fillers(arguments: list[Node]) -> list[Node]:
    """Return a call's nodes as the JIT lists them: what goes in a register comes last."""
    late = [each for each in arguments if each.type in (Type.OBJECT, Type.INTEGER)]
    late = [each for each in late[:_IN_REGISTERS] if not each.has(Op.CALL)]
    early = [empty() if each in late else each for each in arguments]
    fillers = [Node(Op.FILLER, Type.VOID) for _ in range(len(arguments) + len(late))]
    count = len(arguments) - bool(late and late[0] is arguments[0])
    return [*early, *fillers[:count], *late, *fillers[len(arguments) :]]
