"""Rates the master, and checks its chances. Usage: master_strength.py [PART ...]

The parts are quiet, trades, tables, example, chances and speed. They take an hour on two cores.
The variable GAMES gives fewer games for each figure.
"""

import math
import os
import runpy
import statistics
import sys
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from parlour import settlers

GAMES = int(os.environ.get("GAMES", "4000"))
# The master was trained on the seeds 1 to 4, and tried on others below this one.
SEED = 500_000
# How sure it should be was fitted to games from other seeds.
SEEDS_FOR_CHANCES = {"with trades": 600_000, "without": 740_000}
EXAMPLES = Path(__file__).parents[2] / "examples"
SCENARIOS = ["classic", "wonders", "new-shores", "four-islands", "through-the-desert"]


def rate(title, bots, scenario=None, blueprint=None, games=GAMES, **options):
    rules = settlers.Rules(scenario, **options) if scenario else settlers.Rules(**options)
    games += -games % len(bots)
    result = settlers.match(bots, games, SEED, rules, blueprint=blueprint)
    share = f"{result.win_rates[0]:.1%} ± {result.std_errors[0]:.1%}"
    print(f"{title}: {share}, {result.unfinished} unfinished", flush=True)


def quiet():
    for scenario in SCENARIOS[:2]:
        rate(f"{scenario}, no trades", ["master", *["strong"] * 3], scenario, player_trades=False)


def trades():
    for rival in ("strong", "quiet_master"):
        rate(f"classic, with trades, against {rival}", ["master", *[rival] * 3], "classic")


def tables():
    options = {"games": GAMES * 3 // 20, "player_trades": False}
    isles = settlers.Blueprint.parse((EXAMPLES / "isles.txt").read_text())
    rate("isles.txt for 3", ["master", "strong", "strong"], blueprint=isles, **options)
    for players in (2, 3, 4, 6):
        for scenario in SCENARIOS[2 * (players == 4) :]:
            bots = ["master", *["strong"] * (players - 1)]
            rate(f"{scenario} for {players}", bots, scenario, **options)


def example():
    searcher = runpy.run_path(EXAMPLES / "python" / "search.py")["searcher"]
    rate("the example's searcher", [searcher, *["strong"] * 3], "classic", games=GAMES // 10)


def _forecasts(kind, seed):
    """The chances at every 20th action of a game among masters, and whether each seat won."""
    rules = settlers.Rules("classic", player_trades=kind == "with trades")
    table = settlers.Table(4, rules, SEEDS_FOR_CHANCES[kind] + seed)
    made, actions = [], seed
    while (seat := table.current_player) is not None:
        if (actions := actions + 1) % 20 == 0:
            made += enumerate(table.win_chances([0, 1, 2, 3, None][actions // 20 % 5]))
        table.play_bot(seat, "master")
    return [(chance, seat == table.winner) for seat, chance in made]


def chances():
    for kind in SEEDS_FOR_CHANCES:
        print(f"chances, {kind}")
        _check_chances(kind)


def _check_chances(kind):
    tenths = [[] for _ in range(10)]
    with ProcessPoolExecutor() as pool:
        for game in pool.map(_forecasts, [kind] * GAMES, range(GAMES), chunksize=20):
            for chance, has_won in game:
                tenths[min(math.floor(10 * chance), 9)].append((chance, has_won))
    for tenth in tenths:
        said, won = map(statistics.fmean, zip(*tenth, strict=True))
        print(f"said {said:.1%}, won {won:.1%}, of {len(tenth):,}", flush=True)


def speed():
    for scenario, players in [("classic", 4), ("wonders", 4), ("through-the-desert", 6)]:
        times = []
        for seed in range(20):
            table = settlers.Table(players, settlers.Rules(scenario), SEED + seed)
            while (seat := table.current_player) is not None:
                start = time.perf_counter()
                table.play_bot(seat, "master")
                times.append(1000 * (time.perf_counter() - start))
        print(f"{scenario}: mean {statistics.fmean(times):.2f} ms, most {max(times):.0f} ms")

    rules = settlers.Rules("classic")
    table = settlers.match(["strong"] * 4, 1, SEED, rules, record=True).records[0].at(200)
    seconds = min(timeit.repeat(lambda: table.guess(0, 1), number=10_000))
    print(f"guess: {100 * seconds:.1f} us")
    new = settlers.Table(4, rules, SEED)
    works = [
        lambda: new.rollouts(0, "simple", 4000, threads=1),
        lambda: settlers.match(["simple"] * 4, 4000, SEED, rules, threads=1),
    ]
    rolled, matched = (min(timeit.repeat(work, number=1, repeat=3)) for work in works)
    print(f"rollouts: {matched / rolled:.2f} of a match's games a second")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (quiet, trades, tables, example, chances, speed)}
    for name in sys.argv[1:] or parts:
        parts[name]()
