//! The terms of a trade between players.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Hand;
use crate::settlers::items::{Resource, Resources};
use crate::{Error, Reason, Result, check};

const MOST: u32 = 99;

/// What a seat would give, and what it wants. It is written like `1 clay, 2 wood for 1 ore`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Terms", try_from = "Terms")]
pub struct Offer {
    give: [u8; 5],
    get: [u8; 5],
}

impl Offer {
    /// # Errors
    /// If a side is empty, a resource is on both sides, or an amount is over 99.
    pub fn new(give: Resources, get: Resources) -> Result<Self> {
        if give == Resources::default() || get == Resources::default() {
            return Err(bad_offer("each side of a trade needs at least one card".into()));
        }
        for resource in Resource::ALL {
            let (given, got) = (give.get(resource), get.get(resource));
            check::in_range(resource.into(), given.max(got), 0..=MOST)?;
            if given.min(got) > 0 {
                return Err(bad_offer(format!("{resource} cannot be on both sides of a trade")));
            }
        }
        Ok(Self::of(Hand::holding(give), Hand::holding(get)))
    }

    /// The sides must be as [`Offer::new`] requires.
    pub(crate) fn of(give: Hand, get: Hand) -> Self {
        let [give, get] = [give, get].map(|side| side.amounts().map(|amount| amount as u8));
        Self { give, get }
    }

    /// What the seat that makes the offer would give.
    pub fn give(self) -> Resources {
        self.given().resources()
    }

    /// What it would get.
    pub fn get(self) -> Resources {
        self.wanted().resources()
    }

    pub(crate) fn given(self) -> Hand {
        Hand::new(self.give.map(u16::from))
    }

    pub(crate) fn wanted(self) -> Hand {
        Hand::new(self.get.map(u16::from))
    }

    /// The same trade, as the other side would put it.
    pub(crate) fn reversed(self) -> Self {
        Self { give: self.get, get: self.give }
    }
}

fn bad_offer(message: String) -> Error {
    Error::invalid(Reason::BadAction, message)
}

impl FromStr for Offer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check::at_most("the offer", text.len(), super::action::MAX_BYTES, "bytes")?;
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        let words: Vec<_> = words.collect();
        match words.split(|word| word.eq_ignore_ascii_case("for")).collect::<Vec<_>>()[..] {
            [give, get] => {
                let [give, get] = [give, get].map(|side| Resources::from_words(&side.join(" ")));
                Self::new(give?, get?)
            }
            _ => Err(bad_offer(format!(
                "an offer is like \"1 clay, 2 wood for 1 ore\", not {}",
                check::quoted(text)
            ))),
        }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}", self.give(), self.get())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an offer with give and get")]
struct Terms {
    give: Resources,
    get: Resources,
}

impl From<Offer> for Terms {
    fn from(offer: Offer) -> Self {
        Self { give: offer.give(), get: offer.get() }
    }
}

impl TryFrom<Terms> for Offer {
    type Error = Error;

    fn try_from(terms: Terms) -> Result<Self> {
        Self::new(terms.give, terms.get)
    }
}
