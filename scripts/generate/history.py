"""Prints the lines for `oracle/history.tsv` that say how one set of recordings became the next.

python scripts/generate/history.py 1.2.0 ../last-release/oracle oracle >> oracle/history.tsv
"""

import sys
from collections import defaultdict
from pathlib import Path

from cna_math import conformance
from cna_math.conformance._cases.history import fingerprint
from cna_math.conformance._cases.members import ORACLE

Recordings = dict[tuple[str, int], tuple[str, ...]]


def read(folder: Path) -> Recordings:
    """Return the answer to each case, by its member and fingerprint."""
    files = [folder / path.relative_to(ORACLE) for path in conformance.bundled()]
    cases = conformance.read(*filter(Path.exists, files))
    return {(case.member.name, fingerprint(case)): case.results for case in cases}


def main(release: str, old_folder: str, new_folder: str) -> None:
    """Print a line for each corrected case, and one for each member's added cases."""
    old, new = read(Path(old_folder)), read(Path(new_folder))
    if old.keys() - new.keys():
        sys.exit("a recorded case may be corrected, but never removed")
    added: dict[str, list[str]] = defaultdict(list)
    for (name, mark), results in sorted(new.items()):
        if (name, mark) not in old:
            added[name].append(f"{mark:08X}")
        elif results != old[name, mark]:
            print(release, name, "corrected", f"{mark:08X}", " | ".join(old[name, mark]), sep="\t")
    for name, marks in added.items():
        print(release, name, "added", " ".join(marks), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
