//! What `parlour.blackjack` builds its counting functions on.

use parlour_core::blackjack as core;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::chart::Chart;
use super::rules::{Rules, or_default};
use crate::convert::{Int, Text};
use crate::error::Result;
use crate::locked::Locked;
use crate::options::with_keywords;
use crate::plain;
use crate::warnings::warn;

/// What `find_indices` runs a little at a time.
#[pyclass(module = "parlour._native.blackjack", frozen)]
pub struct IndexSearch(Locked<core::IndexSearch>);

#[pymethods]
impl IndexSearch {
    #[new]
    fn new(py: Python<'_>, rules: Option<&Rules>, options: &Bound<'_, PyDict>) -> Result<Self> {
        let options = with_keywords(core::IndexOptions::default(), Some(options))?;
        let search = py.detach(|| core::IndexSearch::new(&or_default(rules), options))?;
        warn(py, &search.warnings())?;
        Ok(Self(search.into()))
    }

    /// Works for a moment. Returns whether the search is finished, and the rounds studied.
    fn advance(&self, py: Python<'_>, threads: Option<Int>) -> Result<(bool, u64)> {
        py.detach(|| {
            let mut search = self.0.lock();
            Ok((search.advance(Int::threads(threads)?)?, search.rounds_done()))
        })
    }

    fn count(&self) -> String {
        self.0.lock().count().to_string()
    }

    /// Each play's text, index and gain.
    fn plays(&self) -> Vec<(String, i32, f64)> {
        let plays = self.0.lock().plays().into_iter();
        plays.map(|it| (it.to_string(), it.play.index(), it.gain)).collect()
    }
}

/// The names of the well-known counts.
#[pyfunction]
pub fn count_names() -> Vec<&'static str> {
    core::Count::NAMED.map(|it| it.0).to_vec()
}

/// The running count, the true count and the decks left.
#[pyfunction]
pub fn count_of(
    decks: Int,
    unseen: Vec<u32>,
    options: &Bound<'_, PyDict>,
) -> Result<(f64, i32, f64)> {
    let core::IndexOptions { count, deck_estimate, rounding, .. } =
        with_keywords(core::IndexOptions::default(), Some(options))?;
    let counting = core::Counting::new(count, deck_estimate, rounding);
    let reading = counting.reading(decks.get("decks")?, &core::Shoe::new(&unseen)?)?;
    Ok((reading.running_count, reading.true_count, reading.decks_left))
}

/// The correlations for betting and for insurance.
#[pyfunction]
pub fn correlations(
    py: Python<'_>,
    rules: Option<&Rules>,
    options: &Bound<'_, PyDict>,
) -> Result<(f64, f64)> {
    let core::IndexOptions { count, side_count, .. } =
        with_keywords(core::IndexOptions::default(), Some(options))?;
    warn(py, &count.warnings())?;
    let found = py.detach(|| core::efficiency(count, &or_default(rules), side_count))?;
    Ok((found.betting, found.insurance))
}

/// A shuffled pile of questions on a chart and on some index plays, as plain data, for a drill.
#[pyfunction]
pub fn flashcards<'py>(
    py: Python<'py>,
    rules: &Rules,
    chart: &Chart,
    indices: Text,
) -> Result<Bound<'py, PyAny>> {
    let plays = core::IndexPlay::parse_many(&indices)?;
    plain::write(py, &py.detach(|| core::flashcards(&rules.0, &chart.0, &plays, None))?)
}

/// A sentence for each reason why `flashcards` asks nothing about some of these plays.
#[pyfunction]
pub fn flashcard_notes(
    py: Python<'_>,
    rules: &Rules,
    chart: &Chart,
    indices: Text,
) -> Result<Vec<String>> {
    let plays = core::IndexPlay::parse_many(&indices)?;
    Ok(py.detach(|| core::flashcard_notes(&rules.0, &chart.0, &plays))?)
}
