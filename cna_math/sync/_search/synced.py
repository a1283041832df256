"""What `sync` gives: the port's new text, and how far it can be trusted."""

import difflib
import io
import tokenize
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, order=True)
class Line:
    """A line of the port as it was given. It is the first line of its statement."""

    file: str
    number: int
    text: str
    reason: str = field(default="", compare=False)
    """Why it is listed, where the list itself does not say."""


@dataclass(frozen=True)
class Mismatch:
    """A column that still differs after single steps."""

    column: str
    steps: int
    first_frame: int
    is_logic: bool
    """Whether it differs by more than any rounding could explain."""
    lines: tuple[Line, ...]
    """The lines that feed it, the likeliest first."""
    missing_copy: Line | None = None
    """The line at which two names came to share a struct, if that is the mistake."""


def _text(data: bytes) -> str:
    return data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0])


@dataclass(frozen=True)
class Module:
    """One of the port's files, before and after. Both keep its encoding and its line ends."""

    path: Path
    before: bytes
    after: bytes

    @property
    def diff(self) -> str:
        """The changes, as a unified diff."""
        before, after = (io.StringIO(_text(d), "").readlines() for d in (self.before, self.after))
        name = self.path.as_posix()
        lines = difflib.unified_diff(before, after, name, name)
        unended = "\n\\ No newline at end of file\n"
        return "".join(line if line.endswith(("\n", "\r")) else line + unended for line in lines)


@dataclass(frozen=True)
class Synced:
    """A port with the marks that make it round as the game does. No file has been changed."""

    modules: tuple[Module, ...]
    """The port's main file, and then the others that it loads."""
    unreached: tuple[Line, ...] = ()
    """The lines with arithmetic that never ran, if only in one arm that has no type.

    They are marked by the rules alone.
    """
    untyped: tuple[Line, ...] = ()
    """The lines with a value whose type is unknown. They may lack marks, and each says why."""
    undecided: tuple[Line, ...] = ()
    """The lines that would fit the traces as well if they rounded differently."""
    departures: tuple[str, ...] = ()
    """Where the traces overruled the rules."""
    mismatches: tuple[Mismatch, ...] = ()
    frames: int = 0
    """How many frames the traces have."""
    unseen_frames: int = 0
    """How many of them were only used to judge the result."""
    ran_out_of_time: bool = False
    compiler: str = "csc"
    """The compiler that the marks are for: as given, as stored in the port, or as traces show."""
    debug_build: bool = False
    """Whether the marks are for a Debug build."""
    notes: tuple[Line, ...] = ()
    """Other lines to look at, each with its reason: a stale `# sync:` comment, for example."""
    _is_from_1_1: bool = field(default=False, repr=False, compare=False)

    @property
    def ok(self) -> bool:
        """Whether the result is exact on the traces or, with none, all that ran was typed.

        A port that release 1.1 synced passes with lines that have no type, as it did then.
        """
        if self.frames or self._is_from_1_1:
            return not self.mismatches
        return set(self.untyped) <= set(self.unreached)

    @property
    def source(self) -> str:
        """The new text of the main file."""
        return _text(self.modules[0].after)

    @property
    def diff(self) -> str:
        """The changes to all the files, which is empty if there are none."""
        return "".join(module.diff for module in self.modules)
