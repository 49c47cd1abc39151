//! Plays many rounds, to find what a counting system earns and risks.

mod bet_ramp;
mod count;
mod deck;
mod index_play;
#[cfg(test)]
mod index_tests;
mod machine;
mod options;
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
        let chart = options.strategy.take().map_or_else(basic_strategy, Ok)?;
        options.strategy = Some(chart.clone());
        let players = Players::new(*rules, chart, options.other_players, &options.indices);
        Ok(Self { machine: Machine::new(&players), options, players })
    }

    /// What is legal in this simulation, but almost surely a mistake.
    pub fn warnings(&self) -> Vec<Warning> {
        let (rules, standard) = (&self.players.rules, Rules::default());
        let has_limits = (rules.min_bet, rules.max_bet) != (standard.min_bet, standard.max_bet);
        let message = "a simulation bets in units, and ignores the table's min_bet and max_bet";
        has_limits.then(|| Warning::new(Concern::LimitsIgnored, message)).into_iter().collect()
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
                .try_for_each(|part| report.merge(part))?;
        }
        Ok(report)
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
        self.players.rules.oldest_format().max(self.options.oldest_format())
    }
}
