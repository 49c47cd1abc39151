//! Draws a map, adds a wonder of its own, and lets bots play on it.

use parlour_core::settlers::{Blueprint, Bot, Grant, Phase, Resources, Rules, Setup};
use parlour_core::{Result, SpecialItem, TurnBased};

const MAP: &str = "
name: Gull Rock
ore 10, wool 2 (3:1 ne), hills 5
grain 9, desert, forest 6, wool 11
forest 8 (3:1 w), grain 4, ore 3
";

fn main() -> Result<()> {
    let cost = Some(Resources::new([0, 2, 0, 0, 2])?);
    let lighthouse = SpecialItem::with_level(None, None, 0, Some("Lighthouse"), cost, Some("C@P"))?;
    let blueprint = Blueprint::parse(MAP)?.with_wonder(&lighthouse, 4, 0)?;
    println!("{blueprint}");

    let mut table = Setup::new(Rules::default(), Some(blueprint))?.deal(2, Some(1))?;
    println!("{}", table.board().describe("0x203".parse()?)?);
    while let Some(seat) = table.current_player().filter(|_| table.phase() != Phase::Roll) {
        table.play_bot(seat, Bot::Strong)?;
    }
    let gift = Grant { resources: Resources::new([0, 2, 0, 0, 0])?, points: 1 };
    let mut events = table.grant(1, gift)?;
    println!("{}", events[0]);

    while let Some(seat) = table.current_player() {
        events = table.play_bot(seat, Bot::Strong)?;
    }
    println!("{}", events[events.len() - 1]);
    Ok(())
}
