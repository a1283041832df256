"""The member format: `member` and `family` lines, then `operands => results` for each case."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from cna_math._values import errors
from cna_math.conformance._cases.case import MISSING, RETURNS, THROWS, Case, CorpusError
from cna_math.conformance._cases.members import Member, Slot, builder_named, member, shapes
from cna_math.conformance._cases.shapes import NULL, Shape
from cna_math.conformance._formats.lines import Lines, split_keyword

NO_OPERANDS = "none"
_EXCEPTIONS = {name.lower(): name for name in vars(errors) if name.endswith("Exception")}


def _clean_fields(
    fields: list[str], slots: tuple[Slot, ...], slot_shapes: list[Shape], role: str
) -> tuple[str, ...]:
    if len(fields) != len(slots):
        wanted = " | ".join(map(str, slots)) or NO_OPERANDS
        raise ValueError(f"wrong number of {role}s: {len(fields)}, not {len(slots)} ({wanted})")
    cleaned = []
    for text, slot, shape in zip(fields, slots, slot_shapes, strict=True):
        try:
            cleaned.append(shape.clean(text))
        except ValueError as error:
            raise ValueError(f"{role} `{slot}`: {error}") from None
    return tuple(cleaned)


class _Parser:
    """Reads the two sides of one member's cases. What is wrong raises a `ValueError`."""

    def __init__(self, owner: Member) -> None:
        self.member = owner
        self._operands, self._results = shapes(owner.operands), shapes(owner.results)
        sides = (
            r" \| ".join(f"({shape.pattern})" for shape in side) or NO_OPERANDS
            for side in (self._operands, self._results)
        )
        self._clean_line = re.compile(" => ".join(sides))

    def sides(self, line: str, lenient: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Return the clean operands and results of a case's line."""
        if clean := self._clean_line.fullmatch(line):
            fields, count = clean.groups(), len(self._operands)
            return fields[:count], fields[count:]
        left, _, right = line.partition("=>")
        operands = self.operands(left)
        try:
            return operands, self.results(right)
        except ValueError:
            if not lenient:
                raise
        return operands, self._of_another_type(right.strip())

    def _of_another_type(self, text: str) -> tuple[str, ...]:
        """A method that returns something where XNA's returns nothing is another member."""
        names = {slot.name for slot in self.member.operands}
        if NULL not in text.split() and all(slot.name in names for slot in self.member.results):
            return MISSING
        return (RETURNS + (NULL if text == NULL else f"{text[:80]}, which is of another type"),)

    def operand_name(self, number: str) -> str:
        """Return the name of the operand at a place, counted from 1."""
        names = {str(place): slot.name for place, slot in enumerate(self.member.operands, 1)}
        if number not in names:
            raise ValueError(f"`aliased` takes an operand's place, not {number[:40]!r}")
        return names[number]

    def operands(self, text: str) -> tuple[str, ...]:
        """Return the clean fields before the arrow."""
        if not self._operands and text.strip().lower() == NO_OPERANDS:
            return ()
        fields = _clean_fields(text.split("|"), self.member.operands, self._operands, "operand")
        if fields[0] == NULL and self.member.operands[0].name == "this":
            raise ValueError("`this` cannot be null")
        return fields

    def results(self, text: str) -> tuple[str, ...]:
        """Return the clean fields after the arrow."""
        text = text.strip()
        if text[:1] in "tTmMrR":
            if thrown := re.fullmatch(r"(?i)throws\s+([\w.]{1,200})", text):
                return (THROWS + _EXCEPTIONS.get(thrown[1].lower(), thrown[1]),)
            if returned := re.fullmatch(r"(?i)returns\s+(.+)", text):
                return (RETURNS + returned[1][:200],)
            if re.fullmatch(r"(?i)missing(:.*)?", text):
                return MISSING
        fields = text.split("|") if text[:1] != '"' else [text]
        return _clean_fields(fields, self.member.results, self._results, "result")


parser_of = cache(_Parser)


def parse(lines: Lines, file: str, lenient: bool = False) -> Iterator[Case]:
    """Yield the cases of these lines. If `lenient`, results of another type are a wrong answer."""
    parser, family, aliased, builder = None, "", "", None
    for number, line in lines:
        try:
            if parser and "=>" in line:
                operands, results = parser.sides(line, lenient)
                reason = line.partition(":")[2].strip() if results == MISSING else ""
                place = "", file, number
                yield Case(
                    parser.member, operands, results, family, *place, aliased, builder, reason
                )
                aliased, builder = "", None
                continue
            keyword, rest = split_keyword(line)
            if keyword == "member":
                parser, family, aliased, builder = parser_of(member(rest)), "", "", None
            elif parser is None:
                raise ValueError(f"expected a `member` or `case` line, not {line[:40]!r}")
            elif keyword == "family" and rest:
                family = rest.lower()
            elif keyword == "aliased":
                aliased = parser.operand_name(rest)
            elif keyword == "misbuilt":
                builder = builder_named(rest)
            else:
                raise ValueError(f"no `=>` in {line[:40]!r}: the case is cut short, or is not one")
        except ValueError as error:
            raise CorpusError(file, number, str(error)) from None


def case_line(case: Case, answers: bool = True) -> str:
    """Return a case as one line, without its ending."""
    question = " | ".join(case.operands) or NO_OPERANDS
    reason = f": {case.reason}" if case.reason else ""
    return f"{question} => {' | '.join(case.results)}{reason}" if answers else question


def to_lines(cases: Iterable[Case], *, answers: bool = True) -> Iterator[str]:
    """Yield the member format's lines for these cases, each with its newline.

    Without answers, the lines are what `check` gives a library: they have no families either.
    """
    owner, family = None, ""
    for case in cases:
        if case.member is not owner or (answers and family and not case.family):
            owner, family = case.member, ""
            yield f"member {owner}\n"
        if answers and case.family != family:
            family = case.family
            yield f"family {family}\n"
        if answers and case.aliased:
            names = [slot.name for slot in case.member.operands]
            yield f"aliased {names.index(case.aliased) + 1}\n"
        if answers and case.builder:
            yield f"misbuilt {case.builder}\n"
        yield case_line(case, answers) + "\n"
