"""Writes a spelling into a module's syntax, and leaves all else as it is."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import libcst as cst

from cna_math.sync._marks import syntax
from cna_math.sync._marks.names import Names
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._program.marks import CalleeMark, Mark, Marks, RoundSome
from cna_math.sync._program.model import Expression, Program, Statement, Variable
from cna_math.sync._program.source import Source

_FUNCTIONS = {Mark.ROUND: "f32", Mark.WIDE: "wide", Mark.DOUBLE: "double"}


class Writer:
    """Collects edits of one module. Each replaces the marks that the module has."""

    def __init__(self, source: Source, names: Names) -> None:
        self._source, self._names = source, names
        self.edits: dict[cst.CSTNode, list[Callable[[Any], Any]]] = defaultdict(list)

    def apply(self, root: cst.CSTNode) -> Any:
        """Return a node that holds all the edits, with them made."""
        return syntax.edited(root, self.edits, self._source.parents)

    def mark(self, expression: Expression, spelling: Spelling) -> None:
        """Give an expression its marks."""
        marks, callee = spelling.marks.get(expression, ()), spelling.callees.get(expression)
        node, parent = expression.statement.syntax, expression.parent
        if expression.marked is None or expression.syntax is None:
            is_compound = isinstance(node, cst.AugAssign) and expression.operator
            if is_compound and (marks or expression.operands[0] in spelling.marks):
                self.edits[node].append(partial(self._spell_out, expression, spelling))
            return
        if callee != expression.callee_mark:
            self.edits[expression.syntax].append(partial(self._with_callee, expression, callee))
        is_target = isinstance(node, cst.AugAssign) and node.target is expression.syntax
        if marks != expression.marks and not is_target:
            self.edits[expression.marked].append(partial(self._with_marks, expression, marks))
        if Mark.RECIPROCAL in marks and parent:
            self.edits[parent.syntax or node].insert(0, syntax.multiplying)

    def _with_callee(
        self, expression: Expression, callee: CalleeMark | None, call: cst.Call
    ) -> cst.Call:
        function, cls = call.func, type(expression.sample)
        if callee is CalleeMark.WIDE_COPY:
            function = self._names.of_mark("wide")
        elif callee is CalleeMark.WIDE_TYPE:
            function = self._names.of_mark(f"Wide{cls.__name__}")
        elif callee is CalleeMark.WIDE_MEMBER:
            function = syntax.call(self._names.of_mark("wide"), function)
        elif isinstance(function, cst.Call):
            function = function.args[0].value
        else:
            function = self._names.of_type(cls)
        return call.with_changes(func=function)

    def _with_marks(self, expression: Expression, marks: Marks, node: Any) -> Any:
        assert expression.marked
        holder = None if marks else self._source.parents[expression.marked]
        is_left = getattr(holder, "left", None) is expression.marked
        for _ in expression.marks:
            node = syntax.argument(node, holder, is_left)
        return self._marked(expression, marks, node)

    def _marked(self, expression: Expression, marks: Marks, node: Any) -> Any:
        for mark in marks:
            if isinstance(mark, RoundSome):
                letters = cst.Arg(cst.SimpleString(f'"{mark.letters}"'))
                node = syntax.call(self._names.of_mark("f32"), node, letters)
            elif mark is Mark.RECIPROCAL:
                node = syntax.reciprocal(node)
            elif mark is Mark.ROUND and expression.is_vector:
                node = syntax.call(self._names.of_type(type(expression.sample)), node)
            else:
                node = syntax.call(self._names.of_mark(_FUNCTIONS[mark]), node)
        return node

    def _spell_out(self, whole: Expression, spelling: Spelling, node: cst.AugAssign) -> cst.Assign:
        left, value = (
            partial(self._marked, each, spelling.marks.get(each, ()))
            for each in (whole.operands[0], whole)
        )
        return syntax.spelled_out(node, left, value, self._names.fresh())

    def declare(self, variable: Variable, declaration: cst.CSTNode) -> None:
        """Annotate a variable's parameter or assignment as `double`."""
        annotation = self._names.of_mark("double")
        if isinstance(variable.sample, list):
            annotation = cst.parse_expression(f"list[{syntax.text(annotation)}]")
        self.edits[declaration].append(partial(syntax.annotated, type=annotation))

    def roundings(self, variables: Iterable[Variable]) -> list[cst.Assign]:
        """Return `a = f32(a)` for each variable."""
        values = [(cst.Name(each.name), each.uses[0]) for each in variables]
        return [
            cst.Assign([cst.AssignTarget(name)], self._marked(use, (Mark.ROUND,), name))
            for name, use in values
        ]

    def round_in_place(self, statement: Statement, variables: Iterable[Variable]) -> None:
        """Round variables after a statement, or before one that has a body."""
        node, parents, added = statement.syntax, self._source.parents, self.roundings(variables)
        lines = [cst.SimpleStatementLine([each]) for each in added]
        if isinstance(parents[node], cst.SimpleStatementSuite):
            self.edits[node].append(lambda written: [written, *added])
        elif isinstance(node, cst.BaseSmallStatement):
            self.edits[parents[node]].append(lambda line: [*syntax.listed(line), *lines])
        else:
            while isinstance(parents[node], cst.If):  # it is an `elif`
                node = parents[node]
            self.edits[node].append(lambda block: [*lines, *syntax.listed(block)])


def write(program: Program, source: Source, spelling: Spelling, edits: syntax.Edits) -> cst.Module:
    """Return a module with the marks of a spelling, the imports that they need, and other edits."""
    names = Names(source)
    writer = Writer(source, names)
    writer.edits.update({node: list(each) for node, each in edits.items()})
    for expression in program.expressions:
        if expression.statement.routine.source is source:
            writer.mark(expression, spelling)
    for variable in spelling.declared:
        if variable.declaration and variable.declaration[0] is source:
            writer.declare(variable, variable.declaration[1])
    for statement, variables in spelling.in_place.items():
        if statement.routine.source is source:
            writer.round_in_place(statement, variables)
    return names.with_imports(writer.apply(source.tree))
