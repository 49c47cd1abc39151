//! What produced a report, and how reports add up.

use std::collections::BTreeMap;

use super::Report;
use crate::blackjack::simulator::indices::sets;
use crate::blackjack::simulator::origin::{Origin, different};
use crate::blackjack::simulator::players::Players;
use crate::blackjack::simulator::{Count, IndexPlay, MAX_ROUNDS, SimulationOptions};
use crate::blackjack::{Chart, Rules};
use crate::{Error, Reason, Result, check};

impl Report {
    /// The rules of the game, unless the report was saved in format 1.
    pub fn rules(&self) -> Option<Rules> {
        self.origin.as_ref().map(|origin| origin.rules)
    }

    /// The options that make this report again.
    ///
    /// # Errors
    /// [`Reason::WrongState`] if it pools several runs, or as [`Report::runs`].
    pub fn options(&self) -> Result<SimulationOptions> {
        match <[_; 1]>::try_from(self.runs()?) {
            Ok([only]) => Ok(only),
            Err(runs) => Err(unknown(&format!(
                "pools {} runs, so no one set of options makes it; see its runs",
                runs.len()
            ))),
        }
    }

    /// The options of each simulation that was added into this report. Their reports add up to it.
    ///
    /// # Errors
    /// [`Reason::WrongState`] if it holds only a part of a simulation or some rounds twice, or if it
    /// was saved in a format that does not say.
    pub fn runs(&self) -> Result<Vec<SimulationOptions>> {
        let origin = self.origin()?;
        let runs = origin.whole_runs(self.rounds()).filter(|_| !self.has_repeats);
        let runs =
            runs.ok_or_else(|| unknown("is not known to be a sum of whole, different runs"))?;
        let options = SimulationOptions { bets: self.bets.clone(), ..origin.options() };
        let run = |(seed, rounds)| SimulationOptions { seed, rounds, ..options.clone() };
        Ok(runs.into_iter().map(run).collect())
    }

    /// The count, if there was one.
    ///
    /// # Errors
    /// [`Reason::WrongState`] if the report was saved in format 1.
    pub fn count(&self) -> Result<Option<Count>> {
        Ok(self.origin()?.count)
    }

    /// The index plays.
    ///
    /// # Errors
    /// As [`Report::count`].
    pub fn indices(&self) -> Result<&[IndexPlay]> {
        Ok(&self.origin()?.indices)
    }

    /// The chart as it was played at this count, with the index plays set into it.
    ///
    /// # Errors
    /// As [`Report::count`].
    pub fn chart_at(&self, count: i32) -> Result<Chart> {
        let origin = self.origin()?;
        let (plays, _) = sets::fitted(&origin.indices, &origin.rules, origin.count);
        Ok(Players::new(origin.rules, origin.strategy.clone(), 0, &plays).chart_at(count))
    }

    fn origin(&self) -> Result<&Origin> {
        let missing = || unknown("was saved in format 1, which does not say what produced it");
        self.origin.as_deref().ok_or_else(missing)
    }

    /// Adds other rounds of the same simulation: other chunks, or another seed's. Adding the same
    /// rounds twice gives the sum a warning.
    ///
    /// # Errors
    /// If it is of another game or system, or the sum is too many rounds. Of a report that was
    /// saved in format 1, only the bets and the payout are known.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        if self.bets != other.bets {
            return Err(different("bets"));
        }
        if self.blackjack_pays != other.blackjack_pays {
            return Err(different("rules"));
        }
        check::in_range("rounds", self.rounds() + other.rounds(), 0..=MAX_ROUNDS)?;
        let rounds = self.rounds();
        if let (Some(ours), Some(theirs)) = (&mut self.origin, &other.origin) {
            ours.check_same_game(theirs)?;
            let mut shares = ours.shares_of(rounds);
            for (seed, rounds) in theirs.shares_of(other.rounds()) {
                shares
                    .entry(seed)
                    .and_modify(|it| *it = rounds.saturating_add(*it))
                    .or_insert(rounds);
            }
            ours.rounds_by_seed = if shares.len() > 1 { shares } else { BTreeMap::new() };
            for &(seed, start, end) in &theirs.runs {
                self.has_repeats |= ours.add_run(seed, start..end);
            }
        } else {
            // Different rounds all but never give the same tallies, unless there are very few.
            self.has_repeats |= self.rounds() >= 1000 && self.rounds == other.rounds;
            self.origin = self.origin.take().or_else(|| other.origin.clone());
        }
        self.has_repeats |= other.has_repeats;
        self.add_tallies(other);
        Ok(())
    }

    pub(in crate::blackjack::simulator) fn add_tallies(&mut self, other: &Self) {
        self.watched += other.watched;
        for (&count, more) in &other.rounds {
            self.rounds.entry(count).and_modify(|it| it.add(more)).or_insert_with(|| more.clone());
        }
        for (&key, more) in &other.covered {
            self.covered.entry(key).and_modify(|it| it.add(more)).or_insert_with(|| more.clone());
        }
    }
}

fn unknown(why: &str) -> Error {
    Error::invalid(Reason::WrongState, format!("this report {why}"))
}
