//! Everything about a game but its dice, and the order in which seats act.

use std::sync::Arc;

use super::{Cards, Deed, Hand, Log, Offer, Rules, Seat};
use crate::as_text::word_enum;
use crate::settlers::board::{EdgeSet, Hex, Layout, Map, NodeSet, Scenario};
use crate::settlers::items::{MAX_PLAYERS, wonder_rules};

/// What the longest route and the largest army are each worth.
const AWARD: u8 = 2;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// A seat places one of its first two settlements.
    SetupSettlement,
    /// It places a road or a ship beside that settlement.
    SetupRoad,
    /// The turn has begun. The seat rolls, or first plays a card.
    Roll,
    /// Seats discard after a 7.
    Discard,
    /// The seat moves the robber.
    Robber,
    /// It chooses whom to rob.
    Rob,
    /// Seats take what gold or a year of plenty has earned them.
    Take,
    /// The dice are rolled. The seat builds and trades until it ends its turn.
    Build,
    /// It places the free pieces of `road_building`.
    RoadBuilding,
    /// Its offer is open.
    Offer,
    /// With 5 or 6 players, another seat builds between turns.
    SpecialBuilding,
    /// The seat whose turn it was has won.
    Over,
}

word_enum!(Phase, "phase");

/// What a seat has done since its turn, or its special building phase, began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct SoFar {
    pub roll: Option<u8>,
    pub card_played: bool,
    pub ship_moved: bool,
    pub free_pieces: u8,
    pub new_ships: EdgeSet,
}

/// What one sum of the dice pays each seat, were there no robber.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Payout {
    pub cards: [Hand; MAX_PLAYERS],
    pub gold: [u8; MAX_PLAYERS],
}

/// A batch of games spends its time waiting for memory, so the fields that are read together are
/// kept together.
#[derive(Clone, PartialEq)]
#[repr(C)]
pub(crate) struct State {
    pub map: Arc<Map>,
    pub players: usize,
    /// Whose turn it is. It stays that seat's through the special building that follows.
    pub turn: usize,
    /// The seat to decide. If several may, it is the first of them in the order of play.
    pub actor: usize,
    pub longest_route: Option<usize>,
    pub largest_army: Option<usize>,
    pub bank: Hand,
    pub deck: Cards,
    pub rules: Rules,
    pub phase: Phase,
    pub robber: Hex,
    pub offer: Option<Offer>,
    pub so_far: SoFar,
    pub seats: [Seat; MAX_PLAYERS],
    /// By the sum of the dice.
    pub payouts: [Payout; 13],
    /// Every seat's buildings.
    pub buildings: NodeSet,
    /// The land where the distance rule still allows a settlement.
    pub open_nodes: NodeSet,
    /// The empty edges that could take a road, and those that could take a ship.
    pub open_edges: [EdgeSet; 2],
}

impl State {
    pub fn new(players: usize, rules: Rules, map: Map, robber: Hex) -> Self {
        let layout = map.layout;
        Self {
            rules,
            map: Arc::new(map),
            players,
            seats: [Seat::new(rules.scenario == Scenario::Wonders); MAX_PLAYERS],
            phase: Phase::SetupSettlement,
            turn: 0,
            actor: 0,
            so_far: SoFar::default(),
            offer: None,
            robber,
            bank: full_bank(players, rules),
            deck: Cards::deck(players),
            longest_route: None,
            largest_army: None,
            payouts: Default::default(),
            buildings: NodeSet::default(),
            open_nodes: layout.land,
            open_edges: [layout.road_edges, layout.ship_edges],
        }
    }

    pub fn layout(&self) -> &'static Layout {
        self.map.layout
    }

    pub fn seated(&self) -> &[Seat] {
        &self.seats[..self.players]
    }

    /// The other seats, in the order of play.
    pub fn rivals(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (seat + 1..self.players).chain(0..seat)
    }

    pub fn is_setting_up(&self) -> bool {
        matches!(self.phase, Phase::SetupSettlement | Phase::SetupRoad)
    }

    /// Whether the seat has anything to decide.
    pub fn may_act(&self, seat: usize) -> bool {
        match self.phase {
            Phase::Discard | Phase::Take => self.seats[seat].pending > 0,
            Phase::Offer => self.seats[seat].answer.is_none(),
            Phase::Over => false,
            _ => seat == self.actor,
        }
    }

    /// The points that every seat can see.
    pub fn open_points(&self, seat: usize) -> u8 {
        let award = |holder| AWARD * u8::from(holder == Some(seat));
        self.seats[seat].building_points + award(self.longest_route) + award(self.largest_army)
    }

    pub fn points(&self, seat: usize) -> u8 {
        self.open_points(seat) + self.seats[seat].victory_cards()
    }

    /// Whether the seat would win on its own turn, if it had so many points.
    pub fn would_win(&self, seat: usize, points: u8) -> bool {
        let has_points = points >= self.rules.vp_to_win;
        let level = |seat: usize| u32::from(self.seats[seat].level);
        match self.rules.scenario {
            Scenario::Classic => has_points,
            Scenario::Wonders => {
                wonder_rules::wins(level(seat), self.rivals(seat).map(level), has_points)
            }
        }
    }

    pub fn check_for_winner(&mut self, log: &mut impl Log) {
        let points = self.points(self.turn);
        if self.would_win(self.turn, points) && self.phase != Phase::SpecialBuilding {
            (self.phase, self.so_far.free_pieces) = (Phase::Over, 0);
            let seat = &self.seats[self.turn];
            log.note(self.turn, Deed::Win { points, wonder: seat.wonder, level: seat.level });
        }
    }

    /// Goes back to where the turn was before a card, the robber or a trade broke into it.
    pub fn resume(&mut self) {
        self.actor = self.turn;
        self.phase = if self.so_far.roll.is_some() { Phase::Build } else { Phase::Roll };
    }

    /// Setting up goes from seat 0 upward, and then back.
    pub fn pass_setup_on(&mut self) {
        let (placed, last) = (self.buildings.len() as usize, 2 * self.players - 1);
        self.turn = placed.min(last.saturating_sub(placed));
        self.actor = self.turn;
        self.phase = if placed > last { Phase::Roll } else { Phase::SetupSettlement };
    }

    pub fn end_turn(&mut self, log: &mut impl Log) {
        let is_special = self.phase == Phase::SpecialBuilding;
        log.note(self.actor, Deed::EndTurn { is_special });
        let seat = &mut self.seats[self.actor];
        if !seat.new_cards.is_empty() {
            let bought = std::mem::take(&mut seat.new_cards);
            seat.cards.0 = std::array::from_fn(|card| seat.cards.0[card] + bought.0[card]);
        }
        self.so_far = SoFar::default();
        let after = |seat: usize| if seat + 1 == self.players { 0 } else { seat + 1 };
        if self.players > 4 && after(self.actor) != self.turn {
            (self.actor, self.phase) = (after(self.actor), Phase::SpecialBuilding);
        } else {
            self.turn = after(self.turn);
            self.resume();
            self.check_for_winner(log);
        }
    }
}

pub(crate) fn full_bank(players: usize, rules: Rules) -> Hand {
    let boxed = if players > 4 { 24 } else { 19 };
    Hand::new([if rules.limited_bank { boxed } else { Hand::MOST }; 5])
}
