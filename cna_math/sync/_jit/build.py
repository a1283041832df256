"""How a game was built."""

from enum import Enum
from typing import NamedTuple


class Compiler(Enum):
    """The C# compilers, which spell some statements differently in IL."""

    CSC = "csc"  # Microsoft's up to C# 5, which built XNA's games
    ROSLYN = "roslyn"
    MCS = "mcs"


class Build(NamedTuple):
    """The compiler, and whether it was told not to optimise."""

    compiler: Compiler = Compiler.CSC
    debug: bool = False
