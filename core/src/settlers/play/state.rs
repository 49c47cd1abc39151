//! Everything about a game but its dice, and the order in which seats act.

use std::sync::Arc;

use super::{Cards, Deed, FiveSix, Hand, Log, Offer, Rules, Seat};
use crate::as_text::word_enum;
use crate::settlers::board::{EdgeSet, Hex, Layout, Map, NodeSet};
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
    /// The seat moves the robber, or the pirate.
    Robber,
    /// It chooses whom to rob.
    Rob,
    /// Seats take what gold or a year of plenty has earned them.
    Take,
    /// The dice are rolled. The seat builds and trades until it ends its turn.
    Build,
    /// It places the free pieces of `road_building`.
    RoadBuilding,
    /// An offer is open.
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
pub(crate) struct SoFar<const W: usize> {
    pub roll: Option<u8>,
    pub card_played: bool,
    pub ship_moved: bool,
    pub free_pieces: u8,
    /// Whether this is the paired player's turn, which has no roll.
    pub is_paired: bool,
    /// Whether the robbery that is under way is the pirate's.
    pub by_pirate: bool,
    /// How many offers the seat whose turn it is has opened.
    pub offers: u8,
    pub new_ships: EdgeSet<W>,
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
pub(crate) struct State<const W: usize> {
    pub map: Arc<Map<W>>,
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
    /// These three follow from the rules and the blueprint, and are read too often to look up.
    pub target: u8,
    pub has_ships: bool,
    pub has_wonders: bool,
    pub has_own_blueprint: bool,
    pub robber: Option<Hex>,
    pub pirate: Option<Hex>,
    pub offer: Option<Offer>,
    /// Who made the open offer, or 0 if there is none.
    pub offerer: u8,
    pub so_far: SoFar<W>,
    pub seats: [Seat<W>; MAX_PLAYERS],
    /// By the sum of the dice.
    pub payouts: [Payout; 13],
    /// Every seat's buildings.
    pub buildings: NodeSet<W>,
    /// The land where the distance rule still allows a settlement.
    pub open_nodes: NodeSet<W>,
    /// The empty edges that could take a road, and those that could take a ship.
    pub open_edges: [EdgeSet<W>; 2],
    /// Each seat's last two offers that came to nothing, the later one first.
    pub refused: [[Option<Offer>; 2]; MAX_PLAYERS],
}

impl<const W: usize> State<W> {
    pub fn new(players: usize, rules: Rules, map: Map<W>, has_own_blueprint: bool) -> Self {
        let (layout, plan) = (&map.layout, &map.layout.plan);
        Self {
            rules,
            target: rules.target(),
            has_ships: plan.has_ships(),
            has_wonders: !plan.built_wonders.is_empty(),
            has_own_blueprint,
            players,
            seats: [Seat::new(plan.has_ships()); MAX_PLAYERS],
            phase: Phase::SetupSettlement,
            turn: 0,
            actor: 0,
            so_far: SoFar::default(),
            offer: None,
            offerer: 0,
            robber: map.robber_start(),
            pirate: plan.pirate.flatten(),
            bank: full_bank(players, rules),
            deck: Cards::deck(players),
            longest_route: None,
            largest_army: None,
            payouts: Default::default(),
            buildings: NodeSet::default(),
            open_nodes: layout.land,
            open_edges: [layout.road_edges, layout.ship_edges],
            refused: Default::default(),
            map: Arc::new(map),
        }
    }

    pub fn layout(&self) -> &Layout<W> {
        &self.map.layout
    }

    pub fn seated(&self) -> &[Seat<W>] {
        &self.seats[..self.players]
    }

    /// The other seats, in the order of play.
    pub fn rivals(&self, seat: usize) -> impl Iterator<Item = usize> + use<W> {
        (seat + 1..self.players).chain(0..seat)
    }

    pub fn is_setting_up(&self) -> bool {
        matches!(self.phase, Phase::SetupSettlement | Phase::SetupRoad)
    }

    /// Whether the seat has anything to decide.
    pub fn may_act(&self, seat: usize) -> bool {
        match self.phase {
            Phase::Discard | Phase::Take => self.seats[seat].pending > 0,
            Phase::Offer => {
                seat == self.offerer() || self.is_asked(seat) && self.seats[seat].answer.is_none()
            }
            Phase::Over => false,
            _ => seat == self.actor,
        }
    }

    /// The points that every seat can see.
    pub fn open_points(&self, seat: usize) -> u8 {
        let award = |holder| AWARD * u8::from(holder == Some(seat));
        let own = &self.seats[seat];
        own.building_points
            + own.region_points
            + own.wonder_points
            + own.granted_points
            + award(self.longest_route)
            + award(self.largest_army)
    }

    pub fn points(&self, seat: usize) -> u8 {
        self.open_points(seat) + self.seats[seat].victory_cards()
    }

    /// Whether the seat would win on its own turn, if it had so many points.
    pub fn would_win(&self, seat: usize, points: u8) -> bool {
        let has_points = points >= self.target;
        if !self.has_wonders {
            return has_points;
        }
        let level = |seat: usize| u32::from(self.seats[seat].level);
        self.seats[seat].wonder.is_some_and(|index| {
            let levels = self.wonder(index).levels.into();
            wonder_rules::wins(level(seat), levels, self.rivals(seat).map(level), has_points)
        })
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
        self.phase = if self.so_far.roll.is_some() | self.so_far.is_paired {
            Phase::Build
        } else {
            Phase::Roll
        };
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
            seat.cards = seat.cards.plus(std::mem::take(&mut seat.new_cards));
        }
        let was_paired = std::mem::take(&mut self.so_far).is_paired;
        if self.players > 4 && self.rules.five_six == FiveSix::Paired {
            // The paired player sits three seats on, and the next to roll two seats before that one.
            self.turn = (self.turn + if was_paired { self.players - 2 } else { 3 }) % self.players;
            self.so_far.is_paired = !was_paired;
            self.resume();
            return self.check_for_winner(log);
        }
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
