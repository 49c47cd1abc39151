use parlour_core::matches::{self, Entry, Outcome};
use parlour_core::rummikub as core;
use pyo3::prelude::*;

use super::game::read_action;
use super::moves::Move;
use super::rules::{Rules, or_default};
use crate::convert::{Int, Text};
use crate::error::Result;
use crate::plain;

/// A game's number, the entry that won it, and each entry's score.
type PlainOutcome = (usize, Option<usize>, Vec<i32>);

/// The games of a match, for `parlour._matches` to drive. An entry is a name, and whether it is a
/// bot of the caller's own.
#[pyclass(module = "parlour._native.rummikub")]
pub struct Match(matches::Match<core::Game>);

#[pymethods]
impl Match {
    #[new]
    fn new(
        entries: Vec<(Text, bool)>,
        rules: Option<&Rules>,
        games: Int,
        seed: Int,
    ) -> Result<Self> {
        let entry = |(name, is_own): (Text, bool)| match is_own {
            true => Ok(Entry::Own(name.0)),
            false => name.parse().map(Entry::BuiltIn),
        };
        let entries = entries.into_iter().map(entry).collect::<parlour_core::Result<_>>()?;
        let (games, seed) = (games.get("games")?, seed.get("seed")?);
        Ok(Self(matches::Match::new(entries, or_default(rules), games, seed)?))
    }

    fn part(&self, start: usize, stop: usize) -> Result<Self> {
        Ok(Self(self.0.part(start..stop)?))
    }

    fn advance(&mut self, py: Python<'_>, threads: Option<Int>) -> Result<Option<usize>> {
        Ok(py.detach(|| self.0.advance_briefly(Int::threads(threads)?))?)
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn games_played(&self) -> usize {
        self.0.outcomes().len()
    }

    fn view<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        plain::write(py, &self.0.view()?)
    }

    /// None draws, and so does a move that plays nothing.
    fn act(&mut self, action: &Bound<'_, PyAny>) -> Result<()> {
        let is_empty = action.cast::<Move>().is_ok_and(|made| made.get().0.played().is_empty());
        let chosen = match action.is_none() || is_empty {
            true => core::Action::Draw,
            false => read_action(action)
                .map_err(|error| error.within(self.0.whereabouts().unwrap_or_default()))?,
        };
        Ok(self.0.act(chosen)?)
    }

    fn whereabouts(&self) -> Result<String> {
        Ok(self.0.whereabouts()?)
    }

    fn outcomes(&self) -> Vec<PlainOutcome> {
        self.0.outcomes().iter().map(|it| (it.game, it.winner, it.scores.clone())).collect()
    }

    fn record(&mut self, outcomes: Vec<PlainOutcome>) -> Result<()> {
        let outcome = |(game, winner, scores)| Outcome { game, winner, scores };
        Ok(self.0.record(&outcomes.into_iter().map(outcome).collect::<Vec<_>>())?)
    }

    /// For each entry: its wins, its win rate and the error, and its mean score and the error.
    fn standings(&self) -> Vec<(usize, f64, f64, f64, f64)> {
        let standings = self.0.standings().into_iter();
        standings
            .map(|it| (it.wins, it.win_rate, it.std_error, it.mean_score, it.score_std_error))
            .collect()
    }
}
