//! Rummikub.

mod color;
mod tile;

pub use color::Color;
pub use tile::Tile;
