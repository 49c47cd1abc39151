//! Plays three seeded rounds, hitting below 17: `cargo run --example blackjack`.

use parlour_core::Result;
use parlour_core::blackjack::{Action, Phase, Rules, Table};

fn main() -> Result<()> {
    let mut table = Table::new(Rules::default(), Some(7))?;
    let seat = table.sit("Player", 10_000, None)?;

    for _ in 0..3 {
        table.bet(seat, 1_000)?;
        let mut events = table.deal()?;
        while table.current_player().is_some() {
            let view = table.view(Some(seat))?;
            let action = match (view.phase, view.seats[0].hands[0].total) {
                (Phase::Offers, _) => Action::Decline,
                (_, ..17) => Action::Hit,
                _ => Action::Stand,
            };
            events.extend(table.act(seat, action)?);
        }
        events.iter().for_each(|event| println!("{event}"));
    }
    println!("Chips: {}", table.chips(seat)?);
    Ok(())
}
