//! A game's start, and every action since.

use std::collections::BTreeMap;

use parlour_core::AnyGame;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::convert::{Int, Tuple, wrong_type};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::saving::saveable;
use crate::{plain, rummikub, settlers};

/// The start of a game of Rummikub or Settlers, and up to 40,000 actions since.
///
/// It starts from a copy of the game as it stands. Like a save, it gives away hidden cards. Loading
/// replays it, and refuses one that breaks a rule.
#[pyclass(module = "parlour", frozen, eq)]
#[derive(PartialEq)]
pub struct Record(pub Locked<parlour_core::Record>);

saveable!(Record, |this| *this.0.lock(), |record: parlour_core::Record| Self(record.into()));
copyable!(Record);

#[pymethods]
impl Record {
    #[new]
    fn new(game: &Bound<'_, PyAny>) -> Result<Self> {
        let game: AnyGame = match (game.cast::<rummikub::Game>(), game.cast::<settlers::Table>()) {
            (Ok(game), _) => game.get().0.lock().clone().into(),
            (_, Ok(table)) => table.get().0.lock().clone().into(),
            _ => Err(wrong_type("a rummikub.Game or a settlers.Table", game))?,
        };
        Ok(Self(parlour_core::Record::new(game)?.into()))
    }

    /// Plays an action as the game's own `act` does, notes it, and returns its events.
    #[pyo3(signature = (seat, action, outcome=None))]
    fn act<'py>(
        &self,
        seat: Int,
        action: &Bound<'py, PyAny>,
        outcome: Option<&Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        let is_rummikub = matches!(self.0.lock().game(), AnyGame::Rummikub(_));
        let text = match is_rummikub {
            true => rummikub::read_action(action)?.to_string(),
            false => settlers::read_action(action)?.to_string(),
        };
        let outcome = outcome.map(settlers::read_outcome).transpose()?.map(|it| it.to_string());
        let events = self.0.lock().act(seat.seat()?, &text, outcome.as_deref())?;
        plain::write(action.py(), &events)
    }

    /// Makes a grant as a Settlers table does, notes it, and returns its events.
    #[pyo3(
        signature = (seat, resources=None, points=Int(0)),
        text_signature = "($self, seat, resources=None, points=0)"
    )]
    fn grant<'py>(
        &self,
        py: Python<'py>,
        seat: Int,
        resources: Option<&Bound<'py, PyAny>>,
        points: Int,
    ) -> Result<Bound<'py, PyAny>> {
        let grant = settlers::read_grant(resources, points)?;
        let events = self.0.lock().grant(seat.seat()?, grant)?;
        plain::write(py, &events)
    }

    /// A copy of the game after the last action. Acting on it changes nothing in the record.
    #[getter]
    fn game(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let game = self.0.lock().game().clone();
        in_its_class(py, game)
    }

    /// Each action as its seat, its text, and its outcome if one was given.
    #[getter]
    fn actions(&self) -> Tuple<(usize, String, Option<String>)> {
        let record = self.0.lock();
        record.actions().iter().cloned().map(|it| (it.seat, it.action, it.outcome)).collect()
    }

    /// The `resources` and `points` that each grant gave, by its place among the actions.
    #[getter]
    fn grants<'py>(&self, py: Python<'py>) -> Result<BTreeMap<usize, Bound<'py, PyAny>>> {
        let grants: Vec<_> = self.0.lock().actions().iter().map(|it| it.grant).collect();
        let given = grants.into_iter().enumerate().filter_map(|(place, it)| Some((place, it?)));
        given.map(|(place, grant)| Ok((place, plain::write(py, &grant)?))).collect()
    }

    /// A copy of the game after so many actions.
    fn at(&self, py: Python<'_>, actions: Int) -> Result<Py<PyAny>> {
        let game = self.0.lock().at(actions.get("the position")?)?;
        Ok(in_its_class(py, game)?)
    }

    fn __len__(&self) -> usize {
        self.0.lock().len()
    }

    fn __repr__(&self) -> String {
        format!("<Record: {}>", self.0.lock())
    }
}

fn in_its_class(py: Python<'_>, game: AnyGame) -> PyResult<Py<PyAny>> {
    match game {
        AnyGame::Rummikub(game) => rummikub::Game((*game).into()).into_py_any(py),
        AnyGame::Settlers(table) => settlers::Table((*table).into()).into_py_any(py),
        _ => unreachable!("no other game has records"),
    }
}
