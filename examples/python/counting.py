"""Plans a double-deck game for a Zen counter: the index plays, the bets, and what they earn."""

from parlour import blackjack

rules = blackjack.Rules(decks=2, charlie=7)
# So few rounds keep this quick, and bring a warning. For plays to rely on, leave them out.
plays = blackjack.find_indices(rules, "zen", deck_estimate="half", rounds=200_000)
print(f"The best play: {plays[0]}")

flat = blackjack.simulate(
    rules, rounds=500_000, count="zen", deck_estimate="half", indices=plays, spots={4: 2}
)
report = flat.with_bets(flat.best_bets(spread=6))
money = report.money(unit=25, bankroll=20_000, rounds_per_hour=100)
print(f"{money.per_hour:+.2f} an hour, give or take {money.per_hour_error:.2f}")
print(f"The risk of losing 2,000 in 20 hours: {money.trip_ruin(2_000, hours=20):.3f}")

bets = flat.bets_for(bankroll=20_000, risk=0.05, spread=6, chip=5, min_bet=10)
print(
    f"For a 5% risk, the unit is {bets.unit:.0f}; for 1%, bring {bets.money.bankroll_for(0.01):.0f}"
)
print(f"The chance of winning 10,000 first: {bets.money.chance_of_goal(10_000):.3f}")
print(f"Zen's betting correlation: {blackjack.efficiency('zen', rules).betting:.2f}")

table = blackjack.Table(rules, stacked="5S 6H 4D KC")
table.bet(table.sit("Player", 10_000), 2_500)
table.deal()
count = blackjack.read_count(table.view(), "zen", deck_estimate="half")
print(f"After 5 and 4 against a 6: running {count.running_count:+.0f}, true {count.true_count:+d}")
