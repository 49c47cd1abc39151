use parlour_core::settlers as core;
use pyo3::prelude::*;

use super::Rules;
use crate::convert::{Int, Text, Tuple, Word};
use crate::error::Result;
use crate::plain;
use crate::saving::saveable;

/// A scenario: a map, its regions, the pirate and the wonders. One that exists can be played.
///
/// Get one from `built_in`, `from_dict` or `parse`, and give it to a Table or a match.
#[pyclass(module = "parlour.settlers", frozen, eq)]
#[derive(PartialEq)]
pub struct Blueprint(pub core::Blueprint);

saveable!(Blueprint);

pub fn read_setup(rules: Option<&Rules>, blueprint: Option<&Blueprint>) -> Result<core::Setup> {
    let rules = rules.map(|rules| rules.0).unwrap_or_default();
    Ok(core::Setup::new(rules, blueprint.map(|blueprint| blueprint.0.clone()))?)
}

#[pymethods]
impl Blueprint {
    /// The blueprint that a built-in scenario uses for so many players.
    #[staticmethod]
    #[pyo3(signature = (scenario, players=Int(4)), text_signature = "(scenario, players=4)")]
    fn built_in(scenario: Word<core::Scenario>, players: Int) -> Result<Self> {
        Ok(Self(core::Blueprint::built_in(scenario.0, players.get("players")?)?))
    }

    /// Takes the keys that `to_dict` gives. A wonder may be a SpecialItem, named by its string_value.
    #[staticmethod]
    fn from_dict(data: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(core::Blueprint::from_plain(plain::read(data)?)?))
    }

    /// Reads a map that is drawn as rows of text, or a blueprint's JSON.
    #[staticmethod]
    fn parse(text: Text) -> Result<Self> {
        Ok(Self(core::Blueprint::parse(&text)?))
    }

    /// Every key, as plain data to edit.
    fn to_dict<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        plain::write(py, &self.0)
    }

    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// The numbers of players that it is for.
    #[getter]
    fn players(&self) -> Tuple<usize> {
        self.0.players().iter().copied().collect()
    }

    /// The points that win, unless the rules say otherwise.
    #[getter]
    fn vp_to_win(&self) -> u8 {
        self.0.vp_to_win()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<settlers.Blueprint {}>", self.0)
    }
}
