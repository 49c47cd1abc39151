"""Times the batches beside fastcatan and Gymnasium. Usage: envs_speed.py FASTCATAN_PYTHON

Choosing the random actions is never timed.
"""

import time

import gymnasium
import numpy as np
from settlers_speed import peer_rate

from parlour import envs, settlers

GAMES = 1024
random = np.random.default_rng(1)


def batch_rate(batch, observes, steps=2500):
    seconds = 0.0
    for _ in range(steps):
        start = time.perf_counter()
        masks = batch.masks()
        if observes:
            batch.observations()
        seconds += time.perf_counter() - start
        actions = (random.random(masks.shape, np.float32) + masks).argmax(axis=1)
        start = time.perf_counter()
        batch.step(actions)
        seconds += time.perf_counter() - start
    return len(batch) * steps / seconds


def gymnasium_rate(name, steps=50_000):
    """Standing or hitting at random, without the wrappers that `make` adds."""
    env = gymnasium.make(name).unwrapped
    env.reset(seed=1)
    actions = random.integers(2, size=steps).tolist()
    start = time.perf_counter()
    for action in actions:
        if env.step(action)[2]:
            env.reset()
    return steps / (time.perf_counter() - start)


def settlers_rate(scenario, observes=False):
    return batch_rate(envs.SettlersBatch(GAMES, rules=settlers.Rules(scenario), seed=1), observes)


def compare(rates):
    best = {name: max(measure() for _ in range(2)) for name, measure in rates.items()}
    for name, rate in best.items():
        print(f"{name:48}{rate:12,.0f} ({rate / next(iter(best.values())):.1f}x)")


if __name__ == "__main__":
    print(f"\n{'Environments, one thread':46}steps a second")
    compare(
        {
            "fastcatan, with masks": peer_rate,
            "SettlersBatch, classic, with masks": lambda: settlers_rate("classic"),
            "The same, with observations too": lambda: settlers_rate("classic", observes=True),
            "SettlersBatch, Wonders, with masks": lambda: settlers_rate("wonders"),
        }
    )
    compare(
        {
            "Gymnasium's Blackjack-v1": lambda: gymnasium_rate("Blackjack-v1"),
            "parlour/Blackjack-v0": lambda: gymnasium_rate("parlour/Blackjack-v0"),
            "BlackjackBatch, with masks and observations": lambda: batch_rate(
                envs.BlackjackBatch(GAMES, seed=1), observes=True
            ),
        }
    )
