use parlour_core::rummikub as core;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::meld::{Meld, melds_of};
use super::piece::{Piece, pieces_of};
use crate::convert::Tuple;
use crate::saving::saveable;

/// What a player lays in one turn, and the table that it leaves. It is false if it plays nothing.
#[pyclass(module = "parlour.rummikub", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Move(pub core::Move);

saveable!(Move);

#[pymethods]
impl Move {
    /// The rack pieces that are played, sorted.
    #[getter]
    fn played(&self) -> Tuple<Piece> {
        pieces_of(self.0.played())
    }

    /// The pieces that stay on the rack, sorted.
    #[getter]
    fn rack(&self) -> Tuple<Piece> {
        pieces_of(self.0.rack())
    }

    /// The whole table afterwards.
    #[getter]
    fn table(&self) -> Tuple<Meld> {
        melds_of(self.0.table())
    }

    /// The rack value that is shed, with a joker at its penalty. An opening counts Meld.points.
    #[getter]
    fn points(&self) -> u32 {
        self.0.points()
    }

    /// How a person gets there. The melds to leave alone come first, and then an opening.
    #[getter]
    fn steps(&self) -> Tuple<Step> {
        self.0.steps().into_iter().map(Step).collect()
    }

    /// The move as plain data that is ready for JSON, with the pieces as text. For each piece of
    /// the table, "from_rack" says whether the move brings it there.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (made, data) = (&self.0, PyDict::new(py));
        data.set_item("played", texts(made.played()))?;
        data.set_item("points", made.points())?;
        data.set_item("rack", texts(made.rack()))?;
        data.set_item(
            "table",
            made.table().iter().map(|it| texts(it.pieces())).collect::<Vec<_>>(),
        )?;
        data.set_item("from_rack", made.marks())?;
        let step = |step: &core::Step| {
            [("kind", <&str>::from(step.kind)), ("text", &step.to_string())].into_py_dict(py)
        };
        data.set_item("steps", made.steps().iter().map(step).collect::<PyResult<Vec<_>>>()?)?;
        Ok(data)
    }

    fn __bool__(&self) -> bool {
        !self.0.played().is_empty()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Move: {}>", self.0)
    }
}

fn texts(pieces: &[core::Piece]) -> Vec<String> {
    pieces.iter().map(ToString::to_string).collect()
}

/// One thing that a person does. It prints as an instruction.
#[pyclass(module = "parlour.rummikub", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Step(core::Step);

saveable!(Step);

#[pymethods]
impl Step {
    /// "leave", "break_up", "extend", "make", "take", "split", "join" or "swap_joker".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind.into()
    }

    /// The meld beforehand, unless it is new.
    #[getter]
    fn before(&self) -> Option<Meld> {
        self.0.before.clone().map(Meld)
    }

    /// The meld afterwards, unless it is broken up.
    #[getter]
    fn after(&self) -> Option<Meld> {
        self.0.after.clone().map(Meld)
    }

    /// A second meld beforehand: the other run of a join, or the meld that a piece moves to.
    #[getter]
    fn other_before(&self) -> Option<Meld> {
        self.0.other_before.clone().map(Meld)
    }

    /// A second meld afterwards: the other run of a split, or the meld that a piece has moved to.
    #[getter]
    fn other_after(&self) -> Option<Meld> {
        self.0.other_after.clone().map(Meld)
    }

    /// The pieces that it takes from the rack.
    #[getter(from_rack)]
    fn rack_pieces(&self) -> Tuple<Piece> {
        pieces_of(&self.0.from_rack)
    }

    /// The loose pieces that it takes: those that earlier steps set aside, or a pile's.
    #[getter(from_table)]
    fn table_pieces(&self) -> Tuple<Piece> {
        pieces_of(&self.0.from_table)
    }

    /// The pieces that it leaves loose, for later steps.
    #[getter(set_aside)]
    fn loosened_pieces(&self) -> Tuple<Piece> {
        pieces_of(&self.0.set_aside)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Step: {}>", self.0)
    }
}
