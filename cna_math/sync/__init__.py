"""Brings a port of a game into step with a trace of the original, and keeps it there."""

from cna_math.sync._compile import compile_port
from cna_math.sync._replay.port import PortError
from cna_math.sync._replay.replay import Difference, Replay, replay
from cna_math.sync._search.synced import Line, Mismatch, Module, Synced
from cna_math.sync._sync import sync
from cna_math.sync._trace.columns import TraceError

__all__ = [
    "Difference",
    "Line",
    "Mismatch",
    "Module",
    "PortError",
    "Replay",
    "Synced",
    "TraceError",
    "compile_port",
    "replay",
    "sync",
]
