//! A game's stored form.

use serde::{Deserialize, Serialize};

use super::{Game, Seat, State};
use crate::rummikub::{Color, Meld, Piece, Rules};
use crate::save::stored_form;
use crate::{Error, Result, Saved};

impl Saved for Game {
    const TYPE: &'static str = "rummikub_game";

    fn oldest_format(&self) -> u64 {
        self.rules().oldest_format()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a Rummikub game")]
pub(super) struct SavedGame {
    rules: Rules,
    colors: [Color; 4],
    seats: Vec<SavedSeat>,
    table: Vec<Meld>,
    pool: Vec<Piece>,
    current_player: usize,
    passes_in_a_row: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seat")]
struct SavedSeat {
    rack: Vec<Piece>,
    opened: bool,
}

stored_form!(SavedGame = State {
    rules, colors, table, pool, current_player, passes_in_a_row;
    seats: seats.into_iter().map(Into::into).collect()
});
stored_form!(SavedSeat = Seat { rack, opened });

impl From<Game> for SavedGame {
    fn from(Game(state): Game) -> Self {
        state.into()
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = Error;

    fn try_from(saved: SavedGame) -> Result<Self> {
        State::from(saved).try_into()
    }
}
