use parlour_core::rummikub as core;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::reading;
use crate::convert::Int;
use crate::error::Result;
use crate::plain;
use crate::saving::saveable;

/// The set in the box, and the house rules. The defaults are the standard set of 106.
#[pyclass(module = "parlour.rummikub", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Rules(pub core::Rules);

saveable!(Rules);

pub fn or_default(rules: Option<&Rules>) -> core::Rules {
    rules.map(|rules| rules.0).unwrap_or_default()
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(
        signature = (
            copies=Int(2), jokers=Int(2), opening_points=Int(30), opening_may_use_table=false,
            joker_penalty=Int(30),
        ),
        text_signature = "(copies=2, jokers=2, opening_points=30, opening_may_use_table=False, \
            joker_penalty=30)"
    )]
    fn new(
        copies: Int,
        jokers: Int,
        opening_points: Int,
        opening_may_use_table: bool,
        joker_penalty: Int,
    ) -> Result<Self> {
        let mut options = core::RuleOptions::default();
        options.copies = copies.get("copies")?;
        options.jokers = jokers.get("jokers")?;
        options.opening_points = opening_points.get("opening_points")?;
        options.opening_may_use_table = opening_may_use_table;
        options.joker_penalty = joker_penalty.get("joker_penalty")?;
        Ok(Self(core::Rules::new(options)?))
    }

    /// These rules with some options changed.
    #[pyo3(signature = (**options))]
    fn replace(&self, options: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        let Some(options) = options else { return Ok(Self(self.0)) };
        Ok(Self(plain::read_options(options, |json| self.0.with_options(json))?))
    }

    /// Every option, by name.
    fn to_dict<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        plain::from_json(py, &self.0.options_json())
    }

    /// Of each numbered tile: 1 to 3.
    #[getter]
    fn copies(&self) -> u8 {
        self.0.copies
    }

    /// 0 to 4.
    #[getter]
    fn jokers(&self) -> u8 {
        self.0.jokers
    }

    /// What an opening must be worth: 0 to 101.
    #[getter]
    fn opening_points(&self) -> u8 {
        self.0.opening_points
    }

    /// Whether the rest of the turn is free once the opening's points are laid from the rack.
    #[getter]
    fn opening_may_use_table(&self) -> bool {
        self.0.opening_may_use_table
    }

    /// What a joker on the rack counts: 0 to 1,000.
    #[getter]
    fn joker_penalty(&self) -> u16 {
        self.0.joker_penalty
    }

    /// What these pieces count on a rack.
    fn rack_value(&self, pieces: &Bound<'_, PyAny>) -> Result<u32> {
        Ok(self.0.rack_value(&reading::pieces(pieces)?))
    }

    fn __repr__(&self, py: Python<'_>) -> Result<String> {
        plain::rules_repr(py, &self.0.options_json(), &core::Rules::default().options_json())
    }
}
