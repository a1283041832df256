"""Confirms that a synced port differs from the one given by rounding alone.

Comparing the two as they are would not do, since in most games a last bit soon sends a branch the
other way. So both are run with their marks switched off. They must then compute the very same
values, on every line, whatever the game. The result is also run as it is, in case a wide value
gets where it cannot be used.
"""

import ast
import difflib
import itertools
import random
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from cna_math.clr._struct import fields_of
from cna_math.sync._marks.unrounded import Log, summary
from cna_math.sync._program import copies, inputs, samples
from cna_math.sync._program.model import Program
from cna_math.sync._replay.arguments import updater
from cna_math.sync._replay.port import FAILURES, Port, PortError, compile_file
from cna_math.sync._trace.reader import Trace

_MOST_VALUES = 400_000  # that are compared, which bounds the cost
_MOST_OBJECTS = 20_000  # of a game, whose fields are compared at the end


class Fault(NamedTuple):
    """Where sync's result does something else than the port, and what."""

    file: str
    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        return (
            f"{self.file}, line {self.line}: sync's marks would change what the port does at "
            f"`{self.text}`: {self.reason}. The fault is sync's own, not the port's, and nothing "
            "was written. Please report it. Spelling that line in another way may get round it."
        )


@dataclass
class _Run:
    """One text of the port, on one trace or on made-up arguments."""

    log: Log = field(default_factory=Log)
    frames: int = 0
    state: dict[str, Any] = field(default_factory=dict)
    failure: BaseException | None = None

    @property
    def values(self) -> list[object]:
        ending = f"it raises {type(self.failure).__name__}" if self.failure else "it goes on"
        return [*self.log.values, ending]


def _state(game: object) -> dict[str, Any]:
    """Return the values that a game holds, by their paths."""
    found, seen = [("", game)], set()
    for path, value in itertools.islice(found, _MOST_OBJECTS):
        if id(value) in seen or samples.is_xna_struct(value):
            continue
        seen.add(id(value))
        if isinstance(value, list | tuple | dict):
            items = value.values() if isinstance(value, dict) else value
            found += [(f"{path}[{at}]", each) for at, each in enumerate(items)]
        elif type(value).__module__ == type(game).__module__ or hasattr(value, "__slots__"):
            with suppress(TypeError):
                found += [(f"{path}.{name}", each) for name, each in fields_of(value).items()]
    return dict(found)


def _differs(a: object, b: object) -> bool:
    return type(a) is not type(b) or (a != b and repr(a) != repr(b))


def _first_difference(a: Sequence[object], b: Sequence[object]) -> int | None:
    if a == b and list(map(type, a)) == list(map(type, b)):
        return None
    return next((at for at, pair in enumerate(zip(a, b, strict=False)) if _differs(*pair)), None)


@contextmanager
def _same_draws() -> Iterator[None]:
    state = random.getstate()
    random.seed(0)
    try:
        yield
    finally:
        random.setstate(state)


class _Check:
    """Runs the two texts on one trace, or on made-up arguments of some kinds."""

    def __init__(self, program: Program, port: Port, given: Trace | Sequence[str]) -> None:
        self._sources = {each.path: each for each in program.sources}
        self._port, self._given = port, given

    def _frames(self, port: Port, game: Any) -> Iterator[Callable[[], object]]:
        if isinstance(self._given, Trace):
            update = updater(port, game, self._given)
            rows = (row.arguments for row in self._given if row.frame)
        else:
            update, rows = getattr(game, port.method_name), inputs.made_up(self._given)  # type: ignore[assignment]
        for arguments in rows:
            yield lambda: update(*arguments)  # noqa: B023

    def run(
        self, texts: Mapping[Path, bytes], frames: int | None, is_rounded: bool = False
    ) -> _Run:
        """Run the port with other texts for some files, for some frames or for as many as fit."""
        run = _Run()

        def compiler(path: Path) -> CodeType:
            if path not in self._sources:
                return compile_file(path)
            source = self._sources[path]
            tree = ast.parse(texts[path]) if path in texts else copies.parse_without_copies(source)
            if is_rounded:
                return compile(tree, str(path), "exec", dont_inherit=True)
            return run.log.compile(tree, path)

        port = Port(self._port.name, self._port.class_name, self._port.method_name, compiler)
        marks = nullcontext() if is_rounded else run.log.unrounded()
        try:
            with marks, _same_draws(), port.loaded() as module:
                self._play(port, port.make_game(module), run, frames)
        except FAILURES as error:
            run.failure = error.__cause__ if isinstance(error, PortError) else error
        return run

    def _play(self, port: Port, game: Any, run: _Run, frames: int | None) -> None:
        for step in itertools.islice(self._frames(port, game), frames):
            run.frames += 1
            try:
                step()
            except FAILURES as error:
                if not inputs.is_bad_luck(error):
                    raise
            if frames is None and len(run.log.values) > _MOST_VALUES:
                break
        run.state = _state(game)

    def _fault(self, path: Path, line: int, reason: str) -> Fault:
        source = self._sources[path]
        return Fault(source.name, line, source.text(line), reason)

    def _at_store(self, path: str, reason: str) -> Fault:
        """Blame the last line that stores to a field with the last name of a path."""
        name = path.rpartition(".")[2].partition("[")[0]
        places = [
            (source.path, node.lineno)
            for source in self._sources.values()
            for node in ast.walk(source.outline)
            if isinstance(node, ast.Attribute) and node.attr == name
        ]
        return self._fault(*max(places, default=(self._port.path, 1)), f"game{path} {reason}")

    def _compare(self, before: _Run, after: _Run) -> tuple[float, Fault] | None:
        """Return the first difference between two runs, and how far they had got."""
        if (at := _first_difference(before.values, after.values)) is not None:
            place = before.log.place(at) if before.log.values else (self._port.path, 1)
            old, new = before.values[at], after.values[at]
            is_failure = after.failure and at == len(after.log.values)
            reason = f"{new} ({after.failure})" if is_failure else f"{old!r} becomes {new!r}"
            return at, self._fault(*place, reason)
        for path, value in before.state.items():
            old, new = summary(value), summary(after.state.get(path))
            if _differs(old, new):
                return float("inf"), self._at_store(path, f"ends as {new!r}, not as {old!r}")
        return None

    def _wide_fault(self, texts: Mapping[Path, bytes], frames: int) -> Fault | None:
        """After the first frame an error may be the port's, as rounding takes it another way."""
        result = self.run(texts, frames, is_rounded=True)
        wide = [path for path, value in result.state.items() if samples.is_wide(value)]
        is_ours = "Wide" in str(result.failure) or "wide form" in str(result.failure)
        is_ours |= result.failure is not None and result.frames <= 1
        if not (wide or is_ours):
            return None
        given = self.run({}, frames, is_rounded=True)
        if wide := [each for each in wide if not samples.is_wide(given.state.get(each))]:
            return self._at_store(wide[0], "is left wide")
        if not is_ours or given.failure:
            return None
        assert result.failure
        path, line = _where(result.failure, self._sources)
        return self._fault(
            path,
            _given_line(self._sources[path].data, texts, path, line),
            f"it raises {result.failure!r}",
        )

    def fault(self, texts: Mapping[Path, bytes]) -> Fault | None:
        """A port that does not repeat itself, as if it reads a clock, is judged while it does."""
        before = self.run({}, None)
        if found := self._compare(before, self.run(texts, before.frames)):
            own = self._compare(before, self.run({}, before.frames))
            if own is None or own[0] > found[0]:
                return found[1]
        return self._wide_fault(texts, before.frames)


def _where(error: BaseException, files: Mapping[Path, object]) -> tuple[Path, int]:
    places = [(Path(f.f_code.co_filename), n) for f, n in traceback.walk_tb(error.__traceback__)]
    return [each for each in places if each[0] in files][-1]


def _given_line(given: bytes, texts: Mapping[Path, bytes], path: Path, line: int) -> int:
    """Return the line of a file that a line of its new text stands for."""
    matcher = difflib.SequenceMatcher(None, given.splitlines(), texts.get(path, given).splitlines())
    _, start, end, new_start, _ = next(e for e in matcher.get_opcodes() if e[3] < line <= e[4])
    return max(1, min(start + line - new_start, end))


def check(
    program: Program,
    port: Port,
    texts: Mapping[Path, bytes],
    traces: Sequence[Trace],
    made_up: Sequence[str],
) -> Fault | None:
    """Return how some new texts of a port's files do more than round otherwise, if they do.

    Without traces, the port is run on arguments of the kinds that were `made_up` for it.
    """
    given: list[Trace | Sequence[str]] = [*traces] or [made_up]
    checks = (_Check(program, port, each) for each in given)
    return next(filter(None, (each.fault(texts) for each in checks)), None) if texts else None
