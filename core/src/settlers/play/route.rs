//! The longest trail along one seat's roads and ships.
//!
//! A trail may end at a rival's building but not pass it. It changes between road and ship only at
//! the seat's own buildings.

use super::{Seat, Way};
use crate::settlers::board::{Edge, EdgeSet, Node, NodeSet};

pub(crate) fn longest<const W: usize>(seat: &Seat<W>, buildings: NodeSet<W>) -> u8 {
    longest_up_to(u8::MAX, seat, buildings)
}

/// Stops as soon as it finds a trail of `limit`, which the caller knows that none can beat.
pub(crate) fn longest_up_to<const W: usize>(
    limit: u8,
    seat: &Seat<W>,
    buildings: NodeSet<W>,
) -> u8 {
    let (mut search, mut best) = (Search::new(seat, buildings), 0);
    // Once every trail through an edge has been tried, the later searches can do without it.
    // Edges with a loose end go first, because they are the quickest to try.
    loop {
        let all = search.unused[0] | search.unused[1];
        let loose = (all.ends() - all.joints()).edges_among(all);
        if best == limit || u32::from(best) >= all.len() {
            return best;
        }
        let edge = if loose.is_empty() { all } else { loose }.nth(0);
        let way = if seat.ways(Way::Road).contains(edge) { Way::Road } else { Way::Ship };
        search.unused[way as usize].toggle(edge);
        best = best.max(search.through(way, edge));
    }
}

/// The longest trail that would use one more piece, which the seat does not have yet.
pub(crate) fn longest_through<const W: usize>(
    seat: &Seat<W>,
    buildings: NodeSet<W>,
    way: Way,
    edge: Edge,
) -> u8 {
    Search::new(seat, buildings).through(way, edge)
}

struct Search<const W: usize> {
    unused: [EdgeSet<W>; 2],
    own: NodeSet<W>,
    rivals: NodeSet<W>,
}

impl<const W: usize> Search<W> {
    fn new(seat: &Seat<W>, buildings: NodeSet<W>) -> Self {
        Self { unused: seat.ways, own: seat.buildings(), rivals: buildings - seat.buildings() }
    }

    fn through(&mut self, way: Way, edge: Edge) -> u8 {
        let [one, other] = edge.nodes();
        let reached = (self.unused[0] | self.unused[1]).ends();
        1 + match (reached.contains(one), reached.contains(other)) {
            (true, true) => self.onward(one, way, &|search| search.onward(other, way, &|_| 0)),
            // Most new pieces have a loose end, and then only one direction needs a search.
            (is_at_one, _) => self.onward(if is_at_one { one } else { other }, way, &|_| 0),
        }
    }

    /// The most edges that can follow from a node that was reached by `way`, together with what
    /// `rest` then makes of the edges that are left.
    fn onward(&mut self, node: Node, way: Way, rest: &impl Fn(&mut Self) -> u8) -> u8 {
        let mut best = rest(self);
        if self.rivals.contains(node) {
            return best;
        }
        let ways = if self.own.contains(node) { &Way::BOTH[..] } else { &[way] };
        for &way in ways {
            for (edge, next) in node.links() {
                if self.unused[way as usize].contains(edge) {
                    self.unused[way as usize].toggle(edge);
                    best = best.max(1 + self.onward(next, way, rest));
                    self.unused[way as usize].toggle(edge);
                }
            }
        }
        best
    }
}
