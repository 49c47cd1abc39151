//! The board of hexes: its places, its four layouts, and what lies on it in one game.

mod item_game;
mod layout;
mod map;
mod places;
mod plans;
mod scenario;
mod sets;
mod words;
mod written;

pub(crate) use layout::Layout;
pub(crate) use map::Map;
pub use places::{Edge, Hex, Node};
pub use scenario::Scenario;
pub(crate) use sets::{EdgeSet, NodeSet, nth_bit};
pub use written::{HexBoard, Port, Terrain};
