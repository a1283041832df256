"""Another program that answers cases: its pipes, its time limit and its end."""

import subprocess
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Thread
from typing import BinaryIO, cast

from cna_math.conformance._cases.case import Case, CorpusError
from cna_math.conformance._formats import member_format
from cna_math.conformance._formats.lines import read_lines
from cna_math.conformance._ports.process import ProcessTree, describe_status

_GRACE = 0.5  # seconds for a program's last output to arrive, or for it to turn out dead


class PortError(Exception):
    """The program cannot go on: it died, hung or printed nonsense."""


@dataclass(frozen=True)
class Program:
    """How to run a program.

    If it is `lenient`, results of another type are a wrong answer. If it `answers_all`, as our own
    adapters do, its silence means that the library ended it, and never that a member is missing.
    """

    command: Sequence[str]
    environment: Mapping[str, str] | None = None
    lenient: bool = False
    answers_all: bool = False


class Child:
    """A thread feeds the program and another reads it, so that neither pipe can block the other."""

    def __init__(self, program: Program, cases: Iterator[Case], timeout: float) -> None:
        try:
            self._tree = ProcessTree(program.command, program.environment)
        except OSError as error:
            raise PortError(f"cannot start {program.command[0]}: {error.strerror}") from None
        self.unanswered: deque[Case] = deque()
        self._process, self._timeout = self._tree.root, timeout
        self._answers_all = program.answers_all
        self._asked, self._asked_all, self._has_answered = 0, False, False
        self._corpus_error: Exception | None = None
        self._printed: SimpleQueue[Case | CorpusError | None] = SimpleQueue()
        self._feeder = Thread(target=self._feed, args=(cases,), daemon=True)
        self._reader = Thread(target=self._read, args=(program.lenient,), daemon=True)
        self._feeder.start()
        self._reader.start()

    def _ask(self, cases: Iterator[Case]) -> Iterator[Case]:
        try:
            for case in cases:
                self.unanswered.append(case)
                self._asked += 1
                yield case
        except Exception as error:  # raised again in the caller's thread
            self._corpus_error = error

    def _feed(self, cases: Iterator[Case]) -> None:
        with suppress(OSError), cast(BinaryIO, self._process.stdin) as pipe:
            lines = member_format.to_lines(self._ask(cases), answers=False)
            pipe.writelines(map(str.encode, lines))
            pipe.flush()
            self._asked_all = True

    def _read(self, lenient: bool) -> None:
        name = "the program's output"
        with cast(BinaryIO, self._process.stdout) as pipe:
            try:
                for answer in member_format.parse(read_lines(pipe, name), name, lenient):
                    self._printed.put(answer)
                self._printed.put(None)
            except CorpusError as error:
                self._printed.put(error)
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(2 * _GRACE)  # closing the pipe first would kill it

    def _is_done(self) -> bool:
        """Whether the program has exited, and has not just left a child to do the answering."""
        status = self._process.poll()
        return status is not None and (status != 0 or (self._asked_all and self._has_answered))

    def _rest(self) -> Case | CorpusError | None:
        """The program is gone, but a child of its own keeps the pipe from ending."""
        self._tree.end()
        with suppress(Empty):
            return self._printed.get(timeout=_GRACE)
        return None

    def _next(self) -> Case | CorpusError | None:
        asked, deadline, was_done = self._asked, time.monotonic() + self._timeout, False
        while True:
            with suppress(Empty):
                return self._printed.get(timeout=min(_GRACE, self._timeout))
            if was_done:
                return self._rest()
            was_done = self._is_done()
            if asked != self._asked:
                asked, deadline = self._asked, time.monotonic() + self._timeout
            elif time.monotonic() >= deadline and not was_done:
                if self._process.poll() is None:
                    raise PortError(f"the program hung: no answer for {self._timeout:g} seconds")
                return self._rest()

    def _require_success(self, seconds: float) -> None:
        if status := self._process.wait(seconds):
            raise PortError(f"the program {describe_status(status)}")

    def answers(self) -> Iterator[Case]:
        """Yield what the program prints, until it has ended well, or raise `PortError`."""
        while isinstance(printed := self._next(), Case):
            self._has_answered = True
            yield printed
        if printed is not None:
            with suppress(subprocess.TimeoutExpired):
                self._require_success(_GRACE)
            raise PortError(f"the program printed nonsense on line {printed.line}: {printed.cause}")
        try:
            self._require_success(self._timeout)
        except subprocess.TimeoutExpired:
            raise PortError("the program hung: it closed its output, and did not exit") from None
        self._feeder.join(self._timeout)
        if self._corpus_error:
            raise self._corpus_error
        if not self._asked_all or (self._answers_all and self.unanswered):
            raise PortError("the program exited before the end of its input")

    def close(self) -> None:
        """End the program and all that it started."""
        self._tree.end()
        self._feeder.join(_GRACE)
        self._reader.join(_GRACE)
