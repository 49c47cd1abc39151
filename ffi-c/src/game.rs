use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::{AnyGame, narrate};

use crate::boundary::{
    Handle, Output, act, answer, get, handle, lines, lock, optional_seat, optional_text,
    seat_number, text, whole,
};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::data::ParlourData;
use crate::pointers::{Changed, Out, Text};

/// Blackjack, Rummikub or Settlers in play. Actions are text, and views and events are ParlourData,
/// so one loop serves every game. In blackjack, "bet 12.50", "clear_bet" and "deal" are actions too.
pub struct ParlourGame(Mutex<AnyGame>);
handle!(ParlourGame(Mutex<AnyGame>), "game");

impl Output<*mut ParlourGame> for AnyGame {
    fn into_c(self) -> *mut ParlourGame {
        ParlourGame::wrap(self.into()).into_c()
    }
}

/// Starts a game of "blackjack", "rummikub" or "settlers". The rules are a JSON object of its
/// options. With is_seeded, the seed gives the same game in every language and version. Each seat
/// at blackjack starts with 1,000.00, or 100 of the smallest bet if that is more.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_new(
    kind: Text,
    players: i32,
    rules_or_null: Text,
    is_seeded: bool,
    seed: u64,
    out: Out<*mut ParlourGame>,
) -> ParlourStatus {
    answer(out, || {
        let (kind, rules) =
            (text("kind", kind)?, optional_text("rules", rules_or_null)?.unwrap_or("{}"));
        Ok(AnyGame::new(
            kind.parse()?,
            whole("players", players)?,
            rules,
            is_seeded.then_some(seed),
        )?)
    })
}

/// An independent copy, with the same chance to come.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_clone(
    game: Option<&ParlourGame>,
    out: Out<*mut ParlourGame>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.clone()))
}

/// Frees the game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_free(game: Option<Box<ParlourGame>>) {
    drop(game);
}

/// "blackjack", "rummikub" or "settlers".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_get_kind(
    game: Option<&ParlourGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.kind().to_string()))
}

/// Every seat that has a decision; none once the game is over. Between rounds of blackjack it is
/// every seat that can cover a bet, and those that have not bet come first.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_seats_to_act(
    game: Option<&ParlourGame>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.seats_to_act()))
}

/// Actions that the seat may take now, one to a line. Larger bets, Rummikub plays and Settlers
/// offers are too many to list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_legal_actions(
    game: Option<&ParlourGame>,
    seat: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(lock(game)?.legal_actions(seat_number(seat)?)?)))
}

/// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_default_action(
    game: Option<&ParlourGame>,
    seat: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.default_action(seat_number(seat)?)?))
}

/// What one of the game's bots would do. By default that is "exact", "solver" or "strong".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_bot_action(
    game: Option<&ParlourGame>,
    seat: i32,
    bot_or_null: Text,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || {
        Ok(lock(game)?.bot_action(seat_number(seat)?, optional_text("bot", bot_or_null)?)?)
    })
}

/// Takes an action, and gives a list of its events. In Settlers, an outcome may take the place of
/// chance.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_act(
    game: Changed<ParlourGame>,
    seat: i32,
    action: Text,
    outcome_or_null: Text,
    out_or_null: Out<*mut ParlourData>,
) -> ParlourStatus {
    act(out_or_null, || {
        let (action, outcome) =
            (text("action", action)?, optional_text("outcome", outcome_or_null)?);
        Ok(lock(game)?.act(seat_number(seat)?, action, outcome)?)
    })
}

/// Only what a seat may see or, for PARLOUR_NONE, an onlooker.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_view(
    game: Option<&ParlourGame>,
    seat: i32,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.view(optional_seat(seat)?)?))
}

/// One of a list of events, as a line for players: with their names, "You" for the seat `you`, and
/// no coordinates. The names are one to a line; without them, seats go by their numbers.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_narrate(
    events: Option<&ParlourData>,
    index: i32,
    names_or_null: Text,
    you: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || {
        let names: Vec<_> = optional_text("names", names_or_null)?.unwrap_or("").lines().collect();
        Ok(narrate(get(events)?.text(&format!("{index}.template"))?, &names, optional_seat(you)?)?)
    })
}

/// One line about the game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_to_string(
    game: Option<&ParlourGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.to_string()))
}

/// Saves the game, just as its own type does. The save holds all that is hidden.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_to_json(
    game: Option<&ParlourGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.to_json()))
}

/// Loads the save of a game of any kind.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_from_json(json: Text, out: Out<*mut ParlourGame>) -> ParlourStatus {
    answer(out, || Ok(AnyGame::from_json(text("json", json)?)?))
}
