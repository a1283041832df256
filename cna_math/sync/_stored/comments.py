"""Reads and writes the `# sync:` comments.

One at the end of a module says how the game was built. Each other states a fact, and stands above
the line that it is about. Its subject is looked for from there to the end of the method, so that
lines can be added, removed and retyped around it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import libcst as cst

from cna_math.sync._jit.build import Build, Compiler
from cna_math.sync._jit.switches import Subject
from cna_math.sync._program.model import Program, Routine
from cna_math.sync._program.source import Source
from cna_math.sync._stored import facts, labels
from cna_math.sync._stored.facts import Fact

_COMMENT = re.compile(r"#\s*sync:\s*(.*?)\s*$", re.IGNORECASE)
_BUILD = re.compile(r"marked for a (release|debug) build by (csc|roslyn|mcs)\.?", re.IGNORECASE)

Edits = dict[cst.CSTNode, list[Callable[[Any], Any]]]


class Comment(NamedTuple):
    """A `# sync:` comment. It states a build or some facts, or else it has a `problem`."""

    source: Source
    node: cst.Comment
    build: Build | None = None
    fact: Fact | None = None
    problem: str = ""

    @property
    def line(self) -> int:
        """The number of its line."""
        return self.source.start(self.node)[0]


def _ancestors(source: Source, node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    yield node
    while node in source.parents:
        node = source.parents[node]
        yield node


def _line_of(source: Source, node: cst.CSTNode) -> cst.CSTNode:
    """Return the nearest statement that comments can stand above. The first has the module's."""
    for each in _ancestors(source, node):
        if hasattr(each, "leading_lines") and not isinstance(each, cst.Decorator):
            return each
    return source.tree.body[0] if source.tree.body else source.tree


def _named(
    program: Program, source: Source, node: cst.CSTNode, sorts: type | tuple[type, ...]
) -> list[Subject]:
    """Return the subjects of some sorts that a comment at a node can name, nearest first."""
    line = _line_of(source, node)
    first = source.start(node if isinstance(node, cst.Comment) else line)[0]
    if not isinstance(source.parents.get(node), cst.EmptyLine) or first < source.start(line)[0]:
        first = source.start(line)[0]
    scope = next(e for e in _ancestors(source, line) if isinstance(e, cst.FunctionDef | cst.Module))
    routines = [each for each in program.routines if each.syntax is scope]
    statements = [
        each
        for each in program.statements
        if each.syntax is line or (each.routine in routines and each.line >= first)
    ]
    found = (s for each in routines for s in labels.subjects(each, statements, scope is line))
    return [each for each in dict.fromkeys(found) if isinstance(each, sorts)]


def _read(program: Program, source: Source, node: cst.Comment, text: str) -> Comment:
    if match := _BUILD.fullmatch(text):
        return Comment(source, node, Build(Compiler(match[2].lower()), match[1].lower() == "debug"))
    sentences = list(facts.readings(text))
    for sentence in sentences:
        named = _named(program, source, node, sentence.suits)
        alike = [each for each in named if labels.label(each) == sentence.label]
        if 0 < sentence.ordinal <= len(alike):
            return Comment(source, node, fact=sentence.about(alike[sentence.ordinal - 1]))
    if not sentences:
        return Comment(source, node, problem="Sync does not understand this comment, and skips it.")
    problem = f"This comment is stale, since {sentences[0].label} is not below it in its method."
    return Comment(source, node, problem=f"{problem} Move it or delete it.")


def read(program: Program) -> list[Comment]:
    """Return the port's `# sync:` comments, in order."""
    found = [
        _read(program, source, node, match[1])
        for source in program.sources
        for node in source.parents
        if isinstance(node, cst.Comment) and (match := _COMMENT.search(node.value))
    ]
    return sorted(found, key=lambda each: (program.sources.index(each.source), each.line))


def _line(text: str, **details: Any) -> cst.EmptyLine:
    return cst.EmptyLine(comment=cst.Comment(f"# sync: {text}"), **details)


def _sentence(program: Program, fact: Fact, routine: Routine, node: cst.CSTNode) -> str:
    label = labels.label(fact.subject)
    named = _named(program, routine.source, node, facts.suits(fact))
    alike = [each for each in named if labels.label(each) == label]
    if fact.subject in alike[1:]:
        label += f" (no. {alike.index(fact.subject) + 1})"
    return f"{label} {facts.claim(fact)}"


def _above(text: str, line: Any) -> Any:
    return line.with_changes(leading_lines=[*line.leading_lines, _line(text)])


def _without_comment(holder: Any) -> Any:
    """A line of its own goes whole. After code, another comment before it stays."""
    kept = _COMMENT.sub("", holder.comment.value).rstrip()
    if kept:
        return holder.with_changes(comment=cst.Comment(kept))
    if isinstance(holder, cst.EmptyLine):
        return []
    return holder.with_changes(comment=None, whitespace=cst.SimpleWhitespace(""))


def edits(
    program: Program, added: Iterable[Fact], removed: Iterable[Comment]
) -> dict[Source, Edits]:
    """Return, for each module, the edits that state some facts and take out some comments."""
    found: dict[Source, Edits] = {source: defaultdict(list) for source in program.sources}
    for fact in added:
        routine, node = labels.holder(fact.subject, program.routines)
        text = _sentence(program, fact, routine, node)
        found[routine.source][_line_of(routine.source, node)].append(partial(_above, text))
    for comment in removed:
        found[comment.source][comment.source.parents[comment.node]].append(_without_comment)
    return found


def described(build: Build) -> str:
    """Return a build in the words of its comment."""
    return f"a {'Debug' if build.debug else 'Release'} build by {build.compiler.value}"


def with_build(tree: cst.Module, build: Build) -> cst.Module:
    """Return a module that ends by saying how the game was built."""
    ends_blank = bool(tree.footer) and tree.footer[-1].comment is None
    gap = [] if ends_blank else [cst.EmptyLine()]
    return tree.with_changes(footer=[*tree.footer, *gap, _line(f"marked for {described(build)}")])
