//! How cards count.

use std::fmt;

use crate::cards::{PlayingCard, Rank};

/// A card's hard value less one: 0 is an ace and 9 any ten-value.
pub(super) type Value = usize;
pub(super) const ACE: Value = 0;
pub(super) const TEN: Value = 9;
pub(super) const VALUE_NAMES: [&str; 10] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

pub(super) fn value_of(rank: Rank) -> Value {
    usize::from(rank.hard_value()) - 1
}

/// What some cards add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Total {
    /// With each ace as 1.
    pub hard: u16,
    pub has_ace: bool,
}

impl Total {
    pub fn of(cards: &[PlayingCard]) -> Self {
        cards.iter().map(|card| TEN.min(card.rank_index())).collect()
    }

    pub fn plus(self, value: Value) -> Self {
        Self { hard: self.hard + value as u16 + 1, has_ace: self.has_ace || value == ACE }
    }

    pub fn is_soft(self) -> bool {
        self.has_ace && self.hard <= 11
    }

    pub fn best(self) -> u16 {
        self.hard + if self.is_soft() { 10 } else { 0 }
    }

    pub fn is_bust(self) -> bool {
        self.hard > 21
    }
}

impl FromIterator<Value> for Total {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::default(), Self::plus)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_soft() && self.best() < 21 { "soft " } else { "" };
        write!(f, "{kind}{}", self.best())
    }
}
