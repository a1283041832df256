"""What a generator does with the files that it has made."""

import argparse
from pathlib import Path


def write_or_check(texts: dict[Path, str]) -> None:
    """Write the files, or with `--check`, exit with an error if one of them is out of date."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    only_checks = parser.parse_args().check
    stale = [path for path in texts if not path.exists() or path.read_text("utf-8") != texts[path]]
    if only_checks and stale:
        raise SystemExit(f"run {parser.prog}: it would change {', '.join(map(str, stale))}")
    for path in stale:
        path.write_text(texts[path], "utf-8", newline="\n")
