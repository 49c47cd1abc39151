//! The four suits.

use std::str::FromStr;

use strum::VariantArray;

use super::text::not_a_card;
use crate::{Error, Result, check};

/// A card's suit, in the order of a sprite sheet's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    /// Every suit.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The suit in row 0 to 3.
    pub fn at(index: usize) -> Result<Self> {
        Ok(Self::ALL[check::in_range("suit", index, 0..=3)?])
    }

    /// One of `CSHD`.
    pub fn letter(self) -> char {
        b"CSHD"[self as usize].into()
    }
}

/// Reads a letter in any case, or a symbol such as `♥`.
impl FromStr for Suit {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        // An emoji keyboard adds a variation selector.
        match word.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}']) {
            "C" | "c" | "♣" | "♧" => Ok(Self::Clubs),
            "S" | "s" | "♠" | "♤" => Ok(Self::Spades),
            "H" | "h" | "♥" | "♡" => Ok(Self::Hearts),
            "D" | "d" | "♦" | "♢" => Ok(Self::Diamonds),
            _ => Err(not_a_card(word, "a suit as C, S, H or D")),
        }
    }
}
