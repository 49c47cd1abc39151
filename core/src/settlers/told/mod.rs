//! What the players are told: views, events and refusals.

mod acting;
mod event;
mod narration;
mod refusal;
mod screen;
mod view;

pub use event::{Event, EventKind};
pub use view::{SeatView, View, WonderView};
