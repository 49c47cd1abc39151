use parlour_core::rummikub as core;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple};

use super::piece::{Piece, pieces_of};
use super::reading;
use crate::convert::Tuple;
use crate::error::Result;
use crate::saving::saveable;

pub fn melds_of(melds: &[core::Meld]) -> Tuple<Meld> {
    melds.iter().cloned().map(Meld).collect()
}

/// A valid run or group: an immutable sequence of pieces. An invalid order is sorted.
#[pyclass(module = "parlour.rummikub", frozen, eq, hash, sequence)]
#[derive(PartialEq, Hash)]
pub struct Meld(pub core::Meld);

saveable!(Meld);

impl Meld {
    fn as_tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let in_place = |(&piece, face): (&core::Piece, _)| Piece {
            piece,
            stands_for: piece.is_joker().then_some(face),
        };
        PyTuple::new(py, self.0.pieces().iter().zip(self.0.faces()).map(in_place))
    }
}

#[pymethods]
impl Meld {
    #[new]
    fn new(pieces: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(core::Meld::new(&reading::pieces(pieces)?)?))
    }

    /// "run" or "group".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind().into()
    }

    /// The sum of the numbers, with each joker worth what it stands for.
    #[getter]
    fn points(&self) -> u32 {
        self.0.points()
    }

    /// What each piece stands for. In a group, jokers take the first colours that are missing.
    #[getter]
    fn faces(&self) -> Tuple<Piece> {
        pieces_of(&self.0.faces())
    }

    /// The same pieces laid so that they are worth the most, as in an opening.
    fn best(&self) -> Self {
        Self(self.0.best())
    }

    /// The first place of a piece, as in a tuple.
    #[pyo3(signature = (*arguments))]
    fn index(&self, arguments: &Bound<'_, PyTuple>) -> PyResult<usize> {
        self.as_tuple(arguments.py())?.call_method1("index", arguments)?.extract()
    }

    /// How often a piece is in it.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.as_tuple(value.py())?.as_sequence().count(value)
    }

    fn __len__(&self) -> usize {
        self.0.pieces().len()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.as_tuple(index.py())?.as_any().get_item(index)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.as_tuple(py)?.try_iter()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Meld('{}')", self.0)
    }
}
