//! Where a seat stands in the order of play and in each race.

use strum::VariantArray;

use super::{Estate, Inputs, STANDING};
use crate::settlers::bots::master::seen::unseen_cards;
use crate::settlers::items::{MAX_PLAYERS, Resource};
use crate::settlers::play::{
    Card, FiveSix, Phase, SHORTEST_LONGEST_ROUTE, SMALLEST_LARGEST_ARMY, State, Way, full_bank,
};

/// What the seats' descriptions share.
pub struct Standings<'a, const W: usize> {
    state: &'a State<W>,
    observer: Option<usize>,
    estates: &'a [&'a Estate],
    /// How likely an unseen card is to be of each kind.
    card_odds: [f32; 5],
    points: [u8; MAX_PLAYERS],
}

impl<'a, const W: usize> Standings<'a, W> {
    pub fn new(state: &'a State<W>, observer: Option<usize>, estates: &'a [&'a Estate]) -> Self {
        let (unseen, mut points) = (unseen_cards(state, observer), [0; MAX_PLAYERS]);
        let card_odds = unseen.0.map(|count| f32::from(count) / f32::from(unseen.total().max(1)));
        (0..state.players).for_each(|seat| points[seat] = state.points(seat));
        Self { state, observer, estates, card_odds, points }
    }

    #[inline]
    pub fn describe(&self, seat: usize) -> Inputs {
        let mut inputs = Inputs::new(STANDING);
        inputs.add((self.observer == Some(seat)).into());
        self.describe_order(seat, &mut inputs);
        self.describe_points(seat, &mut inputs);
        self.describe_cards(seat, &mut inputs);
        self.describe_route(seat, &mut inputs);
        self.describe_robbers(seat, &mut inputs);
        inputs
    }

    fn best_rival(&self, seat: usize, measure: impl Fn(usize) -> u8) -> i16 {
        self.state.rivals(seat).map(measure).max().unwrap_or_default().into()
    }

    fn describe_order(&self, seat: usize, inputs: &mut Inputs) {
        let State { players, turn, actor, phase, .. } = *self.state;
        let after = |first: usize| if seat < first { seat + players - first } else { seat - first };
        let (own, is_setting_up) = (&self.state.seats[seat], self.state.is_setting_up());
        let has_rolled = !is_setting_up && phase != Phase::Roll;
        let rolls_before = match (is_setting_up, has_rolled) {
            (true, _) => seat,
            (_, true) => (after(turn) + players - 1) % players,
            _ => after(turn),
        };
        inputs.all([0, 1, 2, 3].map(|rolls| rolls_before == rolls));
        inputs.add(rolls_before as f32 - 3.0);
        inputs.all([players == 2, players == 3, players > 4, players == 6]);

        let is_special = phase == Phase::SpecialBuilding;
        let is_robbing = matches!(phase, Phase::Discard | Phase::Robber | Phase::Rob);
        let has_special = players > 4 && self.state.rules.five_six == FiveSix::SpecialBuilding;
        let builds_soon = has_special && has_rolled && seat != turn;
        let has_built = is_special && after(turn) < (actor + players - turn) % players;
        inputs.all([has_rolled && !is_special && seat == turn, builds_soon && !has_built]);
        inputs.all([is_robbing, is_robbing && seat == turn]);
        let pending = f32::from(own.pending) / 2.0;
        inputs.all([Phase::Discard, Phase::Take].map(|it| pending * f32::from(phase == it)));

        let to_place = 2u8.saturating_sub(own.building_points);
        let placed = self.state.buildings.len() as usize;
        let wait =
            [placed, 2 * players - 1 - seat, seat][usize::from(to_place)].saturating_sub(placed);
        inputs.all([is_setting_up, to_place == 1, to_place == 2]);
        inputs.all([wait as f32 / 6.0, f32::from(phase == Phase::SetupRoad && seat == turn)]);
    }

    fn describe_points(&self, seat: usize, inputs: &mut Inputs) {
        let (state, points) = (self.state, i16::from(self.points[seat]));
        let rival = self.best_rival(seat, |rival| self.points[rival]);
        let [to_go, rival_to_go] = [points, rival].map(|it| i16::from(state.target) - it);
        inputs.all([0, 1, 2, 3, 4, 5, 6, 7].map(|most| to_go <= most));
        inputs.all([f32::from(to_go) / 8.0, f32::from(points - rival) / 3.0]);
        inputs.all([f32::from(3 - rival_to_go) / 2.0, f32::from(9 - rival_to_go) / 6.0]);
        inputs.add(f32::from(state.target) / 10.0 - 0.9);
        let level = i16::from(state.seats[seat].level);
        let lead = level - self.best_rival(seat, |rival| state.seats[rival].level);
        inputs.all([f32::from(lead > 0), f32::from(lead < 0), f32::from(-1 - lead) / 2.0]);
    }

    fn describe_cards(&self, seat: usize, inputs: &mut Inputs) {
        let (state, own) = (self.state, &self.state.seats[seat]);
        let held = own.held_cards();
        let hidden = if self.observer == Some(seat) { 0.0 } else { f32::from(held.total()) };
        let count = |card: Card| match self.observer == Some(seat) {
            true => f32::from(held[card]),
            false => hidden * self.card_odds[card as usize],
        };
        Card::VARIANTS.iter().for_each(|&card| inputs.add(count(card) / 2.0));
        let knights = count(Card::Knight);
        let may_play = seat == state.turn && !state.so_far.card_played;
        let playable = own.cards.total() - own.cards[Card::VictoryPoint];
        inputs.all([knights.min(1.0), hidden / 3.0, f32::from(may_play && playable > 0)]);
        let is_rival = self.observer != Some(seat);
        let hidden_win = f32::from(self.points[seat]) + hidden + 1.0 - f32::from(state.target);
        inputs.add(f32::from(is_rival) * hidden_win.min(hidden) / 2.0);
        inputs.all([f32::from(state.deck.total().min(12)) / 12.0, 3.0 * self.card_odds[4]]);
        let haul = (full_bank(state.players, state.rules) - state.bank).beyond(own.known());
        let haul = f32::from(haul.amounts().into_iter().max().unwrap_or_default());
        inputs.add(count(Card::Monopoly).min(1.0) * haul / 8.0);

        let army = |seat: usize| state.seats[seat].played[Card::Knight];
        let rival = self.best_rival(seat, army);
        let holds = state.largest_army == Some(seat);
        let needed = (rival + 1).max(SMALLEST_LARGEST_ARMY.into()) - i16::from(army(seat));
        let needed = if holds { 9.0 } else { f32::from(needed) };
        let margin = f32::from(holds) * f32::from(i16::from(army(seat)) - rival);
        inputs.all([f32::from(army(seat)) / 3.0, f32::from(holds), margin.min(3.0) / 3.0]);
        inputs.add(f32::from(needed == 1.0) * knights.min(1.0));
        inputs.all([1.0, 2.0, 3.0].map(|to_buy| (to_buy + knights - needed).min(1.0)));
    }

    fn describe_route(&self, seat: usize, inputs: &mut Inputs) {
        let (state, route) = (self.state, i16::from(self.state.seats[seat].route));
        let rival = self.best_rival(seat, |rival| state.seats[rival].route);
        let holds = state.longest_route == Some(seat);
        let goal = if holds { 99 } else { (rival + 1).max(SHORTEST_LONGEST_ROUTE.into()) };
        let threat = self.best_rival(seat, |rival| self.estates[rival].longer_routes[1]);
        inputs.all([holds, holds && threat > route]);
        inputs.add(f32::from(holds) * f32::from((route - rival).min(4)) / 4.0);
        inputs.all(self.estates[seat].longer_routes.map(|length| i16::from(length) >= goal));
        inputs.add(f32::from(6 + route - goal) / 5.0);
    }

    fn describe_robbers(&self, seat: usize, inputs: &mut Inputs) {
        let (state, map) = (self.state, &self.state.map);
        let blocked = state.robber.map_or(0, |hex| state.share_of(seat, hex) * map.pips(hex));
        let kind = state.robber.and_then(|hex| map.terrain(hex).resource());
        let blocked = f32::from(blocked) / 8.0;
        inputs.all(Resource::ALL.map(|it| blocked * f32::from(kind == Some(it))));
        // Losing all of one resource hurts more than losing as much of a plentiful one.
        let income = kind.map_or(0.0, |kind| self.estates[seat].economy.income[kind as usize]);
        inputs.all([blocked, blocked / (4.5 * income).max(0.1) * f32::from(kind.is_some())]);
        let is_blockaded = state.pirate.is_some()
            && !(state.seats[seat].ways(Way::Ship) & state.blockade()).is_empty();
        inputs.add(is_blockaded.into());
    }
}
