"""Turns a port's comments into the version to start from, and a version into its new text."""

from pathlib import Path

from cna_math.sync._jit.build import Build, Compiler
from cna_math.sync._jit.switches import Kind, Setting
from cna_math.sync._marks.names import without_idle_imports
from cna_math.sync._marks.writer import write
from cna_math.sync._search.study import Study, Version
from cna_math.sync._search.synced import Module
from cna_math.sync._stored import comments, facts
from cna_math.sync._stored.facts import Fact

# Each kind is settled before those that depend on it.
_ORDER = [
    Kind.DOUBLE,
    Kind.SLOTS,
    Kind.LIMIT,
    Kind.INLINING,
    Kind.STORAGE,
    Kind.RECIPROCAL,
    Kind.ROUNDING,
    Kind.CAST,
]


class Memory:
    """What a port's comments say. A compiler or a kind of build that is given overrides them."""

    def __init__(self, study: Study, compiler: Compiler | None, debug: bool | None) -> None:
        self._study = study
        self.comments = comments.read(study.program)
        stored = [each.build for each in self.comments if each.build]
        self.has_build = bool(stored)
        self._is_told = compiler is not None or debug is not None
        build = stored[0] if stored else Build()
        self.build = Build(compiler or build.compiler, build.debug if debug is None else debug)

    def version(self) -> Version:
        """Return the version in which every stored fact holds."""
        version = self._study.version(Setting(), self.build)
        stated = [each.fact for each in self.comments if each.fact]
        for fact in sorted(stated, key=lambda fact: _ORDER.index(fact.kind)):
            if switch := facts.switch_for(fact, version):
                is_whole = switch.kind is Kind.STORAGE
                change = version.setting.plus if is_whole else version.setting.flipped
                version = self._study.version(change(switch), self.build)
        return version

    def modules(self, version: Version) -> tuple[Module, ...]:
        """Return the port's files with a version's marks and comments, the main file first."""
        program = self._study.program
        doubles = sorted(version.prediction.doubles.unwritten, key=lambda each: each.number)
        learnt = [*facts.departures(version), *(Fact(Kind.DOUBLE, each, True) for each in doubles)]
        stated = {each.fact for each in self.comments}
        # A cast that the game lacks is taken out of the code, which needs no comment.
        added = [f for f in dict.fromkeys(learnt) if f not in stated and f.kind is not Kind.CAST]
        removed = [
            each
            for each in self.comments
            if each.build not in (None, version.build)
            or (each.fact and (each.fact.kind is Kind.CAST or facts.switch_for(each.fact, version)))
        ]
        edits = comments.edits(program, added, removed)
        sources = sorted(program.sources, key=lambda source: source.path != self._study.port.path)
        trees = {each: write(program, each, version.spelling, edits[each]) for each in sources}
        changed = {each for each, tree in trees.items() if tree.code != each.given.code}
        for source in changed:
            trees[source] = without_idle_imports(source, trees[source], sources)
        # The main file holds the build. That line also tells this port from one of release 1.1.
        main = sources[0]
        is_said = any(each.build == version.build for each in self.comments if each.source is main)
        if not is_said and (changed or self._is_told or version.build != Build()):
            trees[main] = comments.with_build(trees[main], version.build)
            changed.add(main)
        return tuple(
            Module(Path(each.name), each.data, trees[each].bytes if each in changed else each.data)
            for each in sources
        )

    def unchanged(self) -> tuple[Module, ...]:
        """Return the port's files as they are, the main file first."""
        study = self._study
        sources = sorted(study.program.sources, key=lambda source: source.path != study.port.path)
        return tuple(Module(Path(each.name), each.data, each.data) for each in sources)
