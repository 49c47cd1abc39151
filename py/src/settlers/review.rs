//! The master's review of a whole game.

use parlour_core::settlers as core;
use pyo3::prelude::*;

use crate::convert::{Int, Tuple};
use crate::error::Result;
use crate::record::Record;

/// An action for which the master sees a better one.
#[pyclass(module = "parlour.settlers", frozen, eq)]
#[derive(PartialEq)]
pub struct Mistake(core::Mistake);

#[pymethods]
impl Mistake {
    /// How many actions came before it. `record.at(position)` is the game at that point.
    #[getter]
    fn position(&self) -> usize {
        self.0.position
    }

    /// What the seat did.
    #[getter]
    fn action(&self) -> String {
        self.0.action.to_string()
    }

    /// The chance that this left it, before any luck.
    #[getter]
    fn win_chance(&self) -> f64 {
        self.0.win_chance
    }

    /// What the master advises.
    #[getter]
    fn better(&self) -> String {
        self.0.better.to_string()
    }

    /// How much more chance that would have left it.
    #[getter]
    fn cost(&self) -> f64 {
        self.0.cost
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<settlers.Mistake {}>", self.0)
    }
}

/// A game from one seat's side. Every figure rests on what that seat knew at the time.
#[pyclass(module = "parlour.settlers", frozen, eq)]
#[derive(PartialEq)]
pub struct Review(core::Review);

#[pymethods]
impl Review {
    #[getter]
    fn seat(&self) -> usize {
        self.0.seat
    }

    /// Every seat's chance of winning before the first action.
    #[getter]
    fn start(&self) -> Vec<f64> {
        self.0.start.clone()
    }

    /// The same after each action of the record.
    #[getter]
    fn chances(&self) -> Vec<Vec<f64>> {
        self.0.chances.clone()
    }

    /// The seat's actions that cost it at least one point in a hundred, the costliest first.
    #[getter]
    fn mistakes(&self) -> Tuple<Mistake> {
        self.0.mistakes.iter().cloned().map(Mistake).collect()
    }

    /// What the mistakes cost together.
    #[getter]
    fn cost(&self) -> f64 {
        self.0.cost
    }

    /// What the dice, its own cards, and the thefts by and from it added to its chance.
    #[getter]
    fn luck(&self) -> f64 {
        self.0.luck
    }

    /// All of it as plain data, ready for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        crate::plain::write(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<settlers.Review of {}>", self.0)
    }
}

/// Goes through a record of Settlers as one seat saw it, and tells its luck from its play.
#[pyfunction]
pub fn review(py: Python<'_>, record: &Record, seat: Int) -> Result<Review> {
    let (record, seat) = (record.0.lock().clone(), seat.seat()?);
    Ok(Review(py.detach(|| core::review(&record, seat))?))
}
