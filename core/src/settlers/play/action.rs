//! What a seat may do, and how that is written.

use std::fmt;
use std::str::FromStr;

use super::{Hand, Offer};
use crate::as_text::serde_as_text;
use crate::settlers::board::{Edge, Hex, Node};
use crate::settlers::items::{Resource, Resources, known_wonders};
use crate::{Error, Reason, Result, check};

pub(crate) const MAX_BYTES: usize = 1000;

/// One decision. It prints as its name and what it applies to, like `road 0x405-0x406`, and parses
/// from that in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Builds a settlement.
    Settlement(Node),
    /// Replaces a settlement with a city.
    City(Node),
    /// Builds a road.
    Road(Edge),
    /// Builds a ship.
    Ship(Edge),
    /// Moves a ship from the first edge to the second.
    MoveShip(Edge, Edge),
    /// Buys a development card.
    BuyCard,
    /// Plays that card.
    Knight,
    /// Plays that card.
    RoadBuilding,
    /// Plays that card.
    YearOfPlenty,
    /// Plays that card, and names its resource.
    Monopoly(Resource),
    /// Gives the bank some of the first resource for one of the second, at the seat's best rate.
    Trade(Resource, Resource),
    /// The same at a rate of 4, 3 or 2 that the seat has, even if it has a better one. It is
    /// written like `trade 4 wood for 1 ore`.
    #[strum(serialize = "trade")]
    TradeAt(u8, Resource, Resource),
    /// Builds the next level of the wonder with this index.
    Wonder(u8),
    /// Rolls the dice.
    Roll,
    /// Gives up one card after a 7.
    Discard(Resource),
    /// Takes one card that gold or a year of plenty has earned.
    Take(Resource),
    /// Moves the robber.
    Robber(Hex),
    /// Moves the pirate.
    Pirate(Hex),
    /// Takes a card at random from this seat.
    Rob(u8),
    /// Ends the turn, or the seat's special building phase.
    EndTurn,
    /// Offers the other seats a trade. A rival offers one to the seat whose turn it is. In answer to
    /// an offer, it names other terms.
    Offer(Offer),
    /// Agrees to the open offer.
    Accept,
    /// Turns the open offer down.
    Decline,
    /// Makes the trade with this seat, on the terms that it agreed to or named.
    Confirm(u8),
    /// Withdraws the open offer.
    Cancel,
}

/// The cost of a `road`, a `ship`, a `settlement`, a `city` or a development `card`.
///
/// # Errors
/// [`Reason::UnknownChoice`] for any other word.
pub fn cost_of(purchase: &str) -> Result<Resources> {
    #[derive(Clone, Copy, strum::Display, strum::VariantArray)]
    #[strum(serialize_all = "snake_case")]
    enum Purchase {
        Road,
        Ship,
        Settlement,
        City,
        Card,
    }

    let prices = [Hand::ROAD, Hand::SHIP, Hand::SETTLEMENT, Hand::CITY, Hand::CARD];
    Ok(prices[check::choice::<Purchase>("the purchase", purchase)? as usize].resources())
}

/// An example of each action, for the messages about one that cannot be read.
const EXAMPLES: [&str; 24] = [
    "settlement 0x405",
    "city 0x405",
    "road 0x405-0x406",
    "ship 0x405-0x406",
    "move_ship 0x405-0x406 0x406-0x407",
    "buy_card",
    "knight",
    "road_building",
    "year_of_plenty",
    "monopoly wood",
    "trade wood ore",
    "wonder 1",
    "roll",
    "discard wood",
    "take wood",
    "robber 0x506",
    "pirate 0x506",
    "rob 1",
    "end_turn",
    "offer 2 wood for 1 ore",
    "accept",
    "decline",
    "confirm 1",
    "cancel",
];

impl Action {
    /// What it usually costs. Pieces are free while setting up, and after `road_building`. A wonder's
    /// cost is that in the Wonders; [`Table::cost_of`](super::Table::cost_of) knows a blueprint's.
    pub fn cost(self) -> Resources {
        match self {
            Self::Wonder(index) => known_wonders::cost_of(index).unwrap_or_default(),
            _ => self.price().resources(),
        }
    }

    /// The price of a piece or a card, and nothing for any other action.
    pub(crate) fn price(self) -> Hand {
        match self {
            Self::Settlement(_) => Hand::SETTLEMENT,
            Self::City(_) => Hand::CITY,
            Self::Road(_) => Hand::ROAD,
            Self::Ship(_) => Hand::SHIP,
            Self::BuyCard => Hand::CARD,
            _ => Hand::default(),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.into())?;
        match *self {
            Self::Settlement(node) | Self::City(node) => write!(f, " {node}"),
            Self::Road(edge) | Self::Ship(edge) => write!(f, " {edge}"),
            Self::MoveShip(from, to) => write!(f, " {from} {to}"),
            Self::Monopoly(kind) | Self::Discard(kind) | Self::Take(kind) => write!(f, " {kind}"),
            Self::Trade(give, get) => write!(f, " {give} {get}"),
            Self::Wonder(number) | Self::Rob(number) | Self::Confirm(number) => {
                write!(f, " {number}")
            }
            Self::TradeAt(rate, give, get) => write!(f, " {rate} {give} for 1 {get}"),
            Self::Robber(hex) | Self::Pirate(hex) => write!(f, " {hex}"),
            Self::Offer(offer) => write!(f, " {offer}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check::at_most("the action", text.len(), MAX_BYTES, "bytes")?;
        let lower = text.to_ascii_lowercase();
        let words: Vec<_> = lower.split_whitespace().collect();
        let number = |word: &str| word.parse().map_err(|_| unreadable(text, &words));
        Ok(match words[..] {
            ["settlement", node] => Self::Settlement(node.parse()?),
            ["city", node] => Self::City(node.parse()?),
            ["road", edge] => Self::Road(edge.parse()?),
            ["ship", edge] => Self::Ship(edge.parse()?),
            ["move_ship", from, to] => Self::MoveShip(from.parse()?, to.parse()?),
            ["buy_card"] => Self::BuyCard,
            ["knight"] => Self::Knight,
            ["road_building"] => Self::RoadBuilding,
            ["year_of_plenty"] => Self::YearOfPlenty,
            ["monopoly", kind] => Self::Monopoly(kind.parse()?),
            ["trade", give, get] => Self::Trade(give.parse()?, get.parse()?),
            ["trade", rate, give, "for", get] | ["trade", rate, give, "for", "1", get] => {
                Self::TradeAt(number(rate)?, give.parse()?, get.parse()?)
            }
            ["wonder", index] => Self::Wonder(number(index)?),
            ["roll"] => Self::Roll,
            ["discard", kind] => Self::Discard(kind.parse()?),
            ["take", kind] => Self::Take(kind.parse()?),
            ["robber", hex] => Self::Robber(hex.parse()?),
            ["pirate", hex] => Self::Pirate(hex.parse()?),
            ["rob", seat] => Self::Rob(number(seat)?),
            ["end_turn"] => Self::EndTurn,
            ["offer", _, ..] => Self::Offer(words[1..].join(" ").parse()?),
            ["accept"] => Self::Accept,
            ["decline"] => Self::Decline,
            ["confirm", seat] => Self::Confirm(number(seat)?),
            ["cancel"] => Self::Cancel,
            _ => return Err(unreadable(text, &words)),
        })
    }
}

fn unreadable(text: &str, words: &[&str]) -> Error {
    let name = |example: &'static str| example.split(' ').next().unwrap_or_default();
    let hint = match EXAMPLES.into_iter().find(|&example| words.first() == Some(&name(example))) {
        Some(example) => format!("write it like \"{example}\""),
        None => format!("an action is one of {}", check::joined(EXAMPLES.map(name), ", ")),
    };
    Error::invalid(Reason::BadAction, format!("cannot read {}: {hint}", check::quoted(text)))
}

serde_as_text!(Action);
