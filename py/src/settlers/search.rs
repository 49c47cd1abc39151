//! What a search needs of a table, and the master's advice.

use parlour_core::settlers as core;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{Table, read_action};
use crate::convert::{Int, Word};
use crate::error::Result;

#[pymethods]
impl Table {
    /// A game that looks the same from this seat, or with None to an onlooker, with the cards that
    /// it cannot see dealt afresh. It is what `from_view` gives, made far more quickly.
    #[pyo3(signature = (seat, seed=None))]
    fn guess(&self, seat: Option<Int>, seed: Option<Int>) -> Result<Self> {
        Ok(Self(self.0.lock().guess(Int::optional_seat(seat)?, Int::seed(seed)?)?.into()))
    }

    /// Each way that an action can turn out, with its probability. An action that needs no chance
    /// has the one outcome None.
    ///
    /// The odds of "buy_card" and "rob" come from this table's hidden cards. A fair bot asks a guess.
    fn outcomes(&self, action: &Bound<'_, PyAny>) -> Result<Vec<(Py<PyAny>, f64)>> {
        let (py, chosen) = (action.py(), read_action(action)?);
        let outcomes = self.0.lock().outcomes(chosen)?;
        let plain = |(outcome, probability)| {
            let outcome = match outcome {
                Some(core::Outcome::Roll(sum)) => sum.into_py_any(py),
                other => other.map(|it| it.to_string()).into_py_any(py),
            };
            Ok((outcome?, probability))
        };
        outcomes.into_iter().map(plain).collect()
    }

    /// Each seat's share of the wins when one bot plays every seat to the end, so many times. Each
    /// game starts from a new guess for `seat`. By default it uses every core.
    #[pyo3(
        signature = (seat, bot=Word(core::Bot::Simple), games=Int(1000), seed=Int(1), *, threads=None),
        text_signature = "($self, seat, bot='simple', games=1000, seed=1, *, threads=None)"
    )]
    fn rollouts(
        &self,
        py: Python<'_>,
        seat: Option<Int>,
        bot: Word<core::Bot>,
        games: Int,
        seed: Int,
        threads: Option<Int>,
    ) -> Result<Vec<f64>> {
        let (seat, threads) = (Int::optional_seat(seat)?, Int::threads(threads)?);
        let (games, seed) = (games.get("games")?, seed.get("seed")?);
        let mut rollouts = core::Rollouts::new(&self.0.lock(), seat, bot.0, games, seed)?;
        while !py.detach(|| rollouts.advance_briefly(threads))? {
            py.check_signals()?;
        }
        Ok(rollouts.shares())
    }

    /// Each seat's chance of winning if all play like the master, judged from what this seat knows
    /// or, with None, an onlooker.
    #[pyo3(signature = (seat=None))]
    fn win_chances(&self, py: Python<'_>, seat: Option<Int>) -> Result<Vec<f64>> {
        let (table, seat) = (self.0.lock().clone(), Int::optional_seat(seat)?);
        Ok(py.detach(|| table.win_chances(seat))?)
    }

    /// The seat's legal actions, the best first, each with the chance of winning that it leaves.
    fn advise(&self, py: Python<'_>, seat: Int) -> Result<Vec<Advice>> {
        let (table, seat) = (self.0.lock().clone(), seat.seat()?);
        Ok(py.detach(|| table.advise(seat))?.into_iter().map(Advice).collect())
    }
}

/// One of a seat's actions, and what it leads to.
#[pyclass(module = "parlour.settlers", frozen, eq)]
#[derive(PartialEq)]
pub struct Advice(core::Advice);

#[pymethods]
impl Advice {
    #[getter]
    fn action(&self) -> String {
        self.0.action.to_string()
    }

    /// The seat's chance of winning after it, if every seat then plays like the master.
    #[getter]
    fn win_chance(&self) -> f64 {
        self.0.win_chance
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<settlers.Advice {}>", self.0)
    }
}
