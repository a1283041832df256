"""Answers the cases on standard input with a Python library. The arguments are `check_python`'s."""

import os
import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator
from functools import cache

from cna_math.conformance._cases.case import is_words
from cna_math.conformance._cases.members import Member, member
from cna_math.conformance._formats.member_format import NO_OPERANDS
from cna_math.conformance._ports.python import UNLOADABLE
from cna_math.conformance._python.binding import Binding
from cna_math.conformance._python.library import LackingError, Library, load
from cna_math.conformance._python.matching import Matcher
from cna_math.conformance._python.values import Values


class _Adapter:
    def __init__(self, library: Library, aliasing: bool) -> None:
        self._values, self._aliasing = Values(library), aliasing
        self._matcher = Matcher(library, self._values)
        self.find = cache(self._find)

    def _find(self, owner: Member) -> Binding | str:
        """Return a member's binding, or else the answer to all its cases."""
        try:
            return self._matcher.binding(owner)
        except LackingError as lack:
            return f"missing: {lack}"

    def _answer(self, binding: Binding, question: str) -> Iterator[str]:
        operands = () if question == NO_OPERANDS else tuple(question.split(" | "))
        self._values.builder = ""
        results = binding.run(operands).results
        if self._values.builder:
            yield f"misbuilt {self._values.builder}"
        for place in binding.aliases(operands) if self._aliasing and is_words(results) else ():
            if (aliased := binding.run(operands, place).results) != results:
                results = aliased
                yield f"aliased {place + 1}"
                break
        yield f"{question} => {' | '.join(results)}"

    def answer(self, owner: Member, question: str) -> Iterable[str]:
        """Return the lines to print for a case."""
        found = self.find(owner)
        if isinstance(found, Binding):
            try:
                return list(self._answer(found, question))
            except LackingError as lack:
                found = f"missing: {lack}"
        return [f"{question} => {found}"]


def main(name: str, *flags: str) -> int:
    """Keep the pipes for the cases, so that what the library prints or reads is not among them."""
    questions = open(os.dup(0), encoding="utf-8")  # noqa: SIM115
    answers = open(os.dup(1), "w", encoding="utf-8", errors="backslashreplace")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    warnings.simplefilter("ignore")  # the cases overflow and divide by zero on purpose
    sys.path.insert(0, os.getcwd())
    sys.argv[:] = [name]
    try:
        adapter = _Adapter(Library(load(name)), "--aliasing" in flags)
    except Exception as error:
        is_absent = isinstance(error, ModuleNotFoundError) and f"{error.name}" in name
        traceback.print_exc(limit=0 if is_absent else -3)
        return UNLOADABLE
    with answers:
        for line in map(str.strip, questions):
            if line.startswith("member "):
                owner = member(line.removeprefix("member "))
                print(line, file=answers, flush=True)  # so that a hang or a crash has its place
            else:
                print(*adapter.answer(owner, line), sep="\n", file=answers)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
