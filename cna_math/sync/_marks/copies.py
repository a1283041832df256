"""Decides which copies of methods a port needs, and writes their definitions.

A method has one text in C#, but the JIT may round it in one way where it is inlined and in another
where it is called. A helper may also serve both floats and vectors. Each way of marking it that
differs from the method's own becomes a copy, and the calls concerned are pointed at that.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import libcst as cst

from cna_math.sync._marks.spelling import Copy, Spelling
from cna_math.sync._marks.texts import Text
from cna_math.sync._program import copies, trees
from cna_math.sync._program.model import Expression, Program, Routine

Version = tuple[Text, Routine]


def first_routines(program: Program) -> dict[cst.CSTNode, Routine]:
    """Return, for each definition, the routine whose marks it gets."""
    return {each.syntax: each for each in reversed(program.routines)}


class Copier:
    """Versions of a routine whose marks are the same, and whose calls are too, share a copy."""

    def __init__(
        self, program: Program, main: Text, spell: Callable[[Text, list[Routine]], Spelling]
    ) -> None:
        self._program, self._main, self._spell = program, main, spell
        self._first = first_routines(program)
        counts = Counter(each.syntax for each in program.routines)
        counts.update(each.routine.syntax for each in main.others)
        self._varied = [each for each in program.routines if counts[each.syntax] > 1]
        self._keys: dict[Version, object] = {}
        self._copies: dict[object, Copy] = {}

    def _calls(self, text: Text, routines: list[Routine]) -> Iterator[tuple[Expression, Version]]:
        calls = [call for each in self._varied for call in each.calls if call.reference]
        for call in sorted(calls, key=lambda each: each.number):
            if call.statement.routine in routines:
                yield call, (text.callee(call), call.callees[0])

    def _key(self, version: Version) -> object:
        """Return what is equal for two versions with the same code."""
        if version not in self._keys:
            self._keys[version] = version  # for a routine that calls itself
            text, routine = version
            spelling = self._spell(text, [routine])
            marks = [*spelling.marks.items(), *spelling.callees.items()]
            found: set[object] = {
                (e.syntax or e.statement.syntax, type(e.sample), m) for e, m in marks
            }
            for statement, variables in spelling.in_place.items():
                found |= {(statement.syntax, each.name, mask) for each, mask in variables}
            found |= {each.name for each in spelling.wide_parameters}
            found |= {
                (call.reference, self._key(each)) for call, each in self._calls(text, [routine])
            }
            self._keys[version] = routine.syntax, frozenset(found)
        return self._keys[version]

    def _name(self, routine: Routine) -> str:
        stem = "init" if routine.name == "__init__" else routine.name
        taken = [{each.name for each in self._copies.values()}]
        taken += [each.names for each in self._program.sources]
        names = (f"{stem}_{number}" for number in itertools.count(2))
        return next(name for name in names if not any(name in each for each in taken))

    def _redirect(self, spelling: Spelling, text: Text, routines: list[Routine]) -> None:
        for call, version in self._calls(text, routines):
            key, callee = self._key(version), version[1]
            if key == self._key((self._main, self._first[callee.syntax])):
                continue
            if key not in self._copies:
                own = self._spell(version[0], [callee])
                self._copies[key] = Copy(self._name(callee), callee, own)
                self._redirect(own, version[0], [callee])
            spelling.copies[call] = self._copies[key]

    def redirect(self, spelling: Spelling) -> None:
        """Give the main text's spelling its `copies`, and those theirs."""
        self._redirect(spelling, self._main, list(self._first.values()))


def calling(name: str, reference: Any) -> Any:
    """Return a reference to a copy. A constructor's is called on a bare object."""
    if not isinstance(reference, cst.Call):
        return trees.renamed(reference, name)
    cls = reference.func
    bare = cst.Call(cst.Attribute(cls, cst.Name("__new__")), [cst.Arg(cls)])
    return reference.with_changes(func=cst.Attribute(bare, cst.Name(name)))


def importing(name: str, statement: Any) -> Any:
    """Return the import of a function, with that of one of its copies."""
    return trees.with_aliases(statement, [*statement.names, cst.ImportAlias(cst.Name(name))])


def _without_facts(holder: Any) -> Any:
    """A `# sync:` comment is about the original."""
    if not (holder.comment and "sync:" in holder.comment.value.lower()):
        return holder
    return [] if isinstance(holder, cst.EmptyLine) else cst.TrailingWhitespace()


def _returning_self(constructor: cst.FunctionDef) -> Any:
    this = [*constructor.params.posonly_params, *constructor.params.params][0].name
    result = cst.Return(cst.Name(this.value))
    changed = trees.replaced(constructor, lambda _: result, cst.Return)
    is_block = isinstance(changed.body, cst.IndentedBlock)
    lines = [*changed.body.body, cst.SimpleStatementLine([result]) if is_block else result]
    return changed.with_changes(body=changed.body.with_changes(body=lines), returns=None)


def definition(copy: Copy, marked: cst.FunctionDef) -> cst.FunctionDef:
    """Return a copy's definition, given the routine's own with the copy's marks."""
    for kind in cst.EmptyLine, cst.TrailingWhitespace:
        marked = trees.replaced(marked, _without_facts, kind)
    if copy.routine.name == "__init__":
        marked = _returning_self(marked)
    marked = marked.with_changes(name=cst.Name(copy.name), leading_lines=[])
    comment = cst.Comment(copies.comment(copy.routine.name, trees.text(marked)))
    gap = [cst.EmptyLine(indent=False)] * (1 if copy.routine.owner else 2)
    return marked.with_changes(leading_lines=[*gap, cst.EmptyLine(comment=comment)])
