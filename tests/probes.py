"""The probes: tiny games, each recorded on the x87 JIT to show one rule."""

import json
import lzma
from pathlib import Path
from typing import NamedTuple

from cna_math.sync import replay, sync

FOLDER = Path(__file__).parent / "sync" / "probes"


class Probe(NamedTuple):
    name: str
    rule: str
    compiler: str
    csharp: str
    plain: str
    trace: str
    build: str = "release"
    note: str = ""

    def write(self, folder):
        """Write its plain port, and return the path."""
        (folder / "plain.py").write_text(self.plain, "utf-8")
        return folder / "plain.py"

    def fits(self, source, folder):
        """Whether a port's text replays its trace exactly."""
        (folder / "synced.py").write_text(source, "utf-8")
        (folder / "trace.txt").write_text(self.trace, "utf-8")
        return replay(folder / "synced.py", folder / "trace.txt").ok

    def synced(self, folder):
        """Its port with the marks of the rules alone: sync is told the build, and gets no trace."""
        is_debug = self.build == "debug"
        return sync(self.write(folder), compiler=self.compiler, debug_build=is_debug).source

    def is_exact(self, folder):
        return self.fits(self.synced(folder), folder)


def _read(path):
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [Probe(**json.loads(line)) for line in lines]


SETS = {name: _read(FOLDER / f"{name}.jsonl.xz") for name in ("rules", "live-floats")}
PROBES = {probe.name: probe for probes in SETS.values() for probe in probes}
_MISSES = (FOLDER / "known-misses.txt").read_text("utf-8").splitlines()[1:]
KNOWN_MISSES = dict(line.split(maxsplit=1) for line in _MISSES)
