//! Builds the Theater to a win. Run it with `cargo run --example wonders`.

use parlour_core::Result;
use parlour_core::settlers::{Game, Holder, Resources, WONDERS};

const THEATER: usize = 1;

fn main() -> Result<()> {
    let mut game = Game::wonders(4)?;
    let player = game.player_mut(0)?;
    player.set_resources(Resources::new([4, 0, 12, 0, 4])?);
    player.set_cities(vec![0x405])?;

    if let Err(refusal) = game.pick_item(WONDERS, 0, Some(THEATER), Some(0)) {
        println!("Refused ({}): {refusal}", refusal.reason().as_str());
    }

    game.player_mut(0)?.set_cities(vec![0x405, 0x609])?;
    loop {
        game.pick_item(WONDERS, 0, Some(THEATER), Some(0))?;
        if let Some(theater) = game.special_item(Holder::Game, WONDERS, THEATER) {
            println!("{theater}");
        }
        if let Some(winner) = game.winner() {
            println!("Seat {winner} wins");
            return Ok(());
        }
    }
}
