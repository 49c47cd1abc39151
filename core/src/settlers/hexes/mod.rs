//! The board of hexes: its places, its four layouts, and what lies on it in one game.

mod board;
mod layout;
mod map;
mod places;
mod plans;
mod sets;

pub use board::{HexBoard, Port, Terrain};
pub(super) use layout::Layout;
pub(super) use map::Map;
pub use places::{Edge, Hex, Node};
pub(super) use sets::{EdgeSet, NodeSet, nth_bit};
