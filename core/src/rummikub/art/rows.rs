//! Tiles in rows that wrap.

use super::face::{self, HEIGHT, WIDTH};
use crate::picture::svg;
use crate::rummikub::Piece;

const MARGIN: u32 = 20;
const TILE_STEP: u32 = WIDTH + 3;
const ROW_STEP: u32 = HEIGHT + 22;
const MELD_GAP: u32 = 26;
/// A row has room for the longest run, and for a rack as it is dealt.
const MAX_ROW_WIDTH: u32 = 14 * TILE_STEP;
const HIGHLIGHT: &str = "#ffd43b";

/// A piece, and whether it is highlighted.
pub(super) type Shown = (Piece, bool);

/// Tiles with a margin round them. No tiles take the room of one.
pub(super) struct Rows {
    pub width: u32,
    pub height: u32,
    pub tiles: String,
}

impl Rows {
    pub fn of_melds(melds: impl IntoIterator<Item = Vec<Shown>>) -> Self {
        Self::wrap(melds, MELD_GAP)
    }

    pub fn of_rack(pieces: &[Piece]) -> Self {
        Self::wrap(pieces.iter().map(|&piece| vec![(piece, false)]), 0)
    }

    /// A group is never split between rows.
    fn wrap(groups: impl IntoIterator<Item = Vec<Shown>>, gap: u32) -> Self {
        let (mut x, mut y, mut right) = (0, 0, WIDTH);
        let (mut halos, mut tiles) = (String::new(), String::new());
        for group in groups {
            if x + group.len() as u32 * TILE_STEP > MAX_ROW_WIDTH {
                (x, y) = (0, y + ROW_STEP);
            }
            for (piece, is_highlighted) in group {
                // A highlighted tile also stands proud of its row, so colour is not the only cue.
                let (left, top) = (MARGIN + x, MARGIN + y - if is_highlighted { 7 } else { 0 });
                if is_highlighted {
                    halos += &svg::rect([left - 4, top - 4, WIDTH + 8, HEIGHT + 8], 11, HIGHLIGHT);
                }
                tiles += &svg::moved(left, top, &face::draw(piece));
                right = right.max(x + WIDTH);
                x += TILE_STEP;
            }
            x += gap;
        }
        Self { width: right + 2 * MARGIN, height: y + HEIGHT + 2 * MARGIN, tiles: halos + &tiles }
    }

    /// The tiles on a wooden rack, with a ledge under each row.
    pub fn on_wood(&self, width: u32) -> String {
        let ledge = |y| {
            svg::rect([6, y, width - 12, 12], 3, "#53321a")
                + &svg::rect([6, y, width - 12, 8], 3, "#b07c47")
        };
        let ledges: String =
            (MARGIN + HEIGHT..self.height).step_by(ROW_STEP as usize).map(ledge).collect();
        svg::rect([0, 0, width, self.height], 8, "#7d4f29") + &ledges + &self.tiles
    }
}
