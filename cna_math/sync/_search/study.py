"""A port that has been run and read: all that the rules and the search work from."""

import inspect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.predictor import Prediction, Predictor
from cna_math.sync._jit.switches import Setting
from cna_math.sync._marks.drafts import Drafts
from cna_math.sync._marks.speller import Speller
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.inputs import run_on_made_up_arguments
from cna_math.sync._program.model import Expression, Form, Statement, Variable
from cna_math.sync._program.probes import Place, Probes
from cna_math.sync._program.reading import read_program
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.paths import steps_of
from cna_math.sync._replay.port import Port
from cna_math.sync._trace.columns import Column
from cna_math.sync._trace.reader import Row, Trace


@dataclass(eq=False)
class Frame:
    """A row of a trace, and the statements that the port runs to get there."""

    trace: Trace
    row: Row
    path: tuple[Place, ...]


@dataclass(eq=False)
class Version:
    """The port as it is written for one setting."""

    setting: Setting
    prediction: Prediction
    study: "Study" = field(repr=False)
    near: "Version | None" = field(repr=False)

    @cached_property
    def _speller(self) -> Speller:
        near = self.near._speller if self.near else None
        return Speller(self.study.program, self.prediction, self.study.floats, near)

    @cached_property
    def spelling(self) -> Spelling:
        """Its marks."""
        return self._speller.spelling

    def with_setting(self, setting: Setting) -> "Version":
        """Return a neighbour, which is quicker to spell than a version made anew."""
        return Version(setting, self.study.predictor.predict(setting), self.study, self)

    @cached_property
    def entries(self) -> frozenset[tuple[Expression | Statement | Variable, object]]:
        """What tells it from another version."""
        return self.spelling.entries()

    def changes(self, other: "Version") -> set[Statement]:
        """Return the statements that are marked differently in another version."""
        subjects = [subject for subject, _ in self.entries ^ other.entries]
        statements = {each for each in subjects if isinstance(each, Statement)}
        return statements | {each.statement for each in subjects if isinstance(each, Expression)}

    @property
    def drafts(self) -> dict[Path, str]:
        """Code for each of its modules."""
        return {path: each.code(self.spelling) for path, each in self.study.drafts.items()}


class Study:
    """Runs the port on its traces, or else on made-up arguments."""

    def __init__(self, port: Port, traces: Sequence[Trace], build: Build) -> None:
        self.port, self.traces, self.build = port, traces, build
        probes = Probes(port)
        self.frames: list[Frame] = []
        games = [self._observe(probes, trace) for trace in traces]
        paths = [frame.path for frame in self.frames] or run_on_made_up_arguments(probes)
        self.runs = Counter[Place]()
        for path, count in Counter(paths).items():
            self.runs.update({place: count * n for place, n in Counter(path).items()})
        catalog = Catalog(probes)
        self.program = read_program(catalog)
        self.variables: dict[Column, Variable] = {}
        for game, trace in zip(games, traces, strict=True):
            self._find_columns(catalog, game, trace)
        kinds = [(column.kind, variable) for column, variable in self.variables.items()]
        self.floats = {variable for kind, variable in kinds if kind == "float"}
        self._doubles = {variable for kind, variable in kinds if kind == "double"}
        self.predictor = Predictor(self.program, self.runs, self._doubles, self.build)
        self.drafts = {each.path: Drafts(self.program, each) for each in self.program.sources}

    def _observe(self, probes: Probes, trace: Trace) -> Any:
        with probes.game() as game:
            for step in run_frames(probes.port, game, trace, single=True):
                self.frames.append(Frame(trace, step.row, probes.take_path()))
        probes.take_path()
        return game

    def _find_columns(self, catalog: Catalog, game: Any, trace: Trace) -> None:
        """Find the field or the parameter that each column records."""
        for column in trace.fields:
            owner = game
            for step in steps_of(column):
                if isinstance(step, int):
                    owner = owner[step] if step < len(owner) else None
                elif catalog.is_own(owner):
                    found = inspect.getattr_static(owner, step, None)
                    getters = catalog.callees(getattr(found, "fget", None))
                    results = getters[0].results if getters else [catalog.field(owner, step)]
                    self.variables |= dict.fromkeys([column], *results[:1])
                    owner = None if getters else getattr(owner, step, None)
        for method in catalog.callees(getattr(game, self.port.method_name))[:1]:
            named = {parameter.name: parameter for parameter in method.parameters}
            in_order = method.parameters[1:] if len(named) == len(trace.arguments) + 1 else []
            for place, column in enumerate(trace.arguments):
                if parameter := named.get(column.path) or (in_order and in_order[place]):
                    self.variables[column] = parameter

    def forget_marks(self) -> None:
        """Take each `f32` of a number for an earlier mark, unless C# needs a cast there."""
        for each in self.program.expressions:
            if each.is_scalar and each.form is Form.LITERAL:
                each.cast = 0
        doubles = (
            Predictor(self.program, self.runs, self._doubles, self.build).predict(Setting()).doubles
        )
        for each in self.program.expressions:
            narrows = each in doubles.expressions and each.destination not in doubles.variables
            is_in_place = each.form is Form.VARIABLE and each.variable is each.destination
            if each.is_scalar and not (narrows or is_in_place):
                each.cast = 0
        self.predictor = Predictor(self.program, self.runs, self._doubles, self.build)

    def version(self, setting: Setting) -> Version:
        """Return the port as it is written for a setting."""
        return Version(setting, self.predictor.predict(setting), self, None)

    def is_reached(self, statement: Statement) -> bool:
        """Whether a statement ran. All of a module's top level is taken to have."""
        return statement.routine.is_module or statement.place in self.runs
