//! Settlers: the whole game, the Wonders scenario, and special items.
//!
//! A [`Table`] plays a built-in [`Scenario`], or a [`Blueprint`] of your own, for 2 to 6 players.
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

// Each folder imports only from those above it in this list.
//
//   items     resources, special items, and the editable game that holds them
//   board     hexes, nodes and edges, and what lies on them
//   play      the rules of play
//   told      views, events and refusals
//   stored    saves, and games that are made from a view
//   bots      computer players
//   art       pictures
//   learning  numbered actions and observations
mod art;
mod board;
mod bots;
mod items;
mod learning;
mod play;
mod stored;
mod told;
mod turn_based;

pub use art::{resource_picture, seat_picture};
pub use board::{Blueprint, Edge, Hex, HexBoard, Node, Place, Port, Scenario, Terrain, Topology};
pub use bots::{Advice, Bot, Master, Mistake, Review, Rollouts, Training, TrainingOptions, review};
#[doc(hidden)]
pub use items::live;
pub use items::{
    Board, Game, GameState, Holder, ItemId, Location, NodeList, Player, Requirement,
    RequirementKind, Resource, Resources, Shortfall, SpecialItem, WONDERS,
};
#[doc(hidden)]
pub use learning::{Episodes, Solo, SoloOptions};
pub use play::{
    Action, ActionParts, Answer, Card, FiveSix, Grant, Offer, Outcome, Phase, RuleOptions, Rules,
    Setup, Table, cost_of,
};
pub use told::{Event, EventKind, SeatView, View, WonderView};
