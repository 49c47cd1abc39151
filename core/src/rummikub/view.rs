//! What one seat may see of a game.

use serde::{Serialize, Serializer};

use super::color::Palette;
use super::{Color, Goal, Meld, Move, Piece, Position, Rules, SolveOptions};
use crate::Result;

/// The table, one rack and the sizes of the rest. It never holds another rack or the pool.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view this is.
    pub seat: usize,
    /// That seat's pieces, sorted.
    pub rack: Vec<Piece>,
    /// The melds on the table.
    #[serde(serialize_with = "as_lists")]
    pub table: Vec<Meld>,
    /// How many pieces each seat has.
    pub rack_sizes: Vec<usize>,
    /// Whether each seat has opened.
    pub opened: Vec<bool>,
    /// How many pieces are left to draw.
    pub pool_size: usize,
    /// The seat to move.
    pub current_player: usize,
    /// The winner's seat, once the game is over.
    pub winner: Option<usize>,
    /// Each seat's score, once the game is over.
    pub scores: Option<Vec<i32>>,
    /// The set and the house rules.
    pub rules: Rules,
    /// The game's four colours.
    pub colors: [Color; 4],
}

fn as_lists<S: Serializer>(melds: &[Meld], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(melds.iter().map(Meld::pieces))
}

impl View {
    /// The view as a JSON object with these fields. The table is a list of lists of pieces.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub(super) fn best_move(&self, table: &[Meld], goal: Goal, tidy: bool) -> Result<Move> {
        let options =
            SolveOptions { goal, opened: self.opened[self.seat], tidy, rules: self.rules };
        Position::new(self.rack.clone(), table).solve_in(Some(Palette(self.colors)), &options)
    }
}
