use parlour_core::cards as core;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple};

use super::card::PlayingCard;
use crate::convert::Int;
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::saving::saveable;

/// 1 to 8 decks, in order of number until shuffled. Iterating shows what is left, from the top.
///
/// A seed gives the same shuffles in every language and version.
#[pyclass(module = "parlour.cards", frozen, eq)]
#[derive(PartialEq)]
pub struct CardDeck(Locked<core::CardDeck>);

saveable!(CardDeck, |this| *this.0.lock(), |deck: core::CardDeck| Self(deck.into()));
copyable!(CardDeck);

#[pymethods]
impl CardDeck {
    #[new]
    #[pyo3(signature = (decks=Int(1), seed=None), text_signature = "(decks=1, seed=None)")]
    fn new(decks: Int, seed: Option<Int>) -> Result<Self> {
        Ok(Self(core::CardDeck::new(decks.get("decks")?, Int::seed(seed)?)?.into()))
    }

    #[getter]
    fn decks(&self) -> u8 {
        self.0.lock().decks()
    }

    /// Takes the dealt cards back, and shuffles them all.
    fn shuffle(&self) {
        self.0.lock().shuffle();
    }

    /// Takes the top card. An empty deck raises IllegalMoveError.
    fn deal(&self) -> Result<PlayingCard> {
        Ok(PlayingCard(self.0.lock().deal()?))
    }

    fn __len__(&self) -> usize {
        self.0.lock().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let cards: Vec<_> = self.0.lock().cards().map(PlayingCard).collect();
        PyTuple::new(py, cards)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<CardDeck of {} cards>", self.__len__())
    }
}
