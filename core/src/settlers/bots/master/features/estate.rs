//! A seat's pieces: what they earn, and where they could grow.

use std::array::from_fn;

use super::reach::{NEAR, Reach};
use super::wonders::{self, Bills};
use super::{ESTATE, Inputs, speed};
use crate::settlers::board::{Edge, EdgeSet, Node, NodeSet, Port, Terrain};
use crate::settlers::bots::outlook::{Amounts, Economy, amounts, plus};
use crate::settlers::play::{Hand, State, Way, pips, route};

/// A spot loses so much of its appeal with each piece that it needs, and if a rival wants it too.
const APPEAL: [f32; NEAR] = [1.0, 0.8, 0.6, 0.45];
const CONTESTED_APPEAL: f32 = 0.7;

/// All that an estate depends on, so that an equal one need not be worked out again.
#[derive(PartialEq, Eq, Hash)]
pub struct Holding<const W: usize> {
    buildings: [NodeSet<W>; 2],
    ways: [EdgeSet<W>; 2],
    way_sites: EdgeSet<W>,
    spots: [NodeSet<W>; NEAR],
    contested: NodeSet<W>,
    route: u8,
    /// How far it is to any open node, and to one in a new region.
    distances: [Option<u8>; 2],
    wonders: Option<wonders::Progress>,
    /// While it has a settlement to place, the open nodes.
    starts: Option<NodeSet<W>>,
}

impl<const W: usize> Holding<W> {
    pub fn of(state: &State<W>, seat: usize, reach: &Reach<W>) -> Self {
        let own = &state.seats[seat];
        let [by_road, by_ship] = Way::BOTH.map(|way| way_sites(state, seat, way));
        let distance = |nodes| reach.way_to(nodes).map(|it| it.0 as u8);
        Self {
            buildings: [own.settlements, own.cities],
            ways: own.ways,
            way_sites: by_road | by_ship,
            spots: reach.spots,
            contested: reach.contested,
            route: own.route,
            distances: [distance(state.open_nodes), distance(new_shores(state, seat))],
            wonders: state.has_wonders.then(|| wonders::Progress::of(state, seat, reach)),
            starts: (own.building_points < 2).then(|| state.open_nodes & state.layout().starts),
        }
    }
}

/// As in the building phase, whatever the phase is.
fn way_sites<const W: usize>(state: &State<W>, seat: usize, way: Way) -> EdgeSet<W> {
    match state.seats[seat].left(way) {
        0 => EdgeSet::default(),
        _ => state.way_heads(seat, state.seats[seat].ways(way)).edges_among(state.free_edges(way)),
    }
}

/// The open nodes where a settlement would earn the bonus for a new region.
fn new_shores<const W: usize>(state: &State<W>, seat: usize) -> NodeSet<W> {
    let (layout, own) = (state.layout(), state.seats[seat].buildings());
    let new = layout.regions.iter().filter(|it| layout.plan.region_bonus > 0 && !it.meets(own));
    new.fold(NodeSet::default(), |all, &region| all | region) & state.open_nodes
}

pub struct Estate {
    pub inputs: Inputs,
    pub(super) economy: Economy,
    pub(super) rates: Amounts,
    /// What it would pay for a road, a ship, its nearest settlement and a city, if it can have them.
    pub(super) prices: [Option<Amounts>; 4],
    pub(super) wonder: Option<Bills>,
    /// Its longest route after one more piece, and after two.
    pub(super) longer_routes: [u8; 2],
}

impl Estate {
    pub fn of<const W: usize>(
        state: &State<W>,
        seat: usize,
        reach: &Reach<W>,
        holding: &Holding<W>,
    ) -> Self {
        let (own, economy) = (&state.seats[seat], Economy::of(state, seat));
        let surveyor = Surveyor::new(state, seat, &economy);
        let longer_routes = longer_routes(state, seat);
        let mut inputs = Inputs::new(ESTATE);
        inputs.add(1.0);
        surveyor.describe_income(&economy, &mut inputs);
        surveyor.describe_pieces(&mut inputs);
        surveyor.describe_spots(holding, &mut inputs);
        inputs.add(f32::from(own.route) / 10.0);
        inputs.all(longer_routes.map(|length| f32::from(length - own.route) / 2.0));
        let wonder = wonders::describe(state, seat, reach, &economy, &mut inputs);

        let way =
            |way: Way| (!way_sites(state, seat, way).is_empty()).then(|| amounts(way.price()));
        let settlement = reach.way_to(state.open_nodes).filter(|_| own.settlements_left > 0).map(
            |(pieces, way)| plus(amounts(Hand::SETTLEMENT), pieces as f32, amounts(way.price())),
        );
        let city =
            (own.cities_left > 0 && !own.settlements.is_empty()).then(|| amounts(Hand::CITY));
        let prices = [way(Way::Road), way(Way::Ship), settlement, city];
        Self { inputs, economy, rates: surveyor.rates, prices, wonder, longer_routes }
    }
}

/// The second piece is tried only after the best first one.
fn longer_routes<const W: usize>(state: &State<W>, seat: usize) -> [u8; 2] {
    let mut own = state.seats[seat];
    [(); 2].map(|()| {
        let mut best: Option<(u8, Way, Edge)> = None;
        for way in Way::BOTH.into_iter().filter(|&way| own.left(way) > 0) {
            let free = state.free_edges(way) - own.all_ways();
            for edge in state.way_heads(seat, own.ways(way)).edges_among(free).iter() {
                let length = route::longest_through(&own, state.buildings, way, edge);
                if best.is_none_or(|(longest, ..)| length > longest) {
                    best = Some((length, way, edge));
                }
            }
        }
        if let Some((length, way, edge)) = best {
            own.ways[way as usize].toggle(edge);
            own.ways_left[way as usize] -= 1;
            own.route = own.route.max(length);
        }
        own.route
    })
}

/// What a building on one node would bring a seat.
#[derive(Clone, Copy, Default)]
struct Spot {
    pips: f32,
    /// The pips, with more weight on the resources that the seat lacks.
    worth: f32,
    /// The cards that its port would gain in 36 rolls, if the seat traded all that it earns.
    port: f32,
    bonus: f32,
}

impl Spot {
    fn appeal(self) -> f32 {
        self.worth + 2.0 * self.port + 3.0 * self.bonus
    }
}

struct Surveyor<'a, const W: usize> {
    state: &'a State<W>,
    seat: usize,
    pips: Amounts,
    rates: Amounts,
    scarcity: Amounts,
    new_shores: NodeSet<W>,
}

impl<'a, const W: usize> Surveyor<'a, W> {
    fn new(state: &'a State<W>, seat: usize, economy: &Economy) -> Self {
        let (pips, rates) =
            (plus([0.0; 5], 36.0, economy.income), amounts(state.seats[seat].rates));
        let scarcity = from_fn(|kind| 0.4 + 1.2 / rates[kind] + 2.0 / (3.0 + pips[kind]));
        Self { state, seat, pips, rates, scarcity, new_shores: new_shores(state, seat) }
    }

    fn spot(&self, node: Node) -> Spot {
        let (map, mut spot, mut income) = (&self.state.map, Spot::default(), self.pips);
        for hex in node.hexes() {
            let (pips, terrain) = (f32::from(map.pips(hex)), map.terrain(hex));
            spot.pips += pips;
            match terrain.resource() {
                Some(kind) => {
                    income[kind as usize] += pips;
                    spot.worth += pips * self.scarcity[kind as usize];
                }
                None => spot.worth += 1.8 * pips * f32::from(terrain == Terrain::Gold),
            }
        }
        let gain =
            |kind: usize, rate: f32| income[kind] * (1.0 / rate - 1.0 / self.rates[kind]).max(0.0);
        spot.port = match map.port_nodes.contains(node).then(|| map.port_at(node)).flatten() {
            Some(Port::Only(kind)) => gain(kind as usize, 2.0),
            Some(_) => (0..5).map(|kind| gain(kind, 3.0)).sum(),
            None => 0.0,
        };
        if self.new_shores.contains(node) {
            spot.bonus = self.state.layout().plan.region_bonus.into();
        }
        spot
    }

    fn describe_income(&self, economy: &Economy, inputs: &mut Inputs) {
        let Self { pips, rates, .. } = *self;
        let total = pips.iter().sum::<f32>() + 36.0 * economy.gold;
        for kind in 0..5 {
            let has_port = f32::from(rates[kind] == 2.0);
            inputs.all([pips[kind] / 12.0, pips[kind].min(3.0) / 3.0, pips[kind].min(7.0) / 7.0]);
            inputs.add(has_port * (0.2 + pips[kind] / 10.0));
        }
        let has_any_port = f32::from(rates.contains(&3.0));
        let traded = (0..5).map(|kind| pips[kind] / rates[kind]).sum::<f32>();
        let payouts = (2..=12).map(|sum| (sum, &self.state.payouts[usize::from(sum)]));
        let paying =
            payouts.filter(|(_, it)| !it.cards[self.seat].is_empty() || it.gold[self.seat] > 0);
        let paying = f32::from(paying.map(|(sum, _)| self::pips(sum)).sum::<u8>());
        inputs.all([total / 30.0, 4.0 * economy.gold, has_any_port, traded / 10.0, paying / 30.0]);
        let [clay, ore, sheep, wheat, wood] = pips;
        inputs.all([clay.min(wood) / 6.0, (ore / 3.0).min(wheat / 2.0) / 3.0]);
        inputs.all([ore.min(sheep).min(wheat) / 5.0, clay.min(wood).min(sheep).min(wheat) / 4.0]);
        // Cards that come together can be spent before a 7 or a thief takes them.
        let rolls_that_pay = |price| {
            let pays =
                |&sum: &u8| self.state.payouts[usize::from(sum)].cards[self.seat].covers(price);
            f32::from((2..=12).filter(pays).map(self::pips).sum::<u8>()) / 6.0
        };
        inputs.all([Hand::ROAD, Hand::new([0, 1, 0, 1, 0])].map(rolls_that_pay));
        for price in [Hand::ROAD, Hand::SHIP, Hand::SETTLEMENT, Hand::CITY, Hand::CARD] {
            inputs.add(speed(economy.rolls_to_clear(plus([0.0; 5], -1.0, amounts(price))), 8.0));
        }
    }

    fn describe_pieces(&self, inputs: &mut Inputs) {
        let (own, map) = (&self.state.seats[self.seat], &self.state.map);
        inputs.all([1, 2, 3, 4, 5].map(|count| own.settlements.len() >= count));
        inputs.all([1, 2, 3, 4].map(|count| own.cities.len() >= count));
        for way in Way::BOTH {
            let count = own.ways(way).len() as f32;
            inputs.all([count / 10.0, (count - 11.0) / 4.0]);
        }
        let best = own.settlements.iter().map(|node| self.spot(node).worth).fold(0.0, f32::max);
        // The robber will tend to stand on the hex that pays the seat most.
        let hexes = own.buildings().iter().flat_map(|node| node.hexes());
        let stake = hexes.map(|hex| map.pips(hex) * self.state.share_of(self.seat, hex)).max();
        inputs.all([best / 12.0, f32::from(stake.unwrap_or_default()) / 15.0]);
    }

    fn describe_spots(&self, holding: &Holding<W>, inputs: &mut Inputs) {
        let mut appeals = Vec::with_capacity(32);
        for (nodes, nearness) in holding.spots.into_iter().zip(APPEAL) {
            let (mut best, mut safest) = (Spot::default(), 0.0f32);
            for node in nodes.iter() {
                let (spot, is_contested) = (self.spot(node), holding.contested.contains(node));
                best.pips = best.pips.max(spot.pips);
                best.worth = best.worth.max(spot.worth);
                best.port = best.port.max(spot.port);
                safest = safest.max(if is_contested { 0.0 } else { 1.0 + spot.appeal() });
                let safety = if is_contested { CONTESTED_APPEAL } else { 1.0 };
                appeals.push((node, (3.0 + spot.appeal()) * nearness * safety));
            }
            inputs.all([best.pips / 10.0, best.worth / 12.0, best.port / 2.0, safest / 12.0]);
            inputs.all([f32::from(!nodes.is_empty()), nodes.len().min(4) as f32 / 4.0]);
        }
        let favourite = |appeals: &[(Node, f32)]| {
            appeals.iter().copied().max_by(|one, other| one.1.total_cmp(&other.1))
        };
        let mut yields = [0.0; 6];
        for hex in favourite(&appeals).into_iter().flat_map(|(node, _)| node.hexes()) {
            let kind = self.state.map.terrain(hex).resource().map_or(5, |kind| kind as usize);
            yields[kind] += f32::from(self.state.map.pips(hex)) / 6.0;
        }
        inputs.all(yields);
        for _ in 0..4 {
            let best = favourite(&appeals);
            inputs.add(best.map_or(0.0, |(_, appeal)| appeal / 12.0));
            if let Some((taken, _)) = best {
                let closed = taken.links().map(|link| link.1);
                appeals.retain(|(node, _)| *node != taken && !closed.contains(node));
            }
        }
        let starts = holding.starts.unwrap_or_default().iter();
        inputs.add(starts.map(|node| self.spot(node).appeal()).fold(0.0, f32::max) / 15.0);

        let [to_any, to_new] = holding.distances.map(|it| f32::from(it.unwrap_or(8)));
        let layout = self.state.layout();
        let bonus = f32::from(layout.plan.region_bonus) / 2.0;
        inputs.add(to_any / 8.0);
        inputs.all([1.0, 2.0, 3.0, 5.0, 8.0].map(|far| bonus * (far - to_new) / far));
        let near = holding.spots.into_iter().fold(NodeSet::default(), |all, it| all | it);
        inputs.add(bonus * f32::from(layout.regions_with(near & self.new_shores)) / 2.0);
        let unclaimed = near & (self.new_shores - holding.contested);
        inputs.add(bonus * f32::from(layout.regions_with(unclaimed)) / 2.0);
    }
}
