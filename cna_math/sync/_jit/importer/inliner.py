"""Imports a whole method: its own statements first, and then each call that is inlined."""

import math
from collections.abc import Collection

from cna_math.sync._jit.importer.arguments import Argument
from cna_math.sync._jit.importer.expressions import is_virtual
from cna_math.sync._jit.importer.members import Member
from cna_math.sync._jit.importer.stack import Context, Stack
from cna_math.sync._jit.importer.statements import Importer
from cna_math.sync._jit.rules import Rule, Verdict
from cna_math.sync._jit.switches import Subject
from cna_math.sync._jit.trees import (
    Block,
    Body,
    Local,
    Method,
    Node,
    Op,
    Site,
    Type,
    assign,
    constant,
    empty,
    read,
)
from cna_math.sync._program.members import Overload
from cna_math.sync._program.model import Routine, Variable


def _parameters(site: Site, call: Node) -> dict[Variable, Node]:
    expression = site.origin.expression
    pairs = zip(expression.operands, call.operands, strict=True)
    parameters = expression.callees[0].parameters
    return {
        e.destination: node for e, node in pairs if e.destination and e.destination in parameters
    }


def _is_recursive(body: Body, routine: Routine) -> bool:
    return body.routine is routine or bool(body.caller and _is_recursive(body.caller.body, routine))


def _member_verdict(overload: Overload, in_loop: bool) -> Verdict:
    """XNA's members were measured one by one."""
    if not overload.is_inlined(in_loop):
        return Verdict(False, (Rule.REAL_MEMBERS,))
    rule = Rule.INLINED_MEMBERS if overload.is_inlined(False) else Rule.LOOP_INLINED_MEMBERS
    return Verdict(True, (rule, Rule.INLINED_MEMBER_CALLS) if overload.makes_calls else (rule,))


class Inliner:
    """A call is real if inlining it would take the list of locals past `limit`.

    The calls and routines that are `flipped` get the other verdict than the rules give.
    """

    def __init__(
        self, routine: Routine, context: Context, limit: int, flipped: Collection[Subject]
    ) -> None:
        self._context, self._limit, self._flipped = context, limit, flipped
        self.method = method = Method(Body(routine))
        method.blocks = Importer(method, method.body, context).blocks
        self._fitted, self._refused = -math.inf, math.inf
        for place, block in enumerate(method.blocks):  # the list grows on the way
            position = 0
            while position < len(block.statements):
                call = block.statements[position]
                if not (call.op is Op.CALL and call.site and call.site.is_candidate):
                    position += 1
                    continue
                call.site.is_candidate = False
                if not self._inline(place, position, call, call.site):
                    self._leave(block, position, call, call.site)
        _drop_unreached(method)

    def serves(self, limit: int) -> bool:
        """Whether another limit would have given the same method."""
        return self._fitted <= limit < self._refused

    def _verdict(self, call: Node, site: Site, in_loop: bool) -> Verdict:
        body, expression, _ = site.origin
        if overload := expression.overload:
            verdict = _member_verdict(overload, in_loop)
        elif not expression.callees:
            return Verdict(False, (Rule.MIN_MAX,))
        elif _is_recursive(body, expression.callees[0]) or is_virtual(expression):
            return Verdict(False, (Rule.REFUSE_VIRTUAL,), "it is virtual, or calls itself")
        else:
            arguments = _parameters(site, call).items()
            known = {each: node.value for each, node in arguments if node.op is Op.CONSTANT}
            verdict = self._context.candidates[expression.callees[0]].verdict(in_loop, known)
        if sum(each in self._flipped for each in (expression, *expression.callees[:1])) == 1:
            return Verdict(not verdict.is_inlined, verdict.rules, "the game departs from the rule")
        return verdict

    def _leave(self, block: Block, position: int, call: Node, site: Site) -> None:
        """A call that is not inlined goes back to where its result is used."""
        if call.type is not Type.VOID:
            site.result = block.statements.pop(position)

    def _inline(self, place: int, position: int, call: Node, site: Site) -> bool:
        method, block = self.method, self.method.blocks[place]
        caller, expression, _ = site.origin
        verdict = caller.verdicts[expression] = self._verdict(call, site, block.in_loop)
        if not verdict.is_inlined:
            return False
        slots, findings = len(method.locals), len(method.findings)
        stack, arguments, locals, result = self._import(call, site, block.in_loop)
        length = len(method.locals)
        if length > max(self._limit, slots):
            self._refused = min(self._refused, length)
            del method.locals[slots:], method.findings[findings:]
            text = "the method has no slots left for it"
            caller.verdicts[expression] = Verdict(False, (Rule.BUDGET_REAL_CALL,), text)
            return False
        self._fitted = length if length > slots else self._fitted
        if expression.callees:
            caller.inlined[expression] = stack.body
        if call.type is not Type.VOID:
            site.result = result or Node(Op.OTHER, call.type, layout=call.layout)
        elif result:
            stack.emit(result)
        trees = [each for inner in stack.blocks for each in inner.statements]
        nodes = [node for tree in [*trees, site.result or empty()] for node in tree.walk()]
        setup = [each for argument in arguments for each in argument.setup(nodes)]
        zeros = [assign(read(each), constant(0, each.type, each.layout)) for each in locals]
        stack.blocks[0].statements[:0] = setup + zeros
        self._splice(place, position, stack.blocks)
        return True

    def _import(
        self, call: Node, site: Site, in_loop: bool
    ) -> tuple[Stack, list[Argument], list[Local], Node | None]:
        expression = site.origin.expression
        if not expression.callees:
            stack = Stack(self.method, site.origin.body, self._context, in_loop)
            member = Member(stack, call, site)
            return stack, member.arguments, member.locals, member.result
        routine = expression.callees[0]
        assigned = self._context.candidates[routine].assigned
        nodes = _parameters(site, call)
        arguments = {each: Argument(node, each, each in assigned) for each, node in nodes.items()}
        importer = Importer(
            self.method, Body(routine, site.origin), self._context, in_loop, arguments
        )
        return importer, [*arguments.values()], [*importer.locals.values()], importer.result

    def _splice(self, place: int, position: int, blocks: list[Block]) -> None:
        """Put a body's blocks in place of a statement."""
        top = self.method.blocks[place]
        before, after = top.statements[:position], top.statements[position + 1 :]
        is_straight = all(len(block.successors) < 2 and not block.skips for block in blocks)
        if is_straight and len(blocks) <= 2:
            top.statements = [*before, *(s for block in blocks for s in block.statements), *after]
            return
        first, *inner, last = blocks
        last.statements += after
        last.successors, last.skips, last.weight = top.successors, top.skips, top.weight
        top.statements = before + first.statements
        top.successors, top.skips = first.successors, first.skips
        for block in inner:
            block.weight = min(block.weight, top.weight)
        self.method.blocks[place + 1 : place + 1] = [*inner, last]


def _drop_unreached(method: Method) -> None:
    reached, pending = set(), method.blocks[:1]
    while pending:
        if (block := pending.pop()) not in reached:
            reached.add(block)
            pending += block.successors
    method.blocks = [block for block in method.blocks if block in reached]
    for block in method.blocks:
        block.skips = [each for each in block.skips if each in reached]
