"""What the reader has to tell the porter: values without a type, and orders that are Python's."""

from collections.abc import Iterator
from typing import Any

import libcst as cst

from cna_math.sync._program import samples, trees
from cna_math.sync._program.model import Expression, Form, Program, Statement

_PATTERN = "A number in a pattern cannot be rounded, so no float matches it. Compare with `==`."
_SORT = (
    "Python's sort keeps equal items in their order, and .NET's List.Sort and Array.Sort do not. "
    "If the game calls one of those, use clr.sort."
)
_SET = "A Python set goes through its items in another order than a HashSet. Use clr.HashSet."
_DICTIONARY = (
    "After a removal, .NET's Dictionary puts a new key in the place that was freed, and a dict "
    "puts it last. If the game loops over this one, use clr.Dictionary."
)


def _is_untyped(value: Expression) -> bool:
    """What has several types needs no mark where it is only handed on."""
    if value.form in (Form.ARITHMETIC, Form.NEGATION):
        return not samples.is_known(value.sample)
    is_stored = value.destination is not None and value.form is not Form.VARIABLE
    return is_stored and value.sample is samples.UNKNOWN


def _causes(statement: Statement) -> Iterator[Expression]:
    """Yield the innermost part that has no type, of each value that needs one."""
    for value in filter(_is_untyped, statement.walk()):
        yield next(each for each in value.walk() if not samples.is_known(each.sample))


def _has_run(value: Expression) -> bool:
    return not any(each.is_guessed for each in value.walk())


def is_untyped_where_idle(statement: Statement) -> bool:
    """Whether it lacks types only in parts that never ran, such as one arm of a choice."""
    have_run = [*map(_has_run, _causes(statement))]
    return bool(have_run) and not (any(have_run) or statement.routine.is_shared)


def _reason(cause: Expression) -> str:
    code = " ".join(trees.text(cause.syntax).split()) if cause.syntax else ""
    subject = f"`{code}`" if code else "Its result"
    if cause.sample is samples.AMBIGUOUS:
        return (
            f"{subject} has values that no one variable of C# could hold, such as a number and a "
            "vector. Give each type a variable of its own."
        )
    if cause.form in (Form.ARITHMETIC, Form.MEMBER):
        return f"{subject} has operands that do not go together."
    return f"{subject} had no value when the port ran. Annotate the variable or the result."


def _matches_a_double(syntax: cst.CSTNode) -> bool:
    cases = syntax.cases if isinstance(syntax, cst.Match) else ()
    parts = (each for case in cases for each in trees.parents_in(case.pattern))
    numbers = [each.evaluated_value for each in parts if isinstance(each, cst.Float)]
    return any(samples.stored(each) != each for each in numbers)


def untyped(program: Program) -> dict[Statement, str]:
    """Return the statements that compute or store a value of unknown type, and why."""
    found = {}
    for statement in (each for each in program.statements if not each.routine.is_shared):
        if cause := max(_causes(statement), key=_has_run, default=None):
            found[statement] = _reason(cause)
        elif _matches_a_double(statement.syntax):
            found[statement] = _PATTERN
    return found


def _is_method(call: Expression, owner: type, *names: str) -> bool:
    callee = call.operands[0]
    holder: Any = callee.operands[0].sample if callee.operands else None
    return isinstance(holder, owner) and trees.last_name(callee.syntax) in names


def _advice(statement: Statement) -> Iterator[str]:
    parents = statement.routine.source.parents
    for each in statement.walk():
        if isinstance(each.syntax, cst.Set | cst.SetComp):
            if not isinstance(parents[each.syntax], cst.ComparisonTarget):  # `in {…}` has no order
                yield _SET
        elif each.form is Form.FOREIGN and each.operands:
            function = each.operands[0].sample
            if function is sorted or _is_method(each, list, "sort"):
                yield _SORT
            elif function is set or function is frozenset:
                yield _SET
            elif _is_method(each, dict, "pop", "popitem"):
                yield _DICTIONARY
    is_removal = isinstance(statement.syntax, cst.Del) and statement.value.operator == "[]"
    if is_removal and isinstance(statement.value.operands[0].sample, dict):
        yield _DICTIONARY


def collections(program: Program) -> dict[Statement, str]:
    """Return the statements whose sort, set or dictionary may order items otherwise than .NET."""
    advice = {each: " ".join(dict.fromkeys(_advice(each))) for each in program.statements}
    return {statement: text for statement, text in advice.items() if text}
