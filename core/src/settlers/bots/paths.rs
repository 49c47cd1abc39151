//! The shortest ways for a seat to reach new nodes.

use arrayvec::ArrayVec;

use crate::settlers::board::{Edge, EdgeSet, Node, NodeSet};
use crate::settlers::play::{State, Way};

pub(super) const FURTHEST: usize = 6;

/// How far one kind of piece would take a seat.
pub(super) struct Paths<const W: usize> {
    open_edges: EdgeSet<W>,
    /// The nodes that need no new piece, then those that need one, and so on.
    rings: ArrayVec<NodeSet<W>, { FURTHEST + 1 }>,
}

impl<const W: usize> Paths<W> {
    pub fn new(state: &State<W>, seat: usize, way: Way) -> Self {
        let (own, open_edges) = (&state.seats[seat], state.free_edges(way));
        let mut ring = state.way_heads(seat, own.ways(way));
        let (mut rings, mut seen) = (ArrayVec::new(), ring | state.buildings);
        while !ring.is_empty() && !rings.is_full() && rings.len() <= own.left(way).into() {
            rings.push(ring);
            ring = ring.edges_among(open_edges).ends() - seen;
            seen = seen | ring;
        }
        Self { open_edges, rings }
    }

    /// The nodes that take exactly so many pieces to reach.
    pub fn ring(&self, pieces: usize) -> NodeSet<W> {
        self.rings.get(pieces).copied().unwrap_or_default()
    }

    /// How many pieces it takes to reach the nearest of these nodes.
    pub fn distance_to(&self, nodes: NodeSet<W>) -> Option<usize> {
        self.rings.iter().position(|ring| ring.meets(nodes))
    }

    /// The edges to build on, in order.
    pub fn to(&self, mut node: Node) -> Option<ArrayVec<Edge, FURTHEST>> {
        let mut edges = ArrayVec::new();
        for ring in self.rings[..self.distance_to(NodeSet::of(node))?].iter().rev() {
            let leads_back = |&(edge, back): &(Edge, Node)| {
                self.open_edges.contains(edge) && ring.contains(back)
            };
            let (edge, back) = node.links().into_iter().find(leads_back)?;
            edges.insert(0, edge);
            node = back;
        }
        Some(edges)
    }
}
