"""Times the simulator and the analysis beside freebj. Usage: blackjack_speed.py FREEBJ"""

import itertools
import statistics
import subprocess
import sys
import timeit

from parlour import blackjack

PEER_ROUNDS, ROUNDS = 20_000_000, 100_000_000
PEER = [sys.argv[1], "-j1", "-n", "20M", "-d6", "--s17", "--das", "--ahc", "-p", "75%"]
HI_LO = {"count": "hi-lo", "bets": {1: 1, 2: 2, 3: 4, 4: 8}}


def best_seconds(call, repeats=2):
    return min(timeit.repeat(call, number=1, repeat=repeats))


def rate(threads=1, **options):
    return ROUNDS / best_seconds(
        lambda: blackjack.simulate(rounds=ROUNDS, threads=threads, **options)
    )


def advice_seconds(hand, upcard):
    return best_seconds(lambda: blackjack.advise(hand, upcard), 3)


if __name__ == "__main__":
    peer = PEER_ROUNDS / best_seconds(lambda: subprocess.run(PEER, check=True, capture_output=True))
    flat = rate()
    print(f"\n{'Blackjack, one thread':34}rounds a second")
    for name, speed in [
        ("freebj, flat", peer),
        ("parlour, flat", flat),
        ("parlour, Hi-Lo", rate(**HI_LO)),
        ("parlour, Hi-Lo and Illustrious 18", rate(**HI_LO, indices="illustrious-18")),
    ]:
        print(f"{name:34}{speed / 1e6:6.1f} million ({speed / peer:.1f}x)")
    print(f"Two threads, flat: {rate(threads=2) / flat:.2f}x one")

    analysis = best_seconds(lambda: blackjack.analyze(threads=1), 10)
    print(f"Analysis: {analysis * 1000:.1f} ms, or {analysis * peer:,.0f} freebj rounds")
    cards = "A23456789T"
    hands = itertools.product(itertools.combinations(cards, 2), cards)
    advice = statistics.median(itertools.starmap(advice_seconds, hands))
    print(f"Advice on a non-pair: median {advice * 1e6:.0f} us, 1/{analysis / advice:.0f} of that")
