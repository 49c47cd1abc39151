use std::ffi::c_char;

use parlour_core::Data;
use parlour_core::rummikub::{Event, EventKind};
use strum::EnumCount;

use super::pieces::{ParlourPieces, share_pieces};
use crate::boundary::{Output, answer, element, get, handle};
use crate::common::ParlourStatus;
use crate::data::ParlourData;
use crate::pointers::Out;

/// What a seat did in Rummikub.
#[repr(i32)]
pub enum ParlourRummikubEventKind {
    Play = 0,
    /// Only the seat's own view shows which piece it drew.
    Draw = 1,
    /// It could not draw, because the pool is empty.
    Pass = 2,
    /// It won, and the game is over.
    Win = 3,
}
const _: () = assert!(ParlourRummikubEventKind::Win as usize + 1 == EventKind::COUNT);

/// Something that everyone at a Rummikub table may see.
#[repr(C)]
pub struct ParlourRummikubEvent {
    pub kind: ParlourRummikubEventKind,
    pub seat: i32,
    /// For a win, what the other seats paid; otherwise 0.
    pub points: i32,
}

impl Output<ParlourRummikubEvent> for &Event {
    fn into_c(self) -> ParlourRummikubEvent {
        let (kind, points) = match self.kind {
            EventKind::Play { .. } => (ParlourRummikubEventKind::Play, 0),
            EventKind::Draw => (ParlourRummikubEventKind::Draw, 0),
            EventKind::Pass => (ParlourRummikubEventKind::Pass, 0),
            EventKind::Win { points } => (ParlourRummikubEventKind::Win, points),
            _ => unreachable!("every kind of event is listed"),
        };
        ParlourRummikubEvent { kind, seat: self.seat.into_c(), points }
    }
}

/// What happened in a turn of Rummikub, in order. It never changes.
pub struct ParlourRummikubEvents(Vec<Event>);
handle!(ParlourRummikubEvents(Vec<Event>), "events");

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_events_free(events: Option<Box<ParlourRummikubEvents>>) {
    drop(events);
}

/// How many events there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_events_len(
    events: Option<&ParlourRummikubEvents>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(events)?.len()))
}

/// The event at an index.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_events_get(
    events: Option<&ParlourRummikubEvents>,
    index: i32,
    out: Out<ParlourRummikubEvent>,
) -> ParlourStatus {
    answer(out, || element(get(events)?, index))
}

/// The pieces that a play took from the rack; none for another kind of event.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_events_get_played(
    events: Option<&ParlourRummikubEvents>,
    index: i32,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || match &element(get(events)?, index)?.kind {
        EventKind::Play { played } => Ok(share_pieces(played)),
        _ => Ok(share_pieces(&[])),
    })
}

/// The event as a line of the game's log, such as "Seat 0 plays R4 J".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_events_get_text(
    events: Option<&ParlourRummikubEvents>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(events)?, index)?.to_string()))
}

/// The events as a JSON list, to send to players.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_events_to_json(
    events: Option<&ParlourRummikubEvents>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(serde_json::json!(get(events)?).to_string()))
}

/// The events as a list of data, as parlour_narrate takes them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_events_get_data(
    events: Option<&ParlourRummikubEvents>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(get(events)?)))
}
