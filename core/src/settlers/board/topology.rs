//! The board, for those who draw it or reason about it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::{Blueprint, Edge, Hex, Node, Place, Port, Terrain, Tiles};
use crate::settlers::items::NodeList;
use crate::{Error, Reason, Result};

/// How one game's hexes, nodes and edges fit together, the sea included. It is public knowledge,
/// and never changes. Asking about a place that is off the board gives [`Reason::BadPlace`].
///
/// ```
/// use parlour_core::settlers::{Rules, Table};
///
/// let board = Table::new(4, Rules::default(), Some(1))?.board();
/// assert_eq!(board.hexes_of("0x809".parse()?)?.len(), 3);
/// assert_eq!(board.describe("0x402".parse()?)?, "gold 6, wood 4");
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Topology {
    blueprint: Blueprint,
    tiles: Tiles,
    hexes: Vec<Hex>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

fn among<T: Ord + std::fmt::Display>(all: &[T], place: T) -> Result<T> {
    match all.binary_search(&place) {
        Ok(_) => Ok(place),
        Err(_) => Err(Error::invalid(Reason::BadPlace, format!("{place} is not on this board"))),
    }
}

impl Topology {
    pub(crate) fn new(blueprint: Blueprint, tiles: Tiles) -> Self {
        let hexes: Vec<_> = blueprint.plan().land.union(&blueprint.plan().sea).copied().collect();
        let nodes: BTreeSet<_> = hexes.iter().flat_map(|hex| hex.nodes()).collect();
        let edges: BTreeSet<_> = hexes.iter().flat_map(|hex| hex.edges()).collect();
        Self { blueprint, tiles, hexes, nodes: Vec::from_iter(nodes), edges: Vec::from_iter(edges) }
    }

    /// Every hex, from the top left.
    pub fn hexes(&self) -> &[Hex] {
        &self.hexes
    }

    /// Every corner of a hex.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Every side of a hex.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// A hex's terrain.
    pub fn terrain_of(&self, hex: Hex) -> Result<Terrain> {
        Ok(self.tiles.terrain(among(&self.hexes, hex)?))
    }

    /// A hex's number, or 0 if it has none.
    pub fn number_of(&self, hex: Hex) -> Result<u8> {
        Ok(self.tiles.number(among(&self.hexes, hex)?))
    }

    /// A hex's corners, clockwise from the top.
    pub fn nodes_of(&self, hex: Hex) -> Result<[Node; 6]> {
        Ok(among(&self.hexes, hex)?.nodes())
    }

    /// The hexes that meet at a node.
    pub fn hexes_of(&self, node: Node) -> Result<Vec<Hex>> {
        let mut hexes: Vec<_> = among(&self.nodes, node)?.hexes().collect();
        hexes.retain(|hex| self.hexes.binary_search(hex).is_ok());
        hexes.sort_unstable();
        Ok(hexes)
    }

    /// The edges that end at a node.
    pub fn edges_of(&self, node: Node) -> Result<Vec<Edge>> {
        Ok(self.links(node)?.map(|link| link.0).collect())
    }

    /// The nodes at their other ends, in the same order.
    pub fn neighbours(&self, node: Node) -> Result<Vec<Node>> {
        Ok(self.links(node)?.map(|link| link.1).collect())
    }

    fn links(&self, node: Node) -> Result<impl Iterator<Item = (Edge, Node)>> {
        let links = among(&self.nodes, node)?.links().into_iter();
        Ok(links.filter(|link| self.edges.binary_search(&link.0).is_ok()))
    }

    /// An edge's two nodes.
    pub fn ends(&self, edge: Edge) -> Result<[Node; 2]> {
        Ok(among(&self.edges, edge)?.nodes())
    }

    /// The middle of a place, in units of a hex's side, from the left and from the top.
    pub fn centre(&self, place: Place) -> Result<[f64; 2]> {
        Ok(match place {
            Place::Node(node) => among(&self.nodes, node)?.centre(),
            Place::Edge(edge) => among(&self.edges, edge)?.centre(),
            Place::Hex(hex) => among(&self.hexes, hex)?.centre(),
        })
    }

    /// The port that a building there would have.
    pub fn port_at(&self, node: Node) -> Result<Option<Port>> {
        Ok(self.tiles.port_at(among(&self.nodes, node)?))
    }

    /// The index of the region whose hex the node touches.
    pub fn region_of(&self, node: Node) -> Result<Option<usize>> {
        let hexes = self.hexes_of(node)?;
        let touches = |region: &Vec<Hex>| hexes.iter().any(|hex| region.contains(hex));
        Ok(self.blueprint.plan().regions.iter().position(touches))
    }

    /// Each node list, with the words that players see for it and its nodes.
    pub fn node_lists(&self) -> BTreeMap<NodeList, (&str, &[Node])> {
        let lists = self.blueprint.plan().node_lists.iter();
        lists.map(|(&name, list)| (name, (&*list.words, &*list.nodes))).collect()
    }

    /// The land that meets at a node, the richest first, like `ore 8, wheat 5, sheep 10`.
    pub fn describe(&self, node: Node) -> Result<String> {
        Ok(self.tiles.node_in_words(among(&self.nodes, node)?))
    }

    fn as_data(&self) -> Result<Value> {
        let (mut hexes, mut nodes, mut edges) = (Map::new(), Map::new(), Map::new());
        for &hex in &self.hexes {
            let (terrain, number) = (self.terrain_of(hex)?, self.number_of(hex)?);
            let facts = json!({"terrain": terrain, "number": number, "nodes": hex.nodes(), "centre": hex.centre()});
            hexes.insert(hex.to_string(), facts);
        }
        for &node in &self.nodes {
            let facts = json!({
                "hexes": self.hexes_of(node)?,
                "edges": self.edges_of(node)?,
                "neighbours": self.neighbours(node)?,
                "centre": node.centre(),
                "port": self.port_at(node)?,
                "region": self.region_of(node)?,
                "description": self.describe(node)?,
            });
            nodes.insert(node.to_string(), facts);
        }
        for &edge in &self.edges {
            edges.insert(edge.to_string(), json!({"ends": edge.nodes(), "centre": edge.centre()}));
        }
        let node_lists = &self.blueprint.plan().node_lists;
        Ok(json!({"hexes": hexes, "nodes": nodes, "edges": edges, "node_lists": node_lists}))
    }
}

/// The `hexes`, `nodes`, `edges` and `node_lists`, each by its name with all that is known of it.
impl Serialize for Topology {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_data().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}
