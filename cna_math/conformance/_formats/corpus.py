"""Corpus files: those that are bundled, and the cases of any."""

import io
import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import cast

from cna_math.conformance._cases.case import Case, CorpusError
from cna_math.conformance._cases.members import ORACLE, Member, select
from cna_math.conformance._formats import member_format, named_format
from cna_math.conformance._formats.lines import Source, name_of, read_lines, split_keyword

Corpus = Source | Iterable[Case | Source] | None


def bundled() -> list[Path]:
    """Return the files of recorded cases that come with the package."""
    others = (
        "deep.txt",
        "overlaps.txt",
        "rare.txt",
        "reports.txt",
        "matrix-444.txt",
        "bounding-sphere-445.txt",
    )
    return sorted(ORACLE.glob("members/*.txt")) + [ORACLE / name for name in others]


def _read_one(source: Source, name: str) -> Iterator[Case]:
    lines = read_lines(source, name)
    first = next(lines, None)
    case = None
    if first:
        form = named_format if split_keyword(first[1])[0] == "case" else member_format
        for case in form.parse(chain([first], lines), name):
            yield case
    if case is None:
        raise CorpusError(name, first[0] if first else 1, "the file has no cases")


def _bundled_for(chosen: set[Member]) -> Iterator[tuple[Source, str]]:
    """Yield each bundled file with its name, but not those that hold only some other type."""
    types = {member.type for member in chosen}
    for path in bundled():
        if path.parent == ORACLE or path.stem in types:
            yield path, f"oracle/{path.relative_to(ORACLE).as_posix()}"


def read(*sources: Source, only: Iterable[str] = ()) -> Iterator[Case]:
    """Yield the cases of files or binary streams, in any format; of all bundled ones by default.

    `only` holds patterns for `members`. A source that is unreadable, malformed or without cases
    raises `CorpusError`.
    """
    chosen = set(select(only))
    named: list[tuple[Source, str]] = [(source, name_of(source)) for source in sources]
    cases = chain.from_iterable(_read_one(*each) for each in named or _bundled_for(chosen))
    return (case for case in cases if case.member in chosen) if only else cases


def cases_of(corpus: Corpus) -> Iterator[Case]:
    """Yield the cases of whatever a caller may give as a corpus."""
    if corpus is None:
        yield from read()
    elif isinstance(corpus, str | os.PathLike | io.IOBase):
        yield from read(cast(Source, corpus))
    else:
        for item in cast(Iterable[Case | Source], corpus):
            if isinstance(item, Case):
                yield item
            else:
                yield from read(item)
