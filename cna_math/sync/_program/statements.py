"""Reads a routine into statements, each with the statements that can precede it."""

from collections.abc import Iterable, Sequence

import libcst as cst

from cna_math.sync._program import assignments, idioms, samples, trees
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.expressions import bind_items, bound_names, looped_sample, read
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable
from cna_math.sync._program.scope import Scope, define, make

# The JIT expects a branch to run half of the time, and a loop's body four times.
_BRANCH, _LOOP = 0.5, 8.0


class Statements(Scope):
    """Reads one routine."""

    def __init__(self, catalog: Catalog, routine: Routine) -> None:
        super().__init__(catalog, routine)
        self._breaks: list[Statement] = []
        self._continues: list[Statement] = []
        self._loop_weight = 1.0
        self._jumps = 0

    def read_all(self) -> None:
        """Read the routine's body, unless it is one that C# has no code for."""
        routine = self.routine
        cls = self.catalog.class_named(self.source, routine.owner)
        is_structs = cls is not None and samples.is_own_struct(self.catalog.instance(cls))
        if is_structs and (idioms.makes_default(routine) or idioms.makes_copy(routine)):
            assignments.read_declarations(self, idioms.body_of(routine))
            return
        body = idioms.body_of(routine)
        while body and assignments.read_passing_by_value(self, body[0]):
            del body[0]
        self.block(body)
        routine.may_return_none |= bool(self.frontier) or not routine.statements

    def block(self, statements: Iterable[cst.CSTNode]) -> None:
        """Read statements. Those that follow a jump count as a branch."""
        weight, jumps = self.weight, self._jumps
        for node in statements:
            self._node(node)
            if self._jumps > jumps:
                self.weight = self._loop_weight * _BRANCH ** (2 if self.loops else 1)
        self.weight = weight

    def _node(self, node: cst.CSTNode) -> None:
        match node:
            case cst.SimpleStatementLine():
                self.block(node.body)
            case cst.Assign() | cst.AnnAssign() | cst.AugAssign():
                assignments.read_assignment(self, node)
            case cst.Expr(value) | cst.Assert(value) | cst.Del(cst.Subscript() as value):
                self.add(node, read(self, value))
            case cst.Del():
                self.routine.deleted.update(each.value for each in bound_names(node.target))
            case cst.If():
                self.add(node, read(self, node.test))
                orelse = [node.orelse] if isinstance(node.orelse, cst.If) else _body(node.orelse)
                self._branches([node.body.body, orelse])
            case cst.Match():
                self.routine.bound.update(_captured(case.pattern for case in node.cases))
                self._heading(node, [node.subject, *(case.guard for case in node.cases)])
                bodies: list[Sequence[cst.CSTNode]] = [case.body.body for case in node.cases]
                self._branches(bodies if _always_matches(node.cases[-1]) else [*bodies, []])
            case cst.While() | cst.For():
                self._loop(node)
            case cst.Try() | cst.TryStar():
                self._try(node)
            case cst.With():
                self.routine.bound.update(_captured(each.asname for each in node.items))
                self._heading(node, [each.item for each in node.items])
                self.block(node.body.body)
            case cst.ClassDef() if self.routine.is_module:
                outer, self.owner = self.owner, f"{self.owner}.{node.name.value}".lstrip(".")
                self.block(node.body.body)
                self.owner = outer
            case cst.FunctionDef():
                self._defaults(node)
            case cst.Global() | cst.Nonlocal():
                self.shared.update(each.name.value for each in node.names)
            case cst.Return() | cst.Raise() | cst.Break() | cst.Continue():
                self._jump(node)

    def _heading(self, node: cst.CSTNode, parts: Iterable[cst.BaseExpression | None]) -> None:
        """Read what a statement computes before it enters a body."""
        self.add(node, make(Form.OTHER, True, *(read(self, part) for part in parts if part)))

    def _try(self, node: cst.Try | cst.TryStar) -> None:
        """A handler can follow any part of the body."""
        start, count = self.frontier, len(self.routine.statements)
        if not count:
            self._heading(node, [])
        self.block(node.body.body)
        for statement in self.routine.statements[count:]:
            statement.is_tried |= bool(node.handlers)
        tried = [*start, *self.routine.statements[count:]]
        self.block(_body(node.orelse))
        ends, self.frontier = self.frontier, tried
        self._branches([handler.body.body for handler in node.handlers])
        self.routine.deleted.update(trees.text(e.name.name) for e in node.handlers if e.name)
        self.frontier = [*ends, *self.frontier]
        if node.finalbody:
            self.frontier = self.frontier or tried
            self.block(_body(node.finalbody))

    def _defaults(self, node: cst.FunctionDef) -> None:
        routines = [each for each in self.catalog.routines if each.syntax is node]
        for parameter in *node.params.params, *node.params.kwonly_params:
            if parameter.default:
                value = read(self, parameter.default)
                for routine in routines:
                    define(routine.variables[parameter.name.value], value)
                self.add(node, value)

    def _branches(self, branches: Iterable[Sequence[cst.CSTNode]]) -> None:
        start, weight, ends = self.frontier, self.weight, []
        for branch in branches:
            self.frontier = start
            self.weight = self._loop_weight * _BRANCH ** (2 if self.loops else 1)
            self.block(branch)
            ends += self.frontier
        self.frontier, self.weight = ends, weight

    def _loop(self, node: cst.While | cst.For) -> None:
        if isinstance(node, cst.For):
            items = read(self, node.iter)
            self.add(node, items)
        outer = self._breaks, self._continues, self._loop_weight, self.weight, self._jumps
        self._breaks, self._continues = [], []
        self._loop_weight *= _LOOP * (_BRANCH if self.loops else 1)
        self.weight, self.loops = self._loop_weight * _BRANCH, self.loops + 1
        if isinstance(node, cst.For):
            sample = looped_sample(self, items)
            targets = bind_items(self, node.target, sample)
            head = self.add(node, make(Form.FIELD, sample, variable=items.variable), *targets)
        else:
            head = self.add(node, read(self, node.test))
        self.block(node.body.body)
        head.predecessors = [*head.predecessors, *self.frontier, *self._continues]
        self.frontier, breaks = [] if _is_endless(node) else [head], self._breaks
        self._breaks, self._continues, self._loop_weight, self.weight, self._jumps = outer
        self.loops -= 1
        self.block(_body(node.orelse))
        self.frontier = [*self.frontier, *breaks]

    def _jump(self, node: cst.Return | cst.Raise | cst.Break | cst.Continue) -> None:
        if isinstance(node, cst.Return) and node.value:
            self._return(node, read(self, node.value))
        elif isinstance(node, cst.Return):
            self.routine.may_return_none = True
        elif isinstance(node, cst.Break | cst.Continue):
            (self._breaks if isinstance(node, cst.Break) else self._continues).extend(self.frontier)
        self._jumps += not isinstance(node, cst.Raise)
        self.frontier = []

    def _return(self, node: cst.Return, value: Expression) -> None:
        parts = [value]
        if isinstance(node.value, cst.Tuple):
            value.form, parts = Form.OTHER, value.operands
        results = self.routine.results
        results += [Variable(self.routine.name, Role.RESULT) for _ in parts[len(results) :]]
        for result, part in zip(results, parts, strict=False):
            define(result, part)
        if len(parts) == 1 and isinstance(self.routine.syntax, cst.FunctionDef):
            self.declare(results[0], self.routine.syntax.returns)
        self.add(node, value)


def _captured(patterns: Iterable[cst.CSTNode | None]) -> list[str]:
    return [name.value for each in patterns if each for name in bound_names(each)]


def _is_endless(loop: cst.While | cst.For) -> bool:
    return isinstance(loop, cst.While) and trees.text(loop.test) in ("True", "1")


def _always_matches(case: cst.MatchCase) -> bool:
    return not case.guard and isinstance(case.pattern, cst.MatchAs) and not case.pattern.pattern


def _body(clause: cst.Else | cst.Finally | None) -> Sequence[cst.CSTNode]:
    return clause.body.body if clause else []
