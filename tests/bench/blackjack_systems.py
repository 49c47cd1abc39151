"""Rates some counts with the indices that are found for them, on shoes from another seed."""

import time

from parlour import blackjack

RULES = blackjack.Rules(decks=6, dealer_hits_soft_17=True, surrender="late", penetration=0.75)
ROUNDS = 2_000_000_000


def rate(name, count, plays):
    flat = blackjack.simulate(RULES, ROUNDS, seed=2, count=count, indices=plays)
    report = flat.with_bets(flat.best_bets(12))
    error, money = 2 * report.score * report.std_error / report.ev, report.money(25, 20_000)
    print(f"{name:38}SCORE {report.score:.1f} ± {error:.1f}, {money.per_hour:.0f} an hour at 25")


if __name__ == "__main__":
    print(f"\n{RULES}, spread 1 to 12")
    rate("hi-lo, Illustrious 18 and Fab 4", "hi-lo", ["illustrious-18", "fab-4"])
    for count in ("zen", "halves"):
        start = time.perf_counter()
        plays = blackjack.find_indices(RULES, count, seed=1)
        rate(
            f"{count}, {len(plays)} plays found in {time.perf_counter() - start:.0f} s",
            count,
            plays,
        )
