//! Development cards.

use std::ops::{Index, IndexMut};

use strum::VariantArray;

use crate::as_text::word_enum;

/// A development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Card {
    /// It moves the robber, and counts toward the largest army.
    Knight,
    /// It gives two free roads or ships.
    RoadBuilding,
    /// It gives two resources from the bank.
    YearOfPlenty,
    /// It takes all of one resource from the other players.
    Monopoly,
    /// It is never played, and counts as a point that the others cannot see.
    VictoryPoint,
}

word_enum!(Card, "a development card");

/// How many there are of each card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cards(pub [u8; 5]);

impl Cards {
    pub fn deck(players: usize) -> Self {
        Self(if players > 4 { [20, 3, 3, 3, 5] } else { [14, 2, 2, 2, 5] })
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|card| self.0[card] + other.0[card]))
    }

    pub fn listed(self) -> Vec<Card> {
        Card::VARIANTS.iter().flat_map(|&card| [card].repeat(self[card].into())).collect()
    }
}

impl Index<Card> for Cards {
    type Output = u8;

    fn index(&self, card: Card) -> &u8 {
        &self.0[card as usize]
    }
}

impl IndexMut<Card> for Cards {
    fn index_mut(&mut self, card: Card) -> &mut u8 {
        &mut self.0[card as usize]
    }
}
