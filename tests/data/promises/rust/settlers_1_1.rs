//! Plays the Wonders: a refusal, a roll that is given, and then three bots to the end.

use parlour_core::settlers::{Action, Bot, EventKind, Outcome, Phase, Rules, Table};
use parlour_core::{Result, TurnBased};

fn main() -> Result<()> {
    let mut table = Table::new(3, Rules::default(), Some(1))?;
    println!("{}", table.act(0, "settlement 0x809".parse()?)?[0]);
    if let Err(refusal) = table.act(0, "road 0x405-0x406".parse()?) {
        println!("{refusal}");
    }

    while let Some(seat) = table.current_player().filter(|_| table.phase() != Phase::Roll) {
        table.play_bot(seat, Bot::Strong)?;
    }
    for event in table.act_with(0, Action::Roll, Some(Outcome::Roll(8)))? {
        println!("{event}");
    }

    while let Some(seat) = table.current_player() {
        for event in table.play_bot(seat, Bot::Strong)? {
            if matches!(event.kind, EventKind::Wonder | EventKind::Win) {
                println!("{event}");
            }
        }
    }
    Ok(())
}
