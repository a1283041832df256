"""`cna-math recorder`: hand out the C# class that records a trace."""

from argparse import ArgumentParser, Namespace
from importlib.resources import files

SUMMARY = "print the C# class that records a trace of an original game"
EXAMPLES = ["recorder > TraceRecorder.cs"]
STATUS = "0, or 2 if the output cannot be written"


def add_arguments(parser: ArgumentParser) -> None:
    """The command has no options."""


def run(options: Namespace) -> int:
    """Print the class's source."""
    print(files("cna_math.sync._trace").joinpath("TraceRecorder.cs").read_text("utf-8"), end="")
    return 0
