//! Solves a position, then lets three bots play a game: `cargo run --example rummikub`.

use parlour_core::Result;
use parlour_core::rummikub::{Bot, Game, Position, Rules, SolveOptions};

fn main() -> Result<()> {
    let best = Position::parse("g4 b4 y8 y12", "r1-4 | y5-7")?.solve(&SolveOptions::default())?;
    println!("{best} for {} points", best.points());
    for step in best.steps() {
        println!("{step}");
    }

    let mut game = Game::new(3, Rules::default(), Some(1))?;
    while !game.is_over() {
        game.play_bot(game.current_player(), Bot::Solver)?;
    }
    if let (Some(winner), Some(scores)) = (game.winner(), game.scores()) {
        println!("Seat {winner} wins {}", scores[winner]);
    }
    Ok(())
}
