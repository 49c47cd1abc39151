//! Settlers: the whole game, the Wonders scenario, and special items.
//!
//! A [`Table`] plays the classic game or the Wonders, for 2 to 6 players.
//!
//! ```
//! use parlour_core::TurnBased;
//! use parlour_core::settlers::{Bot, Rules, Table};
//!
//! let mut table = Table::new(4, Rules::default(), Some(1))?;
//! table.act(0, "settlement 0x809".parse()?)?;
//! while let Some(seat) = table.current_player() {
//!     table.play_bot(seat, Bot::Strong)?;
//! }
//! assert!(table.winner().is_some());
//! # Ok::<(), parlour_core::Error>(())
//! ```
//!
//! A [`Game`] is only the state that special items need, for a program with an engine of its own.
//! That program keeps it up to date: it rolls no dice and lays no roads.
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
mod hexes;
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
mod table;
mod wonder_rules;
mod wonders;

pub use board::{Board, NodeList};
pub use game::{Game, GameState};
pub use hexes::{Edge, Hex, HexBoard, Node, Port, Terrain};
pub use item::SpecialItem;
pub use item_lists::{Holder, ItemId};
pub use player::Player;
pub use requirement::{Location, Requirement, RequirementKind};
pub use resources::{Resource, Resources};
pub use shortfall::Shortfall;
#[doc(hidden)]
pub use table::Episodes;
pub use table::{
    Action, Answer, Bot, Card, Event, EventKind, Offer, Outcome, Phase, RuleOptions, Rules,
    Scenario, SeatView, Table, View, WonderView, cost_of, resource_picture, seat_picture,
};
pub use wonders::WONDERS;

/// The seats of the largest game.
const MAX_PLAYERS: usize = 6;
