use parlour_core::blackjack as core;
use pyo3::prelude::*;

use crate::convert::Tuple;
use crate::error::Result;
use crate::saving::{Reduced, saveable};
use crate::warnings::warn;

/// What a simulation found, in units. Rounds that were sat out count, and win nothing.
#[pyclass(module = "parlour.blackjack", frozen, eq)]
#[derive(PartialEq)]
pub struct Report(pub core::Report);

saveable!(Report);

#[pymethods]
impl Report {
    #[getter]
    fn rounds(&self) -> u64 {
        self.0.rounds()
    }

    /// The mean winnings of a round.
    #[getter]
    fn ev(&self) -> f64 {
        self.0.ev()
    }

    /// The standard error of `ev`.
    #[getter]
    fn std_error(&self) -> f64 {
        self.0.std_error()
    }

    /// The standard deviation of a round.
    #[getter]
    fn deviation(&self) -> f64 {
        self.0.deviation()
    }

    /// The mean first bet.
    #[getter]
    fn average_bet(&self) -> f64 {
        self.0.average_bet()
    }

    /// 1e6 * (ev / deviation) ** 2, and negative for a losing game.
    #[getter]
    fn score(&self) -> f64 {
        self.0.score()
    }

    /// The rounds after which the expected result equals one standard deviation.
    #[getter]
    fn n0(&self) -> f64 {
        self.0.n0()
    }

    /// The results for each count that occurred, from the lowest.
    #[getter]
    fn by_true_count(&self) -> Tuple<CountResult> {
        self.0.by_true_count().into_iter().map(CountResult::from).collect()
    }

    /// The chance of ever losing a bankroll of so many units.
    fn risk_of_ruin(&self, bankroll: f64) -> Result<f64> {
        Ok(self.0.risk_of_ruin(bankroll)?)
    }

    /// A Matplotlib figure of the results by true count. It needs the extra `[plot]`.
    fn plot<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("parlour.blackjack._plot")?.call_method1("by_true_count", (this,))
    }

    /// The report of both runs together. They must be of the same game and system, and should
    /// have different seeds.
    fn __add__(&self, py: Python<'_>, other: &Self) -> Result<Self> {
        let mut sum = self.0.clone();
        sum.merge(&other.0)?;
        warn(py, &sum.warnings())?;
        Ok(Self(sum))
    }

    fn __hash__(&self) -> u64 {
        self.0.rounds()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Report: {}>", self.0)
    }
}

/// The rounds that began at one count. `ev` and `std_error` are for a bet of one unit.
#[pyclass(module = "parlour.blackjack", frozen, eq, get_all)]
#[derive(PartialEq)]
pub struct CountResult {
    true_count: i32,
    rounds: u64,
    frequency: f64,
    bet: f64,
    ev: f64,
    std_error: f64,
}

impl From<core::CountResult> for CountResult {
    fn from(result: core::CountResult) -> Self {
        let core::CountResult { true_count, rounds, frequency, bet, ev, std_error, .. } = result;
        Self { true_count, rounds, frequency, bet, ev, std_error }
    }
}

type Figures = (i32, u64, f64, f64, f64, f64);

#[pymethods]
impl CountResult {
    #[staticmethod]
    fn _restore(figures: Figures) -> Self {
        let (true_count, rounds, frequency, bet, ev, std_error) = figures;
        Self { true_count, rounds, frequency, bet, ev, std_error }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Figures,)> {
        let Self { true_count, rounds, frequency, bet, ev, std_error } = *self;
        let figures = (true_count, rounds, frequency, bet, ev, std_error);
        Ok((py.get_type::<Self>().getattr("_restore")?, (figures,)))
    }

    fn __hash__(&self) -> u64 {
        self.rounds
    }

    fn __repr__(&self) -> String {
        let Self { true_count, rounds, ev, .. } = self;
        format!("<CountResult at {true_count:+}: {ev:+.4} over {rounds} rounds>")
    }
}
