use std::ffi::c_char;

use parlour_core::blackjack::{HandView, SeatView, View};

use super::events::outcome_number;
use crate::boundary::{Outcome, Output, answer, element, get, handle};
use crate::common::{ParlourIntList, ParlourStatus};

/// A blackjack table at one moment, without the hole card or the order of the shoe. It never
/// changes. Its players are indexed from 0, passing over the empty seats.
pub struct ParlourTableView(View);
handle!(ParlourTableView(View), "view");

/// The figures of a whole view.
#[repr(C)]
pub struct ParlourTableSummary {
    pub player_count: i32,
    /// Of the dealer's cards that are face up.
    pub dealer_total: i32,
    /// The seat and the hand that are to play, or -1.
    pub current_player: i32,
    pub current_hand: i32,
    pub cards_left: i32,
}

/// One player in a view.
#[repr(C)]
pub struct ParlourSeatSummary {
    pub seat: i32,
    pub hand_count: i32,
    pub chips: i64,
    /// On the next round.
    pub bet: i64,
    pub insurance: i64,
    /// What this round, or else the last, has won.
    pub net: i64,
}

/// One hand in a view.
#[repr(C)]
pub struct ParlourHandSummary {
    pub total: i32,
    pub is_soft: bool,
    pub is_doubled: bool,
    pub bet: i64,
    /// A ParlourOutcome, or -1 until the hand is settled.
    pub outcome: i32,
    pub net: i64,
}

fn seat_at(view: Option<&ParlourTableView>, player: i32) -> Outcome<&SeatView> {
    element(&get(view)?.seats, player)
}

fn hand_at(view: Option<&ParlourTableView>, player: i32, hand: i32) -> Outcome<&HandView> {
    element(&seat_at(view, player)?.hands, hand)
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_view_free(view: Option<Box<ParlourTableView>>) {
    drop(view);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view_get_summary(
    view: Option<&ParlourTableView>,
    out: *mut ParlourTableSummary,
) -> ParlourStatus {
    answer(out, || {
        let view = get(view)?;
        Ok(ParlourTableSummary {
            player_count: view.seats.len().into_c(),
            dealer_total: view.dealer_total.into(),
            current_player: view.current_player.into_c(),
            current_hand: view.current_hand.into_c(),
            cards_left: view.cards_left.into_c(),
        })
    })
}

/// The dealer's cards, with -1 for the hole card until the round ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view_get_dealer(
    view: Option<&ParlourTableView>,
    out: *mut ParlourIntList,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.dealer.clone()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view_get_name(
    view: Option<&ParlourTableView>,
    player: i32,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(seat_at(view, player)?.name.as_str()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view_get_seat(
    view: Option<&ParlourTableView>,
    player: i32,
    out: *mut ParlourSeatSummary,
) -> ParlourStatus {
    answer(out, || {
        let SeatView { seat, ref hands, chips, bet, insurance, net, .. } = *seat_at(view, player)?;
        Ok(ParlourSeatSummary {
            seat: seat.into_c(),
            hand_count: hands.len().into_c(),
            chips,
            bet,
            insurance,
            net,
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view_get_hand(
    view: Option<&ParlourTableView>,
    player: i32,
    hand: i32,
    out: *mut ParlourHandSummary,
) -> ParlourStatus {
    answer(out, || {
        let HandView { total, is_soft, is_doubled, bet, outcome, net, .. } =
            *hand_at(view, player, hand)?;
        let (outcome, net) = (outcome.map_or(-1, outcome_number), net.unwrap_or(0));
        Ok(ParlourHandSummary { total: total.into(), is_soft, is_doubled, bet, outcome, net })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view_get_cards(
    view: Option<&ParlourTableView>,
    player: i32,
    hand: i32,
    out: *mut ParlourIntList,
) -> ParlourStatus {
    answer(out, || Ok(hand_at(view, player, hand)?.cards.clone()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view_to_json(
    view: Option<&ParlourTableView>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.to_json()))
}
