//! A hand of cards.

use std::fmt;
use std::str::FromStr;

use super::total::{Total, value_of};
use crate::as_text::serde_as_text;
use crate::cards::{self, PlayingCard, Rank, Suit};
use crate::{Error, Result, Saved, check};

const MAX_CARDS: usize = 52;

/// Up to 52 cards, whose suits may be left out.
///
/// ```
/// let hand: parlour_core::blackjack::Hand = "5 A A 5".parse()?;
/// assert_eq!((hand.total(), hand.is_soft()), (12, false));
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand(Vec<(Rank, Option<Suit>)>);

impl Hand {
    /// A hand of these cards. It does not use any scores of their own: see
    /// [`PlayingCard::warnings_in_a_hand`].
    pub fn new(cards: &[PlayingCard]) -> Result<Self> {
        cards.iter().try_fold(Self::default(), |hand, &card| hand.with_card(card))
    }

    /// This hand with one more card.
    pub fn with_card(mut self, card: PlayingCard) -> Result<Self> {
        check::at_most("the hand", self.0.len() + 1, MAX_CARDS, "cards")?;
        self.0.push((card.rank(), Some(card.suit())));
        Ok(self)
    }

    /// The ranks, in order.
    pub fn ranks(&self) -> impl ExactSizeIterator<Item = Rank> {
        self.0.iter().map(|&(rank, _)| rank)
    }

    /// The cards, in order. Those given without a suit take the suits in turn.
    pub fn cards(&self) -> Vec<PlayingCard> {
        let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds].into_iter().cycle();
        let card = |(&(rank, suit), next): (&(Rank, Option<Suit>), Suit)| {
            PlayingCard::of(rank, suit.unwrap_or(next))
        };
        self.0.iter().zip(suits).map(card).collect()
    }

    /// The total, with an ace as 11 if that does not bust the hand.
    pub fn total(&self) -> u16 {
        self.sum().best()
    }

    /// Whether an ace counts as 11.
    pub fn is_soft(&self) -> bool {
        self.sum().is_soft()
    }

    /// Whether it is 21 in two cards.
    pub fn is_blackjack(&self) -> bool {
        self.0.len() == 2 && self.total() == 21
    }

    /// Whether it is over 21.
    pub fn is_bust(&self) -> bool {
        self.sum().is_bust()
    }

    pub(super) fn sum(&self) -> Total {
        self.ranks().map(value_of).collect()
    }
}

/// Reads ranks or cards, apart by spaces or commas: `A 5 10`, `AS,5h`.
impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |word: &str| Ok((word.parse()?, word.parse().ok().map(PlayingCard::suit)));
        let cards = cards::words(text)?.map(read).collect::<Result<Vec<_>>>()?;
        check::at_most("the hand", cards.len(), MAX_CARDS, "cards")?;
        Ok(Self(cards))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |&(rank, suit): &(Rank, Option<Suit>)| {
            [rank.letter()].into_iter().chain(suit.map(Suit::letter)).collect::<String>()
        };
        f.write_str(&check::joined(self.0.iter().map(word), " "))
    }
}

serde_as_text!(Hand);

impl Saved for Hand {
    const TYPE: &'static str = "blackjack_hand";
}
