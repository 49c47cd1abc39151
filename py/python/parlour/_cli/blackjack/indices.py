"""`parlour blackjack indices`."""

import itertools
from collections.abc import Sequence
from typing import Any

import click

from parlour import blackjack
from parlour._cli import plots
from parlour._cli.blackjack.options import COUNTING_FLAGS, rule_options, threads_option
from parlour._cli.flags import flags, take
from parlour._cli.output import console, json_option, print_json, progress, table
from parlour.blackjack import FoundPlay, Rules

KEY = (
    "A play holds from its count upwards, and the one after else holds below it. "
    "H hit, S stand, D double, P split, R surrender."
)

plays_option = click.option(
    "--plays",
    "most_plays",
    type=click.IntRange(0),
    metavar="N",
    help="Keep only the N most valuable index plays.  [default: all]",
)


def shared_with_the_search(simulation: dict[str, Any]) -> dict[str, Any]:
    """Those of a simulation's options that the search for its plays must be given too."""
    names = ("count", "side_count", "deck_estimate", "rounding", "seed")
    return {name: simulation[name] for name in names if name in simulation}


def surrenders_first(chart: blackjack.Chart) -> str:
    """Says which hands surrender before any other play is looked up, if the chart has some."""
    upcards = {
        hand: [up for up, cell in zip(chart.columns, cells, strict=True) if cell.startswith("R")]
        for hand, cells in chart.rows.items()
    }
    hands = "; ".join(f"{hand} v {', '.join(ups)}" for hand, ups in upcards.items() if ups)
    return hands and (
        f"Surrender first: {hands}. Only a play with an R changes that. The other plays for those "
        "hands are for when you cannot surrender."
    )


def plays_as_data(plays: Sequence[str]) -> list[dict[str, Any]]:
    """Only a play that was found has an index and a gain beside it."""
    return [
        {"play": it} | ({"index": it.at, "gain": it.gain} if isinstance(it, FoundPlay) else {})
        for it in plays
    ]


@click.command()
@flags("indices", **COUNTING_FLAGS)
@plays_option
@threads_option
@click.option("--plot", metavar="FILE", help="Plot what the plays gain. Needs Matplotlib.")
@json_option
@rule_options
def indices(
    most_plays: int | None,
    threads: int | None,
    plot: str | None,
    as_json: bool,
    rules: Rules,
    **options: Any,
) -> None:
    """Find a count's index plays for some rules, the most valuable first.

    The count is Hi-Lo unless another is given.

    \b
    Example:
      parlour blackjack indices --decks 2 --h17 --count zen --deck-estimate half --plays 20
    """
    if plot is not None:
        plots.check(plot)
    with progress("Finding indices") as update:
        found = blackjack.find_indices(
            rules, threads=threads, progress=update, **take("indices", options)
        )
    plays = found[:most_plays]
    if as_json:
        print_json({"rules": rules.to_dict(), "plays": plays_as_data(plays)})
    else:
        _print(plays, sum(play.gain for play in found), rules)
    if plot is not None:
        from parlour.blackjack._plot import gains

        plots.save(gains(plays), plot)


def _print(plays: Sequence[FoundPlay], all_gain: float, rules: Rules) -> None:
    listing = table("Play", "Units in 100 rounds", "Share so far", numeric=True)
    for play, so_far in zip(plays, itertools.accumulate(it.gain for it in plays), strict=True):
        listing.add_row(play, f"{100 * play.gain:+.4f}", f"{so_far / all_gain:.0%}")
    console().print(str(rules), style="dim")
    console().print(listing if plays else "No play was found; more --rounds may show some.")
    if surrenders := surrenders_first(blackjack.analyze(rules).chart()):
        console().print(surrenders)
    console().print(KEY, style="dim")
