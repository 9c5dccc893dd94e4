"""A report as a picture: value and frequency by count, and how bankrolls spread."""

import io
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from blackjack.files.text import write_bytes
from blackjack.odds.hands import Floats
from blackjack.sim.runner import Z_95, Report

_GREEN, _RED, _GREY, _INK = "#1b7a4e", "#b8282e", "#8a9690", "#16211c"
_PLAYERS, _STEPS = 2000, 100


def save_plot(
    report: Report, results: tuple[Floats, Floats], count: str, title: str, path: Path
) -> None:
    figure = Figure(figsize=(12, 6.5), dpi=120, layout="constrained")
    figure.suptitle(title, fontweight="bold", parse_math=False)
    axes = figure.subplot_mosaic("VB;FB", width_ratios=(4, 5))
    _draw_counts(axes["V"], axes["F"], report, count)
    _draw_bankrolls(axes["B"], report, *results)
    for each in axes.values():
        each.spines[["top", "right"]].set_visible(False)
        each.grid(axis="y", alpha=0.25)
        each.set_axisbelow(True)
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix[1:].lower())
    write_bytes(path, picture.getvalue())


def _draw_counts(value: Axes, frequency: Axes, report: Report, count: str) -> None:
    counts, rows = list(report.by_true_count), report.by_true_count.values()
    value.bar(
        counts,
        [row.ev for row in rows],
        color=[_GREEN if row.ev > 0 else _RED for row in rows],
        yerr=[Z_95 * row.standard_error for row in rows],
    )
    value.set_title("Value for each unit staked, with its 95% interval")
    frequency.bar(counts, [row.frequency for row in rows], color=_GREY)
    frequency.set(
        title="Share of rounds", xlabel=f"{count.capitalize()} (the end bars hold all beyond)"
    )
    for axes in (value, frequency):
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.xaxis.set_major_locator(MaxNLocator(13, integer=True, min_n_ticks=1))


def _draw_bankrolls(axes: Axes, report: Report, amounts: Floats, shares: Floats) -> None:
    """Players whose rounds are drawn at random from the simulated ones."""
    step = round(min(max(2 * (report.n0 or 0), 1000), 200_000) / _STEPS)
    rng = np.random.default_rng(0)
    gains = [rng.multinomial(step, shares, _PLAYERS) @ amounts for _ in range(_STEPS)]
    paths = (report.bankroll or 0) + np.cumsum([np.zeros(_PLAYERS), *gains], axis=0)
    if report.bankroll:
        # A player can touch zero between two points; this is the chance that a random walk does.
        heights = np.maximum(paths, 0)
        dipped = np.exp(-2 * heights[:-1] * heights[1:] / (step * report.sd**2 or 1))
        paths[1:][np.logical_or.accumulate(rng.random(dipped.shape) < dipped)] = 0
    rounds = step * np.arange(_STEPS + 1)
    for share, opacity in ((90, 0.18), (50, 0.3)):
        low, high = np.percentile(paths, [50 - share / 2, 50 + share / 2], axis=1)
        axes.fill_between(
            rounds, low, high, color=_GREEN, alpha=opacity, lw=0, label=f"{share}% of players"
        )
    axes.plot(rounds, paths[:, :4], color=_GREY, lw=0.7, label=["Single players", *["_"] * 3])
    axes.plot(rounds, np.median(paths, axis=1), color=_INK, lw=2, label="Median")
    axes.axhline(report.bankroll or 0, color=_INK, lw=0.6, ls="--")
    what = "Bankroll" if report.bankroll else "Winnings"
    axes.set(title=f"{what} over time", xlabel="Rounds", ylabel="Units")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.legend(frameon=False)
