//! One playing card.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::text::{not_a_card, words};
use super::{Rank, Suit};
use crate::{Concern, Error, Reason, Result, Saved, Warning, check};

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
        Rank::ALL[self.rank_index()]
    }

    /// 0 for an ace, up to 12 for a king.
    pub(crate) fn rank_index(self) -> usize {
        usize::from(self.number % 13)
    }

    /// The suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.number % 4)]
    }

    /// 11 for an ace and 10 for a court card, unless the card was made with other scores.
    pub fn value(self) -> i32 {
        self.value
    }

    /// The warnings for putting this card in a blackjack hand, which counts it by its rank.
    pub fn warnings_in_a_hand(self) -> Vec<Warning> {
        let message =
            format!("a hand counts {self} by its rank, not by its score of {}", self.value);
        let is_scored = self != self.plain();
        is_scored.then(|| Warning::new(Concern::ScoresIgnored, message)).into_iter().collect()
    }

    /// The same card with its blackjack value.
    pub fn plain(self) -> Self {
        Self::of(self.rank(), self.suit())
    }
}

/// Reads `TH`, `10h`, `T♥` or `♥10`.
impl FromStr for PlayingCard {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let text = word.trim();
        let rank_first =
            Rank::strip(text).and_then(|(rank, suit)| Some((rank, suit.parse().ok()?)));
        let suit_first = || {
            let rank_starts =
                text.char_indices().skip(1).find(|it| it.1.is_ascii_alphanumeric())?;
            let (suit, rank) = text.split_at(rank_starts.0);
            let (rank, "") = Rank::strip(rank)? else { return None };
            Some((rank, suit.parse().ok()?))
        };
        let card = rank_first.or_else(suit_first).map(|(rank, suit)| Self::of(rank, suit));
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
