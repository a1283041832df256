"""Bounds the time that a sync takes, even if the port loops for ever."""

import ctypes
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_LOOK_EVERY, _PATIENCE = 0.05, 0.5  # seconds


class OutOfTime(BaseException):
    """It is no `Exception`, so that it is not taken for the port's failure, or caught by it."""


class Clock:
    """Our own code calls `check` where it can stop. A thread interrupts any other code."""

    def __init__(self, limit: float) -> None:
        self.limit, self._started = limit, time.monotonic()
        self._deadline = float("inf")

    @property
    def elapsed(self) -> float:
        """The seconds since the clock was made."""
        return time.monotonic() - self._started

    def check(self) -> None:
        """Raise `OutOfTime` if the time is up."""
        if self.elapsed >= self._deadline:
            raise OutOfTime

    @contextmanager
    def until(self, seconds: float) -> Iterator[None]:
        """Let a block run until the clock shows so many seconds."""
        outer = self._deadline
        try:
            self._deadline = min(outer, seconds)
            yield
        finally:
            self._deadline = outer

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Interrupt a block's foreign code, whenever that has overrun a deadline within it."""
        thread, done = threading.get_ident(), threading.Event()

        def watch() -> None:
            while not done.wait(_LOOK_EVERY):
                if self.elapsed >= self._deadline + _PATIENCE and _can_be_interrupted(thread):
                    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
                    interrupt(ctypes.c_ulong(thread), ctypes.py_object(OutOfTime))

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            done.set()


def _can_be_interrupted(thread: int) -> bool:
    """Our own code may be putting `sys.modules` back as it was, and must get to finish."""
    module = str(sys._current_frames()[thread].f_globals.get("__name__"))
    return module.partition(".")[0] not in ("cna_math", "contextlib")
