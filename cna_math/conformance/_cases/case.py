"""One call with its answer, and the error for a corpus that cannot be read."""

from dataclasses import dataclass

from cna_math.conformance._cases.members import Member, shapes
from cna_math.conformance._cases.shapes import Numbers

Results = tuple[str, ...]

THROWS = "throws "
RETURNS = "returns "  # starts a library's answer that no words can hold, such as a null for text
MISSING = ("missing",)  # a library's answer for what it lacks


def is_words(results: Results) -> bool:
    """Whether results are values, and not one of the three outcomes above."""
    return results != MISSING and not results[0].startswith((THROWS, RETURNS))


class CorpusError(ValueError):
    """A file is unreadable, malformed or without cases. The message is `file:line: cause`."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return (
            f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"
        )


@dataclass(slots=True)
class Case:
    """A call of a member. Each operand and result is text, as the member format spells it.

    Where XNA throws, `results` is the single item `throws ArgumentException`, or its like.

    A library's answer may say more. `aliased` names the operand whose variable was the destination
    too, `builder` is the member that built an operand wrongly, and `reason` says why it is missing.
    """

    member: Member
    operands: tuple[str, ...]
    results: tuple[str, ...]
    family: str = ""
    name: str = ""
    file: str = ""
    line: int = 0
    aliased: str = ""
    builder: Member | None = None
    reason: str = ""

    def numbers(self) -> list[Numbers | None]:
        """Return each operand as a tuple of its floats and integers, or `None` for null."""
        pairs = zip(shapes(self.member.operands), self.operands, strict=True)
        return [shape.numbers(text) for shape, text in pairs]

    def __str__(self) -> str:
        place = f" at {self.file}:{self.line}" if self.file else ""
        return f"{self.name or self.member.name}{place}"
