"""Reads the departures out of a port that release 1.1 synced, which has marks and no comments.

Its marks may hold what a trace once showed, so they are evidence, and outweigh today's rules. A
line that has been retyped since is no evidence. It is known by lacking a mark that any sync writes,
or by having none in a method with such a line. A bare line that could be either is kept.
"""

from collections.abc import Callable, Collection, Iterator

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.switches import Kind, Setting, Switch
from cna_math.sync._marks import casts
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._program.marks import Mark
from cna_math.sync._program.model import Expression, Form, Program, Role, Statement
from cna_math.sync._search.fitter import neighbours
from cna_math.sync._search.moves import Tier, moves
from cna_math.sync._search.study import Version, statements_of

_MARGIN = 16  # slots. Neither a trace nor a corrected rule moves a cut further.


def _is_certain(expression: Expression) -> bool:
    """Whether C# alone decides if it is marked: a literal, or a result that is stored or passed."""
    parent, target = expression.parent, expression.destination
    if not expression.is_scalar or (parent and parent.form is Form.MEMBER):
        return False
    is_stored = target is not None and target.role in (Role.FIELD, Role.CONSTANT)
    is_computed = expression.form in (Form.ARITHMETIC, Form.MATH, Form.FOREIGN)
    is_passed = expression.form is Form.ARITHMETIC and parent and parent.form is Form.CALL
    is_stored = is_stored and is_computed and not expression.is_part
    return expression.form is Form.LITERAL or is_stored or bool(is_passed)


def _as_written(program: Program) -> Spelling:
    marks = {each: casts.alike(each.marks) for each in program.expressions if each.marks}
    callees = {each: each.callee_mark for each in program.expressions if each.callee_mark}
    return Spelling(marks, callees, program.in_place)


def _is_wide(statement: Statement, spelling: Spelling) -> bool:
    return any(
        Mark.WIDE in spelling.marks.get(each, ()) or each in spelling.callees
        for each in statement.walk()
    )


def _lacking(rules: Version) -> list[Expression]:
    certain = filter(_is_certain, rules.study.program.expressions)
    return [e for e in certain if Mark.ROUND in rules.spelling.marks.get(e, ()) and not e.marks]


def was_synced(rules: Version) -> bool:
    """Whether a port has many of the marks that a plain one lacks, and no `narrow`.

    Casts and literals do not count, since a porter may well write `f32(0.1)` for `0.1f`.
    """
    program = rules.study.program
    if any(Mark.NARROW in each.marks for each in program.expressions):
        return False
    written = _as_written(program)
    stores = [e for e in filter(_is_certain, program.expressions) if e.constant is None]
    marks = sum(bool(each.marks) and not each.cast for each in stores)
    marks += sum(_is_wide(each, written) for each in program.statements)
    return marks > len(set(_lacking(rules)) & set(stores)) / 2


class OldPort:
    """`retyped` are its plain statements, and `differing` the others that the rules dispute."""

    def __init__(self, rules: Version) -> None:
        self._rules, self._written = rules, _as_written(rules.study.program)
        self.retyped = set(statements_of(_lacking(rules)))
        self.retyped |= self._far_from_the_cut()
        self.retyped |= self._bare_in_edited_methods()
        self.differing = self.disputed(rules)

    def _differences(self, version: Version) -> set[object]:
        spelling = version.spelling
        marks = {each: casts.alike(own) for each, own in spelling.marks.items()}
        entries = Spelling(marks, spelling.callees, spelling.in_place, spelling.declared).entries()
        subjects = {subject for subject, _ in entries ^ self._written.entries()}
        return {each for each in subjects if set(statements_of([each])) - self.retyped}

    def disputed(self, version: Version) -> set[Statement]:
        """Return the statements that have not been retyped, and whose marks a version changes."""
        return set(statements_of(self._differences(version)))

    def _far_from_the_cut(self) -> set[Statement]:
        """Vector lines without marks were retyped, if no likely cut or other line explains them."""
        rules, written = self._rules, self._written
        disputed = self.disputed(rules)
        bare = {each for each in disputed if _follows_the_cut(each) and not _is_wide(each, written)}
        routines = {each.routine for each in bare} - {each.routine for each in disputed - bare}
        earlier = rules.with_setting(Setting(Switch(Kind.SLOTS, r, _MARGIN) for r in routines))
        return {e for e in bare if e.routine in routines and _is_wide(e, earlier.spelling)}

    def _bare_in_edited_methods(self) -> set[Statement]:
        edited = {each.routine for each in self.retyped}
        marked = set(statements_of(subject for subject, _ in self._written.entries()))
        return {each for each in self.disputed(self._rules) - marked if each.routine in edited}

    def version(self, builds: Collection[Build], check: Callable[[], None]) -> Version:
        """Return the version nearest to the rules that has the marks which the port has.

        Moves that mend some marks and spoil none are taken first, the likeliest tier first.
        """
        version = self._rules
        while left := self._differences(version):
            found = [
                (other, self._differences(other)) for other in self._gaining(version, builds, check)
            ]
            if not found:
                break
            version = min(found, key=lambda pair: (not pair[1] < left, len(pair[1])))[0]
        return version.study.version(version.setting, version.build)

    def _gaining(
        self, version: Version, builds: Collection[Build], check: Callable[[], None]
    ) -> Iterator[Version]:
        left, seen = self._differences(version), set[object]()
        wrong = self.disputed(version)
        sources = {s.statement for each in wrong for read in each.walk() for s in read.sources}
        statements = [each for each in version.study.program.statements if each in wrong | sources]
        for tier in Tier:
            tried, is_clean = moves(version, statements, tier, builds), False
            for _, other in neighbours(version, tried, seen, check):
                if len(differences := self._differences(other)) < len(left):
                    is_clean |= differences < left
                    yield other
            if is_clean:
                return


def _follows_the_cut(statement: Statement) -> bool:
    """Whether the cut alone decides a statement: it stores operators' work on fields in a field."""
    vectors = [each for each in statement.walk() if each.is_vector]
    is_plain = all(
        e.form is Form.FIELD or (e.overload and e.overload.is_arithmetic) for e in vectors
    )
    is_stored = any(target.form is Form.FIELD for target in statement.targets)
    return (
        is_stored and is_plain and statement.value.is_vector and not any(e.marks for e in vectors)
    )
