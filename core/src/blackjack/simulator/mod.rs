//! Plays many rounds, to find what a counting system earns and risks.

mod bet_ramp;
mod count;
mod deck;
mod index_play;
mod index_sets;
#[cfg(test)]
mod index_tests;
mod machine;
mod options;
mod origin;
mod report;
mod round;
#[cfg(test)]
mod tests;

use std::ops::Range;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Analysis, Chart, Rules};
use crate::options::Options;
use crate::random::Random;
use crate::{Concern, Error, Reason, Result, Saved, Warning, check, parallel};
pub use bet_ramp::BetRamp;
use count::COUNTS;
pub use count::Count;
use deck::Deck;
pub use index_play::IndexPlay;
use machine::Machine;
pub use options::SimulationOptions;
use origin::Origin;
use report::SLOTS;
pub use report::{CountResult, Report};
use round::Players;

const MAX_ROUNDS: u64 = 1_000_000_000_000_000;
const MAX_INDEX_PLAYS: usize = 1000;
const CHUNK_ROUNDS: u64 = 500_000;
/// Bounds the memory for chunks that are done but not yet added up.
const CHUNKS_AT_ONCE: usize = 256;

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
}

impl Simulation {
    /// Checks the options, and works out basic strategy unless they give a chart.
    pub fn new(rules: &Rules, mut options: SimulationOptions) -> Result<Self> {
        options.check_ranges()?;
        check::at_most("the simulation", options.indices.len(), MAX_INDEX_PLAYS, "index plays")?;
        if options.count.is_none() && !(options.bets.is_flat() && options.indices.is_empty()) {
            return Err(Error::invalid(Reason::BadRules, "a bet ramp or index plays need a count"));
        }
        let basic_strategy =
            || Analysis::new(rules, None, Some(1)).map(|analysis| analysis.chart());
        let chart = options.strategy.take().map_or_else(basic_strategy, Ok)?.for_rules(rules);
        options.strategy = Some(chart.clone());
        let (plays, mut warnings) = index_sets::fitted(&options.indices, rules, options.count);
        warnings.extend(options.count.and_then(Count::warning));
        warnings.extend(options.bets.warning());
        warnings.extend(warning_about_limits(rules));
        let players = Players::new(*rules, chart, options.other_players, &plays);
        Ok(Self { machine: Machine::new(&players), options, players, warnings })
    }

    /// What is legal in this simulation, but almost surely a mistake.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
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
        let mut report = self.report(&[]);
        for first in chunks.clone().step_by(CHUNKS_AT_ONCE) {
            let batch: Vec<_> = (first..chunks.end).take(CHUNKS_AT_ONCE).collect();
            parallel::map(&batch, threads, |&chunk| self.run_chunk(chunk))?
                .iter()
                .for_each(|part| report.add_tallies(part));
        }
        Ok(self.stamped(report, chunks))
    }

    /// Runs chunks from `start` for a fraction of a second, so that the caller can look for an
    /// interrupt. Returns their report, and the first chunk that has not run.
    #[doc(hidden)]
    pub fn run_briefly(&self, start: u64, threads: Option<usize>) -> Result<(Report, u64)> {
        let left = self.chunks().saturating_sub(start).min(CHUNKS_AT_ONCE as u64) as usize;
        let parts = parallel::briefly(left, threads, |at| self.run_chunk(start + at as u64))?;
        let (mut report, end) = (self.report(&[]), start + parts.len() as u64);
        parts.iter().for_each(|part| report.add_tallies(part));
        Ok((self.stamped(report, start..end), end))
    }

    fn stamped(&self, mut report: Report, chunks: Range<u64>) -> Report {
        let SimulationOptions { seed, count, other_players, ref indices, .. } = self.options;
        let (rules, strategy) = (self.players.rules, self.players.chart.clone());
        let (indices, runs) = (indices.clone(), Default::default());
        let mut origin = Origin { rules, count, strategy, indices, other_players, runs };
        origin.add_run(seed, chunks);
        report.origin = Some(Box::new(origin));
        report
    }

    fn run_chunk(&self, chunk: u64) -> Report {
        let SimulationOptions { rounds, seed, count, .. } = self.options;
        let random = Xoshiro256PlusPlus::from_seed(Random::subkey(seed, chunk));
        let mut deck = Deck::new(&self.players.rules, count, random);
        let mut tallies = vec![[0; SLOTS]; COUNTS.count()];
        for _ in 0..CHUNK_ROUNDS.min(rounds - chunk * CHUNK_ROUNDS) {
            deck.start_round();
            let before = if count.is_some() { deck.count(None) } else { 0 };
            let slot = self
                .machine
                .play_round(&mut deck)
                .unwrap_or_else(|| self.players.play_round(&mut deck).slot());
            tallies[(before.clamp(*COUNTS.start(), *COUNTS.end()) - COUNTS.start()) as usize]
                [slot] += 1;
        }
        self.report(&tallies)
    }

    fn report(&self, tallies: &[[u64; SLOTS]]) -> Report {
        Report::new(self.players.rules.blackjack_pays, self.options.bets.clone(), tallies)
    }
}

fn warning_about_limits(rules: &Rules) -> Option<Warning> {
    let standard = Rules::default();
    let has_limits = (rules.min_bet, rules.max_bet) != (standard.min_bet, standard.max_bet);
    let message = "a simulation bets in units, and ignores the table's min_bet and max_bet";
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
        plays.fold(self.players.rules.oldest_format().max(self.options.oldest_format()), u64::max)
    }
}
