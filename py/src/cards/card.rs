use parlour_core::cards as core;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{Int, Text, Word, each, numbers};
use crate::error::Result;
use crate::pictures::drawable;
use crate::saving::saveable;

/// Card 0 to 51: rank `number % 13` of "A23456789TJQK", and suit `number % 4` of "CSHD".
///
/// `scores` are 13 values, from ace to king, to use instead of blackjack's. It is immutable.
#[pyclass(module = "parlour.cards", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PlayingCard(pub core::PlayingCard);

saveable!(PlayingCard);
drawable!(PlayingCard, |this| core::art::card(this.0));

/// Reads a `PlayingCard` or its text.
pub fn read(card: &Bound<'_, PyAny>) -> Result<core::PlayingCard> {
    match card.cast::<PlayingCard>() {
        Ok(card) => Ok(card.get().0),
        Err(_) => Ok(card.extract::<Word<_>>()?.0),
    }
}

/// Reads text, or a sequence in which `item` reads each card.
pub fn read_many<T: From<core::PlayingCard>>(
    cards: &Bound<'_, PyAny>,
    item: impl FnMut(&Bound<'_, PyAny>) -> Result<T>,
) -> Result<Vec<T>> {
    if !cards.is_instance_of::<PyString>() {
        return each(cards, item);
    }
    Ok(core::PlayingCard::parse_many(&cards.extract::<Text>()?)?.into_iter().map(T::from).collect())
}

#[pymethods]
impl PlayingCard {
    #[new]
    #[pyo3(signature = (number, scores=None))]
    fn new(number: Int, scores: Option<&Bound<'_, PyAny>>) -> Result<Self> {
        let number = number.get("a card's number")?;
        Ok(Self(match scores {
            Some(scores) => core::PlayingCard::with_scores(number, &numbers("a score", scores)?)?,
            None => core::PlayingCard::new(number)?,
        }))
    }

    /// Reads "TH", "10h" or "T♥".
    #[staticmethod]
    fn parse(text: Text) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    #[getter]
    fn number(&self) -> u8 {
        self.0.number()
    }

    /// 0 for an ace, to 12 for a king.
    #[getter]
    fn rank(&self) -> u8 {
        self.0.rank() as u8
    }

    /// 0 to 3: clubs, spades, hearts, diamonds.
    #[getter]
    fn suit(&self) -> u8 {
        self.0.suit() as u8
    }

    /// 11 for an ace and 10 for a court card, unless the card was made with other scores.
    #[getter]
    fn value(&self) -> i32 {
        self.0.value()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        match self.0 == self.0.plain() {
            true => format!("PlayingCard.parse('{}')", self.0),
            false => format!("<PlayingCard {} worth {}>", self.0, self.value()),
        }
    }
}
