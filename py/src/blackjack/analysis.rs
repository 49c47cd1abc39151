use parlour_core::blackjack as core;
use parlour_core::cards::Rank;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMappingProxy};

use super::chart::Chart;
use super::hand;
use super::rules::{Rules, or_default};
use crate::convert::{Int, Tuple, numbers};
use crate::error::Result;
use crate::saving::saveable;

/// The exact value of each action, as a fraction of the hand's bet; None if it is not allowed.
///
/// If the dealer peeks, the values are those after the peek has found no blackjack.
#[pyclass(module = "parlour.blackjack", frozen, eq)]
#[derive(PartialEq)]
pub struct Advice(pub core::Advice);

saveable!(Advice);

#[pymethods]
impl Advice {
    /// For a blackjack, its payout.
    #[getter]
    fn stand(&self) -> f64 {
        self.0.stand
    }

    /// Hit, and then play best.
    #[getter]
    fn hit(&self) -> Option<f64> {
        self.0.hit
    }

    #[getter]
    fn double(&self) -> Option<f64> {
        self.0.double
    }

    /// Of all the split hands together.
    #[getter]
    fn split(&self) -> Option<f64> {
        self.0.split
    }

    /// Always -0.5. Early surrender can be best even so, as it also escapes a dealer blackjack.
    #[getter]
    fn surrender(&self) -> Option<f64> {
        self.0.surrender
    }

    /// Against an ace, of each unit staked on insurance.
    #[getter]
    fn insurance(&self) -> Option<f64> {
        self.0.insurance
    }

    /// The action to take.
    #[getter]
    fn best(&self) -> &'static str {
        self.0.best.into()
    }

    /// The allowed plays with their values, the best first.
    #[getter]
    fn plays<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        let plays = self.0.plays().into_iter().map(|(action, value)| (action.to_string(), value));
        Ok(PyMappingProxy::new(py, plays.into_py_dict(py)?.as_mapping()))
    }

    fn __hash__(&self) -> u64 {
        self.0.stand.abs().to_bits()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Advice to {}: {}>", self.0.best, self.0)
    }
}

/// The value of every hand against every upcard, for one shoe. `analyze` makes it.
#[pyclass(module = "parlour.blackjack", frozen)]
pub struct Analysis(core::Analysis);

saveable!(Analysis);

pub fn read_upcard(card: &Bound<'_, PyAny>) -> Result<Rank> {
    Ok(hand::word(card)?.parse()?)
}

fn read_shoe(counts: Option<&Bound<'_, PyAny>>) -> Result<Option<core::Shoe>> {
    counts.map(|counts| Ok(core::Shoe::new(&numbers("a count", counts)?)?)).transpose()
}

#[pymethods]
impl Analysis {
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.0.rules())
    }

    /// The counts of A, 2 to 9, and the ten-values.
    #[getter]
    fn shoe(&self) -> Tuple<u32> {
        Tuple(self.0.shoe().counts().to_vec())
    }

    /// The value of a round with best play and no insurance, as a fraction of the first bet.
    #[getter]
    fn ev(&self) -> f64 {
        self.0.ev()
    }

    /// The value of each unit staked on insurance, knowing only the ace; None if there is none.
    #[getter]
    fn insurance(&self) -> Option<f64> {
        self.0.insurance()
    }

    /// The value of each action for a hand that was not split.
    fn hand(&self, hand: &Bound<'_, PyAny>, upcard: &Bound<'_, PyAny>) -> Result<Advice> {
        Ok(Advice(self.0.hand(&hand::read(hand)?, read_upcard(upcard)?)?))
    }

    /// Basic strategy: in each cell, what is best on average over the two-card hands of its row.
    fn chart(&self) -> Chart {
        Chart(self.0.chart())
    }

    /// The value of a round that is played by this chart, with no insurance.
    fn ev_of(&self, py: Python<'_>, chart: &Chart) -> Result<f64> {
        Ok(py.detach(|| self.0.ev_of(&chart.0))?)
    }

    /// How `ev` changes without one A, 2 to 9 or ten-value. It takes ten more analyses.
    #[pyo3(signature = (threads=None))]
    fn effects_of_removal(&self, py: Python<'_>, threads: Option<Int>) -> Result<Tuple<f64>> {
        Ok(Tuple(py.detach(|| self.0.effects_of_removal(Int::threads(threads)?))?.to_vec()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.0.rules(), self.0.shoe()) == (other.0.rules(), other.0.shoe())
    }

    fn __hash__(&self) -> u64 {
        self.0.ev().abs().to_bits()
    }

    fn __repr__(&self) -> String {
        format!("<Analysis: {}>", self.0)
    }
}

/// Finds the exact value of every hand, on all cores or on `threads`.
///
/// `shoe` is the counts of A, 2 to 9, and the ten-values; by default, the rules' decks.
#[pyfunction]
#[pyo3(signature = (rules=None, shoe=None, threads=None))]
pub fn analyze(
    py: Python<'_>,
    rules: Option<&Rules>,
    shoe: Option<&Bound<'_, PyAny>>,
    threads: Option<Int>,
) -> Result<Analysis> {
    let (rules, shoe, threads) = (or_default(rules), read_shoe(shoe)?, Int::threads(threads)?);
    Ok(Analysis(py.detach(|| core::Analysis::new(&rules, shoe.as_ref(), threads))?))
}

/// The exact value of each action for one hand, computing only what that needs.
///
/// `shoe` is the counts before the hand and the upcard were taken out. `hands` above 1 means that
/// the hand is one of so many from a split of its first card.
#[pyfunction]
#[pyo3(
    signature = (hand, upcard, rules=None, shoe=None, hands=Int(1)),
    text_signature = "(hand, upcard, rules=None, shoe=None, hands=1)"
)]
pub fn advise(
    hand: &Bound<'_, PyAny>,
    upcard: &Bound<'_, PyAny>,
    rules: Option<&Rules>,
    shoe: Option<&Bound<'_, PyAny>>,
    hands: Int,
) -> Result<Advice> {
    let (cards, upcard, shoe) = (hand::read(hand)?, read_upcard(upcard)?, read_shoe(shoe)?);
    let (rules, hands) = (or_default(rules), hands.get("hands")?);
    Ok(Advice(hand.py().detach(|| core::advise(&cards, upcard, &rules, shoe.as_ref(), hands))?))
}
