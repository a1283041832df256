"""Messages, progress and report files."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from cna_math.conformance import Case
from cna_math.conformance._text_report import printable

STANDARD = "-"


def complain(message: str) -> None:
    """Print one line on standard error."""
    print("cna-math:", printable(message).replace("\n", "\\n"), file=sys.stderr)


def with_progress(cases: Iterable[Case]) -> Iterable[Case]:
    """Count the cases on standard error as they pass, if it is a terminal."""

    def counted() -> Iterator[Case]:
        try:
            for count, case in enumerate(cases, 1):
                if count % 5000 == 0:
                    print(f"\r{count:,} cases", end="", file=sys.stderr, flush=True)
                yield case
        finally:
            print("\r" + " " * 24, end="\r", file=sys.stderr, flush=True)

    return counted() if sys.stderr.isatty() else cases


def write_whole(name: str, text: str) -> None:
    """Write a file whole or not at all. A device or a pipe is written in place."""
    if name == STANDARD:
        sys.stdout.write(text)
        return
    try:
        if os.path.exists(name) and not os.path.isfile(name):
            Path(name).write_text(text, "utf-8")
            return
        path = Path(os.path.realpath(name))
        draft = path.with_name(f".cna-math-{os.urandom(8).hex()}.tmp")
        try:
            draft.write_text(text, "utf-8", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ValueError(f"{name}: cannot be written: {error.strerror}") from None
