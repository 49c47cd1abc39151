"""Rates some counts with the indices that are found for them, on shoes from another seed."""

import time

from parlour import blackjack

RULES = blackjack.Rules(decks=6, dealer_hits_soft_17=True, surrender="late", penetration=0.75)
ROUNDS = 2_000_000_000
# Each count, with its side count and whether its indices are risk-averse.
SYSTEMS = [
    ("hi-lo", None, False),
    ("hi-lo", None, True),
    ("hi-opt-ii", None, False),
    ("hi-opt-ii", "aces", False),
    ("zen", None, False),
    ("halves", None, False),
]


def rate(name, plays, **counting):
    flat = blackjack.simulate(RULES, ROUNDS, seed=2, indices=plays, **counting)
    report = flat.with_bets(flat.best_bets(12))
    error = 2 * report.score * report.std_error / report.ev
    print(f"{name}: SCORE {report.score:.1f} ± {error:.1f}", flush=True)


if __name__ == "__main__":
    print(f"\n{RULES}, spread 1 to 12")
    for count, side_count, risk_averse in SYSTEMS:
        counting, start = {"count": count, "side_count": side_count}, time.perf_counter()
        plays = blackjack.find_indices(RULES, seed=1, risk_averse=risk_averse, **counting)
        found = f"{len(plays)} plays found in {time.perf_counter() - start:.0f} s"
        rate(f"{count}, {side_count=}, {risk_averse=}, {found}", plays, **counting)
    rate("hi-lo, Illustrious 18 and Fab 4", ["illustrious-18", "fab-4"], count="hi-lo")
