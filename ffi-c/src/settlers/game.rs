use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::settlers::live::LiveGame;
use parlour_core::settlers::{Game, GameState};

use super::board::ParlourBoard;
use super::player::ParlourPlayer;
use crate::boundary::{
    Handle, act, answer, get, handle, load, mirror, optional_text, raw, run, seat_number, text,
    whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{Changed, Out, Text};

/// The Settlers state that special items need; your program keeps it up to date. It lives until
/// its last handle, player and item are freed.
pub struct ParlourSettlersGame(LiveGame);
handle!(ParlourSettlersGame(LiveGame), "game");

/// The phase of a Settlers turn.
#[repr(i32)]
pub enum ParlourGameState {
    RollOrCard = 0,
    Play1 = 1,
    PlacingRoad = 2,
    PlacingRobber = 3,
    WaitingForDiscards = 4,
    /// Only in six-seat games.
    SpecialBuilding = 5,
    Over = 6,
}
mirror!(
    ParlourGameState = GameState {
        RollOrCard,
        Play1,
        PlacingRoad,
        PlacingRobber,
        WaitingForDiscards,
        SpecialBuilding,
        Over
    }
);

pub(super) fn share(game: Game) -> Box<ParlourSettlersGame> {
    ParlourSettlersGame::wrap(LiveGame::new(game))
}

/// A game of 4 or 6 seats, in PLAY1 with seat 0 to move. The scenario is PARLOUR_WONDERS or none.
/// Without a board, a Wonders game has the scenario's own.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_new(
    max_players: i32,
    vp_to_win: i32,
    scenario_or_null: Text,
    board_or_null: Option<&ParlourBoard>,
    out: Out<*mut ParlourSettlersGame>,
) -> ParlourStatus {
    answer(out, || {
        Ok(share(Game::new(
            whole("max_players", max_players)?,
            whole("vp_to_win", vp_to_win)?,
            optional_text("scenario", scenario_or_null)?,
            board_or_null.map(ParlourBoard::inner).cloned(),
        )?))
    })
}

/// Reads a Wonders position, in the JSON form that the manual gives.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_from_position(
    json: Text,
    out: Out<*mut ParlourSettlersGame>,
) -> ParlourStatus {
    answer(out, || Ok(share(Game::from_position(text("json", json)?)?)))
}

/// An independent copy, with players and items of its own.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_clone(
    game: Option<&ParlourSettlersGame>,
    out: Out<*mut ParlourSettlersGame>,
) -> ParlourStatus {
    answer(out, || Ok(share(get(game)?.with(|game| game.clone()))))
}

/// Frees this handle. The game lives on while a player or an item refers to it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_free(game: Option<Box<ParlourSettlersGame>>) {
    drop(game);
}

/// The number of seats.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_max_players(
    game: Option<&ParlourSettlersGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.max_players())))
}

/// The target of victory points.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_vp_to_win(
    game: Option<&ParlourSettlersGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.vp_to_win())))
}

/// The scenario's key, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_scenario(
    game: Option<&ParlourSettlersGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.scenario())))
}

/// A copy of the ports and node lists.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_board(
    game: Option<&ParlourSettlersGame>,
    out: Out<*mut ParlourBoard>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourBoard::wrap(get(game)?.with(|game| game.board().clone()))))
}

/// The player in a seat.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_player(
    game: Option<&ParlourSettlersGame>,
    seat: i32,
    out: Out<*mut ParlourPlayer>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPlayer::wrap(get(game)?.player(seat_number(seat)?)?)))
}

/// The phase of the turn.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_state(
    game: Option<&ParlourSettlersGame>,
    out: Out<ParlourGameState>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.state())))
}

/// Sets the phase. Leaving OVER takes the win back.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_set_state(
    game: Changed<ParlourSettlersGame>,
    state: raw::ParlourGameState,
) -> ParlourStatus {
    run(|| {
        let state = ParlourGameState::read(state)?;
        Ok(get(game)?.with(|game| game.set_state(state))?)
    })
}

/// The seat to move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_current_player(
    game: Option<&ParlourSettlersGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.current_player())))
}

/// Sets the seat to move, and nothing else.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_set_current_player(
    game: Changed<ParlourSettlersGame>,
    seat: i32,
) -> ParlourStatus {
    run(|| Ok(get(game)?.with(|game| game.set_current_player(seat_number(seat)?))?))
}

/// Makes a seat current, in ROLL_OR_CARD, and checks for a winner. Refused once the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_start_turn(
    game: Changed<ParlourSettlersGame>,
    seat: i32,
) -> ParlourStatus {
    run(|| Ok(get(game)?.with(|game| game.start_turn(seat_number(seat)?))?))
}

/// The winner's seat, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_winner(
    game: Option<&ParlourSettlersGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.winner())))
}

/// Ends the game if the current player has won, and gives the winner's seat or -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_check_for_winner(
    game: Changed<ParlourSettlersGame>,
    out_or_null: Out<i32>,
) -> ParlourStatus {
    act(out_or_null, || Ok(get(game)?.with(Game::check_for_winner)))
}

/// One line about the players and the turn.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_to_string(
    game: Option<&ParlourSettlersGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.to_string())))
}

/// Saves the game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_to_json(
    game: Option<&ParlourSettlersGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(game)?.with(|game| game.to_json())))
}

/// Loads a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_from_json(
    json: Text,
    out: Out<*mut ParlourSettlersGame>,
) -> ParlourStatus {
    answer(out, || load(json).map(share))
}
