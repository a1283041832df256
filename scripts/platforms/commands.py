"""Runs other programs for the scripts that build and install."""

import os
import signal
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MINUTES = 20  # far more than any command needs, so that a hang is reported

# A background job ignores Ctrl-C, and so would its children, some of whose tests wait for one.
signal.signal(signal.SIGINT, signal.default_int_handler)


def run(folder: Path, *command: str | Path, **environment: str) -> str:
    """Return a command's output, or end the script with it."""
    line = " ".join(map(str, command))
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=60 * MINUTES,
        )
    except subprocess.TimeoutExpired as error:
        so_far = (error.stdout or b"").decode(errors="replace")
        sys.exit(f"{line} had not ended after {MINUTES} minutes:\n{so_far}")
    if done.returncode:
        sys.exit(f"{line} ended with status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


@dataclass
class Python:
    """An interpreter, with the copy of the checkout that was built for it."""

    tree: Path
    command: list[str]
    environment: dict[str, str] = field(default_factory=dict)

    def run(self, *arguments: str | Path) -> str:
        """Run it in the tree, where it finds the package, as its own children do anywhere."""
        environment = {"PYTHONPATH": str(self.tree)} | self.environment
        return run(self.tree, *self.command, *arguments, **environment)

    def test(self, *arguments: str) -> str:
        """Run pytest, and return its totals."""
        output = self.run("-m", "pytest", "-q", "--tb=short", "--capture=sys", *arguments)
        return output.splitlines()[-1].rpartition(" in ")[0]
