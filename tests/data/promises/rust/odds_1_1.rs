//! Finds a table's exact edge and a hand's best play, then simulates a card counter:
//! `cargo run --release --example odds`.

use parlour_core::Result;
use parlour_core::blackjack::{
    Analysis, BetRamp, Count, IndexPlay, Rules, Simulation, SimulationOptions,
};
use parlour_core::cards::Rank;

fn main() -> Result<()> {
    let rules = Rules::default();
    let analysis = Analysis::new(&rules, None, None)?;
    let advice = analysis.hand(&"T 6".parse()?, Rank::Ten)?;
    println!("A round is worth {:+.6}", analysis.ev());
    if let Some(hit) = advice.hit {
        println!("16 against a ten: hit {hit:+.6}, stand {:+.6}", advice.stand);
    }

    let mut options = SimulationOptions::default();
    options.rounds = 1_000_000;
    options.count = Some(Count::HI_LO);
    options.bets = BetRamp::new([(1, 1.0), (2, 4.0), (3, 8.0)])?;
    options.indices = IndexPlay::parse_many("illustrious-18")?;
    println!("Counting: {}", Simulation::new(&rules, options)?.run(None)?);
    Ok(())
}
