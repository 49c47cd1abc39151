//! One or more decks, to shuffle and deal.

use serde::{Deserialize, Serialize};

use super::PlayingCard;
use crate::random::Random;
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
#[serde(try_from = "State")]
pub struct CardDeck(State);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a deck of cards")]
struct State {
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
        let mut deck = Self(State { decks, cards: Vec::new(), random: Random::new(seed)? });
        deck.gather();
        Ok(deck)
    }

    /// Takes the dealt cards back, and shuffles them all.
    pub fn shuffle(&mut self) {
        self.gather();
        self.0.random.shuffle(&mut self.0.cards);
    }

    /// Takes the top card.
    ///
    /// # Errors
    /// [`Reason::EmptyDeck`].
    pub fn deal(&mut self) -> Result<PlayingCard> {
        let empty = || Error::illegal(Reason::EmptyDeck, "the deck is empty; shuffle it");
        self.0.cards.pop().ok_or_else(empty)
    }

    /// The cards that are left, from the top.
    pub fn cards(&self) -> impl Iterator<Item = PlayingCard> {
        self.0.cards.iter().rev().copied()
    }

    /// How many cards are left.
    pub fn len(&self) -> usize {
        self.0.cards.len()
    }

    /// Whether every card is dealt.
    pub fn is_empty(&self) -> bool {
        self.0.cards.is_empty()
    }

    /// How many decks there are when none is dealt.
    pub fn decks(&self) -> u8 {
        self.0.decks
    }

    /// Moves these cards to the top, to be dealt in this order.
    pub(crate) fn stack(&mut self, top: &[PlayingCard]) -> Result<()> {
        for card in top {
            let place = self.0.cards.iter().position(|it| *it == card.plain());
            self.0.cards.remove(place.ok_or_else(|| too_many(*card, self.0.decks))?);
        }
        self.0.cards.extend(top.iter().rev().map(|card| card.plain()));
        Ok(())
    }

    /// Shuffles some of the dealt cards back in.
    pub(crate) fn shuffle_in(&mut self, cards: &mut Vec<PlayingCard>) {
        self.0.cards.append(cards);
        self.0.random.shuffle(&mut self.0.cards);
    }

    /// Checks that the cards left and `dealt` together hold no card more often than the decks do.
    pub(crate) fn check_with(&self, dealt: impl Iterator<Item = PlayingCard>) -> Result<()> {
        let mut counts = [0; 52];
        for card in self.cards().chain(dealt) {
            let count = &mut counts[usize::from(card.number())];
            *count += 1;
            if *count > self.0.decks {
                return Err(too_many(card, self.0.decks));
            }
        }
        Ok(())
    }

    fn gather(&mut self) {
        self.0.cards = PlayingCard::all().cycle().take(52 * usize::from(self.0.decks)).collect();
        self.0.cards.reverse();
    }
}

fn too_many(card: PlayingCard, decks: u8) -> Error {
    Error::invalid(Reason::TooManyCopies, format!("too many of {card}: the decks have {decks}"))
}

impl TryFrom<State> for CardDeck {
    type Error = Error;

    fn try_from(state: State) -> Result<Self> {
        check::in_range("decks", state.decks, 1..=8)?;
        let deck = Self(state);
        deck.check_with(std::iter::empty())?;
        Ok(deck)
    }
}

impl Saved for CardDeck {
    const TYPE: &'static str = "card_deck";
}
