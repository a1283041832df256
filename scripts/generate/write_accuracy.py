"""Measures XNA's error in each arithmetic member, and writes the end of docs/accuracy.md.

Usage: python scripts/generate/write_accuracy.py
"""

import math
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from cna_math import conformance
from cna_math._translation.running import Translation
from cna_math.conformance import Case, Member
from cna_math.conformance._cases.members import shapes
from cna_math.conformance._explanation.computing import compute, has_formula
from cna_math.conformance._explanation.exact import REPLACEMENTS, Exact

PAGE = Path(__file__).parents[2] / "docs" / "accuracy.md"
PLOT = PAGE.parent / "images" / "accuracy.png"
MARK = "<!-- scripts/generate/write_accuracy.py writes the rest of this page. -->\n"
OPERATORS = {
    "op_Addition": "Add",
    "op_Subtraction": "Subtract",
    "op_Multiply": "Multiply",
    "op_Division": "Divide",
    "op_UnaryNegation": "Negate",
}
CALLS = 200
CORRECTLY_ROUNDED = 0.501  # ulps, with room for the x87's rounding to 53 bits first


class Row(NamedTuple):
    """A formula's errors in ulps. A call's error is that of its worst component."""

    name: str
    median: float
    worst: float
    normwise: float  # in ulps of the result's largest component


def _gives_floats(member: Member) -> bool:
    words = [word for shape in shapes(member.results) for word in (*shape.head, *shape.item)]
    return has_formula(member) and any(word.code == "f" for word in words)


def _short_name(member: Member) -> str:
    name = member.name.partition("(")[0].replace("get_", "")
    return re.sub(r"op_\w+", lambda found: OPERATORS[found[0]], name)


def _types(member: Member) -> set[str]:
    given = (slot for slot in member.operands if slot.name != "corners")
    return {slot.type.removesuffix("[]") for slot in given} - {"Int32"}


def formulas() -> dict[str, list[Member]]:
    """Put together the overloads of a name that take the same types, and its operator."""
    named: dict[str, dict[frozenset[str], list[Member]]] = defaultdict(lambda: defaultdict(list))
    for member in filter(_gives_floats, conformance.members("*", "Viewport")):
        if ".set_" not in member.name:
            named[_short_name(member)][frozenset(_types(member))].append(member)
    found = {}
    for name, overloads in named.items():
        shared = frozenset.intersection(*overloads)
        for types, chosen in overloads.items():
            own = ",".join(sorted(types - shared or types))
            found[f"{name}({own})" if len(overloads) > 1 else name] = chosen
    return found


def _errors(exact: Translation, case: Case) -> Iterator[tuple[float, float]]:
    """Yield each float's error, in its own ulps and in those of its result's largest."""
    results = zip(shapes(case.member.results), case.results, compute(exact, case), strict=True)
    for shape, words, numbers in results:
        pairs = zip(shape.numbers(words) or (), numbers or (), strict=False)
        floats = [(xna, Exact(true)) for xna, true in pairs if isinstance(xna, float)]
        largest = max((abs(true) for _, true in floats), default=None)
        for xna, true in floats:
            if largest and math.isfinite(xna) and math.isfinite(largest):
                yield abs(true.ulps_to(xna)), abs(largest.in_ulps(xna - true))


def measure(exact: Translation, name: str, overloads: Sequence[Member]) -> Row:
    """Share the calls among a formula's overloads."""
    only, count = [each.name for each in overloads], math.ceil(CALLS / len(overloads))
    cases = conformance.generate(0, count, only=only, family="plain")
    calls = [list(_errors(exact, case)) for case in cases if "throws" not in case.results[0]]
    own = [max(error for error, _ in errors) for errors in calls if errors] or [0]
    normwise = max((error for errors in calls for _, error in errors), default=0)
    return Row(name, statistics.median(own), max(own), normwise)


def _figure(ulps: float) -> str:
    if ulps >= 1e6:
        return ">10⁶"
    return f"{ulps:.2f}" if ulps < 10 else f"{float(f'{ulps:.2g}'):,.0f}"


def table(rows: Sequence[Row]) -> str:
    """Return the figures as Markdown."""
    lines = ["|Member|Median|Worst|Normwise|", "|---|--:|--:|--:|"]
    lines += [f"|`{row.name}`|{'|'.join(map(_figure, row[1:]))}|" for row in rows]
    return "\n".join(lines) + "\n"


def _chart(axes: Any, rows: Sequence[Row]) -> None:
    places, top = range(len(rows)), 1e6
    figures = [(row.median, min(row.worst, top), min(row.normwise, top)) for row in rows]
    medians, worsts, normwise = zip(*figures, strict=True)
    axes.hlines(places, medians, worsts, color="#d4d4d8", linewidth=2)
    axes.plot(medians, places, "o", color="#1a7f5a", markersize=4, label="median")
    axes.plot(worsts, places, "o", color="#c2410c", markersize=4, label="worst", clip_on=False)
    axes.plot(normwise, places, "|", color="#1e3a8a", markersize=7, label="worst, normwise")
    axes.axvline(0.5, color="#71717a", linewidth=0.8, linestyle=":", label="half an ulp")
    axes.set(xscale="log", xlim=(0.1, top), ylim=(len(rows) - 0.3, -0.7), xlabel="error in ulps")
    axes.set_yticks(places, [row.name for row in rows], fontsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x", color="#f4f4f5")


def plot(rows: Sequence[Row]) -> Figure:
    """Draw the members that are not always correctly rounded, the least accurate first."""
    shown = sorted((row for row in rows if row.worst > CORRECTLY_ROUNDED), key=lambda r: -r.median)
    half = math.ceil(len(shown) / 2)
    figure = Figure(figsize=(11, 0.17 * half + 1.2), layout="constrained")
    for axes, part in zip(figure.subplots(1, 2), (shown[:half], shown[half:]), strict=True):
        _chart(axes, part)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=4)
    return figure


def main() -> None:
    exact = Translation(number=Exact, **REPLACEMENTS)
    measured = [measure(exact, name, overloads) for name, overloads in formulas().items()]
    rows = [row for row in measured if row.worst]
    rounded = Counter(row.worst <= CORRECTLY_ROUNDED for row in rows)
    text = (
        f"Each row comes from about {CALLS} calls. Of the {len(rows)} rows, "
        f"{rounded[True]} were always correctly rounded, "
        f"and the plot shows the other {rounded[False]}.\n\n"
        f"![XNA's median and worst error in each member](images/{PLOT.name})\n\n"
    )
    guide = PAGE.read_text("utf-8").partition(MARK)[0]
    PAGE.write_text(f"{guide}{MARK}\n{text}{table(rows)}", "utf-8")
    plot(rows).savefig(PLOT, dpi=100, metadata={"Software": None})


if __name__ == "__main__":
    main()
