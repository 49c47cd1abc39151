use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::rummikub::Move;

use super::melds::ParlourMelds;
use super::pieces::{ParlourPieces, share_pieces};
use super::steps::ParlourSteps;
use crate::boundary::{Handle, answer, element, get, handle, load};
use crate::common::ParlourStatus;
use crate::pointers::{Out, Text};

/// What a Rummikub player lays in one turn, and the table that it leaves. It never changes.
pub struct ParlourMove(Move);
handle!(ParlourMove(Move), "move");

/// A list of moves. It never changes.
pub struct ParlourMoves(Vec<Move>);
handle!(ParlourMoves(Vec<Move>), "moves");

/// Frees the move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_free(made: Option<Box<ParlourMove>>) {
    drop(made);
}

/// The rack pieces that are played; none if there is no move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_get_played(
    made: Option<&ParlourMove>,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(get(made)?.played())))
}

/// The pieces that stay on the rack.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_get_rack(
    made: Option<&ParlourMove>,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(get(made)?.rack())))
}

/// The whole table afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_get_table(
    made: Option<&ParlourMove>,
    out: Out<*mut ParlourMelds>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMelds::wrap(get(made)?.table().to_vec())))
}

/// The rack value that is shed, with a joker at its penalty.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_get_points(
    made: Option<&ParlourMove>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(made)?.points()))
}

/// How a person makes the move, one step at a time. The melds to leave alone come first.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_get_steps(
    made: Option<&ParlourMove>,
    out: Out<*mut ParlourSteps>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSteps::wrap(get(made)?.steps())))
}

/// The move as text, such as "Play R4 J" or "No move".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_to_string(
    made: Option<&ParlourMove>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(made)?.to_string()))
}

/// Saves the move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_to_json(
    made: Option<&ParlourMove>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(made)?.to_json()))
}

/// Loads a saved move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_from_json(json: Text, out: Out<*mut ParlourMove>) -> ParlourStatus {
    answer(out, || load(json).map(ParlourMove::wrap))
}

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_moves_free(moves: Option<Box<ParlourMoves>>) {
    drop(moves);
}

/// How many moves there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_moves_len(moves: Option<&ParlourMoves>, out: Out<i32>) -> ParlourStatus {
    answer(out, || Ok(get(moves)?.len()))
}

/// The move at an index.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_moves_get(
    moves: Option<&ParlourMoves>,
    index: i32,
    out: Out<*mut ParlourMove>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMove::wrap(element(get(moves)?, index)?.clone())))
}
