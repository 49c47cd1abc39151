//! Resources, special items, and the editable game that holds them.

mod game;
mod hand;
mod item;
mod item_lists;
pub(crate) mod known_wonders;
pub mod live;
mod picking;
mod player;
mod position;
mod requirement;
mod resources;
mod saved_game;
mod shortfall;
mod sites;
pub(crate) mod wonder_rules;

pub use game::{Game, GameState};
pub(crate) use hand::Hand;
pub use item::SpecialItem;
pub use item_lists::{Holder, ItemId};
pub use known_wonders::WONDERS;
pub use player::Player;
pub(crate) use requirement::Holdings;
pub use requirement::{Location, Requirement, RequirementKind};
pub use resources::{Resource, Resources};
pub use shortfall::Shortfall;
pub use sites::{Board, NodeList};
pub(crate) use wonder_rules::Pick;

/// The seats of the largest game.
pub(crate) const MAX_PLAYERS: usize = 6;
