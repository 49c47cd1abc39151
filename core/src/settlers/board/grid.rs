//! The two sizes of grid that a board may lie on.
//!
//! Sets of places are bits, and nearly all of a game's time goes into them. So the rules are
//! generic over `W`, the number of words in a set, and a small board does not pay for a large one.

use super::Node;

/// Room for the classic game and the Wonders.
pub(crate) const SMALL: usize = 3;
/// Room for 18 rows of 17 hexes.
pub(crate) const LARGE: usize = 11;

/// The nodes in each row of a grid.
pub(super) const fn columns(words: usize) -> usize {
    if words == SMALL { 21 } else { 37 }
}

/// How many rows of nodes it has.
pub(super) const fn rows(words: usize) -> usize {
    64 * words / columns(words)
}

pub(super) fn has_room_for(node: Node, words: usize) -> bool {
    usize::from(node.row()) < rows(words) && usize::from(node.column()) < columns(words)
}

/// Something on one grid or the other.
#[derive(Clone, PartialEq)]
pub(crate) enum OnGrid<S, L> {
    Small(S),
    Large(L),
}

/// Does the same on either grid.
macro_rules! on_grid {
    ($either:expr, $it:pat => $body:expr) => {
        match $either {
            $crate::settlers::board::OnGrid::Small($it) => $body,
            $crate::settlers::board::OnGrid::Large($it) => $body,
        }
    };
}
pub(crate) use on_grid;
