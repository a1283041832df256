"""Says in words how far a synced port can be trusted."""

from collections.abc import Iterator, Sequence

from cna_math.sync._search.synced import Line, Mismatch, Synced


def _listed(heading: str, lines: Sequence[Line]) -> Iterator[str]:
    if lines:
        yield heading
        yield from (f"  {line.file}:{line.number}: {line.text}" for line in lines)


def _mismatches(mismatches: Sequence[Mismatch]) -> Iterator[str]:
    """Columns that the same lines feed are listed together."""
    small = "by little" if any(each.is_logic for each in mismatches) else "by rounding"
    for lines in dict.fromkeys(each.lines for each in mismatches):
        for each in (each for each in mismatches if each.lines == lines):
            steps = f"in {each.steps:,} step{'s' * (each.steps != 1)}"
            where = steps if each.steps else "when running freely"
            cause = "by more than rounding can explain" if each.is_logic else small
            yield f"{each.column} differs {where}, first in frame {each.first_frame}, {cause}."
        yield from _listed("The likeliest of the lines that feed it:", lines)


def _verdict(synced: Synced) -> str:
    if any(each.is_logic for each in synced.mismatches):
        return (
            "Not in sync: the port has a mistake in its logic. Compare the lines above with the C#."
        )
    if synced.ran_out_of_time and not synced.ok:
        return "Not in sync: the time ran out. This is the best port so far; try --time-limit."
    if not synced.ok:
        return "Not in sync: no rounding that was tried fits every step. This is the best port."
    change = "" if synced.diff else " Nothing had to change."
    if not synced.frames:
        return f"Marked by the rules alone. Give a trace to check the result.{change}"
    held = f"{synced.unseen_frames:,} of which were held back from the fit"
    held = "none of which had to be fitted" if synced.unseen_frames == synced.frames else held
    return f"In sync: exact on all {synced.frames:,} frames, {held}.{change}"


def report(synced: Synced) -> Iterator[str]:
    """Yield the lines of a report, which ends with the verdict."""
    if synced.departures:
        yield "The trace overruled the rules here:"
        yield from (f"  {each}" for each in synced.departures)
    yield from _listed("Not reached, and so marked by the rules alone:", synced.unreached)
    yield from _listed("Not typed, and so perhaps lacking marks:", synced.untyped)
    yield from _listed("Undecided, since the trace also fits another rounding:", synced.undecided)
    yield from _mismatches(synced.mismatches)
    yield _verdict(synced)
