"""`parlour blackjack plan`."""

import warnings
from typing import Any

import click

from parlour import blackjack, describe_options
from parlour._cli import plots
from parlour._cli.blackjack.card import Card
from parlour._cli.blackjack.indices import plays_as_data, plays_option
from parlour._cli.blackjack.options import COUNTING_FLAGS, rounds, rule_options, threads_option
from parlour._cli.blackjack.simulate import report_as_data
from parlour._cli.flags import cents, flags, take
from parlour._cli.output import json_option, print_json, progress
from parlour._files import write_atomically
from parlour.blackjack import Rules

# Other players make a round about ten times slower.
_ROUNDS_ALONE, _ROUNDS_WITH_OTHERS = 500_000_000, 50_000_000
_MOST_ROUNDS = next(
    it["range"][1]
    for it in describe_options("simulation")
    if it["name"] == "rounds" and it["range"]
)
_SHARED_WITH_THE_SEARCH = ("count", "deck_estimate", "rounding", "seed")
_MONEY = ("per_hour", "per_hour_error", "deviation_per_hour", "risk_of_ruin", "hours_to_n0")


@click.command()
@flags(
    "simulation",
    bets=None,
    strategy=None,
    indices=None,
    **COUNTING_FLAGS
    | {
        "rounds": {
            "alias": "-n",
            "type": rounds,
            "help": "How many rounds to simulate.  [default: 500M, or 50M with other players]",
        }
    },
)
@click.option(
    "--spread", type=int, default=12, metavar="N", help="The largest bet, in units.  [default: 12]"
)
@click.option(
    "--unit", type=cents, metavar="AMOUNT", help="The smallest bet.  [default: 10, or the table's]"
)
@click.option(
    "--bankroll",
    type=cents,
    metavar="AMOUNT",
    help="All the money that you can lose.  [default: 1,000 units]",
)
@click.option("--rounds-per-hour", type=float, default=100, metavar="N", help="[default: 100]")
@plays_option
@click.option(
    "--index-rounds",
    type=rounds,
    metavar="N",
    help="How many rounds to find the plays from.  [default: 50M]",
)
@threads_option
@click.option(
    "--out",
    metavar="FILE",
    help="Also write the card and its plots as one HTML page. Needs Matplotlib.",
)
@json_option
@rule_options
def plan(
    spread: int,
    unit: int | None,
    bankroll: int | None,
    rounds_per_hour: float,
    most_plays: int | None,
    index_rounds: int | None,
    threads: int | None,
    out: str | None,
    as_json: bool,
    rules: Rules,
    **options: Any,
) -> None:
    """Make a card to take to the table: the bets, the index plays, the hourly win and the risk.

    It finds the plays, simulates them on other shoes, and fits the best ramp to the results. The
    count is Hi-Lo unless another is given.

    \b
    Example:
      parlour blackjack plan --decks 6 --h17 --surrender late --count zen \\
        --spread 12 --unit 25 --bankroll 20000 --out plan.html
    """
    given: dict[str, Any] = {"count": "hi-lo"} | take("simulation", options)
    given.setdefault("rounds", _ROUNDS_WITH_OTHERS if given.get("other_players") else _ROUNDS_ALONE)
    unit = max(10_00, rules.min_bet) if unit is None else unit
    terms = (unit / 100, (1000 * unit if bankroll is None else bankroll) / 100, rounds_per_hour)
    _check_limits(rules, unit, spread)
    rules = rules.replace(min_bet=1, max_bet=None)
    if out is not None:
        _check_page(out)
    # A short run finds a mistake in any option, before the long work begins.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        is_long = 1000 < given["rounds"] <= _MOST_ROUNDS
        short = given | {"rounds": 1000} if is_long else given
        trial = blackjack.simulate(rules, threads=threads, **short)
        trial.with_bets(trial.best_bets(spread)).money(*terms)

    searching = {name: given[name] for name in _SHARED_WITH_THE_SEARCH if name in given}
    searching |= {} if index_rounds is None else {"rounds": index_rounds}
    with progress("1/2 Finding indices") as update:
        plays = (
            []
            if most_plays == 0
            else blackjack.find_indices(
                rules, spread=spread, threads=threads, progress=update, **searching
            )[:most_plays]
        )
    with progress("2/2 Simulating") as update:
        flat = blackjack.simulate(rules, indices=plays, threads=threads, progress=update, **given)
    card = Card(flat.with_bets(flat.best_bets(spread)), plays, given["count"], *terms)

    if as_json:
        money = {name: getattr(card.money, name) for name in _MONEY}
        stakes = dict(zip(("unit", "bankroll", "rounds_per_hour"), terms, strict=True))
        found = {"score_error": card.score_error, "plays": plays_as_data(plays)}
        print_json(report_as_data(card.report) | stakes | money | found)
    else:
        card.print()
    if out is not None:
        from parlour._cli.blackjack.card_page import page

        write_atomically(out, page(card).encode())


def _check_page(path: str) -> None:
    if not path.lower().endswith((".html", ".htm")):
        raise click.UsageError("--out writes a web page, so its name must end in .html")
    plots.need_matplotlib()


def _check_limits(rules: Rules, unit: int, spread: int) -> None:
    if 0 < unit < rules.min_bet:
        raise click.UsageError("--unit is below the table's smallest bet")
    if rules.max_bet is not None and unit * spread > rules.max_bet:
        raise click.UsageError("--unit times --spread is above the table's largest bet")
