#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod any_game;
mod as_text;
mod bits;
pub mod blackjack;
pub mod cards;
mod check;
mod data;
mod error;
mod json;
#[doc(hidden)]
pub mod learning;
pub mod matches;
mod narration;
#[doc(hidden)]
pub mod options;
mod parallel;
mod picture;
mod random;
mod record;
pub mod rummikub;
mod save;
pub mod settlers;
mod turn_based;
mod warning;

pub use any_game::{AnyGame, GameKind};
pub use data::Data;
pub use error::{Error, ErrorKind, Reason, Result};
pub use json::MAX_JSON_BYTES;
pub use narration::narrate;
#[doc(hidden)]
pub use parallel::check_threads;
#[cfg(feature = "images")]
pub use picture::Image;
pub use picture::Picture;
pub use record::{Record, Recorded};
pub use rummikub::Tile;
pub use save::{FORMAT, Saved};
pub use settlers::SpecialItem;
pub use turn_based::{GameEvent, TurnBased};
pub use warning::{Concern, Warning};

/// The version of this library.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
