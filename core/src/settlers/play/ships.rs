//! Which ships may move, and where to.

use super::{State, Way};
use crate::settlers::board::{Edge, EdgeSet, Node, NodeSet};

/// The fewest edges that close a ring are those around one hex.
const SMALLEST_RING: u32 = 6;

impl<const W: usize> State<W> {
    /// The seat's ships with an end that touches none of its other ships or its buildings, and
    /// those that may leave a ring.
    #[inline]
    pub fn movable_ships(&self, seat: usize) -> EdgeSet<W> {
        let (buildings, ships) = (self.seats[seat].buildings(), self.seats[seat].ways(Way::Ship));
        let open_ended = (ships.ends() - ships.joints() - buildings).edges_among(ships);
        open_ended | Fleet { ships, buildings }.ring_leavers()
    }

    #[inline]
    pub fn berths_for(&self, seat: usize, ship: Edge) -> EdgeSet<W> {
        let others = self.seats[seat].ways(Way::Ship) - EdgeSet::of(ship);
        self.way_heads(seat, others).edges_among(self.free_edges(Way::Ship))
    }
}

#[derive(Clone, Copy)]
struct Fleet<const W: usize> {
    ships: EdgeSet<W>,
    buildings: NodeSet<W>,
}

impl<const W: usize> Fleet<W> {
    #[inline]
    fn ring_leavers(self) -> EdgeSet<W> {
        let rings = self.without_loose_ends(NodeSet::default());
        if rings.is_empty() {
            return rings;
        }
        let trunk = Self { ships: self.without_loose_ends(self.buildings), ..self };
        // With fifteen ships, rings that share no edge are two of the smallest, and perhaps a line.
        if rings.len() >= 2 * SMALLEST_RING && rings.forks().len() <= 2 {
            return rings.iter().filter(|&it| trunk.may_leave_a_ring(it)).collect();
        }
        // Here any two nodes of the rings have a path between them through any of the ships.
        let ways_to_buildings = rings.ends() & ((trunk.ships - rings).ends() | self.buildings);
        if ways_to_buildings.len() > 1 {
            return EdgeSet::default();
        }
        let at_the_building = self.buildings.edges_among(rings);
        if at_the_building.is_empty() {
            return rings;
        }
        let rest = Self { ships: rings - at_the_building, ..self };
        at_the_building | rest.without_loose_ends(NodeSet::default())
    }

    /// What is left when every loose end but these has been taken away.
    #[inline]
    fn without_loose_ends(self, kept: NodeSet<W>) -> EdgeSet<W> {
        let mut ships = self.ships;
        loop {
            let loose = (ships.ends() - ships.joints() - kept).edges_among(ships);
            if loose.is_empty() {
                return ships;
            }
            ships = ships - loose;
        }
    }

    /// The ring must not join two of the seat's buildings. Any of its ships may then move if no
    /// building is on it, and the two that touch the building if one is.
    fn may_leave_a_ring(self, ship: Edge) -> bool {
        let [one, other] = ship.nodes();
        let rest = Self { ships: self.ships - EdgeSet::of(ship), ..self };
        let ends = NodeSet::of(one) | NodeSet::of(other);
        let closes_a_ring = || {
            let open = Self { buildings: self.buildings - ends, ..rest };
            open.any_path(one, NodeSet::of(one), &|end, _| end == other)
        };
        let is_building = |node, _| self.buildings.contains(node);
        let joins_buildings = rest.any_path(one, ends, &|end, passed| {
            is_building(end, passed) && rest.any_path(other, passed, &is_building)
        });
        !joins_buildings && closes_a_ring()
    }

    /// Whether some path from this node is wanted, given its end and the nodes passed. A path never
    /// passes a node twice, and stops at a building.
    fn any_path(
        self,
        from: Node,
        passed: NodeSet<W>,
        wanted: &dyn Fn(Node, NodeSet<W>) -> bool,
    ) -> bool {
        let leads_on = |(edge, next): (Edge, Node)| {
            self.ships.contains(edge)
                && !passed.contains(next)
                && self.any_path(next, passed | NodeSet::of(next), wanted)
        };
        wanted(from, passed)
            || (!self.buildings.contains(from) && from.links().into_iter().any(leads_on))
    }
}
