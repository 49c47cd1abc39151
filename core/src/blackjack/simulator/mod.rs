//! Plays many rounds, to find what a counting system earns and risks.

mod bet_ramp;
mod chunk;
#[cfg(test)]
mod chunk_tests;
mod count;
mod counting;
mod cover;
mod deck;
mod efficiency;
mod finder;
mod fitting;
mod flashcards;
#[cfg(test)]
mod index_tests;
mod indices;
mod machine;
mod money;
mod options;
mod origin;
mod players;
mod report;
mod round;
mod slips;
mod spots;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Analysis, Chart, Rules};
use crate::options::Options;
use crate::{Concern, Error, Result, Saved, Warning, check, parallel};
pub use bet_ramp::BetRamp;
use chunk::LANES;
pub use count::Count;
pub use counting::{CountReading, Counting, DeckEstimate, Rounding, SideCount};
pub use cover::{BetChange, Cover};
pub use efficiency::{Efficiency, efficiency};
pub use finder::{FoundPlay, IndexOptions, IndexSearch, find_indices};
pub use fitting::{BetOptions, Bets};
pub use flashcards::{Flashcard, flashcard_notes, flashcards};
pub use indices::IndexPlay;
use indices::sets;
use machine::Machine;
pub use money::Money;
pub use options::SimulationOptions;
use origin::Origin;
use players::Players;
pub use report::{CountResult, Report, Shares};
use slips::Slips;
pub use spots::Spots;

const MAX_ROUNDS: u64 = 1_000_000_000_000_000;
const CHUNK_ROUNDS: u64 = 500_000;
/// Bounds the memory for chunks that are done but not yet added up.
const CHUNKS_AT_ONCE: u64 = 256;

/// A simulation, cut into chunks that can run anywhere and in any order.
///
/// ```
/// use parlour_core::blackjack::{Rules, Simulation, SimulationOptions};
///
/// let mut options = SimulationOptions::default();
/// options.rounds = 1_000_000;
/// let report = Simulation::new(&Rules::default(), options)?.run(None)?;
/// assert!((report.ev() + 0.004).abs() < 4.0 * report.std_error());
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Deserialize)]
#[serde(try_from = "Plan")]
pub struct Simulation {
    options: SimulationOptions,
    players: Players,
    machine: Machine,
    warnings: Vec<Warning>,
    /// Whether the chart is the user's. Pricing it takes time, so that waits until it is asked for.
    has_own_chart: bool,
}

impl Simulation {
    /// Checks the options, and works out basic strategy unless they give a chart.
    pub fn new(rules: &Rules, mut options: SimulationOptions) -> Result<Self> {
        options.check(rules)?;
        let analysis = || Analysis::new(rules, None, Some(1));
        let basic_strategy = || analysis().map(|analysis| analysis.chart());
        let has_own_chart = options.strategy.is_some();
        let chart = options.strategy.take().map_or_else(basic_strategy, Ok)?.for_rules(rules);
        options.strategy = Some(chart.clone());
        sets::adjust(&mut options.indices, rules);
        let (plays, mut warnings) = sets::fitted(&options.indices, rules, options.count);
        warnings.extend(options.counting().into_iter().flat_map(Counting::warnings));
        warnings.extend(options.bets.warning());
        warnings.extend(warning_about_limits("a simulation", rules));
        let mut players = Players::new(*rules, chart, options.other_players, &plays);
        if options.error_rate > 0.0 {
            players.slips = Some(Slips::new(options.error_rate, &analysis()?)?);
        }
        Ok(Self { machine: Machine::new(&players), options, players, warnings, has_own_chart })
    }

    /// What is legal in this simulation, but almost surely a mistake.
    pub fn warnings(&self) -> Vec<Warning> {
        let Players { rules, chart, .. } = &self.players;
        let priced = || Analysis::new(rules, None, Some(1)).ok()?.warning_about(chart);
        self.warnings.iter().cloned().chain(self.has_own_chart.then(priced).flatten()).collect()
    }

    /// How many chunks there are. Each but the last has 500,000 rounds, and its own new shoe.
    pub fn chunks(&self) -> u64 {
        self.options.rounds.div_ceil(CHUNK_ROUNDS)
    }

    /// Runs every chunk, on `threads` or else every core.
    pub fn run(&self, threads: Option<usize>) -> Result<Report> {
        self.run_chunks(0..self.chunks(), threads)
    }

    /// Runs some chunks: to show progress, to stop early, or to share the work between machines.
    /// [`Report::merge`] adds the parts up.
    pub fn run_chunks(&self, chunks: Range<u64>, threads: Option<usize>) -> Result<Report> {
        check::in_range("the end of the chunks", chunks.end, chunks.start..=self.chunks())?;
        let mut report = self.empty_report();
        for first in chunks.clone().step_by(CHUNKS_AT_ONCE as usize) {
            let jobs = self.jobs(first..chunks.end, threads);
            let parts = parallel::map(&jobs, threads, |job| self.run_together(job.clone()))?;
            parts.iter().for_each(|part| report.add_tallies(part));
        }
        Ok(self.stamped(report, chunks))
    }

    /// Runs chunks from `start` for a fraction of a second, so that the caller can look for an
    /// interrupt. Returns their report, and the first chunk that has not run.
    #[doc(hidden)]
    pub fn run_briefly(&self, start: u64, threads: Option<usize>) -> Result<(Report, u64)> {
        let jobs = self.jobs(start..self.chunks(), threads);
        let parts =
            parallel::briefly(jobs.len(), threads, |at| self.run_together(jobs[at].clone()))?;
        let end = jobs[..parts.len()].last().map_or(start, |job| job.end);
        let mut report = self.empty_report();
        parts.iter().for_each(|part| report.add_tallies(part));
        Ok((self.stamped(report, start..end), end))
    }

    /// Groups the first of these chunks into those that are played side by side. That helps only
    /// the state machine, and must not leave a thread without work.
    fn jobs(&self, chunks: Range<u64>, threads: Option<usize>) -> Vec<Range<u64>> {
        let end = chunks.end.min(chunks.start.saturating_add(CHUNKS_AT_ONCE));
        let threads = threads.unwrap_or_else(parallel::usable_cores).max(1) as u64;
        let most = if self.players.suit_the_machine() { LANES } else { 1 };
        let size = (end.saturating_sub(chunks.start) / threads).clamp(1, most);
        (chunks.start..end)
            .step_by(size as usize)
            .map(|first| first..end.min(first + size))
            .collect()
    }

    fn stamped(&self, mut report: Report, chunks: Range<u64>) -> Report {
        let mut origin = Origin::of(&self.players, &self.options);
        origin.add_run(self.options.seed, chunks);
        report.origin = Some(Box::new(origin));
        report
    }

    fn empty_report(&self) -> Report {
        Report::empty(self.players.rules.blackjack_pays, self.options.bets.clone())
    }
}

pub(super) fn warning_about_limits(bettor: &str, rules: &Rules) -> Option<Warning> {
    let standard = Rules::default();
    let has_limits = (rules.min_bet, rules.max_bet) != (standard.min_bet, standard.max_bet);
    let message = format!("{bettor} bets in units, and ignores the table's min_bet and max_bet");
    has_limits.then(|| Warning::new(Concern::LimitsIgnored, message))
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a simulation")]
struct Plan {
    rules: Rules,
    #[serde(serialize_with = "crate::options::as_stored")]
    options: SimulationOptions,
}

impl Serialize for Simulation {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Plan { rules: self.players.rules, options: self.options.clone() }.serialize(serializer)
    }
}

impl TryFrom<Plan> for Simulation {
    type Error = Error;

    fn try_from(plan: Plan) -> Result<Self> {
        Self::new(&plan.rules, plan.options)
    }
}

impl Saved for Simulation {
    const TYPE: &'static str = "blackjack_simulation";

    fn oldest_format(&self) -> u64 {
        let plays = self.options.indices.iter().map(IndexPlay::oldest_format);
        let has_halves = self.options.count.is_some_and(|count| count.scale > 1);
        let others = [
            self.players.rules.oldest_format(),
            self.players.chart.oldest_format(),
            self.options.oldest_format(),
        ];
        plays.chain(others).fold(if has_halves { 2 } else { 1 }, u64::max)
    }
}
