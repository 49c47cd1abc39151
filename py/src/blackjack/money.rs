use parlour_core::blackjack as core;
use pyo3::prelude::*;

use super::report::Report;
use crate::error::Result;
use crate::saving::Reduced;

/// What a game earns and risks, in the currency of its unit. `Report.money` makes it.
#[pyclass(module = "parlour.blackjack", frozen)]
pub struct Money {
    figures: core::Money,
    report: Py<Report>,
    /// The unit, the bankroll and the rounds in an hour.
    terms: (f64, f64, f64),
}

impl Money {
    pub fn new(report: Py<Report>, terms: (f64, f64, f64)) -> Result<Self> {
        Ok(Self { figures: report.get().0.money(terms.0, terms.1, terms.2)?, report, terms })
    }
}

#[pymethods]
impl Money {
    /// All the money that can be lost.
    #[getter]
    fn bankroll(&self) -> f64 {
        self.figures.bankroll
    }

    /// The mean winnings of an hour.
    #[getter]
    fn per_hour(&self) -> f64 {
        self.figures.per_hour
    }

    /// The standard error of `per_hour`, from the length of the simulation.
    #[getter]
    fn per_hour_error(&self) -> f64 {
        self.figures.per_hour_error
    }

    /// The standard deviation of an hour's winnings.
    #[getter]
    fn deviation_per_hour(&self) -> f64 {
        self.figures.deviation_per_hour
    }

    /// The chance of ever losing the whole bankroll, if the bets never change.
    #[getter]
    fn risk_of_ruin(&self) -> f64 {
        self.figures.risk_of_ruin
    }

    /// The hours after which the expected winnings equal one standard deviation. It is None for a
    /// game that does not win.
    #[getter]
    fn hours_to_n0(&self) -> Option<f64> {
        self.figures.hours_to_n0
    }

    /// The chance of losing all of this bankroll at some point within so many hours.
    fn trip_ruin(&self, bankroll: f64, hours: f64) -> Result<f64> {
        Ok(self.figures.trip_ruin(bankroll, hours)?)
    }

    /// The bankroll whose risk of ruin, with these same bets, is `risk`.
    fn bankroll_for(&self, risk: f64) -> Result<f64> {
        Ok(self.figures.bankroll_for(risk)?)
    }

    /// The chance of winning so much before the bankroll is lost, however long that takes.
    fn chance_of_goal(&self, goal: f64) -> Result<f64> {
        Ok(self.figures.chance_of_goal(goal)?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (f64, f64, f64)> {
        Ok((self.report.bind(py).getattr("money")?, self.terms))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.figures == other.figures
    }

    fn __hash__(&self) -> u64 {
        self.figures.deviation_per_hour.to_bits()
    }

    fn __str__(&self) -> String {
        self.figures.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Money: {}>", self.figures)
    }
}
