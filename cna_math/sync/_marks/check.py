"""Confirms that a synced port differs from the one given by rounding alone.

Comparing the two as they are would not do, since in most games a last bit soon sends a branch the
other way. So both are run with their marks switched off. They must then compute the very same
values, on every line, whatever the game. The result is also run as it is, in case a wide value
gets where it cannot be used, or is left in a field.
"""

import ast
import difflib
import itertools
import random
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from cna_math.clr._struct import fields_of
from cna_math.sync._marks.unrounded import Log, Marks, summary
from cna_math.sync._program import copies, inputs, samples
from cna_math.sync._program.model import Program
from cna_math.sync._replay.arguments import updater
from cna_math.sync._replay.port import FAILURES, Port, PortError, compile_file
from cna_math.sync._trace.reader import Trace

_MOST_VALUES = 400_000  # that are compared, which bounds the cost
_MOST_OBJECTS = 20_000  # of a game, whose fields are compared at the end
_REPEATS = 5  # of a difference, before chance is ruled out

Texts = Mapping[Path, bytes]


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


def _state(game: object, modules: Sequence[object]) -> dict[str, Any]:
    """Return the values that a game holds, by their paths. `modules` names the port's."""
    found, seen = [("", game)], set()
    for path, value in itertools.islice(found, _MOST_OBJECTS):
        if id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, list | tuple | dict):
            items = value.values() if isinstance(value, dict) else value
            found += [(f"{path}[{at}]", each) for at, each in enumerate(items)]
        elif type(value).__module__ in modules:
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
        self._port, self._given, self._marks = port, given, Marks()

    def _frames(self, port: Port, game: Any) -> Iterator[Callable[[], object]]:
        if isinstance(self._given, Trace):
            update = updater(port, game, self._given)
            return (partial(update, *row.arguments) for row in self._given if row.frame)
        method = getattr(game, port.method_name)
        return (partial(method, *each) for each in inputs.made_up(method, self._given))

    def _run(self, texts: Texts, frames: int | None, is_rounded: bool = False) -> _Run:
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
        marks = self._marks.watched() if is_rounded else self._marks.switched_off(not texts)
        try:
            with marks, run.log.kept(), _same_draws(), port.loaded() as module:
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
        modules = [each.namespace.get("__name__") for each in self._sources.values()]
        run.state = _state(game, modules)

    def _fault(self, path: Path, line: int, reason: str) -> Fault:
        source = self._sources[path]
        return Fault(source.name, line, source.text(line), reason)

    def _at_store(self, path: str, reason: str) -> Fault:
        """Blame the last line that stores to a field with the last name of a path."""
        name = path.rpartition(".")[2].partition("[")[0]
        places = [
            (isinstance(node.ctx, ast.Store), source.path, node.lineno)
            for source in self._sources.values()
            for node in ast.walk(source.outline)
            if isinstance(node, ast.Attribute) and node.attr == name
        ]
        _, file, line = max(places, default=(False, self._port.path, 1))
        return self._fault(file, line, f"game{path} {reason}")

    def _at_entry(self, before: _Run, after: _Run, at: int) -> Fault:
        """Blame the line that logged a value, or the last before the runs parted ways."""
        old, new = before.values[at], after.values[at]
        if not before.log.values:
            return self._fault(self._port.path, 1, str(new))
        place, reason = before.log.place(at), f"{old!r} becomes {new!r}"
        if at == len(after.log.values):
            reason = f"{new} ({after.failure})" if after.failure else "it ends early"
        elif at and after.log.place(at).function != place.function:
            place, reason = before.log.place(at - 1), "other code runs after it"
        return self._fault(place.path, place.line, reason)

    def _compare(self, before: _Run, after: _Run) -> tuple[float, Fault] | None:
        """Return the first difference between two runs, and how far they had got."""
        if (at := _first_difference(before.values, after.values)) is not None:
            return at, self._at_entry(before, after, at)
        for path, value in before.state.items():
            old, new = summary(value), summary(after.state.get(path))
            if _differs(old, new):
                return float("inf"), self._at_store(path, f"ends as {new!r}, not as {old!r}")
        return None

    def _fault_as_it_is(self, texts: Texts, result: _Run) -> Fault | None:
        """After the first frame an error may be the port's, as rounding takes it another way."""
        failure = result.failure
        if result.frames > 1 and "wide" not in str(failure).lower():
            failure = None
        wide = [path for path, value in result.state.items() if samples.is_wide(value)]
        if not (wide or failure):
            return None
        given = self._run({}, result.frames, is_rounded=True)
        if wide := [each for each in wide if not samples.is_wide(given.state.get(each))]:
            return self._at_store(wide[0], "is left wide")
        if given.failure or not failure:
            return None
        frames = traceback.walk_tb(failure.__traceback__)
        places = [(self._port.path, 1), *((Path(f.f_code.co_filename), n) for f, n in frames)]
        path, line = [each for each in places if each[0] in self._sources][-1]
        data = self._sources[path].data
        line = _given_line(data, texts.get(path, data), line)
        return self._fault(path, line, f"it raises {failure!r}")

    def fault(self, texts: Texts) -> Fault | None:
        """Return the first difference, if there is one."""
        before = self._run({}, None)
        result = self._run(texts, before.frames, is_rounded=True)
        found = self._compare(before, self._run(texts, before.frames))
        if found and all(self._recurs(before, texts, found[0]) for _ in range(_REPEATS)):
            return found[1]
        return self._fault_as_it_is(texts, result)

    def _recurs(self, before: _Run, texts: Texts, at: float) -> bool:
        """A port that reads a clock, or loops over a set of objects, differs even from itself."""
        own = self._compare(before, self._run({}, before.frames))
        if own and own[0] <= at:
            return False
        again = self._compare(before, self._run(texts, before.frames))
        return again is not None and again[0] == at


def _given_line(given: bytes, new: bytes, line: int) -> int:
    """Return the line of a file that a line of its new text stands for."""
    matcher = difflib.SequenceMatcher(None, given.splitlines(), new.splitlines(), autojunk=False)
    _, start, end, new_start, _ = next(e for e in matcher.get_opcodes() if e[3] < line <= e[4])
    return max(1, min(start + line - new_start, end))


def check(
    program: Program, port: Port, texts: Texts, traces: Sequence[Trace], made_up: Sequence[str]
) -> Fault | None:
    """Return how some new texts of a port's files do more than round otherwise, if they do.

    Without traces, the port is run on arguments of the kinds that were `made_up` for it.
    """
    given: list[Trace | Sequence[str]] = [*traces] or [made_up]
    checks = (_Check(program, port, each) for each in given)
    return next(filter(None, (each.fault(texts) for each in checks)), None) if texts else None
