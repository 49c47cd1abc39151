//! One playing card.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Error, Reason, Result, Saved, check};

const MAX_TEXT_BYTES: usize = 10_000;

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
    fn strip(word: &str) -> Option<(Self, &str)> {
        if let Some(rest) = word.strip_prefix("10") {
            return Some((Self::Ten, rest));
        }
        let is_first =
            |rank: &&Self| word.starts_with([rank.letter(), rank.letter().to_ascii_lowercase()]);
        Self::ALL.iter().find(is_first).map(|&rank| (rank, &word[1..]))
    }

    /// Reads ranks or whole cards, apart by spaces or commas: `A 5 10`, `AS,5h`.
    pub fn parse_many(text: &str) -> Result<Vec<Self>> {
        words(text)?.map(str::parse).collect()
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

/// One of 52 cards. Card `n` has rank `n % 13` and suit `n % 4`.
///
/// ```
/// use parlour_core::cards::PlayingCard;
///
/// assert_eq!(PlayingCard::new(2)?.to_string(), "3H");
/// assert_eq!("10♥".parse::<PlayingCard>()?.value(), 10);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SavedCard", try_from = "SavedCard")]
pub struct PlayingCard {
    number: u8,
    value: i32,
}

impl PlayingCard {
    /// Card 0 to 51, with its blackjack value.
    pub fn new(number: usize) -> Result<Self> {
        check::in_range("a card's number", number, 0..=51)?;
        Ok(Self::of(Rank::ALL[number % 13], Suit::ALL[number % 4]))
    }

    /// Card 0 to 51, with its value from 13 scores, ace to king. Blackjack ignores them.
    pub fn with_scores(number: usize, scores: &[i32]) -> Result<Self> {
        let card = Self::new(number)?;
        if scores.len() != Rank::ALL.len() {
            let message = format!("scores are 13 numbers, from ace to king, not {}", scores.len());
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
        Ok(Self { value: scores[card.rank() as usize], ..card })
    }

    /// The card of this rank and suit.
    pub fn of(rank: Rank, suit: Suit) -> Self {
        // Each step of 13 keeps the rank and moves on one suit.
        let number = rank as u8 + 13 * ((suit as u8 + 12 - rank as u8) % 4);
        Self { number, value: if rank == Rank::Ace { 11 } else { rank.hard_value().into() } }
    }

    /// All 52, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..52).map(|number| Self::of(Rank::ALL[number % 13], Suit::ALL[number % 4]))
    }

    /// Reads cards apart by spaces or commas.
    pub fn parse_many(text: &str) -> Result<Vec<Self>> {
        words(text)?.map(str::parse).collect()
    }

    /// 0 to 51.
    pub fn number(self) -> u8 {
        self.number
    }

    /// The rank.
    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.number % 13)]
    }

    /// The suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.number % 4)]
    }

    /// 11 for an ace and 10 for a court card, unless the card was made with other scores.
    pub fn value(self) -> i32 {
        self.value
    }

    /// The same card with its blackjack value.
    pub fn plain(self) -> Self {
        Self::of(self.rank(), self.suit())
    }
}

pub(crate) fn words(text: &str) -> Result<impl Iterator<Item = &str>> {
    check::at_most("the text", text.len(), MAX_TEXT_BYTES, "bytes")?;
    Ok(text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()))
}

fn not_a_card(word: &str, wanted: &str) -> Error {
    Error::invalid(
        Reason::BadCard,
        format!("{} is not a card; write {wanted}", check::quoted(word)),
    )
}

/// Reads `TH`, `10h` or `T♥`.
impl FromStr for PlayingCard {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let card = Rank::strip(word.trim())
            .and_then(|(rank, rest)| Some(Self::of(rank, rest.parse().ok()?)));
        card.ok_or_else(|| not_a_card(word, "a rank and a suit, like AS, 10h or Q♦"))
    }
}

impl fmt::Display for PlayingCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for PlayingCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Saved for PlayingCard {
    const TYPE: &'static str = "playing_card";
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a card, such as \"TH\"")]
enum SavedCard {
    Plain(String),
    Scored { card: String, value: i32 },
}

impl From<PlayingCard> for SavedCard {
    fn from(card: PlayingCard) -> Self {
        let (text, value) = (card.to_string(), card.value);
        if card == card.plain() { Self::Plain(text) } else { Self::Scored { card: text, value } }
    }
}

impl TryFrom<SavedCard> for PlayingCard {
    type Error = Error;

    fn try_from(saved: SavedCard) -> Result<Self> {
        match saved {
            SavedCard::Plain(card) => card.parse(),
            SavedCard::Scored { card, value } => Ok(Self { value, ..card.parse()? }),
        }
    }
}
