//! What every game in play shares: clocks, narration and records.

use parlour_core::AnyGame;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::convert::{Int, Text, Tuple, each, wrong_type};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::saving::saveable;
use crate::{blackjack, plain, rummikub, settlers};

macro_rules! turn_based {
    ($($class:ty),*) => {$(
        #[pymethods]
        impl $class {
            /// Every seat that has a decision, with the current player first. There is none once
            /// the game is over.
            #[getter]
            fn seats_to_act(&self) -> Vec<usize> {
                parlour_core::TurnBased::seats_to_act(&*self.0.lock())
            }

            /// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
            fn default_action(&self, seat: Int) -> Result<String> {
                let action = parlour_core::TurnBased::default_action(&*self.0.lock(), seat.seat()?);
                Ok(action?.to_string())
            }
        }
    )*};
}
turn_based!(blackjack::Table, rummikub::Game, settlers::Table);

/// An event of any game as a line for players: with their names, "You" for the seat `you`, and no
/// coordinates. Without names, the seats go by their numbers.
#[pyfunction]
#[pyo3(signature = (event, names=None, you=None))]
pub fn narrate(
    event: &Bound<'_, PyAny>,
    names: Option<&Bound<'_, PyAny>>,
    you: Option<Int>,
) -> Result<String> {
    let template = event.cast::<PyMapping>().ok().and_then(|it| it.get_item("template").ok());
    let template = template.ok_or_else(|| wrong_type("an event, as act returns them", event))?;
    let names = match names {
        Some(name) if name.extract::<Text>().is_ok() => Err(wrong_type("a list of names", name))?,
        Some(names) => each(names, |name| Ok(name.extract::<Text>()?.0))?,
        None => Vec::new(),
    };
    Ok(parlour_core::narrate(&template.extract::<Text>()?, &names, Int::optional_seat(you)?)?)
}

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
    #[pyo3(signature = (seat, resources=None, points=Int(0)), text_signature = "($self, seat, resources=None, points=0)")]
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
