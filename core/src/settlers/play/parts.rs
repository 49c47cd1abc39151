//! An action taken apart, for the languages that have no such enum.

use serde::Serialize;

use super::Action;
use crate::settlers::board::{Edge, Place};
use crate::settlers::items::{Resource, Resources};

/// What an [`Action`] names. A part that it lacks is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ActionParts {
    /// The whole action, as it prints.
    pub text: String,
    /// Its first word, such as `road`.
    pub kind: &'static str,
    /// Where a piece, the robber or the pirate goes.
    pub place: Option<Place>,
    /// Where a ship that moves comes from.
    pub origin: Option<Edge>,
    /// The resource that is named, discarded or taken, or that the bank is given.
    pub resource: Option<Resource>,
    /// The resource that the bank is asked for.
    pub wanted: Option<Resource>,
    /// The seat, the wonder's index, or the rate of a trade that names one.
    pub number: Option<u8>,
    /// What an offer would give.
    pub give: Option<Resources>,
    /// What it would get.
    pub get: Option<Resources>,
}

impl Action {
    /// Its kind, its place and whatever else it names.
    pub fn parts(self) -> ActionParts {
        let mut it =
            ActionParts { text: self.to_string(), kind: self.into(), ..Default::default() };
        match self {
            Self::Settlement(node) | Self::City(node) => it.place = Some(Place::Node(node)),
            Self::Road(edge) | Self::Ship(edge) => it.place = Some(Place::Edge(edge)),
            Self::MoveShip(from, to) => (it.origin, it.place) = (Some(from), Some(Place::Edge(to))),
            Self::Robber(hex) | Self::Pirate(hex) => it.place = Some(Place::Hex(hex)),
            Self::Monopoly(kind) | Self::Discard(kind) | Self::Take(kind) => {
                it.resource = Some(kind)
            }
            Self::Trade(give, get) => (it.resource, it.wanted) = (Some(give), Some(get)),
            Self::TradeAt(rate, give, get) => {
                (it.number, it.resource, it.wanted) = (Some(rate), Some(give), Some(get))
            }
            Self::Wonder(number) | Self::Rob(number) | Self::Confirm(number) => {
                it.number = Some(number)
            }
            Self::Offer(offer) => (it.give, it.get) = (Some(offer.give()), Some(offer.get())),
            _ => {}
        }
        it
    }
}
