//! Tabletop game pieces and rules.
//!
//! ```
//! use parlour_core::settlers::{Game, Resources, WONDERS};
//! use parlour_core::{Saved, Tile};
//!
//! let mut tile = Tile::new("Red", 5);
//! assert!(tile.set_color("Purple").is_err());
//! assert_eq!(Tile::from_json(&tile.to_json())?.to_string(), "Red 5");
//!
//! let mut game = Game::wonders(4)?;
//! game.player_mut(0)?.set_resources(Resources::new([1, 0, 3, 0, 1])?);
//! let refusal = game.pick_item(WONDERS, 0, Some(1), Some(0)).unwrap_err();
//! assert_eq!(refusal.to_string(), "seat 0 cannot start the Theater: needs 2 cities, has 0");
//! # Ok::<(), parlour_core::Error>(())
//! ```
//!
//! A value that exists is valid, a refused call changes nothing, and no input causes a panic.

#![warn(missing_docs)]

mod as_text;
pub mod blackjack;
pub mod cards;
mod check;
mod error;
mod json;
mod parallel;
mod picture;
mod random;
pub mod rummikub;
mod save;
mod setting;
pub mod settlers;

pub use error::{Error, ErrorKind, Reason, Result};
pub use json::MAX_JSON_BYTES;
#[cfg(feature = "images")]
pub use picture::Image;
pub use picture::Picture;
pub use rummikub::Tile;
pub use save::{FORMAT, Saved};
pub use settlers::SpecialItem;

/// The version of this library.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
