//! What a game's state must satisfy, so that play can go on from it.

use super::{Game, State};
use crate::rummikub::bag::Bag;
use crate::rummikub::color::Palette;
use crate::{Error, Reason, Result, check};

impl TryFrom<State> for Game {
    type Error = Error;

    fn try_from(mut state: State) -> Result<Self> {
        let players = check::in_range("players", state.seats.len(), 2..=6)?;
        check::seat(state.current_player, players)?;
        let most_passes = if state.pool.is_empty() { players } else { 0 };
        check::in_range("passes_in_a_row", state.passes_in_a_row, 0..=most_passes)?;

        let palette = Palette::of(state.colors)?;
        let hidden = state.seats.iter().flat_map(|seat| &seat.rack).chain(&state.pool).copied();
        let all = Bag::of_melds(&state.table).plus(&hidden.collect());
        let set = Bag::full_set(palette, &state.rules);
        if let Some(piece) = all.plus(&set).kinds().find(|&it| all.count(it) != set.count(it)) {
            let (found, wanted) = (all.count(piece), set.count(piece));
            let message = format!("the game has {found} of {piece}, and its set has {wanted}");
            return Err(Error::invalid(Reason::BadJson, message));
        }

        state.colors = palette.0;
        state.seats.iter_mut().for_each(|seat| seat.rack.sort());
        state.table = state.table.into_iter().map(|meld| meld.in_colors(palette)).collect();
        Ok(Self(state))
    }
}
