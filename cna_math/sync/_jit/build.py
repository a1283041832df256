"""How a game was built, which decides the IL that the JIT is given."""

from enum import StrEnum
from typing import NamedTuple


class Compiler(StrEnum):
    """The C# compilers. XNA's games were built with `csc`, which came before Roslyn."""

    CSC = "csc"
    ROSLYN = "roslyn"
    MCS = "mcs"


class Build(NamedTuple):
    """A compiler, and whether it made a Debug build."""

    compiler: Compiler = Compiler.CSC
    is_debug: bool = False
