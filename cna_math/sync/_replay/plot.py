"""Draws a port's drift, with a small chart for each column. This needs matplotlib."""

import io
import math
from typing import Any

from matplotlib.figure import Figure

from cna_math.sync._replay.drift import Drift

_MOST_CHARTS = 60
_EXACT, _ASTRAY, _FAINT = "#1a7f5a", "#c2410c", "#d4d4d8"


def _chart(axes: Any, drift: Drift, name: str, ceiling: float) -> None:
    errors = [min(error, ceiling) for error in drift.curve(name)]
    frames = [point * drift.span for point in range(len(errors))]
    first = drift.first_frames.get(name)
    color = _EXACT if first is None else _ASTRAY
    axes.plot(
        frames, errors, color=color, linewidth=2 if first is None else 1, clip_on=False, zorder=3
    )
    axes.fill_between(frames, errors, color=color, alpha=0.15, linewidth=0)
    verdict = "exact" if first is None else f"differs from frame {first}"
    axes.set_title(f"{name}\n{verdict}", loc="left", fontsize=9, color=color)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color=_FAINT, linewidth=0.5)
    axes.tick_params(labelsize=8, labelbottom=True)


def _scale(axes: Any, drift: Drift) -> float:
    """Make the scale logarithmic, with zero at its foot, and return its top."""
    sizes = [error for errors in drift.errors.values() for error in errors if 0 < error < math.inf]
    high = max(0, math.ceil(math.log10(max(sizes, default=1))))
    low = min(high - 1, max(high - 12, math.floor(math.log10(min(sizes, default=1e-6)))))
    stride = math.ceil((high - low) / 3)
    axes.set_yscale("symlog", linthresh=10.0**low, linscale=0.75 * stride)
    axes.set_yticks([0, *(10.0**power for power in range(low, high + 1, stride))])
    axes.set(xlim=(0, max(drift.frames, 1)), ylim=(0, 10.0**high))
    axes.minorticks_off()
    return 10.0**high


def draw(drift: Drift, title: str, format: str) -> bytes:
    """Return the plot as a file. Of very many columns, it shows those that differ first."""
    earliest = sorted(drift.names, key=lambda name: drift.first_frames.get(name, math.inf))
    names = [name for name in drift.names if name in earliest[:_MOST_CHARTS]]
    if len(names) < len(drift.names):
        title += f" ({len(names)} of {len(drift.names)} columns)"
    across = min(len(names), 4 if len(names) <= 24 else 6)
    down = math.ceil(len(names) / across)
    figure = Figure(figsize=(max(2.5 * across, 7), 1.7 * down + 0.9), layout="constrained")
    charts = figure.subplots(down, across, sharex=True, sharey=True, squeeze=False).ravel()
    ceiling = _scale(charts[0], drift)
    for axes, name in zip(charts, names, strict=False):
        _chart(axes, drift, name, ceiling)
    for axes in charts[len(names) :]:
        axes.set_visible(False)
    figure.suptitle(title, fontsize=11, parse_math=False)
    figure.supxlabel("frame", fontsize=9)
    figure.supylabel("distance from the trace", fontsize=9)
    file = io.BytesIO()
    figure.savefig(file, format=format, dpi=100)
    return file.getvalue()
