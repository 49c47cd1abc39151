"""Times random games beside fastcatan, and rates the bots. Usage: settlers_speed.py PEER_PYTHON"""

import os
import subprocess
import sys
import time
from pathlib import Path

from parlour import settlers

PEER = [sys.argv[1], str(Path(__file__).with_name("fastcatan_speed.py"))]
# The strong bot's weights were tuned on the boards from seed 1, so it is rated on others.
SEED = 100_000


def peer_rate():
    env = os.environ | {"OMP_NUM_THREADS": "1"}
    return float(subprocess.run(PEER, check=True, capture_output=True, env=env).stdout)


def timed_match(bots, scenario, games):
    """The result, and its actions a second."""
    start = time.perf_counter()
    result = settlers.match(bots, games, SEED, settlers.Rules(scenario=scenario), threads=1)
    return result, result.actions / (time.perf_counter() - start)


def random_rate(scenario, games):
    return max(timed_match(["random"] * 4, scenario, games)[1] for _ in range(2))


if __name__ == "__main__":
    peer = max(peer_rate() for _ in range(2))
    print(f"\n{'Settlers, 4 random players, one thread':40}steps a second")
    for name, speed in [
        ("fastcatan, classic", peer),
        ("parlour, classic", random_rate("classic", 40_000)),
        ("parlour, Wonders", random_rate("wonders", 2_000)),
    ]:
        print(f"{name:40}{speed / 1e6:5.1f} million ({speed / peer:.1f}x)")

    for scenario in ("classic", "wonders"):
        for rival in ("random", "simple"):
            result, _ = timed_match(["strong", *[rival] * 3], scenario, 2_000)
            share = f"{result.win_rates[0]:.1%} ± {result.std_errors[0]:.1%}"
            print(f"{scenario}: strong beats three {rival} in {share}")
        result, speed = timed_match(["strong"] * 4, scenario, 2_000)
        print(f"{scenario}: {1e6 / speed:.0f} us a strong decision, {result.unfinished} unfinished")
