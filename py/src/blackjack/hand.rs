use parlour_core::blackjack as core;
use parlour_core::cards::art;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyString};

use crate::cards::card::PlayingCard;
use crate::convert::{Int, Text, Tuple, for_each};
use crate::error::Result;
use crate::pictures::drawable;
use crate::saving::saveable;
use crate::warnings::warn;

/// Cards, whose suits may be left out: Hand("A 5 10"), Hand(["AS", card]). It is immutable.
///
/// It counts each card by its rank, and warns about one that has a score of its own.
#[pyclass(module = "parlour.blackjack", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Hand(core::Hand);

saveable!(Hand);
drawable!(Hand, |this| art::hand(&this.0.cards().into_iter().map(Some).collect::<Vec<_>>())?);

/// The text of a card, a rank or a number of pips.
pub fn word(card: &Bound<'_, PyAny>) -> Result<String> {
    Ok(match (card.cast::<PlayingCard>(), card.extract::<Int>()) {
        (Ok(card), _) => {
            warn(card.py(), &card.get().0.warnings_in_a_hand())?;
            card.get().0.to_string()
        }
        (_, Ok(Int(1 | 11))) => "A".into(),
        (_, Ok(Int(pips))) => pips.to_string(),
        _ => card.extract::<Text>()?.0,
    })
}

pub fn read(cards: &Bound<'_, PyAny>) -> Result<core::Hand> {
    if cards.is_instance_of::<PyString>() {
        return Ok(word(cards)?.parse()?);
    }
    let mut hand = core::Hand::default();
    for_each(cards, |card| with_card(&hand, card).map(|longer| hand = longer))?;
    Ok(hand)
}

fn with_card(hand: &core::Hand, card: &Bound<'_, PyAny>) -> Result<core::Hand> {
    Ok(format!("{hand} {}", word(card)?).parse()?)
}

#[pymethods]
impl Hand {
    #[new]
    #[pyo3(signature = (cards=None), text_signature = "(cards=())")]
    fn new(cards: Option<&Bound<'_, PyAny>>) -> Result<Self> {
        Ok(Self(cards.map(read).transpose()?.unwrap_or_default()))
    }

    /// A new hand, with one more card.
    fn with_card(&self, card: &Bound<'_, PyAny>) -> Result<Self> {
        with_card(&self.0, card).map(Self)
    }

    /// The cards. Those given without a suit take the suits in turn.
    #[getter]
    fn cards(&self) -> Tuple<PlayingCard> {
        self.0.cards().into_iter().map(PlayingCard).collect()
    }

    /// The total, with an ace as 11 if that does not bust the hand.
    #[getter]
    fn total(&self) -> u16 {
        self.0.total()
    }

    /// Whether an ace counts as 11.
    #[getter]
    fn is_soft(&self) -> bool {
        self.0.is_soft()
    }

    /// Whether it is 21 in two cards.
    #[getter]
    fn is_blackjack(&self) -> bool {
        self.0.is_blackjack()
    }

    #[getter]
    fn is_bust(&self) -> bool {
        self.0.is_bust()
    }

    fn __len__(&self) -> usize {
        self.0.ranks().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.cards().into_pyobject(py)?.try_iter()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Hand('{}')", self.0)
    }
}
