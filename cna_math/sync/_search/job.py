"""Syncs one port: by the rules, and then by its traces if it has any."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.switches import Setting
from cna_math.sync._marks.names import without_idle_imports
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._marks.writer import write
from cna_math.sync._replay.port import Port
from cna_math.sync._replay.replay import judge
from cna_math.sync._search import edits, findings
from cna_math.sync._search.bench import port_with
from cna_math.sync._search.solver import Solver
from cna_math.sync._search.study import Study
from cna_math.sync._search.synced import Mismatch, Module, Synced
from cna_math.sync._trace.reader import Trace


def _modules(study: Study, spelling: Spelling | None) -> tuple[Module, ...]:
    sources = sorted(study.program.sources, key=lambda source: source.path != study.port.path)
    modules = []
    for source in sources:
        after = source.data
        if spelling and not (tree := write(study.program, source, spelling)).deep_equals(
            source.tree
        ):
            after = without_idle_imports(source, tree, sources).bytes
        modules.append(Module(Path(source.name), source.data, after))
    return tuple(modules)


def _free_running(study: Study, modules: Sequence[Module]) -> tuple[Mismatch, ...]:
    """Exact steps add up to an exact run, unless a field has been left wide."""
    port = port_with(study.port, {Path(os.path.abspath(each.path)): each.after for each in modules})
    firsts = [judge(port, trace).first for trace in study.traces]
    lines = findings.untyped(study)
    return tuple(Mismatch(each.column, 0, each.frame, False, lines) for each in firsts if each)


def run(
    port: Port,
    traces: Sequence[Trace],
    build: Build,
    progress: Callable[[str], None],
    seconds: float,
) -> Synced:
    """Return the synced port."""
    progress("running the port to learn its types")
    study = Study(port, traces, build)
    frames = len(study.frames) - len(traces)
    unchanged = Synced(
        _modules(study, None),
        findings.unreached(study),
        findings.untyped(study),
        frames=frames,
        unseen_frames=frames,
    )
    rules = study.version(Setting()).spelling
    edited = edits.edited(study, rules)
    if not edited and all(judge(port, trace).ok for trace in traces):
        return unchanged
    if not traces:
        return replace(
            unchanged, modules=_modules(study, edits.keeping_the_rest(study, rules, edited))
        )
    if edits.was_synced(study, rules):
        study.forget_marks()
    solver = Solver(study, progress, seconds)
    solver.solve()
    modules = _modules(study, solver.version.spelling)
    return replace(
        unchanged,
        modules=modules,
        unseen_frames=frames - solver.fitted,
        departures=findings.departures(solver.version),
        mismatches=findings.mismatches(solver) or _free_running(study, modules),
        ran_out_of_time=solver.is_late,
        undecided=() if solver.errors else findings.lines(solver.undecided()),
    )
