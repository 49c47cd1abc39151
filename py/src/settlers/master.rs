use parlour_core::settlers as core;
use pyo3::prelude::*;

use super::{Blueprint, Rules, read_setup};
use crate::convert::Int;
use crate::error::Result;
use crate::plain;
use crate::saving::saveable;

/// A master that `train` made. Call it with a view to get its action, or give it to a match.
#[pyclass(module = "parlour.settlers", frozen, eq)]
#[derive(PartialEq)]
pub struct Master(core::Master);

saveable!(Master);

#[pymethods]
impl Master {
    fn __call__(&self, view: &Bound<'_, PyAny>) -> Result<String> {
        let seen = core::View::from_plain(plain::read(view)?)?;
        Ok(view.py().detach(|| self.0.action_in(&seen))?.to_string())
    }

    fn __repr__(&self) -> String {
        format!("<settlers.Master: {}>", self.0)
    }
}

/// A training, for `parlour.settlers.train` to drive. It is boxed because its weights need a wider
/// alignment than Python gives an object.
#[pyclass(module = "parlour._native.settlers")]
pub struct Training(Box<core::Training>);

#[pymethods]
impl Training {
    #[new]
    fn new(
        tables: Vec<(Option<PyRef<'_, Rules>>, Int)>,
        blueprint: Option<&Blueprint>,
        games: Int,
        seed: Int,
        start: Option<&Master>,
        from_nothing: bool,
    ) -> Result<Self> {
        let read = |(rules, players): (Option<PyRef<'_, Rules>>, Int)| -> Result<_> {
            Ok((read_setup(rules.as_deref(), blueprint)?, players.get("players")?))
        };
        let tables: Vec<(core::Setup, usize)> =
            tables.into_iter().map(read).collect::<Result<_>>()?;
        let start = match (start, tables.first().filter(|_| !from_nothing)) {
            (Some(master), _) => Some(master.0.clone()),
            (None, Some((setup, players))) => {
                Some(core::Master::built_in(setup.blueprint(*players)?).clone())
            }
            (None, None) => None,
        };
        let (games, seed) = (games.get("games")?, seed.get("seed")?);
        Ok(Self(core::Training::new(core::TrainingOptions { tables, games, seed, start })?.into()))
    }

    /// Returns how many games have been played.
    fn advance(&mut self, py: Python<'_>, threads: Option<Int>) -> Result<usize> {
        py.detach(|| self.0.advance(Int::threads(threads)?))?;
        Ok(self.0.games_played())
    }

    fn master(&self) -> Master {
        Master(self.0.master())
    }
}
