"""`parlour blackjack compare`."""

import functools
import itertools
import warnings
from collections.abc import Iterator
from typing import Any

import click

from parlour import blackjack
from parlour._cli import plots
from parlour._cli.blackjack import comparison
from parlour._cli.blackjack.comparison import Result
from parlour._cli.blackjack.indices import plays_option, shared_with_the_search
from parlour._cli.blackjack.options import (
    COUNTING_FLAGS,
    USUAL_SIDE_COUNT,
    Penetration,
    penetration,
    rounds,
    rule_options,
    side_count_for,
    threads_option,
)
from parlour._cli.flags import flags, take
from parlour._cli.output import json_option, print_json, progress
from parlour.blackjack import Rules
from parlour.blackjack._comparing import Run

_MOST = 12
# A count to enter or leave at, or to spread to more hands, means something else in each system.
_LEFT_OUT = (
    "count",
    "bets",
    "strategy",
    "indices",
    "spots",
    "enter_at",
    "leave_at",
    "give_up_at",
    "cover",
    "same_shoes",
)


def _systems(text: str) -> list[str]:
    """Commas separate names, but a count of your own has commas among its tags."""
    parts = [part.strip() for part in text.split(",")]
    return parts if all(part[:2].isalpha() for part in parts) else [text]


@click.command()
@click.option(
    "--count",
    "counts",
    type=_systems,
    multiple=True,
    metavar="SYSTEM,...",
    help="The systems. Give one of your own with a flag to itself.  [default: hi-lo]",
)
@click.option(
    "--penetration",
    "cuts",
    type=lambda text: list(map(penetration, text.split(","))),
    multiple=True,
    metavar="4/6,75%,...",
    help="How much is dealt before the cut card.  [default: the rules']",
)
@click.option(
    "--spread",
    type=click.IntRange(1, 1000),
    default=12,
    metavar="N",
    help="The largest bet, in units.  [default: 12]",
)
@flags(
    "simulation",
    **COUNTING_FLAGS
    | dict.fromkeys(_LEFT_OUT)
    | {"side_count": USUAL_SIDE_COUNT}
    | {
        "rounds": COUNTING_FLAGS["rounds"]
        | {"default": "120M", "help": "For each figure.  [default: 120M]"}
    },
)
@plays_option
@click.option(
    "--index-rounds",
    type=rounds,
    default="20M",
    metavar="N",
    help="How many rounds to find each system's plays from.  [default: 20M]",
)
@threads_option
@click.option("--plot", metavar="FILE", help="Plot the SCOREs. Needs Matplotlib.")
@json_option
@functools.partial(rule_options, has_penetration=False)
def compare(
    counts: list[list[str]],
    cuts: list[list[Penetration]],
    spread: int,
    most_plays: int | None,
    index_rounds: int,
    threads: int | None,
    plot: str | None,
    as_json: bool,
    rules: Rules,
    **options: Any,
) -> None:
    """Compare counting systems and penetrations by their SCOREs.

    Each system gets its own index plays and its own best ramp, and all are dealt the same shoes.

    \b
    Example:
      parlour blackjack compare --count hi-lo,ko,zen --penetration 4/6,4.5/6,5/6 --plot compare.png
    """
    games = {cut.set_in(rules) for cut in itertools.chain(*cuts)} or {rules}
    ordered = sorted(games, key=lambda it: it.penetration)
    systems = _checked(
        list(itertools.chain(*counts)) or ["hi-lo"], rules, take("simulation", options)
    )
    if max(len(systems), len(games)) > _MOST:
        raise click.UsageError(f"the limit is {_MOST} systems and {_MOST} penetrations")
    if plot is not None:
        plots.check(plot)

    for name, given in systems.items() if most_plays != 0 else ():
        with progress(f"Finding indices for {name}") as update:
            found = blackjack.find_indices(
                ordered[len(games) // 2],
                spread=spread,
                rounds=index_rounds,
                threads=threads,
                progress=update,
                **shared_with_the_search(given),
            )
        given["indices"] = list(map(str, found[:most_plays]))
    results = list(_simulate(systems, ordered, spread, threads))

    if as_json:
        print_json(comparison.as_data(results, rules, spread))
    else:
        comparison.show(results, ordered, spread)
    if plot is not None:
        comparison.save_plot(results, ordered, f"{rules}; bets of 1 to {spread}", plot)


def _checked(counts: list[str], rules: Rules, options: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Each system's options, by its name. A mistake in any is found before the long work."""
    systems = {}
    for count in counts[: _MOST + 1]:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            given: dict[str, Any] = options | {
                "count": count,
                "side_count": side_count_for(count, options.get("side_count")),
            }
            short: dict[str, Any] = given | {"rounds": min(given["rounds"], 1)}
            blackjack.simulate(rules, **short)
        systems[f"{count} + aces" if given["side_count"] else count] = given
    return systems


def _simulate(
    systems: dict[str, dict[str, Any]], games: list[Rules], spread: int, threads: int | None
) -> Iterator[Result]:
    done, total = 0, len(games) * sum(given["rounds"] for given in systems.values())
    with progress("Simulating") as update:

        def on_part(rounds: int) -> None:
            nonlocal done
            done += rounds
            update(done, total)

        for (name, given), game in itertools.product(systems.items(), games):
            yield Result(name, game, Run.play(game, given, spread, threads, on_part))
