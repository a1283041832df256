"""Says in words how far a synced port can be trusted: the verdict first, and then the lines."""

from collections.abc import Iterator, Sequence

from cna_math.sync._search.synced import Line, Mismatch, Synced

_MOST_LISTED, _MOST_COLUMNS, _MOST_GROUPS, _MOST_SUSPECTS = 10, 4, 3, 5


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def _shown(line: Line) -> str:
    shown = f"{line.file}:{line.number}: {line.text}"
    return f"{shown}\n    {line.reason}" if line.reason else shown


def _listed(heading: str, items: Sequence[Line | str], most: int = _MOST_LISTED) -> Iterator[str]:
    if items:
        yield heading
        yield from (f"  {each if isinstance(each, str) else _shown(each)}" for each in items[:most])
    if len(items) > most:
        yield f"  and {len(items) - most:,} more"


def _failure(synced: Synced) -> str:
    if copy := next((each.missing_copy for each in synced.mismatches if each.missing_copy), None):
        return f"Not in sync: two names share one value from this line on.\n  {_shown(copy)}"
    if any(each.is_logic for each in synced.mismatches):
        return "Not in sync: the port has a mistake in its logic. Compare these lines with the C#."
    if synced.ran_out_of_time:
        return "Not in sync: the time ran out. This is the best port so far; try --time-limit."
    return "Not in sync: no rounding that was tried fits every step. This is the best port."


def _verdict(synced: Synced, traces: int, failed: Sequence[Line]) -> Iterator[str]:
    if synced.mismatches:
        yield _failure(synced)
        return
    if not synced.frames:
        if not synced.ok:
            yield f"Failed: {_counted(len(failed), 'line')} ran but could not be typed."
        elif synced._is_from_1_1 and not synced.diff:
            yield "The marks of release 1.1 were kept. Give a trace to check them."
        elif synced.departures:
            yield "Marked by the rules and the port's comments. Give a trace to check the result."
        else:
            yield "Marked by the rules alone. Give a trace to check the result."
        return
    these = "this trace" if traces == 1 else f"these {traces} traces"
    doubts = [
        ("it departs from the rules in {}", "place", synced.departures),
        ("{} could round another way", "line", synced.undecided),
        ("{} could not be typed", "line", failed),
    ]
    if reasons := [text.format(_counted(len(each), noun)) for text, noun, each in doubts if each]:
        another = "a second" if traces == 1 else "another"
        yield f"Check this port on {another} trace: {', and '.join(reasons)}."
    held = f"{synced.unseen_frames:,} of which were held back from the fit"
    if synced.unseen_frames == synced.frames:
        held = "none of which had to be fitted"
    yield f"It is exact on {these}: all {synced.frames:,} frames, {held}."


def _mismatches(mismatches: Sequence[Mismatch]) -> Iterator[str]:
    """Columns that the same lines feed are listed together."""
    small = "by little" if any(each.is_logic for each in mismatches) else "by rounding"
    shown = 0
    for lines in list(dict.fromkeys(each.lines for each in mismatches))[:_MOST_GROUPS]:
        group = [each for each in mismatches if each.lines == lines][:_MOST_COLUMNS]
        for each in group:
            where = f"in {_counted(each.steps, 'step')}" if each.steps else "when running freely"
            cause = "by more than rounding can explain" if each.is_logic else small
            yield f"{each.column} differs {where}, first in frame {each.first_frame}, {cause}."
        if not mismatches[0].missing_copy:
            yield from _listed("The likeliest of the lines that feed it:", lines[:_MOST_SUSPECTS])
        shown += len(group)
    if shown < len(mismatches):
        yield f"In all, {len(mismatches):,} columns differ."


def report(synced: Synced, traces: int) -> Iterator[str]:
    """Yield the lines of a report. Each list is cut short, and `Synced` has the whole of it."""
    unreached = set(synced.unreached)
    failed = [each for each in synced.untyped if each not in unreached]
    yield from _verdict(synced, traces, failed)
    if not synced.diff:
        yield "Nothing had to change."
    if synced.debug_build or synced.compiler != "csc":
        kind = "Debug" if synced.debug_build else "Release"
        yield f"The marks are for a {kind} build by {synced.compiler}."
    yield from _listed("These lines ran but could not be typed, and may lack marks:", failed)
    yield from _mismatches(synced.mismatches)
    yield from _listed("Look at these lines:", synced.notes)
    yield from _listed("Departures from the rules:", synced.departures)
    yield from _listed("Undecided, since no frame ruled out another rounding:", synced.undecided, 5)
    if synced.frames:
        yield from _listed("Not reached, and so marked by the rules alone:", synced.unreached, 5)
    idle = [each for each in synced.untyped if each in unreached]
    yield from _listed("Code on these lines did not run, has no type, and may lack marks:", idle, 5)
