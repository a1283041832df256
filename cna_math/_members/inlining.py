"""What XNA's JIT does with a call of each member, as measured in `inlining.tsv`."""

import os
from enum import Enum
from functools import cache
from typing import NamedTuple


class Inlining(Enum):
    """Where the JIT puts a member's body in place of a call."""

    NEVER = "never"
    IN_LOOP = "loop"
    ALWAYS = "always"


class Treatment(NamedTuple):
    """A row of `inlining.tsv`. The last two fields describe the body of an inlined member."""

    inlining: Inlining = Inlining.NEVER
    returns_wide: bool = False
    float_locals: int = 0
    makes_calls: bool = False


def _treatment(where: str, result: str, body: str) -> Treatment:
    float_locals = int(body) if body.isdigit() else 0
    return Treatment(Inlining(where), result == "wide", float_locals, body == "call")


@cache
def _treatments() -> dict[str, Treatment]:
    with open(os.path.join(os.path.dirname(__file__), "inlining.tsv"), encoding="utf-8") as file:
        rows = [line.split("\t") for line in file.read().splitlines() if not line.startswith("#")]
    return {name: _treatment(*cells) for name, *cells in rows}


def of(name: str) -> Treatment:
    """Return the treatment of a member. One that is not listed is a real call, and rounds."""
    return _treatments().get(name, Treatment())
