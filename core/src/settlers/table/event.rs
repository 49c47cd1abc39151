//! What happened, as every seat may be told it.

use std::fmt;

use serde::Serialize;

use super::hand::Hand;
use super::narration::narrate;
use super::seat::Way;
use super::{Answer, Offer};
use crate::GameEvent;
use crate::settlers::{Edge, Hex, Node, Resource, Resources};

/// What sort of thing happened. Most are named after the [`Action`](super::Action) that the seat took.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum EventKind {
    Settlement,
    City,
    Road,
    Ship,
    MoveShip,
    /// Only the seat's own view shows the card.
    BuyCard,
    Knight,
    RoadBuilding,
    YearOfPlenty,
    Monopoly,
    Trade,
    /// `number` is the wonder's index.
    Wonder,
    /// `number` is the sum of the dice.
    Roll,
    Discard,
    Take,
    Robber,
    /// Only the two seats' own views show the card.
    Rob,
    EndTurn,
    /// `lost` and `gained` are what the seat would give and get.
    Offer,
    Accept,
    Decline,
    Confirm,
    Cancel,
    /// The seat's buildings paid it.
    Collect,
    /// The bank could not pay the seat `number` cards.
    Shortage,
    /// The seat may take `number` cards of its choice.
    Gold,
    /// The seat must discard `number` cards.
    MustDiscard,
    /// The seat gave up cards to a monopoly.
    HandOver,
    /// The seat has gained the longest route, of length `number`.
    LongestRoute,
    /// The seat has lost the longest route, and nobody holds it.
    RouteLost,
    /// The seat has gained the largest army, of `number` knights.
    LargestArmy,
    /// The seat has won with `number` points.
    Win,
}

/// Something that everyone at the table may see. It prints as a line of the game's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Who did it, or to whom it happened.
    pub seat: usize,
    /// The same in English. It has `Seat 0` or `seat 1` where an app may put a name.
    pub text: String,
    /// The seat that was robbed, traded with, paid, or deprived of an award.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_seat: Option<usize>,
    /// The node, edge or hex where a piece went.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// Its meaning depends on the kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// The resources that the seat got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gained: Option<Resources>,
    /// The resources that it paid or gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost: Option<Resources>,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.kind.into()
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// An event before it is put into words. Making one costs nothing when nobody listens.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    Settlement { node: Node, has_bonus: bool, is_free: bool },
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
    Win { points: u8, wonder: Option<u8>, level: u8 },
}

pub(super) trait Log {
    fn note(&mut self, seat: usize, deed: Deed);
}

/// Keeps no events.
pub(super) struct Silence;

impl Log for Silence {
    #[inline]
    fn note(&mut self, _: usize, _: Deed) {}
}

impl Log for Vec<Event> {
    fn note(&mut self, seat: usize, deed: Deed) {
        let is_about_nothing = match deed {
            Deed::Collect(cards) | Deed::Shortage(cards) | Deed::HandOver { cards, .. } => {
                cards.is_empty()
            }
            _ => matches!(deed, Deed::Gold(0) | Deed::MustDiscard(0)),
        };
        if !is_about_nothing {
            self.push(narrate(seat, deed));
        }
    }
}
