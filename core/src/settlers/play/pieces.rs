//! Where pieces may go, and what putting them there changes.

use super::{Deed, Hand, Log, Phase, State, Way, route};
use crate::settlers::board::{Edge, EdgeSet, Node, NodeSet, Port, Terrain};
use crate::settlers::items::Resource;

pub(crate) const SHORTEST_LONGEST_ROUTE: u8 = 5;

impl<const W: usize> State<W> {
    pub fn settlement_sites(&self, seat: usize) -> NodeSet<W> {
        self.open_nodes & self.seats[seat].all_ways().ends()
    }

    /// The nodes from which the seat could extend these roads or ships of its own.
    pub fn way_heads(&self, seat: usize, ways: EdgeSet<W>) -> NodeSet<W> {
        self.seats[seat].buildings() | (ways.ends() - self.buildings)
    }

    /// Where the seat could put a piece, if it has one left.
    pub fn way_sites(&self, seat: usize, way: Way) -> EdgeSet<W> {
        let own = &self.seats[seat];
        let heads = match self.phase {
            _ if own.left(way) == 0 => return EdgeSet::default(),
            Phase::SetupRoad => own.settlements - own.all_ways().ends(),
            _ => self.way_heads(seat, own.ways(way)),
        };
        heads.edges_among(self.free_edges(way))
    }

    /// The edges that could take such a piece now, if a seat could reach them.
    #[inline]
    pub fn free_edges(&self, way: Way) -> EdgeSet<W> {
        let open = self.open_edges[way as usize];
        if way == Way::Ship && self.pirate.is_some() { open - self.blockade() } else { open }
    }

    pub fn has_way_site(&self, seat: usize) -> bool {
        Way::BOTH.into_iter().any(|way| !self.way_sites(seat, way).is_empty())
    }

    /// What a settlement there would earn the seat for reaching a new region.
    pub fn bonus_at(&self, seat: usize, node: Node) -> u8 {
        let region = self.layout().regions.iter().find(|region| region.contains(node));
        let is_new = region.is_some_and(|region| !region.meets(self.seats[seat].buildings()));
        if is_new && !self.is_setting_up() { self.layout().plan.region_bonus } else { 0 }
    }

    /// Puts a settlement down, and returns the bonus that it earns.
    pub fn settle(&mut self, seat: usize, node: Node) -> u8 {
        let bonus = self.bonus_at(seat, node);
        self.seats[seat].region_points += bonus;
        self.put_settlement(seat, node);
        bonus
    }

    pub fn put_settlement(&mut self, seat: usize, node: Node) {
        let spot = NodeSet::of(node);
        let own = &mut self.seats[seat];
        own.building_points += 1;
        own.settlements = own.settlements | spot;
        own.settlements_left -= 1;
        self.buildings = self.buildings | spot;
        let around = spot.edges_among(self.layout().short_edges | self.layout().ship_edges);
        self.open_nodes = self.open_nodes - around.ends();
        self.add_income(seat, node);
        if self.map.port_nodes.contains(node) {
            self.add_port(seat, node);
        }
        // It cuts a rival's route, and joins the seat's own roads to its ships.
        for other in 0..self.players {
            let [roads, ships] = self.seats[other].ways.map(|ways| ways & around);
            let is_joined = !roads.is_empty() && !ships.is_empty();
            if if other == seat { is_joined } else { (roads | ships).joints().meets(spot) } {
                self.seats[other].route = route::longest(&self.seats[other], self.buildings);
            }
        }
    }

    pub fn put_city(&mut self, seat: usize, node: Node) {
        let own = &mut self.seats[seat];
        own.settlements.toggle(node);
        own.cities.toggle(node);
        own.settlements_left += 1;
        own.cities_left -= 1;
        own.building_points += 1;
        self.add_income(seat, node);
    }

    pub fn put_way(&mut self, seat: usize, way: Way, edge: Edge) {
        let (own, taken) = (&mut self.seats[seat], EdgeSet::of(edge));
        own.route = own.route.max(route::longest_through(own, self.buildings, way, edge));
        own.ways[way as usize] = own.ways(way) | taken;
        own.ways_left[way as usize] -= 1;
        self.open_edges = self.open_edges.map(|open| open - taken);
    }

    /// Takes a ship off the board, or moves it to another edge.
    pub fn shift_ship(&mut self, seat: usize, from: Edge, to: Option<Edge>) {
        let (freed, taken): (_, EdgeSet<W>) = (EdgeSet::of(from), to.into_iter().collect());
        let (layout, own) = (&self.map.layout, &mut self.seats[seat]);
        own.ways[Way::Ship as usize] = (own.ways(Way::Ship) - freed) | taken;
        own.ways_left[Way::Ship as usize] += u8::from(to.is_none());
        own.route = route::longest(own, self.buildings);
        let [roads, ships] = self.open_edges;
        self.open_edges = [(roads | (freed & layout.road_edges)) - taken, (ships | freed) - taken];
    }

    fn add_income(&mut self, seat: usize, node: Node) {
        for hex in node.hexes() {
            let payout = &mut self.payouts[usize::from(self.map.number(hex))];
            let terrain = self.map.terrain(hex);
            match terrain.resource() {
                Some(resource) => payout.cards[seat] += Hand::of(1, resource),
                None => payout.gold[seat] += u8::from(terrain == Terrain::Gold),
            }
        }
    }

    fn add_port(&mut self, seat: usize, node: Node) {
        let (port, rates) = (self.map.port_at(node), self.seats[seat].rates);
        self.seats[seat].rates = Hand::new(Resource::ALL.map(|resource| match port {
            Some(Port::Any) => rates.get(resource).min(3),
            Some(Port::Only(traded)) if traded == resource => 2,
            _ => rates.get(resource),
        }));
    }

    /// Whether the bank takes so many of a resource from the seat for one card.
    pub fn has_rate(&self, seat: usize, rate: u8, resource: Resource) -> bool {
        let mut ports = self.seats[seat].buildings().iter().filter_map(|it| self.map.port_at(it));
        match rate {
            2 => ports.any(|port| port == Port::Only(resource)),
            3 => ports.any(|port| port == Port::Any),
            _ => rate == 4,
        }
    }

    /// A holder who is tied keeps the longest route, and any other tie leaves it with nobody.
    pub fn rightful_route_holder(&self) -> Option<usize> {
        let best = self.seated().iter().map(|seat| seat.route).max()?;
        let has_best =
            |&seat: &usize| best >= SHORTEST_LONGEST_ROUTE && self.seats[seat].route == best;
        self.longest_route.filter(has_best).or_else(|| {
            let mut leaders = (0..self.players).filter(has_best);
            leaders.next().filter(|_| leaders.next().is_none())
        })
    }

    pub fn award_longest_route(&mut self, log: &mut impl Log) {
        let holder = self.rightful_route_holder();
        match (std::mem::replace(&mut self.longest_route, holder), holder) {
            (before, Some(seat)) if before != holder => {
                log.note(seat, Deed::LongestRoute { length: self.seats[seat].route, from: before });
            }
            (Some(seat), None) => log.note(seat, Deed::RouteLost),
            _ => {}
        }
    }
}
