use std::ffi::c_char;

use parlour_core::Data;
use parlour_core::rummikub::View;

use super::melds::ParlourMelds;
use super::pieces::{ParlourPieces, share_pieces};
use super::rules::ParlourRummikubRules;
use crate::boundary::{Handle, Output, answer, get, handle, no_seat, seat_number, text};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::data::ParlourData;
use crate::pointers::{Out, Text};

/// A Rummikub game at one moment, without the other racks or the pool. It never changes.
pub struct ParlourRummikubView(View);
handle!(ParlourRummikubView(View), "view");

/// The figures of a Rummikub view.
#[repr(C)]
pub struct ParlourRummikubSummary {
    /// Whose view it is, or -1 for an onlooker's.
    pub seat: i32,
    pub current_player: i32,
    pub pool_size: i32,
    /// How many have just passed, on an empty pool. The game ends when all have.
    pub passes_in_a_row: i32,
    /// -1 until the game is over.
    pub winner: i32,
}

/// Frees the view.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_free(view: Option<Box<ParlourRummikubView>>) {
    drop(view);
}

/// Whose view it is, whose turn it is, the size of the pool and the winner.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_summary(
    view: Option<&ParlourRummikubView>,
    out: Out<ParlourRummikubSummary>,
) -> ParlourStatus {
    answer(out, || {
        let view = get(view)?;
        Ok(ParlourRummikubSummary {
            seat: view.seat.into_c(),
            current_player: view.current_player.into_c(),
            pool_size: view.pool_size.into_c(),
            passes_in_a_row: view.passes_in_a_row.into_c(),
            winner: view.winner.into_c(),
        })
    })
}

/// The pieces of the view's own seat, sorted. An onlooker has none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_rack(
    view: Option<&ParlourRummikubView>,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(&get(view)?.rack)))
}

/// The melds on the table.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_table(
    view: Option<&ParlourRummikubView>,
    out: Out<*mut ParlourMelds>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMelds::wrap(get(view)?.table.clone())))
}

/// How many pieces each seat has.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_rack_sizes(
    view: Option<&ParlourRummikubView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.rack_sizes.clone()))
}

/// Whether a seat has made its opening.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_has_opened(
    view: Option<&ParlourRummikubView>,
    seat: i32,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || {
        Ok(*get(view)?.has_opened.get(seat_number(seat)?).ok_or_else(|| no_seat(seat))?)
    })
}

/// Each seat's score; none until the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_scores(
    view: Option<&ParlourRummikubView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.scores.clone().unwrap_or_default()))
}

/// The set and the house rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_rules(
    view: Option<&ParlourRummikubView>,
    out: Out<ParlourRummikubRules>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.rules))
}

/// The four colours, as ParlourColor numbers.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_colors(
    view: Option<&ParlourRummikubView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.colors.map(|color| color as i32).to_vec()))
}

/// The whole view as JSON, to send to its player.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_to_json(
    view: Option<&ParlourRummikubView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.to_json()))
}

/// Reads a view from that JSON, and checks that a game could have given it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_from_json(
    json: Text,
    out: Out<*mut ParlourRummikubView>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourRummikubView::wrap(View::parse(text("json", json)?)?)))
}

/// The view as data, whose fields are read by name. It also prints as a terminal shows it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_view_get_data(
    view: Option<&ParlourRummikubView>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::showing(get(view)?)))
}
