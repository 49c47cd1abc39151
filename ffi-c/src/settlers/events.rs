use std::ffi::c_char;

use parlour_core::Data;
use parlour_core::settlers::{Event, EventKind};

use super::resources::ParlourResources;
use crate::boundary::{Output, answer, element, get, handle, mirror};
use crate::common::ParlourStatus;
use crate::data::ParlourData;
use crate::pointers::Out;

/// What sort of thing happened in Settlers. Most are named after the action that the seat took.
#[repr(i32)]
pub enum ParlourSettlersEventKind {
    Settlement = 0,
    City = 1,
    Road = 2,
    Ship = 3,
    MoveShip = 4,
    /// Only the seat's own view shows the card.
    BuyCard = 5,
    Knight = 6,
    RoadBuilding = 7,
    YearOfPlenty = 8,
    Monopoly = 9,
    Trade = 10,
    /// Its number is the wonder's index.
    Wonder = 11,
    /// Its number is the sum of the dice.
    Roll = 12,
    Discard = 13,
    Take = 14,
    Robber = 15,
    /// Only the two seats' own views show the card.
    Rob = 16,
    EndTurn = 17,
    /// Its lost and gained are what the seat would give and get.
    Offer = 18,
    Accept = 19,
    Decline = 20,
    Confirm = 21,
    Cancel = 22,
    /// The seat's buildings paid it.
    Collect = 23,
    /// The bank could not pay the seat number cards.
    Shortage = 24,
    /// The seat may take number cards of its choice.
    Gold = 25,
    /// The seat must discard number cards.
    MustDiscard = 26,
    /// The seat gave up cards to a monopoly.
    HandOver = 27,
    /// The seat has gained the longest route, of length number.
    LongestRoute = 28,
    /// The seat has lost the longest route, and nobody holds it.
    RouteLost = 29,
    /// The seat has gained the largest army, of number knights.
    LargestArmy = 30,
    /// The seat has won with number points.
    Win = 31,
    Pirate = 32,
    /// The host gave the seat resources, or `number` points.
    Grant = 33,
}
mirror!(
    ParlourSettlersEventKind = EventKind {
        Settlement,
        City,
        Road,
        Ship,
        MoveShip,
        BuyCard,
        Knight,
        RoadBuilding,
        YearOfPlenty,
        Monopoly,
        Trade,
        Wonder,
        Roll,
        Discard,
        Take,
        Robber,
        Rob,
        EndTurn,
        Offer,
        Accept,
        Decline,
        Confirm,
        Cancel,
        Collect,
        Shortage,
        Gold,
        MustDiscard,
        HandOver,
        LongestRoute,
        RouteLost,
        LargestArmy,
        Win,
        Pirate,
        Grant
    }
);

/// Something that everyone at a Settlers table may see.
#[repr(C)]
pub struct ParlourSettlersEvent {
    pub kind: ParlourSettlersEventKind,
    /// Who did it, or to whom it happened.
    pub seat: i32,
    /// The seat that was robbed, traded with, paid, or deprived of an award; otherwise -1.
    pub other_seat: i32,
    /// As the kind says; otherwise -1.
    pub number: i32,
}

impl Output<ParlourSettlersEvent> for &Event {
    fn into_c(self) -> ParlourSettlersEvent {
        ParlourSettlersEvent {
            kind: self.kind.into_c(),
            seat: self.seat.into_c(),
            other_seat: self.other_seat.into_c(),
            number: self.number.into_c(),
        }
    }
}

/// What came of one action in Settlers, in order. It never changes.
pub struct ParlourSettlersEvents(Vec<Event>);
handle!(ParlourSettlersEvents(Vec<Event>), "events");

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_free(events: Option<Box<ParlourSettlersEvents>>) {
    drop(events);
}

/// How many events there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_len(
    events: Option<&ParlourSettlersEvents>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(events)?.len()))
}

/// The event at an index.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_get(
    events: Option<&ParlourSettlersEvents>,
    index: i32,
    out: Out<ParlourSettlersEvent>,
) -> ParlourStatus {
    answer(out, || element(get(events)?, index))
}

/// The event as a line of the game's log, such as "Seat 0 rolls 8".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_get_text(
    events: Option<&ParlourSettlersEvents>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.to_string()))
}

/// The node, edge or hex where a piece went, or NULL if none did.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_get_place(
    events: Option<&ParlourSettlersEvents>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.place.clone()))
}

/// The resources that the seat got, or would get by its offer.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_get_gained(
    events: Option<&ParlourSettlersEvents>,
    index: i32,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.gained.unwrap_or_default()))
}

/// The resources that it paid or gave up, or would give by its offer.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_get_lost(
    events: Option<&ParlourSettlersEvents>,
    index: i32,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.lost.unwrap_or_default()))
}

/// The events as a JSON list, to send to players.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_to_json(
    events: Option<&ParlourSettlersEvents>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(serde_json::json!(get(events)?).to_string()))
}

/// The events as a list of data, as parlour_narrate takes them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_events_get_data(
    events: Option<&ParlourSettlersEvents>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(get(events)?)))
}
