"""What `cna-math replay` prints."""

import math
import struct

from cna_math.sync._replay.replay import Difference, Replay
from cna_math.sync._trace.columns import Column, Value
from cna_math.sync._trace.digits import decimal
from cna_math.sync._trace.reader import Trace


def _bits(column: Column, value: Value) -> bytes:
    return struct.pack(">" + column.code, value)


def _rank(column: Column, value: float) -> int:
    """A number's place among those of its type, counted from zero."""
    return int(math.copysign(1, value)) * int.from_bytes(_bits(column, abs(value)))


def _both_values(trace: Trace, first: Difference) -> list[str]:
    if not (isinstance(first.expected, float) and isinstance(first.got, float)):
        return [f"  trace  {first.expected}", f"  port   {first.got}"]
    values = first.expected, first.got
    column = next(each for each in trace.fields if each.is_real and each.name == first.column)
    texts = [decimal(column.kind, value) for value in values]
    lines = [
        f"  {side:5}  {text:{max(map(len, texts))}}  {_bits(column, value).hex().upper()}"
        for side, text, value in zip(("trace", "port"), texts, values, strict=True)
    ]
    ulps = abs(_rank(column, first.got) - _rank(column, first.expected))
    if 0 < ulps < 1000 and all(map(math.isfinite, values)):
        lines[1] += f"  ({ulps} ulps away)" if ulps > 1 else "  (1 ulp away)"
    return lines


def to_text(result: Replay, port: str, trace: Trace) -> str:
    """Return the verdict, the first difference, and the misses of the worst columns first."""
    tenths = 1000 * result.exact_steps // result.frames  # rounded down, so that 100% means all
    steps = f"{result.exact_steps} of {result.frames} single steps are exact ({tenths / 10:g}%)."
    if result.first is None:
        return f"{port} is in sync with {trace.name}.\n{steps}\n"
    before = "" if result.first.frame else ", before any update"
    lines = [f"{port} is out of sync with {trace.name}.", ""]
    lines.append(
        f"The first difference is in frame {result.first.frame}{before}, in {result.first.column}:"
    )
    lines += [*_both_values(trace, result.first), "", steps]
    if result.misses:
        lines.append("Misses by column:")
        width, digits = max(map(len, result.misses)), len(str(max(result.misses.values())))
        worst_first = sorted(result.misses.items(), key=lambda miss: -miss[1])
        lines += [f"  {name:{width}}  {count:{digits}}" for name, count in worst_first]
    return "\n".join(lines) + "\n"
