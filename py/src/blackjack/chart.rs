use parlour_core::blackjack as core;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMappingProxy};

use super::analysis::read_upcard;
use super::hand;
use super::rules::Rules;
use crate::convert::{Text, Tuple, Word, each};
use crate::error::Result;
use crate::pictures::drawable;
use crate::saving::saveable;

/// A strategy by totals. It is immutable: to change it, edit its CSV.
///
/// A cell is H hit, S stand, P split, Dh or Ds double or else hit or stand, and Rh, Rs or Rp
/// surrender or else hit, stand or split. Ph splits if doubling after a split is allowed, and
/// otherwise hits. Printed through rich, it is coloured.
#[pyclass(module = "parlour.blackjack", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Chart(pub core::Chart);

saveable!(Chart);
drawable!(Chart, |this| this.0.picture());

/// Presentation is written in Python.
fn present<'py>(chart: &Bound<'py, Chart>, function: &str) -> PyResult<Bound<'py, PyAny>> {
    chart.py().import("parlour.blackjack._charts")?.call_method1(function, (chart,))
}

#[pymethods]
impl Chart {
    /// Reads CSV as spreadsheets save it. A wrong cell is named by its row and column.
    #[staticmethod]
    fn from_csv(text: Text) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    #[staticmethod]
    fn _color_of(code: &str) -> &'static str {
        core::Chart::color_of(code)
    }

    /// The upcards, in the order of each row's cells.
    #[getter]
    fn columns(&self) -> Tuple<&'static str> {
        Tuple(core::Chart::columns().to_vec())
    }

    /// The cells, by names like "Hard 16", "Soft 18" and "Pair 8".
    #[getter]
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        let rows = self.0.rows().map(|(name, cells)| (name, Tuple(cells.to_vec())));
        Ok(PyMappingProxy::new(py, rows.into_py_dict(py)?.as_mapping()))
    }

    /// The chart with each cell like Ph decided by whether these rules double after a split.
    fn for_rules(&self, rules: &Rules) -> Self {
        Self(self.0.for_rules(&rules.0))
    }

    /// Which of the `legal` actions, as a Table lists them, the chart takes. It never insures. It
    /// raises if the chart's play is not legal, or if a cell like Ph needs `rules` and has none.
    #[pyo3(signature = (hand, upcard, legal, rules=None))]
    fn action(
        &self,
        hand: &Bound<'_, PyAny>,
        upcard: &Bound<'_, PyAny>,
        legal: &Bound<'_, PyAny>,
        rules: Option<&Rules>,
    ) -> Result<&'static str> {
        let legal = each(legal, |action| Ok(action.extract::<Word<_>>()?.0))?;
        Ok(self
            .0
            .action(&hand::read(hand)?, read_upcard(upcard)?, &legal, rules.map(|it| &it.0))?
            .into())
    }

    fn to_csv(&self) -> String {
        self.0.to_string()
    }

    /// A table element, with its styles inline.
    fn to_html<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        present(this, "as_html")
    }

    fn __rich__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        present(this, "in_color")
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        present(this, "as_text")
    }

    fn __repr__(&self) -> String {
        format!("<Chart of {} rows>", self.0.rows().count())
    }
}
