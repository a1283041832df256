"""Syncs one port: by the rules and its comments, and then by its traces if it has any."""

import os
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from cna_math.sync._jit.build import Build, Compiler
from cna_math.sync._jit.switches import Setting
from cna_math.sync._marks.check import check
from cna_math.sync._replay.port import Port, PortError
from cna_math.sync._search import findings, misses
from cna_math.sync._search.clock import Clock, OutOfTime
from cna_math.sync._search.moves import BUILDS
from cna_math.sync._search.runner import Runner, compiled, port_with
from cna_math.sync._search.scorer import Scorer
from cna_math.sync._search.solver import Solver
from cna_math.sync._search.study import Study, Version
from cna_math.sync._search.synced import Line, Mismatch, Module, Synced
from cna_math.sync._search.undecided import Hunt
from cna_math.sync._stored import old_ports
from cna_math.sync._stored.memory import Memory
from cna_math.sync._stored.old_ports import OldPort
from cna_math.sync._trace.reader import Trace

_GRACE = 5.0  # seconds past the limit, in which a result is written and checked
_KEPT = (
    "The rules would mark this line otherwise. It was kept, since release 1.1 may have learnt it "
    "from a trace. If you have retyped it, sync with a trace."
)
_CHANGED = "Release 1.1 marked this line in a way that could not be kept. Check it with a trace."


@dataclass
class Job:
    """One sync. A compiler or a kind of build that is `None` is the port's own, or is found."""

    port: Port
    traces: Sequence[Trace]
    compiler: Compiler | None
    debug: bool | None
    clock: Clock
    progress: Callable[[str], None]

    def run(self) -> tuple[Synced, Version]:
        """Return the synced port, and the version whose marks it has."""
        try:
            with self.clock.watched(), self.clock.until(self.clock.limit + _GRACE):
                return self._sync()
        except OutOfTime as error:
            raise PortError(self._where_it_was(error)) from None

    def _where_it_was(self, error: OutOfTime) -> str:
        limit = f"the time limit of {self.clock.limit:g} s"
        folder = self.port.path.parent
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            file, module = Path(frame.f_code.co_filename), str(frame.f_globals.get("__name__"))
            if file.is_relative_to(folder) and module not in sys.modules:
                name = Path(self.port.name).parent / file.relative_to(folder)
                where = f"{name}, line {line}, in {frame.f_code.co_name}"
                advice = "if it does not loop for ever, give it longer"
                return f"{where}: the port was still running at {limit}; {advice}"
        return f"{self.port.name}: {limit} ran out before there was a result"

    @property
    def _builds(self) -> list[Build]:
        """The builds that the traces may choose from."""
        allowed = [each for each in BUILDS if self.compiler in (None, each.compiler)]
        return [each for each in allowed if self.debug in (None, each.debug)]

    def _sync(self) -> tuple[Synced, Version]:
        self.progress("running the port to learn its types")
        study = Study(self.port, self.traces)
        self._study, self._runner = study, Runner(self.clock)
        self._memory = Memory(study, self.compiler, self.debug)
        version = self._memory.version()
        if not self._memory.has_build and old_ports.was_synced(version):
            synced, version = self._sync_old_port()
            return replace(synced, _is_from_1_1=True), version
        return self._finish([version], version.setting)

    def _sync_old_port(self) -> tuple[Synced, Version]:
        """One that has not been edited, and fits its traces, is left as it is."""
        study = self._study
        study.read(f32_is_mark=True)
        memory = self._memory = Memory(study, self.compiler, self.debug)
        rules = memory.version()
        old, fits = OldPort(rules), not self._free_running(memory.unchanged())
        doubts = () if self.traces else findings.lines(old.differing, _KEPT)
        as_it_is = self._result(rules, memory.unchanged(), doubts)
        if fits and not old.retyped and self.compiler is None and self.debug is None:
            return as_it_is, rules
        builds = [each for each in self._builds if each.debug == rules.build.debug]
        kept = old.version(builds, self.clock.check)
        notes = () if self.traces else findings.lines(old.disputed(kept), _CHANGED)
        synced, version = self._finish([kept, rules], kept.setting if fits else Setting(), notes)
        return (as_it_is, rules) if fits and synced.mismatches else (synced, version)

    def _finish(
        self, starts: list[Version], stored: Setting, notes: Sequence[Line] = ()
    ) -> tuple[Synced, Version]:
        """Search from the best of some versions, if there are traces, and write the result."""
        if not self.traces:
            return self._result(starts[0], self._written(starts[0]), notes), starts[0]
        scorer = Scorer(self._study, self._runner)
        solvers = [self._solver(scorer, each) for each in starts]
        solver = min(solvers, key=lambda each: misses.total(each.errors))
        limit = self.clock.limit
        # What is left to do after a search takes about as long as what came before it.
        solver.solve(self._builds, stored, limit - self.clock.elapsed)
        version = solver.version
        synced = self._result(version, self._written(version), notes)
        unseen = synced.frames - solver.fitted
        synced = replace(synced, unseen_frames=unseen, ran_out_of_time=solver.is_late)
        if solver.errors:
            found = findings.mismatches(scorer, solver.diagnosis, solver.errors, limit)
            return replace(synced, mismatches=found), version
        if found := self._free_running(synced.modules):
            return replace(synced, mismatches=found), version
        self.progress("looking for lines that the trace leaves undecided")
        undecided = findings.lines(Hunt(scorer, version).undecided(limit))
        return replace(synced, undecided=undecided), version

    def _solver(self, scorer: Scorer, start: Version) -> Solver:
        """The port has run without our marks, so a failure with them may well be our own."""
        try:
            return Solver(scorer, start, self.progress)
        except PortError as error:
            self._written(start)
            error.args = (f"{error}. It fails only with sync's marks, so the fault may be sync's",)
            raise

    def _written(self, version: Version) -> tuple[Module, ...]:
        """Return the port's new text, or raise `PortError` if it does more than round otherwise."""
        study, modules = self._study, self._memory.modules(version)
        if fault := check(study.program, study.port, _changed(modules), self.traces, study.made_up):
            raise PortError(str(fault))
        return modules

    def _result(
        self, version: Version, modules: tuple[Module, ...], notes: Sequence[Line]
    ) -> Synced:
        """Return all that can be said without a search."""
        study = self._study
        frames = len(study.frames) - len(self.traces)
        comments = [each for each in self._memory.comments if each.problem]
        problems = (findings.line_at(each.source, each.line, each.problem) for each in comments)
        return Synced(
            modules,
            findings.unreached(study),
            findings.untyped(study),
            departures=findings.departures(version),
            frames=frames,
            unseen_frames=frames,
            compiler=version.build.compiler.value,
            debug_build=version.build.debug,
            notes=(*problems, *findings.orders(study), *notes),
        )

    def _free_running(self, modules: Sequence[Module]) -> tuple[Mismatch, ...]:
        """Exact steps add up to an exact run, unless a field has been left wide."""
        study = self._study
        codes = {path: compiled(text, path) for path, text in _changed(modules).items()}
        port = port_with(study.port, codes)
        with closing(self._runner.steps(port, study.frames, single=False)) as steps:
            for frame, error in steps:
                column = error.misses[0].column.name
                return (Mismatch(column, 0, frame.row.frame, False, findings.untyped(study)),)
        return ()


def _changed(modules: Sequence[Module]) -> dict[Path, bytes]:
    return {Path(os.path.abspath(e.path)): e.after for e in modules if e.after != e.before}
