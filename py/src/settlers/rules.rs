use parlour_core::settlers as core;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::error::Result;
use crate::options::{self, rules_methods};
use crate::saving::saveable;

/// The scenario and the house rules. The defaults are the Wonders, to 10 points.
#[pyclass(module = "parlour.settlers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Rules(pub core::Rules);

saveable!(Rules);
rules_methods!(core::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (*arguments, **options), text_signature = None)]
    fn new(arguments: &Bound<'_, PyTuple>, options: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        Ok(Self(core::Rules::new(options::from_arguments(arguments, options)?)?))
    }

    /// The points that win: `vp_to_win`, or else the scenario's own.
    #[getter]
    fn _target(&self) -> u8 {
        self.0.target()
    }
}
