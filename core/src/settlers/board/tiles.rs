//! The terrains, numbers and ports of one game.

use std::cmp::Reverse;

use super::{Edge, Hex, Node, Plan, Port, Terrain};
use crate::check;

#[derive(Clone, PartialEq)]
pub(crate) struct Tiles {
    /// By [`Hex::index`]. Whatever is off the board counts as sea.
    hexes: [(Terrain, u8); Node::LIMIT / 2],
    /// In the order of their edges.
    pub ports: Vec<(Edge, Port)>,
}

impl Tiles {
    /// Has only the hexes that never change.
    pub(super) fn bare(plan: &Plan) -> Self {
        let mut tiles = Self { hexes: [(Terrain::Sea, 0); Node::LIMIT / 2], ports: Vec::new() };
        plan.fixed_hexes
            .iter()
            .for_each(|&(hex, terrain, number)| *tiles.at(hex) = (terrain, number));
        tiles
    }

    pub(super) fn at(&mut self, hex: Hex) -> &mut (Terrain, u8) {
        &mut self.hexes[hex.index()]
    }

    #[inline]
    pub fn terrain(&self, hex: Hex) -> Terrain {
        self.hexes[hex.index()].0
    }

    /// The roll that makes it yield, or 0 if none does.
    #[inline]
    pub fn number(&self, hex: Hex) -> u8 {
        self.hexes[hex.index()].1
    }

    /// In how many of 36 rolls it yields.
    #[inline]
    pub fn pips(&self, hex: Hex) -> u8 {
        6u8.saturating_sub(self.number(hex).abs_diff(7))
    }

    pub fn port_at(&self, node: Node) -> Option<Port> {
        self.ports.iter().find(|(edge, _)| edge.nodes().contains(&node)).map(|port| port.1)
    }

    /// Like `ore 8` or `the desert`.
    pub fn hex_in_words(&self, hex: Hex) -> String {
        match self.number(hex) {
            0 => format!("the {}", self.terrain(hex)),
            number => format!("{} {number}", self.terrain(hex)),
        }
    }

    /// The land that meets there, the richest first, like `ore 8, wheat 5, sheep 10`.
    pub fn node_in_words(&self, node: Node) -> String {
        let land = self.richest_first(node.hexes()).map(|hex| self.hex_in_words(hex));
        Some(check::joined(land, ", "))
            .filter(|words| !words.is_empty())
            .unwrap_or("the sea".into())
    }

    /// Like `by ore 8`, or `at sea` if none of these hexes is land.
    pub fn beside_in_words(&self, hexes: impl Iterator<Item = Hex>) -> String {
        match self.richest_first(hexes).next() {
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
