use std::ffi::c_char;

use parlour_core::Data;
use parlour_core::blackjack::{HandView, SeatView, View};

use super::action::{action_number, outcome_number};
use super::table::ParlourBlackjackPhase;
use crate::boundary::{Outcome, Output, answer, element, get, handle, raw, seat_number};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::data::ParlourData;
use crate::pointers::Out;

/// A blackjack table at one moment, without the hole card or the order of the shoe. It never
/// changes.
pub struct ParlourBlackjackView(View);
handle!(ParlourBlackjackView(View), "view");

/// The figures of a whole view.
#[repr(C)]
pub struct ParlourBlackjackSummary {
    /// Whose view it is, or -1 for an onlooker's.
    pub seat: i32,
    pub phase: ParlourBlackjackPhase,
    /// How many rounds have been dealt.
    pub round: u64,
    /// Of the dealer's cards that are face up.
    pub dealer_total: i32,
    pub dealer_is_soft: bool,
    /// The seat and the hand that are to play, or -1.
    pub current_player: i32,
    pub current_hand: i32,
    pub cards_left: i32,
}

/// One player in a view.
#[repr(C)]
pub struct ParlourSeatSummary {
    pub hand_count: i32,
    pub chips: i64,
    pub next_bet: i64,
    pub insurance: i64,
    /// What this round, or else the last, has won.
    pub net: i64,
}

/// One hand in a view.
#[repr(C)]
pub struct ParlourHandSummary {
    pub total: i32,
    pub is_soft: bool,
    /// Whether it is 21 in two cards, and was not split.
    pub is_blackjack: bool,
    pub is_doubled: bool,
    pub bet: i64,
    /// -1 until the hand is settled.
    pub outcome: raw::ParlourBlackjackOutcome,
    pub net: i64,
}

fn seat_at(view: Option<&ParlourBlackjackView>, seat: i32) -> Outcome<&SeatView> {
    Ok(get(view)?.player(seat_number(seat)?)?)
}

fn hand_at(view: Option<&ParlourBlackjackView>, seat: i32, hand: i32) -> Outcome<&HandView> {
    element(&seat_at(view, seat)?.hands, hand)
}

/// Frees the view.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_free(view: Option<Box<ParlourBlackjackView>>) {
    drop(view);
}

/// The phase, the dealer's total, whose turn it is and the cards left.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_summary(
    view: Option<&ParlourBlackjackView>,
    out: Out<ParlourBlackjackSummary>,
) -> ParlourStatus {
    answer(out, || {
        let view = get(view)?;
        Ok(ParlourBlackjackSummary {
            seat: view.seat.into_c(),
            phase: view.phase.into_c(),
            round: view.round,
            dealer_is_soft: view.dealer_is_soft,
            dealer_total: view.dealer_total.into(),
            current_player: view.current_player.into_c(),
            current_hand: view.current_hand.into_c(),
            cards_left: view.cards_left.into_c(),
        })
    })
}

/// The seats that are taken, in order.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_seats(
    view: Option<&ParlourBlackjackView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.seats.iter().map(|player| player.seat).collect::<Vec<_>>()))
}

/// What the view's own seat may do, as ParlourBlackjackAction numbers.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_legal_actions(
    view: Option<&ParlourBlackjackView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || {
        Ok(get(view)?.legal_actions.iter().copied().map(action_number).collect::<Vec<_>>())
    })
}

/// The dealer's cards, with -1 for the hole card until the round ends.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_dealer(
    view: Option<&ParlourBlackjackView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.dealer.clone()))
}

/// The name of the player in a seat.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_name(
    view: Option<&ParlourBlackjackView>,
    seat: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(seat_at(view, seat)?.name.as_str()))
}

/// The money of the player in a seat, and how many hands they have.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_player(
    view: Option<&ParlourBlackjackView>,
    seat: i32,
    out: Out<ParlourSeatSummary>,
) -> ParlourStatus {
    answer(out, || {
        let SeatView { ref hands, chips, next_bet, insurance, net, .. } = *seat_at(view, seat)?;
        Ok(ParlourSeatSummary { hand_count: hands.len().into_c(), chips, next_bet, insurance, net })
    })
}

/// The total, the bet and the outcome of one of a seat's hands.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_hand(
    view: Option<&ParlourBlackjackView>,
    seat: i32,
    hand: i32,
    out: Out<ParlourHandSummary>,
) -> ParlourStatus {
    answer(out, || {
        let HandView { total, is_soft, is_blackjack, is_doubled, bet, outcome, net, .. } =
            *hand_at(view, seat, hand)?;
        let (outcome, net) = (outcome.map_or(-1, outcome_number), net.unwrap_or(0));
        Ok(ParlourHandSummary {
            total: total.into(),
            is_soft,
            is_blackjack,
            is_doubled,
            bet,
            outcome,
            net,
        })
    })
}

/// The cards of one of a seat's hands, in the order dealt.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_cards(
    view: Option<&ParlourBlackjackView>,
    seat: i32,
    hand: i32,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(hand_at(view, seat, hand)?.cards.clone()))
}

/// The whole view as JSON, to send to its player.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_to_json(
    view: Option<&ParlourBlackjackView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.to_json()))
}

/// The view as data, whose fields are read by name. It also prints as a terminal shows it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_data(
    view: Option<&ParlourBlackjackView>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::showing(get(view)?)))
}
