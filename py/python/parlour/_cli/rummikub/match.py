"""`parlour rummikub match`."""

import math
import statistics

import click

from parlour._cli.output import console, json_option, print_json, table, with_progress
from parlour._cli.rummikub.options import rule_options
from parlour.rummikub import Game, Rules

_CELLS = {
    "Bot": "{bot}",
    "Wins": "{wins:,}",
    "Win rate": "{win_rate:.1%} ± {win_rate_std_error:.1%}",
    "Mean score": "{mean_score:+.1f} ± {mean_score_std_error:.1f}",
}


@click.command()
@click.argument("bots", nargs=-1)
@click.option("--games", type=click.IntRange(2, 10**6), default=1000, show_default=True)
@click.option(
    "--seed", default=1, show_default=True, help="The first game's seed; the rest count up."
)
@json_option
@rule_options
def match(bots: tuple[str, ...], games: int, seed: int, as_json: bool, rules: Rules) -> None:
    """Let 2 to 6 bots play many seeded games, taking turns to start.

    "solver" plays the most tiles, "points" the most points, and "simple" never rearranges the
    table. By default, solver meets simple.

    \b
    Example:
      parlour rummikub match solver points simple --games 3000
    """
    bots = bots or ("solver", "simple")
    outcomes = [_play(bots, rules, seed + n, n) for n in with_progress(range(games), "Playing")]
    results = []
    for index, bot in enumerate(bots):
        wins = sum(winner == index for winner, _ in outcomes)
        rate, scores = wins / games, [scores[index] for _, scores in outcomes]
        results.append(
            {
                "bot": bot,
                "wins": wins,
                "win_rate": rate,
                "win_rate_std_error": math.sqrt(rate * (1 - rate) / games),
                "mean_score": statistics.fmean(scores),
                "mean_score_std_error": statistics.stdev(scores) / math.sqrt(games),
            }
        )

    if as_json:
        print_json({"games": games, "seed": seed, "bots": results})
        return
    listing = table(*_CELLS, numeric=True)
    for result in results:
        listing.add_row(*(cell.format_map(result) for cell in _CELLS.values()))
    console().print(listing)
    console().print(f"\n{games:,} games from seed {seed}; ± is one standard error.", style="dim")


def _play(bots: tuple[str, ...], rules: Rules, seed: int, rotation: int) -> tuple[int, list[int]]:
    """The winning bot's index, and each bot's score."""
    game = Game(len(bots), rules, seed)
    seated = [(seat + rotation) % len(bots) for seat in range(len(bots))]
    while (winner := game.winner) is None:
        game.play_bot(game.current_player, bots[seated[game.current_player]])
    return seated[winner], [
        score for _, score in sorted(zip(seated, game.scores or (), strict=True))
    ]
