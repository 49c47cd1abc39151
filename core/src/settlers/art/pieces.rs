//! The seats' pieces, and the robber. Every piece has its seat's mark as well as its colour.

use super::frame::Frame;
use super::{INK, placed};
use crate::picture::svg;
use crate::settlers::items::MAX_PLAYERS;
use crate::settlers::play::{State, Way};

/// Each seat's colour, the colour of its mark, and the mark: a disc, a triangle, a square, a
/// cross, a ring and a star.
const LIVERIES: [(&str, &str, &str); MAX_PLAYERS] = [
    ("#d92d27", "#fff", "M-5 0A5 5 0 0 0 5 0A5 5 0 0 0-5 0Z"),
    ("#1c4fd8", "#fff", "M0-5.6L6 4.6H-6Z"),
    ("#fdfdf8", INK, "M-4.4-4.4H4.4V4.4H-4.4Z"),
    ("#ff9214", INK, "M-1.8-5.6H1.8V-1.8H5.6V1.8H1.8V5.6H-1.8V1.8H-5.6V-1.8H-1.8Z"),
    (
        "#8e3bc4",
        "#fff",
        "M-5.6 0A5.6 5.6 0 0 0 5.6 0A5.6 5.6 0 0 0-5.6 0ZM-3 0A3 3 0 0 1 3 0A3 3 0 0 1-3 0Z",
    ),
    (
        "#12c7b4",
        INK,
        "M0-6.6L1.8-2.1L6.5-1.8L2.9 1.3L4 5.9L0 3.4L-4 5.9L-2.9 1.3L-6.5-1.8L-1.8-2.1Z",
    ),
];

/// A white rim outside the dark one keeps the piece clear on any ground.
fn outlined(path: &str, fill: &str) -> String {
    let stroke = |color, width| {
        format!(
            r#"<path d="{path}" fill="{fill}" stroke="{color}" stroke-width="{width}" stroke-linejoin="round"/>"#
        )
    };
    stroke("#ffffffb0", 5.5) + &stroke(INK, 2.0)
}

fn mark(seat: usize, transform: &str) -> String {
    let (_, color, path) = LIVERIES[seat];
    svg::transformed(transform, &svg::shape(path, color))
}

pub(super) fn settlement(seat: usize) -> String {
    outlined("M-12 12V-3H-15L0-17L15-3H12V12Z", LIVERIES[seat].0)
        + &mark(seat, "translate(0 2) scale(1.1)")
}

fn city(seat: usize) -> String {
    let walls = "M-20 15V-12L-11-24L-2-12V-7H2V-13H8V-7H13V-13H20V15Z";
    outlined(walls, LIVERIES[seat].0)
        + &svg::shape("M-13-6V-11Q-11-15-9-11V-6Z", INK)
        + &mark(seat, "translate(0 4.5) scale(1.3)")
}

fn road(seat: usize, slant: i32) -> String {
    let bar = outlined("M-21-6H21L25 0L21 6H-21L-25 0Z", LIVERIES[seat].0);
    svg::transformed(&format!("rotate({slant})"), &bar) + &mark(seat, "scale(.78)")
}

/// It stays upright, on a line that shows which edge it holds.
fn ship(seat: usize, slant: i32) -> String {
    let (color, wake) = (LIVERIES[seat].0, "M-27 0H27");
    let wake = svg::line(wake, INK, 6.5) + &svg::line(wake, color, 3.5);
    let boat = outlined("M-15 5H15L9 13H-9ZM-9 2V-20Q10-15 12 2Z", color);
    svg::transformed(&format!("rotate({slant})"), &wake)
        + &boat
        + &mark(seat, "translate(-1 -6) scale(.85)")
}

fn robber() -> String {
    let cloak = "M-13 20Q-13 2-7-4Q-12-16 0-24Q12-16 7-4Q13 2 13 20Z";
    outlined(cloak, "#33303b") + &svg::shape("M-5.5-13Q0-16 5.5-13L4.5-9Q0-11-4.5-9Z", "#f4e9c8")
}

fn pirate() -> String {
    let ship = "M-24 9H24L16 21H-16ZM-2 5V-26Q18-18 20 5ZM-6 5V-19Q-18-10-20 5Z";
    let bones = svg::line("M2-10L13 0M13-10L2 0", "#f4e9c8", 2.4);
    outlined(ship, "#26242c") + &bones
}

/// The pennant that stands for the bonus of a new region.
pub(super) fn pennant() -> String {
    outlined("M-9 14V-15L13-7L-6 1V14Z", "#f2c53d")
}

pub(super) fn draw<const W: usize>(state: &State<W>, frame: &Frame) -> String {
    let shade = svg::shape("M0-57L49-28V28L0 57L-49 28V-28Z", "#00000030");
    let mut body = String::new();
    // The robber stands beside the number, which must still be legible.
    for (hex, piece, aside) in [(state.robber, robber(), -27.0), (state.pirate, pirate(), 0.0)] {
        if let Some([x, y]) = hex.map(|hex| frame.hex(hex)) {
            body += &(placed([x, y], &shade) + &placed([x + aside, y + 2.0], &piece));
        }
    }
    for (seat, own) in state.seated().iter().enumerate() {
        for way in Way::BOTH {
            let piece = if way == Way::Road { road } else { ship };
            let drawn = |edge| placed(frame.edge(edge), &piece(seat, Frame::slant(edge)));
            body.extend(own.ways(way).iter().map(drawn));
        }
    }
    for (seat, own) in state.seated().iter().enumerate() {
        body.extend(own.settlements.iter().map(|node| placed(frame.node(node), &settlement(seat))));
        body.extend(own.cities.iter().map(|node| placed(frame.node(node), &city(seat))));
    }
    body
}
