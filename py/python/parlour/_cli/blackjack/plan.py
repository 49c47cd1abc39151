"""`parlour blackjack plan`."""

import warnings
from typing import Any

import click

from parlour import blackjack, describe_options
from parlour._cli import plots
from parlour._cli.blackjack.card import Card
from parlour._cli.blackjack.indices import plays_option, shared_with_the_search
from parlour._cli.blackjack.options import (
    COUNTING_FLAGS,
    USUAL_SIDE_COUNT,
    rounds,
    rule_options,
    side_count_for,
    threads_option,
)
from parlour._cli.blackjack.stakes import Stakes, stake_options
from parlour._cli.flags import flags, take
from parlour._cli.output import json_option, print_json, progress
from parlour._files import write_atomically
from parlour.blackjack import Rules

# Other players or mistakes make a round several times slower.
_ROUNDS, _SLOW_ROUNDS = 500_000_000, 50_000_000
_MOST_ROUNDS = next(
    it["range"][1]
    for it in describe_options("simulation")
    if it["name"] == "rounds" and it["range"]
)
_ROUNDS_HELP = "How many rounds to simulate.  [default: 500M, or 50M with other players or errors]"
_INDICES_HELP = "Your own index plays, as for simulate.  [default: find the best]"


@click.command()
@stake_options
@flags(
    "simulation",
    **COUNTING_FLAGS | {"rounds": COUNTING_FLAGS["rounds"] | {"help": _ROUNDS_HELP}},
    bets=None,
    strategy=None,
    same_shoes=None,
    indices={"multiple": True, "metavar": "PLAYS|FILE", "help": _INDICES_HELP},
    side_count=USUAL_SIDE_COUNT,
)
@plays_option
@click.option(
    "--index-rounds",
    type=rounds,
    metavar="N",
    help="How many rounds to find the plays from.  [default: 50M]",
)
@click.option(
    "--risk-averse",
    is_flag=True,
    help="Find the indices with the best SCORE, rather than the best EV.",
)
@threads_option
@click.option(
    "--out",
    metavar="FILE",
    help="Also write the card as a web page, which prints on one sheet. Needs Matplotlib.",
)
@json_option
@rule_options
def plan(
    most_plays: int | None,
    index_rounds: int | None,
    risk_averse: bool,
    threads: int | None,
    out: str | None,
    as_json: bool,
    rules: Rules,
    **options: Any,
) -> None:
    """Make a card to take to the table: the bets, the index plays, the hourly win and the risk.

    It finds the plays, simulates them on other shoes, and fits the best ramp to the results. Or it
    prices your own bets and plays. The count is Hi-Lo unless another is given.

    \b
    Examples:
      parlour blackjack plan --h17 --bankroll 20000 --risk 5%
      parlour blackjack plan --count zen --unit 25 --bankroll 20000 --out plan.html
      parlour blackjack plan --bets 1:25,2:100,3:200 --indices illustrious-18
    """
    stakes, rules = Stakes.taken(options, rules), rules.replace(min_bet=1, max_bet=None)
    given: dict[str, Any] = {"count": "hi-lo"} | take("simulation", options)
    is_slow = given.get("other_players") or given.get("error_rate")
    given.setdefault("rounds", _SLOW_ROUNDS if is_slow else _ROUNDS)
    own_plays, cover = given.pop("indices", ()), given.pop("cover", None)
    if own_plays and (most_plays is not None or index_rounds or risk_averse):
        raise click.UsageError("--plays, --index-rounds and --risk-averse do not go with --indices")
    if cover and stakes.chooses_unit:
        raise click.UsageError(
            "under --cover, give --unit or --bets; the card has the bankroll for each risk"
        )
    if out is not None:
        _check_page(out)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        given["side_count"] = side_count_for(given["count"], given.get("side_count"))
        _try_out(rules, stakes, given | {"indices": own_plays, "threads": threads}, cover)

    plays: list[str] = []
    if not own_plays and most_plays != 0:
        searching = shared_with_the_search(given)
        searching |= {"spread": stakes.widest, "risk_averse": risk_averse, "threads": threads}
        searching |= {} if index_rounds is None else {"rounds": index_rounds}
        with progress("Finding indices") as update:
            plays += blackjack.find_indices(rules, progress=update, **searching)[:most_plays]
    given |= {"indices": own_plays or plays, "threads": threads}
    with progress("Simulating") as update:
        report, unit = stakes.fitted(blackjack.simulate(rules, progress=update, **given))
    if cover:
        with progress("Simulating with cover") as update:
            report = blackjack.simulate(
                rules, bets=report.bets, cover=cover, progress=update, **given
            )
    card = Card(report, plays or report.indices or (), given["count"], unit, stakes)

    if out is not None:
        from parlour._cli.blackjack.card_page import page

        write_atomically(out, page(card).encode())
    if as_json:
        print_json(card.as_data())
    else:
        card.print()


def _try_out(
    rules: Rules, stakes: Stakes, given: dict[str, Any], cover: dict[str, Any] | None
) -> None:
    """A short run finds a mistake in any option, before the long work begins."""
    short = given | {"rounds": 1000} if 1000 < given["rounds"] <= _MOST_ROUNDS else given
    trial = blackjack.simulate(rules, **short)
    trial.best_bets(stakes.widest)
    trial.money(stakes.unit, stakes.bankroll_with(stakes.unit), stakes.rounds_per_hour)
    blackjack.simulate(rules, cover=cover, bets=stakes.own_ramp or {0: 1, 1: 2}, **short)


def _check_page(path: str) -> None:
    if not path.lower().endswith((".html", ".htm")):
        raise click.UsageError("--out writes a web page, so its name must end in .html")
    plots.need_matplotlib()
