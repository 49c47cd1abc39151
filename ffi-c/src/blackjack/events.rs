use std::ffi::c_char;

use parlour_core::blackjack::{Action, Event, EventKind, Outcome as HandOutcome};

use crate::boundary::{Output, answer, element, get, handle, mirror};
use crate::common::ParlourStatus;

/// A blackjack player's decision.
#[repr(C)]
pub enum ParlourAction {
    Insure = 0,
    /// Takes neither insurance nor early surrender.
    Decline = 1,
    Hit = 2,
    Stand = 3,
    Double = 4,
    Split = 5,
    Surrender = 6,
}
mirror!(ParlourAction = Action { Insure, Decline, Hit, Stand, Double, Split, Surrender });

/// How a blackjack hand ended.
#[repr(C)]
pub enum ParlourOutcome {
    Blackjack = 0,
    Win = 1,
    Push = 2,
    Lose = 3,
    Bust = 4,
    Surrender = 5,
    /// Every card was on the table, so the bet was returned.
    Void = 6,
}
mirror!(ParlourOutcome = HandOutcome { Blackjack, Win, Push, Lose, Bust, Surrender, Void });

pub(super) fn action_number(action: Action) -> i32 {
    Output::<ParlourAction>::into_c(action) as i32
}

pub(super) fn outcome_number(outcome: HandOutcome) -> i32 {
    Output::<ParlourOutcome>::into_c(outcome) as i32
}

#[repr(C)]
pub enum ParlourEventKind {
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

/// Something that everyone at a blackjack table may see. A part that does not apply is -1.
#[repr(C)]
pub struct ParlourEvent {
    pub kind: ParlourEventKind,
    pub seat: i32,
    pub hand: i32,
    /// Also -1 for the hole card as it is dealt.
    pub card: i32,
    /// A ParlourAction.
    pub action: i32,
    /// A ParlourOutcome.
    pub outcome: i32,
    /// Cents won or, if negative, lost; 0 where it does not apply.
    pub net: i64,
}

impl Output<ParlourEvent> for EventKind {
    fn into_c(self) -> ParlourEvent {
        use ParlourEventKind as Kind;

        let of = |kind, seat: Option<usize>, hand: Option<usize>| {
            let (seat, hand) = (seat.into_c(), hand.into_c());
            ParlourEvent { kind, seat, hand, card: -1, action: -1, outcome: -1, net: 0 }
        };
        match self {
            Self::Shuffle => of(Kind::Shuffle, None, None),
            Self::Peek => of(Kind::Peek, None, None),
            Self::Card { seat, hand, card } => {
                ParlourEvent { card: card.into_c(), ..of(Kind::Card, seat, Some(hand)) }
            }
            Self::Reveal { card } => {
                ParlourEvent { card: card.into_c(), ..of(Kind::Reveal, None, None) }
            }
            Self::Action { seat, hand, action } => ParlourEvent {
                action: action_number(action),
                ..of(Kind::Action, Some(seat), Some(hand))
            },
            Self::Insurance { seat, net } => {
                ParlourEvent { net, ..of(Kind::Insurance, Some(seat), None) }
            }
            Self::Result { seat, hand, outcome, net } => ParlourEvent {
                outcome: outcome_number(outcome),
                net,
                ..of(Kind::Result, Some(seat), Some(hand))
            },
        }
    }
}

/// What happened at a blackjack table, in order. It never changes.
pub struct ParlourEvents(Vec<Event>);
handle!(ParlourEvents(Vec<Event>), "events");

#[unsafe(no_mangle)]
pub extern "C" fn parlour_events_free(events: Option<Box<ParlourEvents>>) {
    drop(events);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_events_len(
    events: Option<&ParlourEvents>,
    out: *mut i32,
) -> ParlourStatus {
    answer(out, || Ok(get(events)?.len()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_events_get(
    events: Option<&ParlourEvents>,
    index: i32,
    out: *mut ParlourEvent,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.kind))
}

/// The event as a line of the game's log, such as "Dealer draws 7H: 19".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_events_get_text(
    events: Option<&ParlourEvents>,
    index: i32,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.to_string()))
}
