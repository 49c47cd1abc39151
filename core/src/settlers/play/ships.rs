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
        let fleet = Fleet { ships, buildings };
        open_ended
            | fleet.in_or_between_rings().iter().filter(|&it| fleet.may_leave_a_ring(it)).collect()
    }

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
    /// What is left when every loose end has been taken away, which is nearly always nothing.
    #[inline]
    fn in_or_between_rings(self) -> EdgeSet<W> {
        let mut ships = self.ships;
        while ships.len() >= SMALLEST_RING {
            let loose = (ships.ends() - ships.joints()).edges_among(ships);
            if loose.is_empty() {
                return ships;
            }
            ships = ships - loose;
        }
        EdgeSet::default()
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
