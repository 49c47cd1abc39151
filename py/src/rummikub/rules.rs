use parlour_core::rummikub as core;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::reading;
use crate::error::Result;
use crate::options::{self, rules_methods};
use crate::saving::saveable;

/// The set in the box, and the house rules. The defaults are the standard set of 106.
#[pyclass(module = "parlour.rummikub", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Rules(pub core::Rules);

saveable!(Rules);
rules_methods!(core::Rules);

pub fn or_default(rules: Option<&Rules>) -> core::Rules {
    rules.map(|rules| rules.0).unwrap_or_default()
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (*arguments, **options), text_signature = None)]
    fn new(arguments: &Bound<'_, PyTuple>, options: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        Ok(Self(core::Rules::new(options::from_arguments(arguments, options)?)?))
    }

    /// What these pieces count on a rack.
    fn rack_value(&self, pieces: &Bound<'_, PyAny>) -> Result<u32> {
        Ok(self.0.rack_value(&reading::pieces(pieces)?))
    }
}
