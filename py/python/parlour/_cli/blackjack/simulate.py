"""`parlour blackjack simulate`."""

import math
from typing import Any

import click

from parlour import ParlourError, blackjack
from parlour._cli import files, plots
from parlour._cli.blackjack.options import COUNTING_FLAGS, ramp, rule_options, threads_option
from parlour._cli.flags import flags, take
from parlour._cli.output import console, json_option, print_json, progress, table
from parlour.blackjack import Chart, Report, Rules

_FIGURES = ["rounds", "ev", "std_error", "deviation", "average_bet", "score", "n0"]
_FIGURES += ["won", "lost", "pushed", "watched"]
_BY_COUNT = ["true_count", "frequency", "bet", "ev", "std_error", "variance", "spots"]


@click.command()
@flags(
    "simulation",
    **COUNTING_FLAGS,
    bets={"type": ramp, "metavar": "1:1,2:4,..."},
    strategy={"metavar": "FILE"},
    indices={"multiple": True, "metavar": "PLAYS|FILE"},
)
@threads_option
@click.option(
    "--bankroll", type=click.FloatRange(0, 1e15), metavar="UNITS", help="Show the risk of ruin."
)
@click.option("--plot", metavar="FILE", help="Plot the results by count. Needs Matplotlib.")
@json_option
@rule_options
def simulate(
    strategy: str | None,
    threads: int | None,
    bankroll: float | None,
    plot: str | None,
    as_json: bool,
    rules: Rules,
    **options: Any,
) -> None:
    """Find what a strategy earns and risks, by playing many rounds.

    \b
    Example:
      parlour blackjack simulate --count hi-lo --bets 1:1,2:4,3:8 \\
        --indices illustrious-18 --bankroll 1000
    """
    chart = None if strategy is None else _read_chart(strategy)
    if plot is not None:
        plots.check(plot)
    with progress("Simulating") as update:
        given = take("simulation", options)
        report = blackjack.simulate(
            rules, strategy=chart, threads=threads, progress=update, **given
        )

    if plot is not None:
        plots.save(report.plot(), plot)
    risk = None if bankroll is None else report.risk_of_ruin(bankroll)
    if as_json:
        print_json(report_as_data(report) | {"risk_of_ruin": risk})
    else:
        _print(report, rules, risk)


def report_as_data(report: Report) -> dict[str, Any]:
    figures = {name: getattr(report, name) for name in _FIGURES}
    finite = {name: value if math.isfinite(value) else None for name, value in figures.items()}
    rows = [{name: getattr(row, name) for name in _BY_COUNT} for row in report.by_true_count]
    origin = {name: getattr(report, name) for name in ("tags", "bets", "indices", "options")}
    return (
        finite | {"by_true_count": rows, "rules": report.rules and report.rules.to_dict()} | origin
    )


def score_error(report: Report) -> float:
    """SCORE goes with the square of the EV, so its relative error is twice the EV's."""
    return 2 * math.sqrt(1e6 * abs(report.score) / report.rounds)


def share_played(report: Report) -> float:
    """The share of the rounds that had a bet."""
    return sum(row.rounds for row in report.by_true_count if row.bet > 0) / report.rounds


def _read_chart(path: str) -> Chart:
    try:
        return Chart.from_csv(files.read_text(path))
    except ParlourError as error:
        raise click.ClickException(f"{files.label(path)}: {error}") from None


def _print(report: Report, rules: Rules, risk: float | None) -> None:
    out = console()
    out.print(f"{rules}; {report.rounds:,} rounds", style="dim")
    out.print(
        f"EV            {report.ev:+.5f} ± {report.std_error:.5f} units a round", style="bold"
    )
    out.print(f"Deviation     {report.deviation:.3f} units a round")
    out.print(f"Average bet   {report.average_bet:.3f} units a round dealt")
    if 0 < (played := share_played(report)) < 1:
        out.print(f"              {report.average_bet / played:.3f} units a round played")
    out.print(f"SCORE         {report.score:.1f}")
    n0 = f"{report.n0:,.0f} rounds" if math.isfinite(report.n0) else "none: the game does not win"
    out.print(f"N0            {n0}")
    out.print(
        f"Rounds        {report.won:.1%} won, {report.lost:.1%} lost, {report.pushed:.1%} pushed"
    )
    if report.watched:
        out.print(f"Only watched  {report.watched / report.rounds:.1%} of the rounds")
    if risk is not None:
        out.print(f"Risk of ruin  {risk:.2%}")
    if len(rows := [row for row in report.by_true_count if row.frequency >= 0.001]) > 1:
        listing = table("Count", "Rounds", "Bet", "Edge", "±", numeric=True)
        for row in rows:
            bet = f"{row.bet:g}" if row.spots == 1 else f"{row.spots} x {row.bet:g}"
            edge, error = f"{row.ev / row.spots:+.2%}", f"{row.std_error / row.spots:.2%}"
            listing.add_row(f"{row.true_count:+d}", f"{row.frequency:.2%}", bet, edge, error)
        out.print("", listing)
