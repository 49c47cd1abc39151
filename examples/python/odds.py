"""Finds a table's exact edge and a hand's best play, then simulates a card counter."""

from parlour import blackjack

rules = blackjack.Rules()
analysis = blackjack.analyze(rules)
advice = analysis.hand("T 6", "T")
print(f"A round is worth {analysis.ev:+.6f}")
print(f"16 against a ten: hit {advice.hit:+.6f}, stand {advice.stand:+.6f}")

report = blackjack.simulate(
    rules, rounds=1_000_000, count="hi-lo", bets={1: 1, 2: 4, 3: 8}, indices="illustrious-18"
)
print(f"Counting: {report}")
