//! Where each place of a board falls in its picture.

use crate::settlers::board::{Edge, Hex, Map, Node};

/// From the middle of a hex to a corner.
const RADIUS: f64 = 60.0;
const HALF_WIDTH: f64 = 52.0;
/// Leaves room for the ports that lie beyond the outermost hexes.
const MARGIN: f64 = 66.0;

/// The legend needs this much.
const NARROWEST: f64 = 340.0;

pub(super) struct Frame {
    origin: [f64; 2],
    pub width: u32,
    pub height: u32,
}

impl Frame {
    pub fn around<const W: usize>(map: &Map<W>) -> Self {
        let corners =
            || map.land_hexes().chain(map.sea_hexes()).flat_map(Hex::nodes).map(on_the_grid);
        let least = [0, 1].map(|axis| corners().map(|at| at[axis]).fold(f64::MAX, f64::min));
        let most = [0, 1].map(|axis| corners().map(|at| at[axis]).fold(0.0, f64::max));
        // A port at the very side of the board needs room beyond it.
        let is_at_a_side =
            |x: f64| x - least[0] < HALF_WIDTH / 2.0 || most[0] - x < HALF_WIDTH / 2.0;
        let needs_room = map.sea_hexes().next().is_none()
            || map.port_nodes.iter().any(|node| is_at_a_side(on_the_grid(node)[0]));
        let mut margins = [if needs_room { MARGIN } else { 22.0 }, MARGIN];
        margins[0] = margins[0].max((NARROWEST - most[0] + least[0]) / 2.0);
        let [width, height] =
            [0, 1].map(|axis| (most[axis] - least[axis] + 2.0 * margins[axis]) as u32);
        Self { origin: [0, 1].map(|axis| least[axis] - margins[axis]), width, height }
    }

    pub fn node(&self, node: Node) -> [f64; 2] {
        let [x, y] = on_the_grid(node);
        [x - self.origin[0], y - self.origin[1]]
    }

    pub fn edge(&self, edge: Edge) -> [f64; 2] {
        let [one, other] = edge.nodes().map(|node| self.node(node));
        [0, 1].map(|axis| (one[axis] + other[axis]) / 2.0)
    }

    pub fn hex(&self, hex: Hex) -> [f64; 2] {
        let [x, y] = self.node(hex.0);
        [x, y + RADIUS]
    }

    /// How far clockwise an edge is turned from lying flat, in degrees.
    pub fn slant(edge: Edge) -> i32 {
        match edge.nodes() {
            [one, other] if one.row() != other.row() => 90,
            [one, _] if one.leads_down() => -30,
            _ => 30,
        }
    }
}

fn on_the_grid(node: Node) -> [f64; 2] {
    let drop = if node.leads_down() { 0.5 } else { 0.0 };
    [f64::from(node.column()) * HALF_WIDTH, (f64::from(node.row()) * 1.5 + drop) * RADIUS]
}
