//! One tile, drawn from its top left corner.

use crate::picture::{Lettering, svg};
use crate::rummikub::{Color, Piece};

pub(super) const WIDTH: u32 = 60;
pub(super) const HEIGHT: u32 = 84;

pub(super) fn draw(piece: Piece) -> String {
    let Some((color, value)) = piece.face() else {
        return slab() + include_str!("joker.svg");
    };
    let (ink, mark) = ink_and_mark(color);
    let numeral = |color, y| {
        let stretch = if value < 10 { 1.05 } else { 0.95 };
        Lettering { size: 35.0, weight: 0.19, stretch, color }.centered(&value.to_string(), 30.0, y)
    };
    // The light lower edge makes the numeral look engraved.
    blank()
        + &numeral("#fff", 28.2)
        + &numeral(ink, 27.0)
        + &svg::moved(30, 62, &svg::shape(mark, ink))
}

/// A tile with only the hollow that holds the colour's mark.
pub(super) fn blank() -> String {
    [
        slab(),
        svg::rect([18, 51, 24, 24], 12, "#fffdf6"),
        svg::rect([18, 50, 24, 24], 12, "#dccfae"),
        svg::rect([18.5, 51.5, 23.0, 22.5], 12, "#f3ead2"),
    ]
    .concat()
}

fn slab() -> String {
    [
        svg::rect([0, 0, WIDTH, HEIGHT], 8, "#a8996f"),
        svg::rect([1, 1, WIDTH - 2, HEIGHT - 2], 7, "#dbcda6"),
        svg::rect([1, 1, WIDTH - 3, HEIGHT - 6], 7, "#fffef9"),
        svg::rect([3, 3, WIDTH - 5, HEIGHT - 8], 6, "#faf3df"),
    ]
    .concat()
}

/// Each colour has a shape too, for those who cannot tell the inks apart.
fn ink_and_mark(color: Color) -> (&'static str, &'static str) {
    match color {
        Color::Red => ("#d0202c", "M-7 0A7 7 0 0 0 7 0A7 7 0 0 0-7 0Z"),
        Color::Green => ("#14823f", "M0-8.5L8 5.5H-8Z"),
        Color::Yellow => (
            "#c79a00",
            "M0-9L2.6-3L9-2.5L4.2 1.8L5.6 8L0 4.7\
             L-5.6 8L-4.2 1.8L-9-2.5L-2.6-3Z",
        ),
        Color::Blue => ("#1c5fc4", "M-6-6H6V6H-6Z"),
        Color::Black => ("#202027", "M-2.5-8h5v5.5h5.5v5h-5.5v5.5h-5v-5.5h-5.5v-5h5.5Z"),
        Color::Orange => ("#ea640c", "M0-9.5L7 0L0 9.5L-7 0Z"),
    }
}
