"""Plots a simulation's results."""

try:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter
except ImportError as missing:
    raise ImportError("a plot needs Matplotlib: pip install matplotlib") from missing

from parlour._native.blackjack import Report

# Rarer counts have error bars that would dwarf the rest.
_LEAST_FREQUENCY = 0.001


def by_true_count(report: Report) -> Figure:
    rows = [row for row in report.by_true_count if row.frequency >= _LEAST_FREQUENCY]
    counts = [row.true_count for row in rows]
    figure = Figure(figsize=(8, 5.5), dpi=120, layout="constrained")
    edge, share = figure.subplots(2, sharex=True, height_ratios=[2, 1])

    errors = [2 * row.std_error for row in rows]
    edge.axhline(0, color="0.6", linewidth=0.8)
    edge.errorbar(counts, [row.ev for row in rows], errors, fmt="o-", color="#14603c", capsize=3)
    edge.set_ylabel("Player's edge, ± 2 standard errors")
    edge.set_title(
        f"{report.ev:+.4f} ± {report.std_error:.4f} units a round, over {report.rounds:,} rounds"
    )

    colors = ["#14603c" if row.bet else "0.75" for row in rows]
    bars = share.bar(counts, [row.frequency for row in rows], color=colors)
    share.bar_label(bars, [f"{row.bet:g}" for row in rows], fontsize=8)
    share.set(xlabel="Count before the deal (the bet is above each bar)", ylabel="Share of rounds")
    share.margins(y=0.2)
    share.xaxis.set_major_locator(MaxNLocator(integer=True))
    for axes in (edge, share):
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    return figure
