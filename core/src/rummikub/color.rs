//! The colours of tiles.

use strum::VariantArray;

/// The colour of a tile.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr, VariantArray,
)]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Green,
    Yellow,
    Blue,
}

impl Color {
    /// The colours that a [`Tile`](super::Tile) may have.
    pub const OF_TILES: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    /// The capitalised name, such as `"Red"`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
