//! The sea, the land, its numbers and its ports.

use super::frame::Frame;
use super::{INK, PAPER, disc, lettering, placed};
use crate::picture::svg;
use crate::settlers::board::{Edge, Hex, Port, Terrain};
use crate::settlers::items::NodeList;
use crate::settlers::play::State;

const HEXAGON: &str = "M0-60L52-30V30L0 60L-52 30V-30Z";
/// The lower part of a hex, which is a darker ground for its number to lie on.
const FOREGROUND: &str = "M-52 8Q-26-4 0 3T52 0V30L0 60L-52 30Z";
const SEA: &str = "#2b78ad";
const SAND: &str = "#efdfae";

/// The colours of the sky and of the ground, and an emblem that fits in 48 by 40 pixels.
fn scenery(terrain: Terrain) -> (&'static str, &'static str, &'static str) {
    match terrain {
        Terrain::Clay => ("#e09a6c", "#c56f41", include_str!("clay.svg")),
        Terrain::Ore => ("#b4bfcc", "#8793a5", include_str!("ore.svg")),
        Terrain::Sheep => ("#b5dc7a", "#8cc456", include_str!("sheep.svg")),
        Terrain::Wheat => ("#f9e08a", "#edc04a", include_str!("wheat.svg")),
        Terrain::Wood => ("#69ab63", "#3b8549", include_str!("wood.svg")),
        Terrain::Gold => ("#86705c", "#64503f", include_str!("gold.svg")),
        Terrain::Desert | Terrain::Sea => ("#f1e2b6", "#e0c88e", include_str!("desert.svg")),
    }
}

pub(super) fn badge(terrain: Terrain, radius: f64) -> String {
    let (sky, ground, emblem) = scenery(terrain);
    disc(radius, sky, ground) + &svg::transformed(&format!("scale({:.2})", radius / 30.0), emblem)
}

pub(super) fn draw<const W: usize>(state: &State<W>, frame: &Frame) -> String {
    let map = &state.map;
    let mut body = svg::rect([0, 0, frame.width, frame.height], 0, SEA);
    let swell = svg::line(HEXAGON, "#4a90bf", 1.5) + &svg::line(WAVES, "#5b9fcb", 2.0);
    body.extend(map.sea_hexes().map(|hex| placed(frame.hex(hex), &swell)));
    for (color, width) in [("#58a5cf", 34), ("#8fcbe3", 22), (SAND, 14)] {
        let shore = svg::shape(HEXAGON, SAND);
        let all: String = map.land_hexes().map(|hex| placed(frame.hex(hex), &shore)).collect();
        body += &format!(
            r#"<g stroke="{color}" stroke-width="{width}" stroke-linejoin="round">{all}</g>"#
        );
    }
    body.extend(map.ports.iter().map(|&(edge, port)| harbour(state, frame, edge, port)));
    body.extend(map.land_hexes().map(|hex| placed(frame.hex(hex), &tile(state, hex))));
    for &list in state.layout().plan.node_lists.keys() {
        let nodes = state.layout().node_list(list) - state.buildings;
        body.extend(nodes.iter().map(|node| placed(frame.node(node), &site(list))));
    }
    body
}

const WAVES: &str = "M-24-8q6-6 12 0t12 0M0 12q6-6 12 0t12 0";

/// The mark on the nodes of a list: a wall for the first, a bridge for the second, and then letters.
pub(super) fn site(list: NodeList) -> String {
    const BROWN: &str = "#7a4b22";
    let mark = match list.number() {
        1 => svg::shape("M-7 5V-5H-4V-2H-1.5V-5H1.5V-2H4V-5H7V5Z", BROWN),
        2 => svg::shape("M-7.5 5V-2Q0-7 7.5-2V5H4A4 5 0 0 0-4 5Z", BROWN),
        later => {
            lettering(12.0, BROWN).centered(&char::from(b'A' + later - 3).to_string(), 0.0, 0.0)
        }
    };
    disc(11.0, PAPER, BROWN) + &mark
}

fn tile<const W: usize>(state: &State<W>, hex: Hex) -> String {
    let (sky, ground, emblem) = scenery(state.map.terrain(hex));
    let field = svg::shape(HEXAGON, sky) + &svg::shape(FOREGROUND, ground);
    let field = svg::transformed("scale(.945)", &field) + &svg::moved(0, -23, emblem);
    match state.map.number(hex) {
        0 => field,
        number => field + &svg::moved(0, 21, &token(number, state.map.pips(hex))),
    }
}

/// It has a dot for each of the 36 rolls that makes its number.
fn token(number: u8, pips: u8) -> String {
    let ink = if pips == 5 { "#c1272d" } else { INK };
    let dot = |index: u8| {
        let x = 4.6 * (f64::from(index) - f64::from(pips - 1) / 2.0);
        format!(r#"<circle cx="{x:.1}" cy="11" r="1.7" fill="{ink}"/>"#)
    };
    let numeral =
        lettering(15.0 + 0.7 * f64::from(pips), ink).centered(&number.to_string(), 0.0, -3.0);
    disc(20.0, PAPER, "#00000038") + &numeral + &(0..pips).map(dot).collect::<String>()
}

/// Two piers lead out from the edge's ends, away from the land, to a sign with the rate.
fn harbour<const W: usize>(state: &State<W>, frame: &Frame, edge: Edge, port: Port) -> String {
    let [one, other] = edge.nodes();
    let middle = frame.edge(edge);
    let shore = edge.hexes().find(|hex| state.layout().land_hexes.contains(hex.0));
    let inland = shore.map_or(middle, |hex| frame.hex(hex));
    let [x, y] = [0, 1].map(|axis| middle[axis] + 0.74 * (middle[axis] - inland[axis]));
    let [[x1, y1], [x2, y2]] = [one, other].map(|node| frame.node(node));
    let piers = format!("M{x1:.1} {y1:.1}L{x:.1} {y:.1}L{x2:.1} {y2:.1}");
    let sign = match port {
        Port::Any => lettering(14.0, INK).centered("3:1", 0.0, 0.0),
        Port::Only(resource) => {
            svg::moved(0, -7, &badge(resource.into(), 13.0))
                + &lettering(9.5, INK).centered("2:1", 0.0, 13.0)
        }
    };
    svg::line(&piers, "#6b4420", 7.0)
        + &svg::line(&piers, "#b98447", 4.0)
        + &placed([x, y], &(disc(22.0, PAPER, "#6b4420") + &sign))
}
