"""Writes a spelling into a module's syntax, and leaves all else as it is."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import libcst as cst

from cna_math import clr
from cna_math.sync._marks import copies, syntax
from cna_math.sync._marks.names import Names
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._program import effects, flow, idioms, samples, trees
from cna_math.sync._program.marks import CalleeMark, Mark, Marks, RoundSome
from cna_math.sync._program.model import Expression, Program, Routine, Statement, Variable
from cna_math.sync._program.source import Source

_FUNCTIONS = {Mark.ROUND: "f32", Mark.NARROW: "narrow", Mark.WIDE: "wide", Mark.DOUBLE: "double"}


class Writer:
    """Collects the edits of one text of a module. Each replaces the marks that the module has."""

    def __init__(self, source: Source, names: Names, spelling: Spelling) -> None:
        self._source, self._names, self.spelling = source, names, spelling
        self.edits: dict[cst.CSTNode, list[Callable[[Any], Any]]] = defaultdict(list)

    def apply(self, root: cst.CSTNode) -> Any:
        """Return a node that holds all the edits, with them made."""
        return trees.edited(root, self.edits, self._source.parents)

    def mark(self, statement: Statement) -> None:
        """Give a statement's expressions their marks."""
        node, compound = statement.syntax, statement.compound
        # The target of `+=` may have been read twice, once for a setter.
        by_syntax = {each.marked: each for each in statement.walk() if each.marked}
        for expression in statement.walk():
            if copy := self.spelling.copies.get(expression):
                assert expression.reference
                self.edits[expression.reference][:] = [partial(copies.calling, copy.name)]
        for expression in by_syntax.values():
            self._mark(expression)
        if isinstance(node, cst.AugAssign) and compound:
            self._spell_out(statement, compound)
        elif isinstance(node, cst.Assign) and compound:
            self.edits[node].append(self._rewriting(statement, compound))
        elif value := by_syntax.get(getattr(node, "value", node)):  # type: ignore[arg-type]
            is_operation = isinstance(value.syntax, cst.BinaryOperation) and self._is_marked(value)
            is_local = all(map(flow.is_local_read, statement.targets)) and statement.targets
            if is_operation and isinstance(node, cst.Assign | cst.AnnAssign) and not is_local:
                self.edits[node].append(syntax.unlike_a_compound)

    def _is_marked(self, operation: Expression) -> bool:
        return operation in self.spelling.marks or operation.operands[0] in self.spelling.marks

    def _mark(self, expression: Expression) -> None:
        assert expression.syntax and expression.marked
        node, parent = expression.statement.syntax, expression.parent
        marks, callee = (
            self.spelling.marks.get(expression, ()),
            self.spelling.callees.get(expression),
        )
        if callee != expression.callee_mark:
            self.edits[expression.syntax].append(partial(self._with_callee, expression, callee))
        is_target = isinstance(node, cst.AugAssign) and node.target is expression.syntax
        if marks != expression.marks and not is_target:
            self.edits[expression.marked].append(partial(self._with_marks, expression, marks))
        if Mark.RECIPROCAL in marks and parent:
            self.edits[parent.syntax or node].append(syntax.multiplying)

    def _with_callee(self, value: Expression, callee: CalleeMark | None, call: Any) -> Any:
        function, cls = call.func, type(value.sample)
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
        node = self._marked(expression, marks, node)
        return (
            trees.parenthesised(node) if self._source.touches_keyword(expression.marked) else node
        )

    def _marked(self, value: Expression, marks: Marks, node: Any) -> Any:
        for mark in marks:
            if isinstance(mark, RoundSome):
                separator = " " if samples.is_own_struct(value.sample) else ""
                names = cst.SimpleString(f'"{separator.join(_named(value, mark.components))}"')
                function = self._names.of_mark("f32" if mark.is_cast else "narrow")
                node = syntax.call(function, node, cst.Arg(names))
            elif mark is Mark.RECIPROCAL:
                if (
                    not value.constant
                ):  # XNA divides by zero, and of Python's numbers a wide one does
                    node = syntax.call(self._names.of_mark("wide"), node)
                node = syntax.call(self._names.of_mark("narrow"), syntax.reciprocal(node))
            elif mark is Mark.ROUND and value.is_vector:
                node = syntax.call(self._names.of_type(type(value.sample)), node)
            else:
                node = syntax.unlike_a_reciprocal(node) if mark is Mark.NARROW else node
                node = syntax.call(self._names.of_mark(_FUNCTIONS[mark]), node)
        return node

    def _spell_out(self, statement: Statement, compound: Expression) -> None:
        """`a += b` has no place for a mark on `a`, or on the sum."""
        left = compound.operands[0]
        if not self._is_marked(compound) or left.syntax is not statement.syntax.target:  # type: ignore[attr-defined]
            return
        for part, name in zip(effects.unsteady_parts(statement), self._names.fresh(), strict=False):
            assert part.marked
            self.edits[part.marked].append(partial(syntax.held, name))
        markers = [
            partial(self._marked, e, self.spelling.marks.get(e, ())) for e in (left, compound)
        ]
        self.edits[statement.syntax].append(lambda node: syntax.spelled_out(node, *markers))

    def _rewriting(self, statement: Statement, compound: Expression) -> Callable[[Any], Any]:
        """Return the edit for a `+=` that is spelled out already."""
        if self._is_marked(compound):
            return syntax.retargeted
        parents, parts = self._source.parents, effects.unsteady_parts(statement)
        are_held = all(each.marked and idioms.is_holder(parents[each.marked]) for each in parts)
        return syntax.contracted if are_held else syntax.retargeted

    def declare(self, variable: Variable, declaration: cst.CSTNode) -> None:
        """Annotate a variable's parameter or assignment as `double`."""
        annotation = self._names.of_mark("double")
        if isinstance(variable.sample, list):
            annotation = cst.parse_expression(f"list[{trees.text(annotation)}]")
        self.edits[declaration].append(partial(syntax.annotated, type=annotation))

    def pass_by_value(self, parameter: Variable) -> None:
        """Let the copy at the top of a method be a wide one, or not."""
        assert parameter.copied
        is_wide = self._source.global_value(parameter.copied.func) is clr.wide
        if is_wide != (parameter in self.spelling.wide_parameters):
            names = self._names
            function = names.of_type(type(parameter.sample)) if is_wide else names.of_mark("wide")
            self.edits[parameter.copied].append(lambda call: call.with_changes(func=function))

    def roundings(self, statement: Statement) -> list[cst.Assign]:
        """Return `a = narrow(a)` for each variable that a statement rounds in place."""
        found = []
        for variable, components in self.spelling.in_place.get(statement, ()):
            use, name = next(each for each in variable.uses if each.lanes), cst.Name(variable.name)
            mark = Mark.NARROW if components == use.lanes else RoundSome(components)
            targets: list[Any] = [name]
            if variable.is_reference and use.is_vector:  # the caller's own object must change
                targets = [cst.Attribute(name, cst.Name(each)) for each in _named(use, components)]
                mark = Mark.NARROW
            found += [
                cst.Assign([cst.AssignTarget(e)], self._marked(use, (mark,), e)) for e in targets
            ]
        return found

    def round_in_place(self, statement: Statement) -> None:
        """Round variables after a statement, or as near as can be to the end of its heading."""
        node, added = statement.syntax, self.roundings(statement)
        holder: Any = self._source.parents[node]
        is_a_turn = isinstance(node, cst.While) or (isinstance(node, cst.For) and statement.targets)
        lines = [cst.SimpleStatementLine([each]) for each in added]
        rounded = {variable for variable, _ in self.spelling.in_place[statement]}
        read = {each.variable for each in flow.reads(statement)}
        tests_them = isinstance(node, cst.If) and not rounded.isdisjoint(read)
        if isinstance(holder, cst.SimpleStatementLine) and node is holder.body[-1]:
            self.edits[holder].append(lambda line: [*trees.listed(line), *lines])
        elif isinstance(node, cst.BaseSmallStatement):
            self.edits[node].append(lambda written: [written, *added])
        elif is_a_turn or isinstance(holder, cst.If) or tests_them:
            self.edits[node].append(partial(syntax.beginning_with, added))
        else:
            self.edits[node].append(lambda block: [*lines, *trees.listed(block)])

    def finish(self, statement: Statement) -> None:
        """Make all the edits of a statement."""
        self.mark(statement)
        if statement in self.spelling.in_place:
            self.round_in_place(statement)


def _named(struct: Expression, components: int) -> list[str]:
    return [name for at, name in enumerate(samples.fields(struct.sample)) if components >> at & 1]


def imported_copies(spelling: Spelling, source: Source) -> Iterator[tuple[cst.ImportFrom, str]]:
    """Yield the copies of another module's functions that a module calls, each with its import."""
    for call, copy in spelling.copies.items():
        is_here = call.statement.routine.source is source and isinstance(call.reference, cst.Name)
        statement = is_here and source.import_of(copy.routine.name, copy.routine.source)
        if statement and not isinstance(statement.names, cst.ImportStar):
            yield statement, copy.name


def module(
    program: Program,
    writer: Writer,
    names: Names,
    finish: Callable[[Writer, Statement], None],
    declared: Iterable[Variable] = (),
) -> cst.Module:
    """Return a module with its copies and imports. `finish` edits a statement in some text."""
    source, spelling = names.source, writer.spelling

    def edit(own: Writer, routines: Iterable[Routine]) -> None:
        for routine in routines:
            for statement in routine.statements:
                finish(own, statement)
            for parameter in (each for each in routine.parameters if each.copied):
                own.pass_by_value(parameter)

    edit(
        writer, (each for each in copies.first_routines(program).values() if each.source is source)
    )
    for variable in declared:
        if variable.declaration and variable.declaration[0] is source:
            writer.declare(variable, variable.declaration[1])
    for copy in (each for each in spelling.all_copies() if each.routine.source is source):
        own, original = Writer(source, names, copy.spelling), copy.routine.syntax
        edit(own, [copy.routine])
        for default in (each for each in program.statements if each.syntax is original):
            outer = Writer(source, names, spelling)
            outer.edits = own.edits
            finish(outer, default)
        made = copies.definition(copy, own.apply(original))
        writer.edits[original].append(partial(lambda new, old: [*trees.listed(old), new], made))
    texts = spelling, *(each.spelling for each in spelling.all_copies())
    imported = {each for text in texts for each in imported_copies(text, source)}
    for statement, name in sorted(imported, key=lambda pair: pair[1]):
        writer.edits[statement].append(partial(copies.importing, name))
    return names.with_imports(writer.apply(source.tree))


def write(program: Program, source: Source, spelling: Spelling, edits: trees.Edits) -> cst.Module:
    """Return a module with the marks of a spelling, the imports that they need, and other edits."""
    names = Names(program, source)
    writer = Writer(source, names, spelling)
    writer.edits.update({node: list(each) for node, each in edits.items()})
    return module(program, writer, names, Writer.finish, spelling.declared)
