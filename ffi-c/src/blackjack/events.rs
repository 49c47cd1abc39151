use std::ffi::c_char;

use parlour_core::Data;
use parlour_core::blackjack::{Event, EventKind};
use strum::EnumCount;

use super::action::{action_number, outcome_number};
use crate::boundary::{Output, answer, element, get, handle, raw};
use crate::common::ParlourStatus;
use crate::data::ParlourData;
use crate::pointers::Out;

/// What happened at a blackjack table.
#[repr(i32)]
pub enum ParlourBlackjackEventKind {
    Shuffle = 0,
    /// A card went to a seat's hand or, with no seat, to the dealer.
    Card = 1,
    /// A seat decided. A split moves the hand's second card to a new hand just after it.
    Action = 2,
    Peek = 3,
    /// The hole card was turned over.
    Reveal = 4,
    /// A seat's insurance was settled.
    Insurance = 5,
    /// A hand was settled.
    Result = 6,
}
const _: () = assert!(ParlourBlackjackEventKind::Result as usize + 1 == EventKind::COUNT);

/// Something that everyone at a blackjack table may see. A part that does not apply is -1, but
/// for `net`.
#[repr(C)]
pub struct ParlourBlackjackEvent {
    pub kind: ParlourBlackjackEventKind,
    /// Both are -1 for the dealer.
    pub seat: i32,
    pub hand: i32,
    /// Also -1 for the hole card as it is dealt.
    pub card: i32,
    /// After a card that is face up, the total of the hand that took it.
    pub total: i32,
    pub action: raw::ParlourBlackjackAction,
    pub outcome: raw::ParlourBlackjackOutcome,
    /// Cents won or, if negative, lost; 0 where it does not apply.
    pub net: i64,
}

impl Output<ParlourBlackjackEvent> for &Event {
    fn into_c(self) -> ParlourBlackjackEvent {
        use ParlourBlackjackEventKind as Kind;

        let total = self.total.map_or(-1, i32::from);
        let of = |kind, seat: Option<usize>, hand: Option<usize>| {
            let (seat, hand) = (seat.into_c(), hand.into_c());
            ParlourBlackjackEvent {
                kind,
                seat,
                hand,
                card: -1,
                total,
                action: -1,
                outcome: -1,
                net: 0,
            }
        };
        match self.kind {
            EventKind::Shuffle => of(Kind::Shuffle, None, None),
            EventKind::Peek => of(Kind::Peek, None, None),
            EventKind::Card { seat, hand, card } => ParlourBlackjackEvent {
                card: card.into_c(),
                ..of(Kind::Card, seat, seat.and(Some(hand)))
            },
            EventKind::Reveal { card } => {
                ParlourBlackjackEvent { card: card.into_c(), ..of(Kind::Reveal, None, None) }
            }
            EventKind::Action { seat, hand, action } => ParlourBlackjackEvent {
                action: action_number(action),
                ..of(Kind::Action, Some(seat), Some(hand))
            },
            EventKind::Insurance { seat, net } => {
                ParlourBlackjackEvent { net, ..of(Kind::Insurance, Some(seat), None) }
            }
            EventKind::Result { seat, hand, outcome, net } => ParlourBlackjackEvent {
                outcome: outcome_number(outcome),
                net,
                ..of(Kind::Result, Some(seat), Some(hand))
            },
            _ => unreachable!("every kind of event is listed"),
        }
    }
}

/// What happened at a blackjack table, in order. It never changes.
pub struct ParlourBlackjackEvents(Vec<Event>);
handle!(ParlourBlackjackEvents(Vec<Event>), "events");

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_events_free(events: Option<Box<ParlourBlackjackEvents>>) {
    drop(events);
}

/// How many events there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_events_len(
    events: Option<&ParlourBlackjackEvents>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(events)?.len()))
}

/// The event at an index.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_events_get(
    events: Option<&ParlourBlackjackEvents>,
    index: i32,
    out: Out<ParlourBlackjackEvent>,
) -> ParlourStatus {
    answer(out, || element(get(events)?, index))
}

/// The event as a line of the game's log, such as "Dealer draws 7H: 19".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_events_get_text(
    events: Option<&ParlourBlackjackEvents>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.to_string()))
}

/// The events as a JSON list, to send to players.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_events_to_json(
    events: Option<&ParlourBlackjackEvents>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(serde_json::json!(get(events)?).to_string()))
}

/// The events as a list of data, as parlour_narrate takes them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_events_get_data(
    events: Option<&ParlourBlackjackEvents>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(get(events)?)))
}
