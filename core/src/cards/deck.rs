//! One or more decks, to shuffle and deal.

use serde::{Deserialize, Serialize};

use super::PlayingCard;
use crate::random::Random;
use crate::save::stored_form;
use crate::{Error, Reason, Result, Saved, check};

/// 1 to 8 decks. They start in order of number.
///
/// ```
/// use parlour_core::cards::CardDeck;
///
/// let mut deck = CardDeck::new(1, Some(7))?;
/// assert_eq!(deck.deal()?.to_string(), "AC");
/// deck.shuffle();
/// assert_eq!(deck.len(), 52);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedDeck", try_from = "SavedDeck")]
pub struct CardDeck {
    decks: u8,
    /// The last is dealt first.
    cards: Vec<PlayingCard>,
    random: Random,
}

impl CardDeck {
    /// A seed gives the same shuffles in every language and version; without one, the system's
    /// randomness does.
    pub fn new(decks: u8, seed: Option<u64>) -> Result<Self> {
        check::in_range("decks", decks, 1..=8)?;
        let mut deck = Self { decks, cards: Vec::new(), random: Random::new(seed)? };
        deck.gather();
        Ok(deck)
    }

    /// Takes the dealt cards back, and shuffles them all.
    pub fn shuffle(&mut self) {
        self.gather();
        self.random.shuffle(&mut self.cards);
    }

    /// Takes the top card.
    ///
    /// # Errors
    /// [`Reason::EmptyDeck`].
    pub fn deal(&mut self) -> Result<PlayingCard> {
        let empty = || Error::illegal(Reason::EmptyDeck, "the deck is empty; shuffle it");
        self.cards.pop().ok_or_else(empty)
    }

    /// The cards that are left, from the top.
    pub fn cards(&self) -> impl Iterator<Item = PlayingCard> {
        self.cards.iter().rev().copied()
    }

    /// How many cards are left.
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether every card is dealt.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// How many decks there are when none is dealt.
    pub fn decks(&self) -> u8 {
        self.decks
    }

    /// Moves these cards to the top, to be dealt in this order.
    pub(crate) fn stack(&mut self, top: &[PlayingCard]) -> Result<()> {
        for card in top {
            let place = self.cards.iter().position(|it| *it == card.plain());
            self.cards.remove(place.ok_or_else(|| too_many(*card, self.decks))?);
        }
        self.cards.extend(top.iter().rev().map(|card| card.plain()));
        Ok(())
    }

    /// Shuffles the cards that are left by another seed, which the later shuffles follow too.
    pub(crate) fn reseed(&mut self, seed: u64) -> Result<()> {
        self.random = Random::new(Some(seed))?;
        self.random.shuffle(&mut self.cards);
        Ok(())
    }

    /// Shuffles some of the dealt cards back in.
    pub(crate) fn shuffle_in(&mut self, cards: &mut Vec<PlayingCard>) {
        self.cards.append(cards);
        self.random.shuffle(&mut self.cards);
    }

    /// Checks that the cards left and `dealt` together hold no card more often than the decks do.
    pub(crate) fn check_with(&self, dealt: impl Iterator<Item = PlayingCard>) -> Result<()> {
        let mut counts = [0; 52];
        for card in self.cards().chain(dealt) {
            let count = &mut counts[usize::from(card.number())];
            *count += 1;
            if *count > self.decks {
                return Err(too_many(card, self.decks));
            }
        }
        Ok(())
    }

    fn gather(&mut self) {
        let mut deck: Vec<_> = PlayingCard::all().collect();
        deck.reverse();
        self.cards = deck.repeat(self.decks.into());
    }
}

fn too_many(card: PlayingCard, decks: u8) -> Error {
    Error::invalid(Reason::TooManyCopies, format!("too many of {card}: the decks have {decks}"))
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a deck of cards")]
struct SavedDeck {
    decks: u8,
    cards: Vec<PlayingCard>,
    random: Random,
}

stored_form!(CardDeck => SavedDeck { decks, cards, random });

impl TryFrom<SavedDeck> for CardDeck {
    type Error = Error;

    fn try_from(SavedDeck { decks, cards, random }: SavedDeck) -> Result<Self> {
        let deck = Self { decks: check::in_range("decks", decks, 1..=8)?, cards, random };
        deck.check_with(std::iter::empty())?;
        Ok(deck)
    }
}

impl Saved for CardDeck {
    const TYPE: &'static str = "card_deck";
}
