use parlour_core::blackjack::{Rules, Table};

fn main() -> parlour_core::Result<()> {
    let rules = Rules::default().with(|rules| rules.decks = 2)?;
    let mut table = Table::new(rules, Some(1))?;
    let seat = table.sit("Player", 10_000, None)?;
    table.bet(seat, 1_000)?;
    table.deal()?.iter().for_each(|event| println!("{event}"));
    Ok(())
}
