"""Finds the line at which a port forgot to copy a struct, so that two names share one value.

C# copies a struct on assignment, and Python does not. The miss shows only later, when one name
changes the value in place, and the lines that feed it are innocent. So each place that hands on a
struct without a copy is given one in turn, to see whether the large misses go away.
"""

import ast
from collections.abc import Iterator

from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Role
from cna_math.sync._replay.port import Port
from cna_math.sync._search.misses import LARGE, Errors, Miss
from cna_math.sync._search.runner import compiled, port_with
from cna_math.sync._search.scorer import Scorer
from cna_math.sync._search.study import Frame, Study

_JUDGED_FRAMES = 20  # with a large miss
_MOST_TRIED = 60
_COPY = "__import__('copy').copy"


def _hands_on(value: Expression) -> bool:
    """Whether a struct that already has a name, or may have, is given another."""
    if not (value.syntax and value.destination and samples.is_struct(value.sample)):
        return False
    return value.form in (Form.FIELD, Form.VARIABLE, Form.CHOICE, Form.CALL, Form.FOREIGN)


def _likelihood(value: Expression) -> tuple[bool, bool, bool]:
    role = value.destination.role if value.destination else None
    return role is not Role.FIELD, value.form is not Form.FIELD, role is not Role.LOCAL


def _span(node: ast.expr) -> tuple[int | None, ...]:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


class _Copier(ast.NodeTransformer):
    def __init__(self, value: Expression) -> None:
        assert value.syntax
        source = value.statement.routine.source
        self._span = (*source.start(value.syntax), *source.end(value.syntax))

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.expr) and _span(node) == self._span:
            return ast.Call(ast.parse(_COPY, mode="eval").body, [node], [])
        return self.generic_visit(node)


def _with_a_copy(study: Study, value: Expression) -> Port:
    source = value.statement.routine.source
    tree = ast.parse(source.data)
    ast.fix_missing_locations(_Copier(value).visit(tree))
    return port_with(study.port, {source.path: compiled(tree, source.path)})


def _large(errors: Errors) -> Iterator[tuple[Frame, Miss]]:
    for frame, error in errors.items():
        yield from ((frame, miss) for miss in error.misses if miss.units > LARGE)


def forgotten_copy(scorer: Scorer, errors: Errors) -> Expression | None:
    """Return the struct whose copy takes away most of the large misses, if there is one."""
    study, runner = scorer.study, scorer.runner
    wrong = list(dict.fromkeys(frame for frame, _ in _large(errors)))[:_JUDGED_FRAMES]
    if not wrong:
        return None
    frames, ran = scorer.up_to(wrong[-1]), 0
    for frame in scorer.up_to(wrong[0]):
        ran |= scorer.feeds.ran(frame)
    values = [e for each in scorer.feeds.among(ran) for e in each.walk() if _hands_on(e)]
    if not values:
        return None
    best, fewest = None, len(list(_large(runner.errors(study.port, frames) or {}))) / 2
    for value in sorted(values, key=_likelihood)[:_MOST_TRIED]:
        found = runner.errors(_with_a_copy(study, value), frames)
        if found is not None and (count := len(list(_large(found)))) < fewest:
            best, fewest = value, count
        if not fewest:
            break
    return best
