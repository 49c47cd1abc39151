//! What a seat's view shows, as bytes. Its own seat comes first, and then the others in their order.

use strum::VariantArray;

use super::numbering::Numbering;
use crate::learning::Parts;
use crate::settlers::board::{Edge, Port};
use crate::settlers::play::{Phase, Seat, State, Way};

/// Every terrain but the sea.
const TERRAINS: usize = 7;
/// One for each resource, and then one for anything.
const PORTS: usize = 6;

pub(super) struct Observer<'a, const W: usize> {
    pub state: &'a State<W>,
    pub numbering: &'a Numbering,
    pub lifted: Option<Edge>,
}

impl<const W: usize> Observer<'_, W> {
    pub fn observe(&self, viewer: usize, parts: &mut impl Parts) {
        self.observe_board(parts);
        self.observe_pieces(viewer, parts);
        self.observe_seats(viewer, parts);
        self.observe_voyages(parts);
    }

    /// Only a scenario that has the pirate, or a choice of regions to sail to, has these parts.
    fn observe_voyages(&self, parts: &mut impl Parts) {
        let (state, Numbering { hexes, sea_hexes, .. }) = (self.state, self.numbering);
        if sea_hexes.len > 0 {
            let pirate = parts.part("pirate", &[sea_hexes.len], 1);
            state.pirate.into_iter().for_each(|hex| pirate[sea_hexes.node(hex.0)] = 1);
        }
        let regions = &state.layout().plan.regions;
        if regions.len() > 2 {
            let numbers = parts.part("regions", &[hexes.len], regions.len() as u8);
            for (number, region) in (1..).zip(regions) {
                region.iter().for_each(|hex| numbers[hexes.node(hex.0)] = number);
            }
        }
    }

    fn seats_from(&self, viewer: usize) -> impl Iterator<Item = (usize, &Seat<W>)> {
        let state = self.state;
        [viewer].into_iter().chain(state.rivals(viewer)).map(|seat| (seat, &state.seats[seat]))
    }

    fn observe_board(&self, parts: &mut impl Parts) {
        let (state, hexes, nodes) = (self.state, &self.numbering.hexes, &self.numbering.nodes);
        let (map, land) = (&state.map, || state.map.land_hexes().enumerate());
        let terrains = parts.part("terrains", &[hexes.len, TERRAINS], 1);
        land().for_each(|(at, hex)| terrains[at * TERRAINS + map.terrain(hex) as usize] = 1);
        let numbers = parts.part("numbers", &[hexes.len], 12);
        land().for_each(|(at, hex)| numbers[at] = map.number(hex));
        let pips = parts.part("pips", &[hexes.len], 5);
        land().for_each(|(at, hex)| pips[at] = map.pips(hex));
        let robber = parts.part("robber", &[hexes.len], 1);
        state.robber.into_iter().for_each(|hex| robber[hexes.node(hex.0)] = 1);
        let ports = parts.part("ports", &[nodes.len, PORTS], 1);
        for &(edge, port) in &map.ports {
            let kind = if let Port::Only(resource) = port { resource as usize } else { PORTS - 1 };
            edge.nodes().into_iter().for_each(|node| ports[nodes.node(node) * PORTS + kind] = 1);
        }
    }

    fn observe_pieces(&self, viewer: usize, parts: &mut impl Parts) {
        let (state, nodes) = (self.state, &self.numbering.nodes);
        let seats = || self.seats_from(viewer).map(|it| it.1).enumerate();
        let buildings = parts.part("buildings", &[state.players, nodes.len], 2);
        for (row, seat) in seats() {
            for (value, sites) in [(1, seat.settlements), (2, seat.cities)] {
                sites.iter().for_each(|node| buildings[row * nodes.len + nodes.node(node)] = value);
            }
        }
        for (name, way) in [("roads", Way::Road), ("ships", Way::Ship)] {
            let edges = &self.numbering.edges[way as usize];
            let ways = parts.part(name, &[state.players, edges.len], 1);
            for (row, seat) in seats() {
                seat.ways(way).iter().for_each(|edge| ways[row * edges.len + edges.edge(edge)] = 1);
            }
        }
        let edges = &self.numbering.edges[Way::Ship as usize];
        let new_ships = parts.part("new_ships", &[edges.len], 1);
        state.so_far.new_ships.iter().for_each(|ship| new_ships[edges.edge(ship)] = 1);
        let lifted = parts.part("lifted_ship", &[edges.len], 1);
        self.lifted.into_iter().for_each(|ship| lifted[edges.edge(ship)] = 1);
    }

    fn observe_seats(&self, viewer: usize, parts: &mut impl Parts) {
        let (state, own) = (self.state, &self.state.seats[viewer]);
        parts.fill("resources", u8::MAX, own.hand.amounts());
        parts.fill("cards", 20, own.cards.0);
        parts.fill("new_cards", 20, own.new_cards.0);
        parts.fill("bank", u8::MAX, state.bank.amounts());

        let mut each = |name, most: u8, figure: &dyn Fn(usize, &Seat<W>) -> u16| {
            let places = parts.part(name, &[state.players], most).iter_mut();
            for (place, (index, seat)) in places.zip(self.seats_from(viewer)) {
                *place = figure(index, seat).min(most.into()) as u8;
            }
        };
        let shows_all = |index| index == viewer || state.phase == Phase::Over;
        each("points", 30, &|at, _| {
            if shows_all(at) { state.points(at) } else { state.open_points(at) }.into()
        });
        each("resource_counts", u8::MAX, &|_, seat| seat.hand.total());
        each("card_counts", 34, &|_, seat| (seat.cards.total() + seat.new_cards.total()).into());
        each("routes", 30, &|_, seat| seat.route.into());
        each(
            "levels",
            state.wonder_indices().map(|it| state.wonder(it).levels).fold(4, u8::max),
            &|_, seat| seat.level.into(),
        );
        each("pending", u8::MAX, &|_, seat| seat.pending);
        each("longest_route", 1, &|at, _| (state.longest_route == Some(at)).into());
        each("largest_army", 1, &|at, _| (state.largest_army == Some(at)).into());
        each("turn", 1, &|at, _| (state.turn == at).into());

        let played = parts.part("played", &[state.players, 5], 20).chunks_mut(5);
        played
            .zip(self.seats_from(viewer))
            .for_each(|(row, it)| row.copy_from_slice(&it.1.played.0));
        let rates = parts.part("rates", &[state.players, 5], 4).chunks_mut(5);
        for (row, (_, seat)) in rates.zip(self.seats_from(viewer)) {
            row.copy_from_slice(&seat.rates.amounts().map(|rate| rate as u8));
        }
        let slots = self.numbering.wonders;
        let wonders = parts.part("wonders", &[state.players, slots], 1).chunks_mut(slots);
        for (row, (_, seat)) in wonders.zip(self.seats_from(viewer)) {
            seat.wonder.into_iter().for_each(|index| row[usize::from(index) - 1] = 1);
        }

        parts.part("phase", &[Phase::VARIANTS.len()], 1)[state.phase as usize] = 1;
        let figures = [
            ("roll", state.so_far.roll.unwrap_or(0), 12),
            ("card_played", state.so_far.card_played.into(), 1),
            ("ship_moved", state.so_far.ship_moved.into(), 1),
            ("free_pieces", state.so_far.free_pieces, 2),
            ("deck_size", state.deck.total(), 34),
        ];
        figures.into_iter().for_each(|(name, value, most)| parts.part(name, &[], most)[0] = value);
    }
}
