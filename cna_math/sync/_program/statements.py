"""Reads a routine into statements, each with the statements that can precede it."""

import inspect
from collections.abc import Iterable, Sequence
from typing import Any

import libcst as cst

from cna_math.sync._program import calls, members, samples
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.expressions import binary, bind_items, item_sample, read
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable
from cna_math.sync._program.samples import UNKNOWN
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
            case cst.Assign():
                self._assign(node, [each.target for each in node.targets], node.value)
            case cst.AnnAssign():
                if (variable := self._target(node.target).variable) and variable.sample is not None:
                    self.declare(variable, node.annotation)
                if node.value:
                    self._assign(node, [node.target], node.value)
            case cst.AugAssign():
                value = binary(self, node.operator, read(self, node.target), read(self, node.value))
                self._store(node, [node.target], value, is_compound=True)
            case cst.Expr(value) | cst.Assert(value) | cst.Del(cst.Subscript() as value):
                self.add(node, read(self, value))
            case cst.If():
                self.add(node, read(self, node.test))
                orelse = [node.orelse] if isinstance(node.orelse, cst.If) else _body(node.orelse)
                self._branches([node.body.body, orelse])
            case cst.Match():
                self._heading(node, [node.subject, *(case.guard for case in node.cases)])
                self._branches([*(case.body.body for case in node.cases), []])
            case cst.While() | cst.For():
                self._loop(node)
            case cst.Try() | cst.TryStar():
                self.block([*node.body.body, *_body(node.orelse)])
                self._branches([*(handler.body.body for handler in node.handlers), []])
                self.block(_body(node.finalbody))
            case cst.With():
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

    def _defaults(self, node: cst.FunctionDef) -> None:
        routine = self.catalog.by_syntax.get(node)
        for parameter in (*node.params.params, *node.params.kwonly_params) if routine else ():
            if parameter.default and routine:
                value = read(self, parameter.default)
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
            self.routine.collection_loops += not isinstance(items.sample, range | enumerate)
        outer = self._breaks, self._continues, self._loop_weight, self.weight, self._jumps
        self._breaks, self._continues = [], []
        self._loop_weight *= _LOOP * (_BRANCH if self.loops else 1)
        self.weight, self.loops = self._loop_weight * _BRANCH, self.loops + 1
        if isinstance(node, cst.For):
            sample = item_sample(self, items)
            targets = bind_items(self, node.target, sample)
            head = self.add(node, make(Form.FIELD, sample, variable=items.variable), *targets)
        else:
            head = self.add(node, read(self, node.test))
        self.block(node.body.body)
        head.predecessors = [*head.predecessors, *self.frontier, *self._continues]
        self.frontier, breaks = [head], self._breaks
        self._breaks, self._continues, self._loop_weight, self.weight, self._jumps = outer
        self.loops -= 1
        self.block(_body(node.orelse))
        self.frontier = [*self.frontier, *breaks]

    def _jump(self, node: cst.Return | cst.Raise | cst.Break | cst.Continue) -> None:
        if isinstance(node, cst.Return) and node.value:
            self._return(node, read(self, node.value))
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

    def _assign(
        self, node: cst.CSTNode, targets: list[cst.BaseExpression], syntax: cst.BaseExpression
    ) -> None:
        first = targets[0]
        if not isinstance(first, cst.Tuple | cst.List):
            self._store(node, targets, read(self, syntax))
            return
        value = read(self, syntax)
        parts = [self._target(element.value) for element in first.elements]
        is_display = value.form is Form.COLLECTION and len(value.operands) == len(parts)
        if is_display:
            value.form = Form.OTHER
        fits = isinstance(value.sample, tuple) and len(value.sample) == len(parts)
        for place, target in enumerate(parts):
            if is_display:
                self._give(target, value.operands[place])
            elif target.variable:
                sample = samples.plain(value.sample[place]) if fits else UNKNOWN
                target.variable.sample = samples.best([target.variable.sample, sample])
                target.variable.is_addressed |= place > 0  # it was an `out` argument
                target.variable.definitions += [value] * (place == 0 and bool(value.callees))
        self.add(node, value, *parts)

    def _store(
        self,
        node: cst.CSTNode,
        syntaxes: Sequence[cst.BaseExpression],
        value: Expression,
        **details: Any,
    ) -> None:
        if isinstance(first := syntaxes[0], cst.Attribute) and len(syntaxes) == 1:
            owner = read(self, first.value)
            found = inspect.getattr_static(owner.sample, first.attr.value, None)
            if callees := self.catalog.callees(getattr(found, "fset", None)):
                self.add(node, calls.routine(callees, [owner, value], None), **details)
                return
        targets = [self._target(syntax) for syntax in syntaxes]
        for target in targets:
            self._give(target, value)
        value.enters_struct = all(_is_in_struct(target) for target in targets)
        variable, plain = targets[0].variable, not isinstance(node, cst.AugAssign)
        if variable and plain and len(targets) == 1 and not targets[0].operator:
            variable.declaration = variable.declaration or (self.source, node)
        self.add(node, value, *targets, **details)

    def _target(self, node: cst.BaseExpression) -> Expression:
        if not isinstance(node, cst.Name):
            return read(self, node)
        variable = self.assigned(node.value)
        is_own = variable is self.routine.variables.get(node.value)
        form = Form.VARIABLE if is_own or variable.role is Role.CONSTANT else Form.FIELD
        return make(form, variable.sample, variable=variable)

    def _give(self, target: Expression, value: Expression) -> None:
        """Note what an assignment changes."""
        variable = target.variable
        if value.sample is UNKNOWN and value.form is Form.ARITHMETIC and target.is_scalar:
            value.lanes = 1
        if target.form is Form.COMPONENT or _is_in_struct(target):
            variable, value.is_part = target.operands[0].variable, True
            value.enters_struct = True
        elif target.operator == "[]" and target.operands[0].variable:
            self.catalog.items[target.operands[0].variable] = value.sample
        define(variable or Variable("", Role.FIELD), value)
        if variable and variable.role is Role.CONSTANT and value.constant is not None:
            self.catalog.values[variable] = samples.stored(value.constant)


def _is_in_struct(target: Expression) -> bool:
    """Whether a target is a field or a property of one of XNA's types."""
    return bool(target.operands) and members.is_type(type(target.operands[0].sample))


def _body(clause: cst.Else | cst.Finally | None) -> Sequence[cst.CSTNode]:
    return clause.body.body if clause else []
