"""Runs other programs for the scripts that build and install."""

import os
import subprocess
import sys
from pathlib import Path


def run(folder: Path, *command: str | Path, **environment: str) -> str:
    """Return a command's output, or end the script with it."""
    done = subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout
