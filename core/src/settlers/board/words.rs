//! Places as players speak of them: by what they yield, and never by their coordinates.

use std::cmp::Reverse;

use super::{Edge, Hex, Map, Node, Terrain};
use crate::check;

impl Map {
    /// Like `ore 8` or `the desert`.
    pub fn hex_in_words(&self, hex: Hex) -> String {
        match self.number(hex) {
            0 => format!("the {}", self.terrain(hex)),
            number => format!("{} {number}", self.terrain(hex)),
        }
    }

    /// The land that meets there, the richest first, like `ore 8, wheat 5, sheep 10`.
    pub fn node_in_words(&self, node: Node) -> String {
        check::joined(self.richest_first(node.hexes()).map(|hex| self.hex_in_words(hex)), ", ")
    }

    /// Like `by ore 8`, or `at sea` if no land is beside it.
    pub fn edge_in_words(&self, edge: Edge) -> String {
        let [one, other] = edge.nodes();
        let beside = one.hexes().filter(|hex| hex.nodes().contains(&other));
        match self.richest_first(beside).next() {
            Some(hex) => format!("by {}", self.hex_in_words(hex)),
            None => "at sea".into(),
        }
    }

    fn richest_first(&self, hexes: impl Iterator<Item = Hex>) -> impl Iterator<Item = Hex> {
        let mut land: Vec<_> = hexes.filter(|&hex| self.terrain(hex) != Terrain::Sea).collect();
        land.sort_by_key(|&hex| (Reverse(self.pips(hex)), hex));
        land.into_iter()
    }
}
