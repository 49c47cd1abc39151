//! Plays many rounds, to find what a counting system earns and risks.

mod counting;
mod deck;
mod machine;
mod report;
mod round;
#[cfg(test)]
mod tests;

use std::ops::Range;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Analysis, Chart, Rules};
use crate::random::Random;
use crate::{Error, Reason, Result, Saved, check, parallel, save};
use counting::COUNTS;
pub use counting::{BetRamp, Count, IndexPlay};
use deck::Deck;
use machine::Machine;
use report::SLOTS;
pub use report::{CountResult, Report};
use round::Players;

const MAX_ROUNDS: u64 = 1_000_000_000_000_000;
const CHUNK_ROUNDS: u64 = 500_000;
/// Bounds the memory for chunks that are done but not yet added up.
const CHUNKS_AT_ONCE: usize = 256;

/// What to simulate. By default: 10⁸ rounds from seed 1, alone, one unit each, by basic strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a simulation's options")]
pub struct SimulationOptions {
    /// How many rounds to deal.
    pub rounds: u64,
    /// A seed gives the same report however the work is shared out.
    pub seed: u64,
    /// The counting system, which `bets` and `indices` need.
    pub count: Option<Count>,
    /// The bet at each count.
    pub bets: BetRamp,
    /// A chart to play instead of the rules' own basic strategy.
    pub strategy: Option<Chart>,
    /// Departures from the chart.
    #[serde(deserialize_with = "index_plays")]
    pub indices: Vec<IndexPlay>,
    /// 0 to 6 players who act first, and play the chart.
    pub other_players: u8,
}

fn index_plays<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Vec<IndexPlay>, D::Error> {
    IndexPlay::parse_many(&Vec::<String>::deserialize(source)?.join("\n"))
        .map_err(serde::de::Error::custom)
}

impl Default for SimulationOptions {
    fn default() -> Self {
        Self {
            rounds: 100_000_000,
            seed: 1,
            count: None,
            bets: BetRamp::default(),
            strategy: None,
            indices: Vec::new(),
            other_players: 0,
        }
    }
}

impl SimulationOptions {
    /// Reads a JSON object of these fields, such as
    /// `{"count": "hi-lo", "bets": {"1": 1, "2": 4}, "indices": ["illustrious-18"]}`.
    pub fn parse(json: &str) -> Result<Self> {
        save::read(json)
    }
}

/// A simulation, cut into chunks that can run anywhere and in any order.
///
/// ```
/// use parlour_core::blackjack::{Rules, Simulation, SimulationOptions};
///
/// let options = SimulationOptions { rounds: 1_000_000, ..Default::default() };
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
        check::in_range("rounds", options.rounds, 1..=MAX_ROUNDS)?;
        check::in_range("other_players", options.other_players, 0..=6)?;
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
}
