//! Plans a double-deck game for a Zen counter: the index plays, the bets, and what they earn.

use parlour_core::blackjack::{
    BetOptions, Count, Counting, DeckEstimate, IndexOptions, Rounding, Rules, Simulation,
    SimulationOptions, Spots, Table, efficiency, find_indices,
};
use parlour_core::cards::PlayingCard;

fn main() -> parlour_core::Result<()> {
    let rules = Rules::default().with(|it| (it.decks, it.charlie) = (2, 7))?;
    let mut search = IndexOptions::default();
    // So few rounds keep this quick. For plays to rely on, leave them at the default.
    (search.count, search.deck_estimate, search.rounds) = (Count::ZEN, DeckEstimate::Half, 200_000);
    let plays = find_indices(&rules, search, None)?;
    println!("The best play: {}", plays[0]);

    let mut options = SimulationOptions::default();
    (options.count, options.deck_estimate) = (Some(Count::ZEN), DeckEstimate::Half);
    (options.rounds, options.spots) = (500_000, Spots::new([(4, 2)])?);
    options.indices = plays.iter().map(|found| found.play).collect();
    let flat = Simulation::new(&rules, options)?.run(None)?;
    let money = flat.with_bets(flat.best_bets(6)?)?.money(25.0, 20_000.0, 100.0)?;
    println!("{:+.2} an hour, give or take {:.2}", money.per_hour, money.per_hour_error);
    println!("The risk of losing 2,000 in 20 hours: {:.3}", money.trip_ruin(2_000.0, 20.0)?);

    let mut limits = BetOptions::default();
    (limits.risk, limits.spread, limits.min_bet) = (0.05, 6, Some(10.0));
    let bets = flat.bets_for(20_000.0, &limits)?;
    println!(
        "For a 5% risk, the unit is {}; for 1%, bring {:.0}",
        bets.unit,
        bets.money.bankroll_for(0.01)?
    );
    println!("The chance of winning 10,000 first: {:.3}", bets.money.chance_of_goal(10_000.0)?);
    println!("Zen's betting correlation: {:.2}", efficiency(Count::ZEN, &rules, None)?.betting);

    let mut table = Table::stacked(rules, None, &PlayingCard::parse_many("5S 6H 4D KC")?)?;
    let seat = table.sit("Player", 10_000, None)?;
    table.bet(seat, 2_500)?;
    table.deal()?;
    let count =
        table.view(None)?.count(Counting::new(Count::ZEN, DeckEstimate::Half, Rounding::Floor));
    println!(
        "After 5 and 4 against a 6: running {:+}, true {:+}",
        count.running_count, count.true_count
    );
    Ok(())
}
