//! Special items for Settlers scenarios, and the Wonders scenario.
//!
//! [`Game`] is the state that these rules need. The program that embeds it keeps it up to date:
//! it rolls no dice and lays no roads.
//!
//! ```
//! use parlour_core::settlers::{Game, Resources, WONDERS};
//!
//! let mut game = Game::wonders(4)?;
//! game.player_mut(0)?.set_resources(Resources::new([1, 0, 3, 0, 1])?);
//! let refusal = game.pick_item(WONDERS, 0, Some(1), Some(0)).unwrap_err();
//! assert_eq!(refusal.to_string(), "seat 0 cannot start the Theater: needs 2 cities, has 0");
//! # Ok::<(), parlour_core::Error>(())
//! ```

mod board;
mod building;
mod game;
mod item;
mod item_lists;
#[doc(hidden)]
pub mod live;
mod player;
mod position;
mod requirement;
mod resources;
mod saved_game;
mod shortfall;
mod wonders;

pub use board::{Board, NodeList};
pub use game::{Game, GameState};
pub use item::SpecialItem;
pub use item_lists::{Holder, ItemId};
pub use player::Player;
pub use requirement::{Location, Requirement, RequirementKind};
pub use resources::{Resource, Resources};
pub use shortfall::Shortfall;
pub use wonders::WONDERS;

/// The seats of the largest game.
const MAX_PLAYERS: usize = 6;
