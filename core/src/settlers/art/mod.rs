//! Pictures of the board, the resources and the seats' pieces.

mod frame;
mod land;
mod legend;
mod pieces;

use crate::picture::{Lettering, svg};
use crate::settlers::board::on_grid;
use crate::settlers::items::{MAX_PLAYERS, Resource};
use crate::settlers::play::{State, Table};
use crate::{Picture, Result, check};
use frame::Frame;

const INK: &str = "#2a2118";
const PAPER: &str = "#fbf3dc";
const ICON_SIZE: u32 = 64;

/// A resource's emblem on a disc of its colour, 64 pixels square.
pub fn resource_picture(resource: Resource) -> Picture {
    let body = svg::moved(32, 32, &land::badge(resource.into(), 30.0));
    Picture::new(ICON_SIZE, ICON_SIZE, resource.into(), &body)
}

/// A settlement with a seat's colour and mark, 64 pixels square.
///
/// # Errors
/// Unless the seat is 0 to 5.
pub fn seat_picture(seat: usize) -> Result<Picture> {
    let house = pieces::settlement(check::seat(seat, MAX_PLAYERS)?);
    let body = svg::transformed("translate(32 35) scale(1.55)", &house);
    Ok(Picture::new(ICON_SIZE, ICON_SIZE, &format!("Seat {seat}"), &body))
}

impl Table {
    /// The board with its pieces, and a legend of the seats. It shows nothing that is hidden.
    pub fn picture(&self) -> Picture {
        self.picture_with(false, true)
    }

    /// The same, with or without the names of the nodes and hexes, and the legend.
    pub fn picture_with(&self, labels: bool, legend: bool) -> Picture {
        on_grid!(&self.state, state => picture(state, &format!("Settlers: {self}"), labels, legend))
    }

    /// The name of every node, edge and hex, the sea included, with the middle of that place in the
    /// picture, in pixels from the left and from the top.
    pub fn places(&self) -> Vec<(String, [f64; 2])> {
        let (board, frame) = (self.board(), on_grid!(&self.state, it => Frame::around(&it.map)));
        let nodes = board.nodes().iter().map(|&node| (node.to_string(), frame.node(node)));
        let edges = board.edges().iter().map(|&edge| (edge.to_string(), frame.edge(edge)));
        let hexes = board.hexes().iter().map(|&hex| (hex.to_string(), frame.hex(hex)));
        nodes.chain(edges).chain(hexes).collect()
    }
}

fn picture<const W: usize>(state: &State<W>, title: &str, labels: bool, legend: bool) -> Picture {
    let frame = Frame::around(&state.map);
    let mut body = land::draw(state, &frame) + &pieces::draw(state, &frame);
    let mut height = frame.height;
    if labels {
        body += &names(state, &frame);
    }
    if legend {
        let (strip, strip_height) = legend::draw(state, frame.width);
        body += &svg::moved(0, height, &strip);
        height += strip_height;
    }
    Picture::new(frame.width, height, title, &body)
}

fn placed([x, y]: [f64; 2], body: &str) -> String {
    svg::moved(format_args!("{x:.1}"), format_args!("{y:.1}"), body)
}

fn disc(radius: f64, fill: &str, rim: &str) -> String {
    format!(r#"<circle r="{radius}" fill="{fill}" stroke="{rim}" stroke-width="2"/>"#)
}

fn lettering(size: f64, color: &str) -> Lettering<'_> {
    Lettering { size, weight: 0.17, stretch: 1.0, color }
}

/// Each name is shown without its `0x`.
fn names<const W: usize>(state: &State<W>, frame: &Frame) -> String {
    let tag = |coordinates: u32, fill, ink| {
        let name = format!("{coordinates:03X}");
        let half = lettering(9.5, ink).width(&name) / 2.0 + 3.5;
        let plate =
            svg::rect([-half, -7.5, 2.0 * half, 15.0].map(|it| format!("{it:.1}")), 4, fill);
        plate + &lettering(9.5, ink).centered(&name, 0.0, 0.0)
    };
    let nodes = (state.layout().road_edges | state.layout().ship_edges).ends().iter().map(|node| {
        let [x, y] = frame.node(node);
        let drop = if state.buildings.contains(node) { 22.0 } else { 0.0 };
        placed([x, y + drop], &tag(node.coordinates(), PAPER, INK))
    });
    let hexes = state.map.land_hexes().chain(state.map.sea_hexes()).map(|hex| {
        let [x, y] = frame.hex(hex);
        // A port lies toward its edge, so the name of its sea hex goes the other way.
        let at_sea = state.map.ports.iter().find(|it| it.0.hexes().any(|it| it == hex));
        let lift = match at_sea.filter(|_| state.layout().sea_hexes.contains(hex.0)) {
            Some((edge, _))
                if edge.nodes().iter().map(|&it| frame.node(it)[1] - y).sum::<f64>() < -1.0 =>
            {
                -24.0
            }
            Some(_) => 30.0,
            None => 7.0,
        };
        placed([x, y - lift], &tag(hex.coordinates(), INK, PAPER))
    });
    nodes.chain(hexes).collect()
}
