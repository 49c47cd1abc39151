use parlour_core::blackjack as core;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::Word;
use crate::error::Result;
use crate::options::rules_methods;
use crate::saving::saveable;

/// The rules of a table. It is immutable; `replace` gives a changed copy.
///
/// Each option is also an attribute, with its own help. The bet limits are in cents.
#[pyclass(module = "parlour.blackjack", frozen, eq, hash)]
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
    #[pyo3(signature = (**options), text_signature = None)]
    fn new(options: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        Self(core::Rules::default()).replace(options)
    }

    /// The rules of "vegas-strip", "downtown", "atlantic-city", "european" or "single-deck".
    #[staticmethod]
    fn preset(name: Word<core::Preset>) -> Self {
        Self(core::Rules::preset(name.0))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}
