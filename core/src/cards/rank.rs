//! Ace to king.

use std::str::FromStr;

use strum::VariantArray;

use super::PlayingCard;
use super::text::not_a_card;
use crate::{Error, Result, check};

/// A card's rank, in the order of a sprite sheet's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
#[allow(missing_docs)]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, from the ace to the king.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The rank in column 0 to 12.
    pub fn at(index: usize) -> Result<Self> {
        Ok(Self::ALL[check::in_range("rank", index, 0..=12)?])
    }

    /// One of `A23456789TJQK`.
    pub fn letter(self) -> char {
        b"A23456789TJQK"[self as usize].into()
    }

    /// What it counts in blackjack with an ace as 1.
    pub fn hard_value(self) -> u8 {
        (self as u8 + 1).min(10)
    }

    /// Splits the rank off the front of a word.
    pub(super) fn strip(word: &str) -> Option<(Self, &str)> {
        if let Some(rest) = word.strip_prefix("10") {
            return Some((Self::Ten, rest));
        }
        let is_first =
            |rank: &&Self| word.starts_with([rank.letter(), rank.letter().to_ascii_lowercase()]);
        Self::ALL.iter().find(is_first).map(|&rank| (rank, &word[1..]))
    }
}

/// Reads a rank, or a card whose suit is then ignored.
impl FromStr for Rank {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match Self::strip(word.trim()) {
            Some((rank, "")) => Ok(rank),
            _ => word
                .parse()
                .map(PlayingCard::rank)
                .map_err(|_| not_a_card(word, "A, 2 to 10, J, Q or K")),
        }
    }
}
