//! What happened in a turn.

use std::fmt;

use serde::Serialize;

use crate::GameEvent;
use crate::narration::with_seat_numbers;
use crate::rummikub::{Piece, notation};

/// What a seat did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::EnumCount, strum::IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// It laid pieces on the table.
    Play {
        /// The pieces that came from its rack, sorted.
        played: Vec<Piece>,
    },
    /// It drew a piece, which only its own view shows.
    Draw,
    /// It passed, because the pool is empty.
    Pass,
    /// It won, and the game is over.
    Win {
        /// What the other seats paid it.
        points: i32,
    },
}

/// Something that everyone at the table may see. It prints as a line of the game's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
    /// Who did it.
    pub seat: usize,
    /// The same in English, like `Seat 0 draws a tile`.
    pub text: String,
    /// What [`narrate`](crate::narrate) makes a line for players from.
    pub template: String,
}

impl Event {
    pub(super) fn new(seat: usize, kind: EventKind) -> Self {
        let deed = match &kind {
            EventKind::Play { played } => format!("play{{s}} {}", notation::write_pieces(played)),
            EventKind::Draw => "draw{s} a tile".into(),
            EventKind::Pass => "pass{es}".into(),
            EventKind::Win { points: 1 } => "win{s} 1 point".into(),
            EventKind::Win { points } => format!("win{{s}} {points} points"),
        };
        let template = format!("{{{seat}}} {deed}");
        Self { kind, seat, text: with_seat_numbers(&template), template }
    }
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        (&self.kind).into()
    }

    fn template(&self) -> &str {
        &self.template
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
