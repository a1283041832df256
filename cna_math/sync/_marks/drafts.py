"""Writes a module's code for running, not reading, many times faster than `write` does.

A search tries thousands of spellings that differ in a statement or two. So the module is written
once with gaps for its statements, and the text of each is kept for the next time.
"""

import re
from functools import partial
from typing import Any

import libcst as cst

from cna_math.sync._marks import writer
from cna_math.sync._marks.names import Names
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._marks.writer import Writer
from cna_math.sync._program import trees
from cna_math.sync._program.model import Program, Statement
from cna_math.sync._program.source import Source

_GAP = re.compile(r"_cna_math_gap_(\d+)_")
Gap = tuple[int, Statement, Any]  # the number of a text, a statement, and a part of its syntax


class Drafts:
    """The drafts of one module."""

    def __init__(self, program: Program, source: Source) -> None:
        self._program, self._source, self._names = program, source, Names(program, source)
        own = [each for each in program.statements if each.routine.source is source]
        self._roots = {statement: _roots(statement) for statement in own}
        self._expressions = {statement: list(statement.walk()) for statement in own}
        self._statements: dict[object, str] = {}
        self._frames: dict[object, tuple[list[str], list[Gap]]] = {}

    def code(self, spelling: Spelling) -> str:
        """Return code that computes what the module does with a spelling's marks."""
        texts = [spelling, *(each.spelling for each in spelling.all_copies())]
        imports = None
        while imports != self._names.count:
            imports = self._names.count
            frame, gaps = self._frame(texts)
            filled = [
                self._statement(texts[text], statement, root) for text, statement, root in gaps
            ]
        parts = frame.copy()
        parts[1::2] = [filled[int(number)] for number in parts[1::2]]
        return "".join(parts)

    def _statement(self, spelling: Spelling, statement: Statement, root: cst.CSTNode) -> str:
        is_whole, copies = root is statement.syntax, spelling.copies
        marks = [
            (
                spelling.marks.get(each),
                spelling.callees.get(each),
                each in copies and copies[each].name,
            )
            for each in self._expressions[statement]
        ]
        key = statement, root, is_whole and spelling.in_place.get(statement), *marks
        if key not in self._statements:
            own = Writer(self._source, self._names, spelling)
            own.mark(statement)
            nodes = [own.apply(root), *(own.roundings(statement) if is_whole else ())]
            self._statements[key] = "; ".join(trees.text(node).rstrip("; ") for node in nodes)
        return self._statements[key]

    def _is_framed(self, statement: Statement) -> bool:
        """Whether what a statement rounds in place is written outside its gaps."""
        return statement in self._roots and statement.syntax not in self._roots[statement]

    def _frame(self, texts: list[Spelling]) -> tuple[list[str], list[Gap]]:
        """Return the text between the gaps, with the gaps' numbers between, and the gaps."""
        key = (
            self._names.count,
            *((each.name, each.routine) for each in texts[0].all_copies()),
            *(frozenset(writer.imported_copies(each, self._source)) for each in texts),
            *(each.wide_parameters for each in texts),
            *(
                frozenset(e for e in each.in_place.items() if self._is_framed(e[0]))
                for each in texts
            ),
        )
        if key not in self._frames:
            gaps: list[Gap] = []

            def leave_gaps(own: Writer, statement: Statement) -> None:
                text = next(at for at, each in enumerate(texts) if each is own.spelling)
                for root in self._roots[statement]:
                    own.edits[root].append(partial(_gap, len(gaps)))
                    gaps.append((text, statement, root))
                if statement in own.spelling.in_place and self._is_framed(statement):
                    own.round_in_place(statement)

            main = Writer(self._source, self._names, texts[0])
            code = writer.module(self._program, main, self._names, leave_gaps).code
            self._frames[key] = _GAP.split(code), gaps
        return self._frames[key]


def _roots(statement: Statement) -> list[Any]:
    """Return the syntax that holds all of a statement's marks, if it can have any."""
    if not any(e.lanes or e.marks or e.callees or e.is_real_call for e in statement.walk()):
        return []
    if isinstance(statement.syntax, cst.BaseSmallStatement):
        return [statement.syntax]
    value = statement.value
    return [each.marked for each in ([value] if value.marked else value.operands) if each.marked]


def _gap(number: int, node: cst.CSTNode) -> cst.CSTNode:
    name = cst.Name(f"_cna_math_gap_{number}_")
    if isinstance(node, cst.BaseSmallStatement):
        return cst.Expr(name, node.semicolon)
    return trees.parenthesised(name)
