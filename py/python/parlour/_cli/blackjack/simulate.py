"""`parlour blackjack simulate`."""

import io
import math
from pathlib import Path
from typing import Any

import click

from parlour import ParlourError, blackjack
from parlour._cli import files
from parlour._cli.blackjack.options import rule_options
from parlour._cli.flags import flags, take
from parlour._cli.output import console, json_option, print_json, progress_bar, table
from parlour._files import write_atomically
from parlour.blackjack import Chart, Report, Rules

_FIGURES = ["rounds", "ev", "std_error", "deviation", "average_bet", "score", "n0"]
_BY_COUNT = {
    "true_count": ("Count", "+d"),
    "frequency": ("Rounds", ".2%"),
    "bet": ("Bet", "g"),
    "ev": ("Edge", "+.2%"),
    "std_error": ("±", ".2%"),
}


def _rounds(text: str) -> int:
    plain = text.lower().replace(",", "").replace("_", "")
    for suffix, exponent in [("k", "e3"), ("m", "e6"), ("b", "e9"), ("g", "e9")]:
        plain = plain.replace(suffix, exponent)
    try:
        if float(plain).is_integer():
            return int(float(plain))
    except ValueError:
        pass
    raise ValueError(f"{text[:25]!r} is not a number of rounds like 500000, 20M or 1e9")


def _ramp(text: str) -> dict[int, float]:
    try:
        steps = [step.replace("=", ":").split(":") for step in text.replace(",", " ").split()]
        ramp = {int(count): float(bet) for count, bet in steps}
        if len(ramp) == len(steps):
            return ramp
    except ValueError:
        pass
    raise ValueError("give each count once with its bet, like 1:1,2:4,3:8")


@click.command()
@flags(
    "simulation",
    rounds={"alias": "-n", "type": _rounds},
    count={"metavar": "SYSTEM"},
    bets={"type": _ramp, "metavar": "1:1,2:4,..."},
    strategy={"metavar": "FILE"},
    indices={"multiple": True, "metavar": "PLAYS"},
)
@click.option("--threads", type=int, metavar="N", help="[default: all cores]")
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
    with progress_bar() as bar:
        task = bar.add_task("Simulating", total=None)
        report = blackjack.simulate(
            rules,
            strategy=chart,
            threads=threads,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
            **take("simulation", options),
        )

    if plot is not None:
        _plot(report, plot)
    risk = None if bankroll is None else report.risk_of_ruin(bankroll)
    if as_json:
        figures = {name: getattr(report, name) for name in _FIGURES}
        rows = [{name: getattr(row, name) for name in _BY_COUNT} for row in report.by_true_count]
        finite = {name: value if math.isfinite(value) else None for name, value in figures.items()}
        print_json(finite | {"risk_of_ruin": risk, "by_true_count": rows})
    else:
        _print(report, rules, risk)


def _read_chart(path: str) -> Chart:
    try:
        return Chart.from_csv(files.read_text(path))
    except ParlourError as error:
        raise click.ClickException(f"{files.label(path)}: {error}") from None


def _plot(report: Report, path: str) -> None:
    drawn = io.BytesIO()
    try:
        report.plot().savefig(drawn, format=Path(path).suffix[1:].lower() or "png")
    except (ImportError, ValueError) as error:
        raise click.ClickException(str(error)) from None
    write_atomically(path, drawn.getvalue())


def _print(report: Report, rules: Rules, risk: float | None) -> None:
    out = console()
    out.print(f"{rules}; {report.rounds:,} rounds", style="dim")
    out.print(
        f"EV            {report.ev:+.5f} ± {report.std_error:.5f} units a round", style="bold"
    )
    out.print(f"Deviation     {report.deviation:.3f} units a round")
    out.print(f"Average bet   {report.average_bet:.3f} units")
    out.print(f"SCORE         {report.score:.1f}")
    out.print(f"N0            {report.n0:,.0f} rounds")
    if risk is not None:
        out.print(f"Risk of ruin  {risk:.2%}")
    if len(rows := [row for row in report.by_true_count if row.frequency >= 0.001]) > 1:
        listing = table(*(heading for heading, _ in _BY_COUNT.values()), numeric=True)
        for row in rows:
            listing.add_row(
                *(format(getattr(row, name), form) for name, (_, form) in _BY_COUNT.items())
            )
        out.print("", listing)
