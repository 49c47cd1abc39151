//! The board of hexes: its places, the blueprints that describe it, and what lies on it in one game.

mod blueprint;
mod dealing;
mod given;
mod grid;
mod item_game;
mod layout;
mod map;
mod places;
mod rows;
mod scenario;
mod sets;
mod tiles;
mod topology;
mod written;

pub use blueprint::Blueprint;
pub(crate) use blueprint::{MAX_WONDERS, Plan, Wonder};
pub(crate) use grid::{LARGE, OnGrid, SMALL, on_grid};
pub(crate) use layout::Layout;
pub(crate) use map::Map;
pub use places::{Edge, Hex, Node, Place};
pub use scenario::Scenario;
pub(crate) use sets::{EdgeSet, NodeSet, nth_bit};
pub(crate) use tiles::Tiles;
pub use topology::Topology;
pub use written::{HexBoard, Port, Terrain};
