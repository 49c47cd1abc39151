//! The back of a card, about its centre. It looks the same upside down.

use super::{GOLD, PAPER};
use crate::picture::svg;

const DARK: &str = "#1d3670";
const LIGHT: &str = "#5c80c6";

pub(super) fn draw() -> String {
    let panel = svg::rect([-67, -97, 134, 194], 5, DARK);
    let border = svg::line("M-63-93H63V93H-63Z", GOLD, 1.4);
    panel + &border + &lattice() + &rosette()
}

fn lattice() -> String {
    let (mut stars, mut dots) = (String::new(), String::new());
    for (column, row) in (0..10).flat_map(|column| (0..15).map(move |row| (column, row))) {
        let (x, y) = (column * 12 - 54, row * 12 - 84);
        stars += &format!("M{x} {y}m0-6q2 4 6 6q-4 2-6 6q-2-4-6-6q4-2 6-6z");
        if column > 0 && row > 0 {
            dots += &format!("M{} {}l2 2-2 2-2-2z", x - 6, y - 8);
        }
    }
    svg::shape(&stars, LIGHT) + &svg::shape(&dots, PAPER)
}

fn rosette() -> String {
    let disc = |radius: i32, color| {
        svg::rect([-radius, -radius, 2 * radius, 2 * radius], radius.unsigned_abs(), color)
    };
    let petals = |path, color, first: usize| -> String {
        let turned =
            |angle| svg::transformed(&format!("rotate({angle})"), &svg::shape(path, color));
        (first..360).step_by(30).map(turned).collect()
    };
    [
        disc(41, DARK),
        disc(38, GOLD),
        disc(36, DARK),
        petals("M0-18Q5-26 0-33Q-5-26 0-18Z", GOLD, 15),
        petals("M0-7Q7-18 0-30Q-7-18 0-7Z", PAPER, 0),
        disc(9, DARK),
        disc(6, GOLD),
    ]
    .concat()
}
