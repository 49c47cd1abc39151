//! What happened, as every seat may be told it.

use std::fmt;

use serde::Serialize;

use crate::GameEvent;
use crate::settlers::items::Resources;

/// What sort of thing happened. Most are named after the [`Action`](crate::settlers::Action) that the seat took.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum EventKind {
    /// `number` is the bonus for a new region, if it earns one.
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
    Pirate,
    /// The host gave the seat resources, or `number` points.
    Grant,
}

/// Something that everyone at the table may see. It prints as a line of the game's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Who did it, or to whom it happened.
    pub seat: usize,
    /// The same in English, with seats and coordinates.
    pub text: String,
    /// What [`narrate`](crate::narrate) makes a line for players from.
    pub template: String,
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

    fn template(&self) -> &str {
        &self.template
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
