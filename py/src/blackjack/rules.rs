use parlour_core::blackjack as core;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::Word;
use crate::error::Result;
use crate::plain;
use crate::saving::saveable;

/// The rules of a table. It is immutable; `replace` gives a changed copy.
///
/// `decks` is 1 to 8; `double_on` "any", "9-11" or "10-11"; `max_hands` 1 to 4; `surrender` "none",
/// "late" or "early"; `blackjack_pays` like 1.5 or "6:5"; `penetration` 0, which shuffles every
/// round, to 1; and the bet limits are in cents.
#[pyclass(module = "parlour.blackjack", frozen, eq, hash)]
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
        signature = (**options),
        text_signature = "(*, decks=6, dealer_hits_soft_17=False, double_on='any', \
            double_after_split=True, max_hands=4, resplit_aces=False, hit_split_aces=False, \
            surrender='none', blackjack_pays=1.5, dealer_peeks=True, penetration=0.75, \
            min_bet=1, max_bet=None)"
    )]
    fn new(options: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        Self(core::Rules::default()).replace(options)
    }

    /// The rules of "vegas-strip", "downtown", "atlantic-city", "european" or "single-deck".
    #[staticmethod]
    fn preset(name: Word<core::Preset>) -> Self {
        Self(core::Rules::preset(name.0))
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

    #[getter]
    fn decks(&self) -> u8 {
        self.0.decks
    }

    #[getter]
    fn dealer_hits_soft_17(&self) -> bool {
        self.0.dealer_hits_soft_17
    }

    #[getter]
    fn double_on(&self) -> String {
        self.0.double_on.to_string()
    }

    #[getter]
    fn double_after_split(&self) -> bool {
        self.0.double_after_split
    }

    #[getter]
    fn max_hands(&self) -> u8 {
        self.0.max_hands
    }

    #[getter]
    fn resplit_aces(&self) -> bool {
        self.0.resplit_aces
    }

    #[getter]
    fn hit_split_aces(&self) -> bool {
        self.0.hit_split_aces
    }

    #[getter]
    fn surrender(&self) -> String {
        self.0.surrender.to_string()
    }

    #[getter]
    fn blackjack_pays(&self) -> f64 {
        self.0.blackjack_pays.into()
    }

    #[getter]
    fn dealer_peeks(&self) -> bool {
        self.0.dealer_peeks
    }

    #[getter]
    fn penetration(&self) -> f64 {
        self.0.penetration
    }

    #[getter]
    fn min_bet(&self) -> i64 {
        self.0.min_bet
    }

    #[getter]
    fn max_bet(&self) -> Option<i64> {
        self.0.max_bet
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> Result<String> {
        plain::rules_repr(py, &self.0.options_json(), &core::Rules::default().options_json())
    }
}
