use parlour_core::blackjack as core;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::report::Report;
use super::rules::{Rules, or_default};
use crate::convert::Int;
use crate::error::Result;
use crate::options::with_keywords;
use crate::saving::saveable;
use crate::warnings::warn;

/// What `simulate` runs in chunks, here or through an executor. It is not public.
#[pyclass(module = "parlour._native.blackjack", frozen)]
pub struct Simulation(core::Simulation);

saveable!(Simulation);

#[pymethods]
impl Simulation {
    #[new]
    fn new(py: Python<'_>, rules: Option<&Rules>, options: &Bound<'_, PyDict>) -> Result<Self> {
        let options = with_keywords(core::SimulationOptions::default(), Some(options))?;
        let simulation = py.detach(|| core::Simulation::new(&or_default(rules), options))?;
        warn(py, &py.detach(|| simulation.warnings()))?;
        Ok(Self(simulation))
    }

    #[getter]
    fn chunks(&self) -> u64 {
        self.0.chunks()
    }

    /// Runs chunks from `start` for a moment. Returns their report, and the first chunk not run.
    fn run_briefly(
        &self,
        py: Python<'_>,
        start: u64,
        threads: Option<Int>,
    ) -> Result<(Report, u64)> {
        let (report, end) = py.detach(|| self.0.run_briefly(start, Int::threads(threads)?))?;
        Ok((Report(report), end))
    }

    fn run(&self, py: Python<'_>, start: u64, stop: u64, threads: Option<Int>) -> Result<Report> {
        Ok(Report(py.detach(|| self.0.run_chunks(start..stop, Int::threads(threads)?))?))
    }
}
