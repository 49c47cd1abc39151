"""Plots a simulation's results, a bankroll's prospects, what index plays gain, and SCOREs."""

try:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter
except ImportError as missing:
    raise ImportError("a plot needs Matplotlib: pip install matplotlib") from missing

from collections.abc import Mapping, Sequence

from parlour.blackjack import FoundPlay, Money, Report

# Rarer counts have error bars that would dwarf the rest.
_LEAST_FREQUENCY = 0.001
_MOST_PLAYS = 25
_GREEN = "#14603c"
_COLORS = (_GREEN, "#e0a030", "#3f7fbf", "#b8483c", "#7fbf9f", "#8a63a8", "#7b858d")


def by_true_count(report: Report) -> Figure:
    rows = [row for row in report.by_true_count if row.frequency >= _LEAST_FREQUENCY]
    counts = [row.true_count for row in rows]
    figure = Figure(figsize=(8, 5.5), dpi=120, layout="constrained")
    edge, share = figure.subplots(2, sharex=True, height_ratios=[2, 1])

    errors = [2 * row.std_error / row.spots for row in rows]
    edge.axhline(0, color="0.6", linewidth=0.8)
    edge.errorbar(
        counts, [row.ev / row.spots for row in rows], errors, fmt="o-", color=_GREEN, capsize=3
    )
    edge.set_ylabel("Player's edge, ± 2 standard errors")
    edge.set_title(
        f"{report.ev:+.4f} ± {report.std_error:.4f} units a round, over {report.rounds:,} rounds"
    )

    colors = [_GREEN if row.bet else "0.75" for row in rows]
    bars = share.bar(counts, [row.frequency for row in rows], color=colors)
    bets = [f"{row.bet:g}" + (f"\nx{row.spots}" if row.spots > 1 else "") for row in rows]
    share.bar_label(bars, bets, fontsize=8)
    share.set(xlabel="Count before the deal (the bet is above each bar)", ylabel="Share of rounds")
    share.margins(y=0.2)
    share.xaxis.set_major_locator(MaxNLocator(integer=True))
    for axes in (edge, share):
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def gains(plays: Sequence[FoundPlay]) -> Figure:
    shown, total = plays[:_MOST_PLAYS], sum(play.gain for play in plays)
    figure = Figure(figsize=(8, 1.2 + 0.22 * len(shown)), dpi=120, layout="constrained")
    axes = figure.subplots()
    axes.barh(list(map(str, shown)), [play.gain / total for play in shown], color=_GREEN)
    axes.set_title(f"The {len(shown)} most valuable of {len(plays)} index plays")
    axes.set_xlabel("Share of what all the plays gain")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.invert_yaxis()
    axes.margins(y=0.01)
    axes.tick_params(axis="y", labelsize=8, length=0)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def prospects(money: Money) -> Figure:
    """Runs to twice N0, by when the band of likely results has left zero behind."""
    last = min(2 * (money.hours_to_n0 or 250), 10_000)
    hours = [last * (step / 200) ** 2 for step in range(201)]
    figure = Figure(figsize=(8, 4), dpi=120, layout="constrained")
    axes = figure.subplots()
    means = [money.per_hour * time for time in hours]
    for deviations, label in [(2, "19 times in 20"), (1, "2 times in 3")]:
        reach = [deviations * money.deviation_per_hour * time**0.5 for time in hours]
        low, high = (
            [mean + sign * by for mean, by in zip(means, reach, strict=True)] for sign in (-1, 1)
        )
        axes.fill_between(hours, low, high, color=_GREEN, alpha=0.3 / deviations, lw=0, label=label)
    axes.plot(hours, means, color=_GREEN, label="Expected")
    axes.axhline(0, color="0.4", linewidth=0.8)
    axes.set(title="Where the winnings may stand", xlabel="Hours of play", xlim=(0, last))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.legend(loc="upper left", frameon=False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def scores(
    systems: Mapping[str, Sequence[tuple[float, float]]], depths: Sequence[str], title: str
) -> Figure:
    """Each system has a SCORE and its standard error for each depth."""
    figure = Figure(figsize=(8, 4.5), dpi=120, layout="constrained")
    axes, width = figure.subplots(), 0.8 / len(systems)
    for place, (name, figures) in enumerate(systems.items()):
        middles = [at - 0.4 + width * (place + 0.5) for at in range(len(depths))]
        heights, errors = [it[0] for it in figures], [2 * it[1] for it in figures]
        color = _COLORS[place % len(_COLORS)]
        bars = axes.bar(
            middles, heights, 0.92 * width, yerr=errors, color=color, capsize=2, label=name
        )
        axes.bar_label(
            bars, fmt="%.1f", fontsize=8, padding=2, rotation=90 * (len(systems) * len(depths) > 18)
        )
    axes.set_xticks(range(len(depths)), depths)
    axes.set(xlabel="Decks dealt", ylabel="SCORE, ± 2 standard errors")
    axes.set_title(title, fontsize=10, wrap=True)
    axes.margins(y=0.12)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right upper", frameon=False)
    return figure
