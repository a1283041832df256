"""A port that has been run and read, and the versions of it that the search compares."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import CodeType
from typing import Any

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.predictor import Prediction, Predictor
from cna_math.sync._jit.switches import Setting
from cna_math.sync._marks import casts
from cna_math.sync._marks.drafts import Drafts
from cna_math.sync._marks.speller import Speller
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.inputs import run_on_made_up_arguments
from cna_math.sync._program.model import Expression, Form, Statement, Variable
from cna_math.sync._program.probes import Place, Probes
from cna_math.sync._program.reading import read_program
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.paths import Step, trail
from cna_math.sync._replay.port import Port
from cna_math.sync._search.patching import Patcher
from cna_math.sync._trace.columns import Column
from cna_math.sync._trace.reader import Row, Trace


@dataclass(eq=False)
class Frame:
    """A row of a trace, and the statements that the port runs to get there."""

    trace: Trace
    row: Row
    path: tuple[Place, ...]


class Study:
    """All that is learnt of a port by running it once, on its traces or on made-up arguments.

    Python does not declare its types, so that run is what turns the text into a typed `program`.
    It also gives the `frames`, how often each statement `runs`, and the variable that each column
    of a trace records. None of these depends on how the port rounds, so every version shares them.
    """

    def __init__(self, port: Port, traces: Sequence[Trace]) -> None:
        self.port, self.traces = port, traces
        self._probes = Probes(port)
        self.frames: list[Frame] = []
        self._trails: dict[Column, list[tuple[Any, Step]]] = {}
        self._games = [self._observe(trace) for trace in traces]
        self.made_up = [] if traces else run_on_made_up_arguments(self._probes)
        """The kinds of the arguments that were made up, if there is no trace."""
        self.runs = self._probes.runs
        self.read()

    def _observe(self, trace: Trace) -> Any:
        probes, unseen = self._probes, dict(enumerate(trace.fields))
        with probes.game() as game:
            for step in run_frames(probes.port, game, trace, single=True):
                self.frames.append(Frame(trace, step.row, probes.take_path()))
                for place in [each for each in unseen if step.row.state[each] is not None]:
                    column = unseen.pop(place)
                    self._trails[column] = trail(game, column)
        probes.take_path()
        return game

    def read(self, f32_is_mark: bool = False) -> None:
        """Read the program. Release 1.1 wrote `f32` for the JIT's roundings too."""
        catalog = Catalog(self._probes, f32_is_mark)
        self.program = read_program(catalog)
        self.variables: dict[Column, Variable] = {}
        for column, steps in self._trails.items():
            for owner, name in steps:
                if isinstance(name, str) and catalog.is_own(owner):
                    self.variables[column] = _variable(catalog, owner, name)
        for game, trace in zip(self._games, self.traces, strict=True):
            self._find_parameters(catalog, game, trace)
        kinds = [(column.kind, variable) for column, variable in self.variables.items()]
        self.floats = {variable for kind, variable in kinds if kind == "float"}
        self._doubles = {variable for kind, variable in kinds if kind == "double"}
        casts.forget_implied(self.program, self._doubles)
        self._predictors: dict[Build, Predictor] = {}
        self._drafts = {each.path: Drafts(self.program, each) for each in self.program.sources}
        self._patchers = {path: Patcher(path) for path in self._drafts}

    def _find_parameters(self, catalog: Catalog, game: Any, trace: Trace) -> None:
        for method in catalog.callees(getattr(game, self.port.method_name))[:1]:
            named = {parameter.name: parameter for parameter in method.parameters}
            in_order = method.parameters[1:] if len(named) == len(trace.arguments) + 1 else []
            for place, column in enumerate(trace.arguments):
                if parameter := named.get(column.path) or (in_order and in_order[place]):
                    self.variables[column] = parameter

    def predictor_for(self, build: Build) -> Predictor:
        """Return the rules as they apply to one build."""
        if build not in self._predictors:
            self._predictors[build] = Predictor(self.program, self.runs, self._doubles, build)
        return self._predictors[build]

    @property
    def predictor(self) -> Predictor:
        """The rules, for the default build."""
        return self.predictor_for(Build())

    def version(self, setting: Setting, build: Build | None = None) -> "Version":
        """Return the port as it is written for a setting."""
        return Version(self, setting, build or Build())

    def code(self, spelling: Spelling) -> dict[Path, CodeType]:
        """Return code for each module, which computes what it would with some marks."""
        drafts = {path: each.code(spelling) for path, each in self._drafts.items()}
        return {path: self._patchers[path].compile(text) for path, text in drafts.items()}

    def is_reached(self, statement: Statement) -> bool:
        """Whether a statement ran. All of a module's top level is taken to have."""
        return statement.routine.is_module or statement.place in self.runs


def _variable(catalog: Catalog, owner: Any, name: str) -> Variable:
    """Return a field, or the field that a property hands out, or else the property's result."""
    found = inspect.getattr_static(owner, name, None)
    getters = catalog.callees(getattr(found, "fget", None))
    if not (getters and getters[0].results):
        return catalog.field(owner, name)
    result = getters[0].results[0]
    values = [each.operands[0] if each.form is Form.COPY else each for each in result.definitions]
    if len(values) == 1 and values[0].form is Form.FIELD and values[0].variable:
        return values[0].variable
    return result


@dataclass(eq=False)
class Version:
    """The port with the marks for one build and one setting. Each part is worked out on demand."""

    study: Study = field(repr=False)
    setting: Setting
    build: Build
    near: "Version | None" = field(default=None, repr=False)
    """A version whose spelling is much the same, and is quicker to mend than to make anew."""

    def with_setting(self, setting: Setting) -> "Version":
        """Return a neighbour."""
        return Version(self.study, setting, self.build, self)

    @property
    def predictor(self) -> Predictor:
        """The rules for its build."""
        return self.study.predictor_for(self.build)

    @cached_property
    def prediction(self) -> Prediction:
        """Where it rounds."""
        return self.predictor.predict(self.setting)

    @cached_property
    def _speller(self) -> Speller:
        near = self.near._speller if self.near else None
        return Speller(self.study.program, self.prediction, self.study.floats, near)

    @cached_property
    def spelling(self) -> Spelling:
        """Its marks."""
        return self._speller.spelling

    @cached_property
    def entries(self) -> frozenset[tuple[Any, object]]:
        """What tells it from another version."""
        return self.spelling.entries()

    def changes(self, other: "Version") -> set[Statement]:
        """Return the statements that are marked differently in another version."""
        return set(statements_of(subject for subject, _ in self.entries ^ other.entries))


def statements_of(subjects: Iterable[object]) -> Iterator[Statement]:
    """Yield the statements among some parts of a program, and those that hold its expressions."""
    for subject in subjects:
        if isinstance(subject, Statement):
            yield subject
        elif isinstance(subject, Expression):
            yield subject.statement
