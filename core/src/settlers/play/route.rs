//! The longest trail along one seat's roads and ships.
//!
//! A trail may end at a rival's building but not pass it. It changes between road and ship only at
//! the seat's own buildings.

use std::cell::Cell;

use arrayvec::ArrayVec;

use super::{Seat, Way};
use crate::bits::ones;
use crate::settlers::board::{Edge, EdgeSet, Node, NodeSet};

/// Peels off every loose end at once, again and again. A tree's longest trail follows from how many
/// layers it has. Only rings are left to search, and the layers say how long their tails are.
pub(crate) fn longest<const W: usize>(seat: &Seat<W>, buildings: NodeSet<W>) -> u8 {
    longest_along(seat.ways, seat.buildings(), buildings - seat.buildings())
}

fn longest_along<const W: usize>(all: [EdgeSet<W>; 2], own: NodeSet<W>, rivals: NodeSet<W>) -> u8 {
    let (mut ways, mut layers) = (all, ArrayVec::<Layer<W>, 32>::new());
    while !(ways[0] | ways[1]).is_empty() {
        let junctions = (ways[0] | ways[1]).joints() & own;
        let passes =
            [(ways[0].joints() - rivals) | junctions, (ways[1].joints() - rivals) | junctions];
        let loose = [
            (ways[0].ends() - passes[0]).edges_among(ways[0]),
            (ways[1].ends() - passes[1]).edges_among(ways[1]),
        ];
        if (loose[0] | loose[1]).is_empty() {
            break;
        }
        ways = [ways[0] - loose[0], ways[1] - loose[1]];
        layers.push(Layer { loose, passes });
    }
    let rings = ways[0] | ways[1];
    let mut best = if rings.is_empty() { 0 } else { Rings::new(rings, &layers).longest() };
    if !rings.is_empty() && layers.len() > LONGEST_PLAIN_TAIL {
        return best.max(longest_along([all[0] - rings, all[1] - rings], own, rivals));
    }
    for (depth, layer) in (1..layers.len() as u8 + 1).zip(&layers).rev() {
        if best >= 2 * depth {
            break;
        }
        best = best.max(layer.longest(depth, own));
    }
    best
}

/// Two longer tails that join could beat every trail that goes on from there around a ring of six.
const LONGEST_PLAIN_TAIL: usize = 7;

/// The roads and the ships that were peeled off together.
struct Layer<const W: usize> {
    loose: [EdgeSet<W>; 2],
    /// Where a trail could go on from a road, and from a ship, before they were.
    passes: [NodeSet<W>; 2],
}

impl<const W: usize> Layer<W> {
    /// Where its pieces were joined to the rest.
    fn roots(&self) -> NodeSet<W> {
        (self.loose[0].ends() & self.passes[0]) | (self.loose[1].ends() & self.passes[1])
    }

    /// The longest trail whose middle is in this layer, in which each piece ends a tail of `depth`.
    fn longest(&self, depth: u8, own: NodeSet<W>) -> u8 {
        let Self { loose, passes } = *self;
        let two_meet = |way: usize| loose[way].joints().meets(passes[way]);
        let one_is_alone = |way: usize| passes[way].edges_among(loose[way]) != loose[way];
        if two_meet(0) || two_meet(1) || (loose[0] | loose[1]).joints().meets(own) {
            2 * depth
        } else {
            u8::from(one_is_alone(0) || one_is_alone(1)) * (2 * depth - 1)
        }
    }
}

/// Rings, and the lines between them, with their nodes and edges numbered from 0. A trail may pass
/// every one of those nodes.
#[derive(Default)]
struct Rings {
    nodes: usize,
    /// For each node, a bit for each of its edges.
    edges_at: [u32; 32],
    /// For each edge, its two ends' numbers combined by exclusive or.
    ends: [u8; 32],
    /// For each node, the longest tail that hangs from it.
    tails: [u8; 32],
    visited: Cell<u32>,
}

impl Rings {
    fn new<const W: usize>(edges: EdgeSet<W>, layers: &[Layer<W>]) -> Self {
        let (nodes, mut numbers, mut rings) = (edges.ends(), [0; Node::LIMIT], Self::default());
        nodes.iter().for_each(|node| {
            numbers[usize::from(node.0)] = rings.nodes as u8;
            rings.nodes += 1;
        });
        edges.iter().enumerate().for_each(|(number, edge)| {
            for end in edge.nodes().map(|node| numbers[usize::from(node.0)]) {
                rings.edges_at[usize::from(end)] |= 1 << number;
                rings.ends[number] ^= end;
            }
        });
        for (depth, layer) in (1..).zip(layers) {
            let roots = (layer.roots() & nodes).iter();
            roots.for_each(|node| rings.tails[usize::from(numbers[usize::from(node.0)])] = depth);
        }
        rings
    }

    /// A trail that starts anywhere but at a tail or a fork could be longer, unless it is a bare ring.
    fn longest(mut self) -> u8 {
        let mut best = 0;
        for is_last_pass in [false, true] {
            for start in 0..self.nodes {
                // Every trail to this tail is found now, so the later searches need not end on it.
                let tail = std::mem::take(&mut self.tails[start]);
                let is_wanted = match is_last_pass {
                    false => tail > 0 || self.edges_at[start].count_ones() == 3,
                    true => self.visited.get() >> start & 1 == 0,
                };
                if is_wanted {
                    best = best.max(tail + self.onward(start, u32::MAX));
                }
            }
        }
        best
    }

    fn onward(&self, mut node: usize, mut unused: u32) -> u8 {
        let (mut length, mut best) = (0, 0);
        loop {
            self.visited.set(self.visited.get() | 1 << node);
            best = best.max(length + self.tails[node]);
            let edges = self.edges_at[node] & unused;
            let Some(last) = edges.checked_ilog2() else { return best };
            let next = |edge: usize| (node ^ usize::from(self.ends[edge])) % 32;
            length += 1;
            // Only a fork needs a call. The last way on is followed here.
            for edge in ones((edges ^ 1 << last).into()) {
                best = best.max(length + self.onward(next(edge), unused ^ 1 << edge));
            }
            (node, unused) = (next(last as usize), unused ^ 1 << last);
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::settlers::board::{OnGrid, Scenario};

    fn by_trying_every_trail<const W: usize>(seat: &Seat<W>, buildings: NodeSet<W>) -> u8 {
        let (mut search, mut best) = (Search::new(seat, buildings), 0);
        for way in Way::BOTH {
            for edge in seat.ways(way).iter() {
                search.unused[way as usize].toggle(edge);
                best = best.max(search.through(way, edge));
            }
        }
        best
    }

    /// Each new piece mostly goes near the last, which makes many rings, or else far from the first.
    #[test]
    fn peeling_gives_what_trying_every_trail_does() {
        let OnGrid::Small(layout) = &Scenario::Wonders.blueprint(4).unwrap().0 else { panic!() };
        let (edges, mut random) = (layout.road_edges | layout.ship_edges, Random::seeded(1));
        for case in 0..6000 {
            let (mut seat, mut buildings) = (Seat::new(true), NodeSet::default());
            let (mut way, mut last) = (0, edges.nth(random.below(edges.len())));
            for _ in 0..=random.below(30) {
                seat.ways[way] = seat.ways[way] | (EdgeSet::of(last) - seat.all_ways());
                let all = seat.all_ways();
                let from = if random.below(4) < case % 5 { EdgeSet::of(last) } else { all };
                let near = from.ends().edges_among(edges - all);
                let choices = if near.is_empty() { edges - all } else { near };
                last = choices.nth(random.below(choices.len()));
                way ^= usize::from(random.below(12) == 0);
            }
            for node in seat.all_ways().ends().iter() {
                let lot = random.below(40);
                buildings = buildings | (lot < 7).then_some(node).into_iter().collect();
                seat.settlements =
                    seat.settlements | (lot < 6).then_some(node).into_iter().collect();
            }
            assert_eq!(
                longest(&seat, buildings),
                by_trying_every_trail(&seat, buildings),
                "{case}"
            );
        }
    }
}
