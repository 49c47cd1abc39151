//! What an action did, before it is put into words.

use super::{Answer, Hand, Offer, Way};
use crate::settlers::board::{Edge, Hex, Node};
use crate::settlers::items::Resource;

/// Making one costs nothing when nobody listens.
#[derive(Clone, Copy)]
pub(crate) enum Deed {
    Settlement { node: Node, bonus: u8, is_free: bool },
    City(Node),
    Way { way: Way, edge: Edge, is_free: bool },
    MoveShip { from: Edge, to: Edge },
    BuyCard,
    Knight,
    RoadBuilding,
    YearOfPlenty,
    Monopoly(Resource),
    Trade { gave: Hand, got: Hand },
    Wonder { index: u8, level: u8 },
    Roll(u8),
    Discard(Resource),
    Take(Resource),
    Robber(Hex),
    Pirate(Hex),
    Rob(usize),
    EndTurn { is_special: bool },
    Offer(Offer),
    Answer(Answer),
    Confirm { partner: usize, terms: Offer },
    Cancel,
    Collect(Hand),
    Shortage(Hand),
    Gold(u8),
    MustDiscard(u16),
    HandOver { cards: Hand, to: usize },
    LongestRoute { length: u8, from: Option<usize> },
    RouteLost,
    LargestArmy { knights: u8, from: Option<usize> },
    Grant { cards: Hand, points: u8 },
    Win { points: u8, wonder: Option<u8>, level: u8 },
}

pub(crate) trait Log {
    fn note(&mut self, seat: usize, deed: Deed);
}

/// Keeps no events.
pub(crate) struct Silence;

impl Log for Silence {
    #[inline]
    fn note(&mut self, _: usize, _: Deed) {}
}

impl Log for Vec<(usize, Deed)> {
    fn note(&mut self, seat: usize, deed: Deed) {
        let is_about_nothing = match deed {
            Deed::Collect(cards) | Deed::Shortage(cards) | Deed::HandOver { cards, .. } => {
                cards.is_empty()
            }
            _ => matches!(deed, Deed::Gold(0) | Deed::MustDiscard(0)),
        };
        if !is_about_nothing {
            self.push((seat, deed));
        }
    }
}
