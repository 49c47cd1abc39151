//! Cards counted by blackjack value.

use serde::{Deserialize, Serialize};

use super::total::{ACE, TEN, Total, VALUE_NAMES, Value, value_of};
use super::{Hand, Rules};
use crate::cards::PlayingCard;
use crate::{Error, Reason, Result, check};

/// How many there are of A, 2 to 9, and the ten-values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>")]
pub struct Shoe(pub(super) [u32; 10]);

impl Shoe {
    /// A shoe of ten counts, each at most 100,000.
    pub fn new(counts: &[u32]) -> Result<Self> {
        let counts: [u32; 10] = counts.try_into().map_err(|_| {
            let message = format!("a shoe is 10 counts, of A, 2 to 9 and T, not {}", counts.len());
            Error::invalid(Reason::BadShoe, message)
        })?;
        counts
            .iter()
            .try_for_each(|&count| check::in_range("a count", count, 0..=100_000).map(drop))?;
        Ok(Self(counts))
    }

    /// The rules' decks, whole.
    pub fn full(rules: &Rules) -> Self {
        Self(std::array::from_fn(|value| {
            u32::from(rules.decks) * if value == TEN { 16 } else { 4 }
        }))
    }

    /// The counts of A, 2 to 9, and the ten-values.
    pub fn counts(&self) -> [u32; 10] {
        self.0
    }

    pub(super) fn of(cards: impl Iterator<Item = PlayingCard>) -> Self {
        let mut counts = [0; 10];
        cards.for_each(|card| counts[value_of(card.rank())] += 1);
        Self(counts)
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The sum of the cards, with each ace as 1.
    pub(super) fn pips(&self) -> u32 {
        self.0.iter().zip(1..).map(|(count, pips)| count * pips).sum()
    }

    pub(super) fn without(mut self, cards: Cards) -> Result<Self> {
        for (value, count) in self.0.iter_mut().enumerate() {
            *count = count.checked_sub(cards.count(value)).ok_or_else(|| {
                let (name, needed) = (VALUE_NAMES[value], cards.count(value));
                let message =
                    format!("the cards hold {needed} of {name}, and the shoe has {count}");
                Error::invalid(Reason::BadShoe, message)
            })?;
        }
        Ok(self)
    }
}

impl TryFrom<Vec<u32>> for Shoe {
    type Error = Error;

    fn try_from(counts: Vec<u32>) -> Result<Self> {
        Self::new(&counts)
    }
}

/// Up to 63 cards in no order, with six bits for each value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Cards(u64);

impl Cards {
    pub fn of(hand: &Hand) -> Self {
        hand.ranks().fold(Self::default(), |cards, rank| cards.with(value_of(rank), 1))
    }

    pub fn one(value: Value) -> Self {
        Self::default().with(value, 1)
    }

    pub fn with(self, value: Value, count: u32) -> Self {
        Self(self.0 + (u64::from(count) << (6 * value)))
    }

    pub fn count(self, value: Value) -> u32 {
        (self.0 >> (6 * value) & 63) as u32
    }

    pub fn len(self) -> u32 {
        (0..10).map(|value| self.count(value)).sum()
    }

    pub fn total(self) -> Total {
        let hard = (0..10).map(|value| self.count(value) as u16 * (value as u16 + 1)).sum();
        Total { hard, has_ace: self.count(ACE) > 0 }
    }

    /// The value of which these are two cards and nothing else.
    pub fn pair(self) -> Option<Value> {
        (0..10).find(|&value| self == Self::default().with(value, 2))
    }
}
