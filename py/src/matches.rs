//! The games of a match, for `parlour._matches` to drive.

use parlour_core::matches::{self, Contest, Entry, Outcome};
use pyo3::prelude::*;

use crate::convert::{Int, Text};
use crate::error::Result;
use crate::record::Record;
use crate::{plain, rummikub, settlers};

/// A game's number, the entry that won it, each entry's score, and the number of actions.
type PlainOutcome = (usize, Option<usize>, Vec<i32>, usize);

/// An entry is a name, and whether it is a bot of the caller's own.
fn read_entry<G: Contest>((name, is_own): (Text, bool)) -> Result<Entry<G::Bot>>
where
    G::Bot: std::str::FromStr<Err = parlour_core::Error>,
{
    Ok(if is_own { Entry::Own(name.0) } else { Entry::BuiltIn(name.parse()?) })
}

fn rummikub_rules(rules: Option<&rummikub::Rules>) -> Result<parlour_core::rummikub::Rules> {
    Ok(rules.map(|rules| rules.0).unwrap_or_default())
}

type SettlersRules<'py> =
    (Option<PyRef<'py, settlers::Rules>>, Option<PyRef<'py, settlers::Blueprint>>);

fn settlers_setup((rules, blueprint): SettlersRules) -> Result<parlour_core::settlers::Setup> {
    settlers::read_setup(rules.as_deref(), blueprint.as_deref())
}

/// A Python class cannot be generic, so each game gets one of its own.
macro_rules! match_class {
    ($class:ident in $module:literal, $game:ty, $rules:ty, $read_rules:expr, $read_action:path) => {
        #[pyclass(module = $module, name = "Match")]
        pub struct $class(matches::Match<$game>);

        #[pymethods]
        impl $class {
            #[new]
            fn new(
                entries: Vec<(Text, bool)>,
                rules: $rules,
                games: Int,
                seed: Int,
                keeps_records: bool,
            ) -> Result<Self> {
                let entries =
                    entries.into_iter().map(read_entry::<$game>).collect::<Result<_>>()?;
                let rules = $read_rules(rules)?;
                let (games, seed) = (games.get("games")?, seed.get("seed")?);
                let mut contest = matches::Match::new(entries, rules, games, seed)?;
                if keeps_records {
                    contest.keep_records()?;
                }
                Ok(Self(contest))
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

            fn act(&mut self, action: &Bound<'_, PyAny>) -> Result<()> {
                let whereabouts = || self.0.whereabouts().unwrap_or_default();
                let chosen = $read_action(action).map_err(|error| error.within(whereabouts()))?;
                Ok(self.0.act(chosen)?)
            }

            fn whereabouts(&self) -> Result<String> {
                Ok(self.0.whereabouts()?)
            }

            fn outcomes(&self) -> Vec<PlainOutcome> {
                let plain = |it: &Outcome| (it.game, it.winner, it.scores.clone(), it.actions);
                self.0.outcomes().iter().map(plain).collect()
            }

            fn record(&mut self, outcomes: Vec<PlainOutcome>) -> Result<()> {
                let outcome =
                    |(game, winner, scores, actions)| Outcome { game, winner, scores, actions };
                Ok(self.0.record(&outcomes.into_iter().map(outcome).collect::<Vec<_>>())?)
            }

            fn record_of(&self, py: Python<'_>, game: usize) -> Result<Record> {
                Ok(Record(py.detach(|| self.0.record_of(game))?.into()))
            }

            /// The actions in all, and the games that were cut off.
            fn totals(&self) -> (u64, usize) {
                (self.0.actions(), self.0.unfinished())
            }

            /// For each entry: its wins, its win rate and the error, and its mean score and the error.
            fn standings(&self) -> Vec<(usize, f64, f64, f64, f64)> {
                let figures = |it: &matches::Standing| {
                    (it.wins, it.win_rate, it.std_error, it.mean_score, it.score_std_error)
                };
                self.0.standings().iter().map(figures).collect()
            }
        }
    };
}

match_class!(
    RummikubMatch in "parlour._native.rummikub",
    parlour_core::rummikub::Game, Option<&rummikub::Rules>, rummikub_rules, rummikub::read_bots_action
);
match_class!(
    SettlersMatch in "parlour._native.settlers",
    parlour_core::settlers::Table, SettlersRules, settlers_setup, settlers::read_action
);
