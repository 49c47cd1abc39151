//! What a seat's view shows, as bytes. Its own seat comes first, and then the others in their order.

use strum::VariantArray;

use super::numbering::Numbering;
use crate::learning::{Parts, Writing};
use crate::settlers::board::{Edge, Port};
use crate::settlers::items::MAX_PLAYERS;
use crate::settlers::play::{Phase, Seat, State, Way};

/// Every terrain but the sea.
const TERRAINS: usize = 7;
/// One for each resource, and then one for anything.
const PORTS: usize = 6;

/// The parts of an observation that seldom change, as seat 0 sees them. Each is empty until it is
/// needed, and is emptied when it goes out of date.
#[derive(Clone, Default)]
pub(super) struct Kept {
    pub board: Vec<u8>,
    pub pieces: Vec<u8>,
}

pub(super) struct Observer<'a, const W: usize> {
    pub state: &'a State<W>,
    pub numbering: &'a Numbering,
    pub lifted: Option<Edge>,
}

impl<const W: usize> Observer<'_, W> {
    pub fn observe(&self, viewer: usize, parts: &mut impl Parts) {
        self.observe_board(parts);
        self.observe_pieces(viewer, parts);
        self.observe_the_rest(viewer, parts);
    }

    /// The same on a row of zeros, with the board and the pieces copied from what was kept of them.
    pub fn write(&self, viewer: usize, kept: &mut Kept, row: &mut [u8]) {
        let (state, Numbering { hexes, nodes, edges, .. }) = (self.state, self.numbering);
        if kept.board.is_empty() {
            self.observe_board(&mut kept.board);
        }
        if kept.pieces.is_empty() {
            self.observe_pieces(0, &mut kept.pieces);
        }
        let (board, mut row) = row.split_at_mut(kept.board.len());
        board.copy_from_slice(&kept.board);
        let robber = &mut board[hexes.len * (TERRAINS + 2)..][..hexes.len];
        robber.fill(0);
        state.robber.into_iter().for_each(|hex| robber[hexes.node(hex.0)] = 1);
        let mut pieces = &kept.pieces[..];
        for width in [nodes.len, edges[0].len, edges[1].len].into_iter().filter(|&it| it > 0) {
            let (earlier, later);
            (earlier, pieces) = pieces.split_at(width * viewer);
            (later, pieces) = pieces.split_at(width * (state.players - viewer));
            for seats in [later, earlier] {
                let written;
                (written, row) = row.split_at_mut(seats.len());
                written.copy_from_slice(seats);
            }
        }
        self.observe_the_rest(viewer, &mut Writing(row));
    }

    #[inline]
    fn observe_the_rest(&self, viewer: usize, parts: &mut impl Parts) {
        let edges = &self.numbering.edges[Way::Ship as usize];
        let new_ships = parts.part("new_ships", &[edges.len], 1);
        if edges.len > 0 {
            self.state.so_far.new_ships.iter().for_each(|ship| new_ships[edges.edge(ship)] = 1);
        }
        let lifted = parts.part("lifted_ship", &[edges.len], 1);
        self.lifted.into_iter().for_each(|ship| lifted[edges.edge(ship)] = 1);
        self.observe_seats(viewer, parts);
        self.observe_voyages(parts);
    }

    /// Only a scenario that has the pirate, or a choice of regions to sail to, has these parts.
    fn observe_voyages(&self, parts: &mut impl Parts) {
        let (state, Numbering { regions, sea_hexes, .. }) = (self.state, self.numbering);
        if sea_hexes.len > 0 {
            let pirate = parts.part("pirate", &[sea_hexes.len], 1);
            state.pirate.into_iter().for_each(|hex| pirate[sea_hexes.node(hex.0)] = 1);
        }
        if let Some(regions) = regions {
            let most = state.layout().plan.regions.len() as u8;
            parts.part("regions", &[regions.len()], most).copy_from_slice(regions);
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
    }

    fn observe_seats(&self, viewer: usize, parts: &mut impl Parts) {
        let (state, own) = (self.state, &self.state.seats[viewer]);
        parts.fill("resources", u8::MAX, own.hand.amounts());
        parts.fill("cards", 20, own.cards.0);
        parts.fill("new_cards", 20, own.new_cards.0);
        parts.fill("bank", u8::MAX, state.bank.amounts());

        // One pass over the seats gathers every figure, so that each seat is fetched only once.
        let (players, slots) = (state.players, self.numbering.wonders);
        let kinds = [
            ("points", 30),
            ("resource_counts", u8::MAX),
            ("card_counts", 34),
            ("routes", 30),
            ("levels", self.numbering.levels),
            ("pending", u8::MAX),
            ("longest_route", 1),
            ("largest_army", 1),
            ("turn", 1),
        ];
        let (mut figures, mut seats) = ([[0; 9]; MAX_PLAYERS], [own; MAX_PLAYERS]);
        for place in 0..players {
            let at = viewer + place - if viewer + place < players { 0 } else { players };
            let (seat, shows_all) = (&state.seats[at], place == 0 || state.phase == Phase::Over);
            seats[place] = seat;
            figures[place] = [
                (state.open_points(at) + u8::from(shows_all) * seat.victory_cards()).min(30),
                seat.hand.total().min(255) as u8,
                seat.cards.total() + seat.new_cards.total(),
                seat.route,
                seat.level,
                seat.pending.min(255) as u8,
                (state.longest_route == Some(at)).into(),
                (state.largest_army == Some(at)).into(),
                (state.turn == at).into(),
            ];
        }
        for (kind, (name, most)) in kinds.into_iter().enumerate() {
            let places = parts.part(name, &[players], most).iter_mut();
            places.zip(&figures).for_each(|(place, figures)| *place = figures[kind]);
        }

        let (played, _) = parts.part("played", &[players, 5], 20).as_chunks_mut();
        played.iter_mut().zip(seats).for_each(|(row, seat)| *row = seat.played.0);
        let (rates, _) = parts.part("rates", &[players, 5], 4).as_chunks_mut();
        rates
            .iter_mut()
            .zip(seats)
            .for_each(|(row, seat)| *row = seat.rates.amounts().map(|it| it as u8));
        let wonders = parts.part("wonders", &[players, slots], 1);
        for (place, seat) in seats[..players].iter().enumerate() {
            seat.wonder
                .into_iter()
                .for_each(|index| wonders[place * slots + usize::from(index) - 1] = 1);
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
