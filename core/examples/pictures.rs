//! Draws the pictures in the documentation: `cargo run --example pictures -- docs/images`.

use std::error::Error;
use std::path::PathBuf;

use parlour_core::rummikub::{Position, SolveOptions};
use parlour_core::settlers::{Bot, Rules, Table};
use parlour_core::{TurnBased, cards, rummikub};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    std::fs::write(folder.join("deck.png"), cards::art::deck().render(0.7)?.png()?)?;

    let rack = "k4 b4 r10 o9 J k1 b13 o2 r12";
    let table = "r4-9, b7 k7 o7, k10-12, o5-7, b1-3";
    let best = Position::parse(rack, table)?.solve(&SolveOptions::default())?;
    std::fs::write(folder.join("move.png"), rummikub::art::move_made(&best).render(1.0)?.png()?)?;

    let mut table = Table::new(4, Rules::default(), Some(3))?;
    while let Some(seat) = table.current_player() {
        table.play_bot(seat, Bot::Strong)?;
    }
    std::fs::write(folder.join("settlers.png"), table.picture().render(0.8)?.png()?)?;
    Ok(())
}
