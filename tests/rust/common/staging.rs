//! Rummikub games in a chosen position.

use parlour_core::Saved;
use parlour_core::rummikub::{Game, Piece, Rules, notation};
use serde_json::{Value, json};

use super::referee;

pub fn every_piece(game: &Game) -> Vec<Piece> {
    let save: Value = serde_json::from_str(&game.to_json()).unwrap();
    let mut pieces = notation::pieces(&save["data"]["pool"].to_string()).unwrap();
    pieces.extend((0..game.players()).flat_map(|seat| game.rack(seat).unwrap()));
    referee::sorted(&[&pieces, &referee::flat(game.table())])
}

/// A game with these racks, and the rest of the set in the pool or, with `dry`, on the last rack.
pub fn staged(racks: &[&str], table: &str, opened: bool, dry: bool) -> Game {
    staged_by(Rules::default(), racks, table, opened, dry)
}

pub fn staged_by(rules: Rules, racks: &[&str], table: &str, opened: bool, dry: bool) -> Game {
    let mut pool = every_piece(&Game::new(2, rules, Some(0)).unwrap());
    for piece in notation::pieces(&format!("{table} {}", racks.join(" "))).unwrap() {
        pool.remove(pool.iter().position(|&it| it == piece).unwrap());
    }
    let mut racks: Vec<_> = racks.iter().map(|rack| notation::pieces(rack).unwrap()).collect();
    racks.extend(dry.then(|| std::mem::take(&mut pool)));
    let seats: Vec<_> = racks.iter().map(|rack| json!({"rack": rack, "opened": opened})).collect();
    let table: Vec<_> = table.split_terminator('|').collect();
    let data = json!({"rules": rules, "colors": ["r", "g", "y", "b"], "seats": seats, "table": table,
                      "pool": pool, "current_player": 0, "passes_in_a_row": 0});
    Game::from_json(&json!({"format": 2, "type": "rummikub_game", "data": data}).to_string())
        .unwrap()
}
