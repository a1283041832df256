"""Writes a module's code for running, not reading, many times faster than `write` does.

A search tries thousands of spellings that differ in a statement or two. So the module is written
once with gaps for its statements, and the text of each is kept for the next time.
"""

import re
from functools import partial
from typing import Any

import libcst as cst

from cna_math.sync._marks import syntax
from cna_math.sync._marks.names import Names
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._marks.writer import Writer
from cna_math.sync._program.model import Program, Statement
from cna_math.sync._program.source import Source

_GAP = re.compile(r"_cna_math_gap_(\d+)_")


class Drafts:
    """The drafts of one module."""

    def __init__(self, program: Program, source: Source) -> None:
        self._source, self._names = source, Names(source)
        statements = [each for each in program.statements if each.routine.source is source]
        self._roots = {statement: root for statement in statements if (root := _root(statement))}
        self._expressions = {statement: list(statement.walk()) for statement in self._roots}
        self._statements: dict[object, str] = {}
        self._frames: dict[object, list[str]] = {}

    def code(self, spelling: Spelling) -> str:
        """Return code that computes what the module does with a spelling's marks."""
        texts = [self._statement(statement, spelling) for statement in self._roots]
        parts = self._frame(spelling).copy()
        parts[1::2] = [texts[int(number)] for number in parts[1::2]]
        return "".join(parts)

    def _statement(self, statement: Statement, spelling: Spelling) -> str:
        expressions, root = self._expressions[statement], self._roots[statement]
        in_place = spelling.in_place.get(statement, ()) if root is statement.syntax else ()
        marks = [(spelling.marks.get(each), spelling.callees.get(each)) for each in expressions]
        if (key := (statement, in_place, *marks)) not in self._statements:
            writer = Writer(self._source, self._names)
            for expression in expressions:
                writer.mark(expression, spelling)
            nodes = [writer.apply(root), *writer.roundings(in_place)]
            self._statements[key] = "; ".join(syntax.text(node).rstrip("; ") for node in nodes)
        return self._statements[key]

    def _frame(self, spelling: Spelling) -> list[str]:
        """Return the text between the gaps, and between those the gaps' numbers."""
        before_blocks = {
            statement: variables
            for statement, variables in spelling.in_place.items()
            if statement.routine.source is self._source
            and self._roots.get(statement) is not statement.syntax
        }
        imports = sum(map(len, self._names.missing.values()))
        if (key := (imports, *before_blocks.items())) not in self._frames:
            writer = Writer(self._source, self._names)
            for number, root in enumerate(self._roots.values()):
                writer.edits[root].append(partial(_gap, number))
            for statement, variables in before_blocks.items():
                writer.round_in_place(statement, variables)
            tree = self._names.with_imports(writer.apply(self._source.tree))
            self._frames[key] = _GAP.split(tree.code)
        return self._frames[key]


def _root(statement: Statement) -> Any:
    """Return the syntax that holds all of a statement's marks, unless it can have none."""
    if not any(each.lanes or each.marks for each in statement.walk()):
        return None
    is_simple = isinstance(statement.syntax, cst.BaseSmallStatement)
    return statement.syntax if is_simple else statement.value.marked


def _gap(number: int, node: cst.CSTNode) -> cst.CSTNode:
    name = cst.Name(f"_cna_math_gap_{number}_")
    if isinstance(node, cst.BaseSmallStatement):
        return cst.Expr(name, node.semicolon)
    return name.with_changes(lpar=[cst.LeftParen()], rpar=[cst.RightParen()])
