//! What one seat has.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Cards, Hand, Offer};
use crate::settlers::board::{Edge, EdgeSet, NodeSet};
use crate::settlers::items::Player;

/// How a seat has answered the open offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// It agrees.
    Accept,
    /// It does not.
    Decline,
    /// It would trade on these terms, which are put from its own side.
    Counter(Offer),
}

/// The two kinds of piece that go on edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Way {
    Road,
    Ship,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Road, Self::Ship];

    pub fn on(self, edge: Edge) -> Action {
        if self == Self::Road { Action::Road(edge) } else { Action::Ship(edge) }
    }

    pub fn price(self) -> Hand {
        if self == Self::Road { Hand::ROAD } else { Hand::SHIP }
    }
}

/// The fields that nearly every action reads come first, so that they share a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Seat<const W: usize> {
    pub hand: Hand,
    /// The part of the hand that the other seats cannot tell. Public gains leave it as it is.
    pub secret: Hand,
    /// How many of each resource the bank wants for one card.
    pub rates: Hand,
    /// The cards that it may play, and its victory points.
    pub cards: Cards,
    /// The cards that it bought in this turn.
    pub new_cards: Cards,
    /// How many cards it must still discard or take.
    pub pending: u16,
    pub settlements_left: u8,
    pub cities_left: u8,
    pub ways_left: [u8; 2],
    pub building_points: u8,
    /// What settling in new regions has earned.
    pub region_points: u8,
    /// What the levels of its wonder are worth.
    pub wonder_points: u8,
    pub granted_points: u8,
    pub route: u8,
    pub wonder: Option<u8>,
    pub level: u8,
    pub played: Cards,
    pub settlements: NodeSet<W>,
    pub cities: NodeSet<W>,
    /// Its roads and its ships.
    pub ways: [EdgeSet<W>; 2],
    pub answer: Option<Answer>,
}

impl<const W: usize> Seat<W> {
    pub const SETTLEMENTS: u8 = 5;
    pub const CITIES: u8 = 4;
    pub const ROADS: u8 = 15;

    pub fn new(has_ships: bool) -> Self {
        Self {
            hand: Hand::default(),
            secret: Hand::default(),
            cards: Cards::default(),
            new_cards: Cards::default(),
            played: Cards::default(),
            settlements: NodeSet::default(),
            cities: NodeSet::default(),
            ways: [EdgeSet::default(); 2],
            wonder: None,
            level: 0,
            pending: 0,
            answer: None,
            settlements_left: Self::SETTLEMENTS,
            cities_left: Self::CITIES,
            ways_left: [Self::ROADS, if has_ships { Player::SHIPS as u8 } else { 0 }],
            building_points: 0,
            region_points: 0,
            wonder_points: 0,
            granted_points: 0,
            route: 0,
            rates: Hand::new([4; 5]),
        }
    }

    /// The resources that everyone can tell it holds.
    pub fn known(&self) -> Hand {
        self.hand - self.secret
    }

    /// Gives up cards in the sight of all.
    pub fn give_up(&mut self, cards: Hand) {
        self.hand -= cards;
        self.secret = self.secret.at_most(self.hand);
    }

    /// Lets everyone know that it holds these cards.
    pub fn reveal(&mut self, cards: Hand) {
        self.secret = self.secret.at_most(self.hand - cards);
    }

    /// Its development cards, the new ones included.
    pub fn held_cards(&self) -> Cards {
        self.cards.plus(self.new_cards)
    }

    pub fn buildings(&self) -> NodeSet<W> {
        self.settlements | self.cities
    }

    pub fn ways(&self, way: Way) -> EdgeSet<W> {
        self.ways[way as usize]
    }

    pub fn all_ways(&self) -> EdgeSet<W> {
        self.ways[0] | self.ways[1]
    }

    pub fn left(&self, way: Way) -> u8 {
        self.ways_left[way as usize]
    }

    pub fn victory_cards(&self) -> u8 {
        self.cards[Card::VictoryPoint] + self.new_cards[Card::VictoryPoint]
    }
}
