//! Which game a report is of, and which of its rounds it holds.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::players::Players;
use super::{
    CHUNK_ROUNDS, Count, Cover, DeckEstimate, IndexPlay, Rounding, SideCount, SimulationOptions,
    Spots,
};
use crate::blackjack::{Chart, Rules};
use crate::{Error, Reason, Result};

/// Keeps a save within its limits. Past so many separate runs, repeats can go unnoticed.
const MAX_RUNS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "what a report is of")]
pub(super) struct Origin {
    pub rules: Rules,
    pub count: Option<Count>,
    pub strategy: Chart,
    pub indices: Vec<IndexPlay>,
    pub other_players: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deck_estimate: DeckEstimate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounding: Rounding,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spots: Spots,
    #[serde(default, skip_serializing_if = "is_default")]
    pub enter_at: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub leave_at: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub give_up_at: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub side_count: Option<SideCount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Option<Cover>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub error_rate: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub same_shoes: bool,
    /// Each run's seed, first chunk and end.
    pub runs: BTreeSet<(u64, u64, u64)>,
    /// How many rounds each seed gave, once there are several seeds. Format 2 did not record it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds_by_seed: BTreeMap<u64, u64>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Origin {
    pub fn of(players: &Players, options: &SimulationOptions) -> Self {
        Self {
            rules: players.rules,
            count: options.count,
            strategy: players.chart.clone(),
            indices: options.indices.clone(),
            other_players: options.other_players,
            deck_estimate: options.deck_estimate,
            rounding: options.rounding,
            spots: options.spots.clone(),
            enter_at: options.enter_at,
            leave_at: options.leave_at,
            give_up_at: options.give_up_at,
            side_count: options.side_count,
            cover: options.cover,
            error_rate: options.error_rate,
            same_shoes: options.same_shoes,
            runs: BTreeSet::new(),
            rounds_by_seed: BTreeMap::new(),
        }
    }

    /// How many of a report's rounds each seed gave. It is empty if that is not known.
    pub fn shares_of(&self, rounds: u64) -> BTreeMap<u64, u64> {
        match (self.runs.first(), self.runs.last()) {
            (Some(first), Some(last)) if first.0 == last.0 => BTreeMap::from([(first.0, rounds)]),
            _ => self.rounds_by_seed.clone(),
        }
    }

    /// Each seed with its rounds, if those are whole simulations that hold all of a report's rounds.
    pub fn whole_runs(&self, rounds: u64) -> Option<BTreeMap<u64, u64>> {
        let shares = self.shares_of(rounds);
        let whole = shares.iter().map(|(&seed, rounds)| (seed, 0, rounds.div_ceil(CHUNK_ROUNDS)));
        let adds_up = shares.values().fold(0, |sum, &it| it.saturating_add(sum)) == rounds;
        (adds_up && whole.eq(self.runs.iter().copied())).then_some(shares)
    }

    /// The seed, the bets and the rounds are left at their defaults.
    pub fn options(&self) -> SimulationOptions {
        SimulationOptions {
            count: self.count,
            strategy: Some(self.strategy.clone()),
            indices: self.indices.clone(),
            other_players: self.other_players,
            deck_estimate: self.deck_estimate,
            rounding: self.rounding,
            spots: self.spots.clone(),
            enter_at: self.enter_at,
            leave_at: self.leave_at,
            give_up_at: self.give_up_at,
            side_count: self.side_count,
            cover: self.cover,
            error_rate: self.error_rate,
            same_shoes: self.same_shoes,
            ..SimulationOptions::default()
        }
    }

    pub fn check_same_game(&self, other: &Self) -> Result<()> {
        // Table limits have no effect on a simulation.
        let game = |rules: Rules| rules.with(|it| (it.min_bet, it.max_bet) = (1, None));
        let differences = [
            ("rules", game(self.rules) != game(other.rules)),
            ("counts", self.count != other.count),
            ("charts", self.strategy != other.strategy),
            ("index plays", self.indices != other.indices),
            ("numbers of players", self.other_players != other.other_players),
            ("estimates of the decks", self.deck_estimate != other.deck_estimate),
            ("ways of rounding", self.rounding != other.rounding),
            ("spots", self.spots != other.spots),
            ("counts to enter at", self.enter_at != other.enter_at),
            ("counts to leave at", self.leave_at != other.leave_at),
            ("counts to give up at", self.give_up_at != other.give_up_at),
            ("side counts", self.side_count != other.side_count),
            ("limits of cover", self.cover != other.cover),
            ("error rates", self.error_rate != other.error_rate),
            ("ways of shuffling", self.same_shoes != other.same_shoes),
        ];
        differences.iter().find(|it| it.1).map_or(Ok(()), |it| Err(different(it.0)))
    }

    /// Notes a run, and says whether it repeats any rounds.
    pub fn add_run(&mut self, seed: u64, chunks: Range<u64>) -> bool {
        if chunks.is_empty() {
            return false;
        }
        let of_this_seed = self.runs.range((seed, 0, 0)..=(seed, u64::MAX, u64::MAX));
        let touching = of_this_seed.filter(|run| run.1 <= chunks.end && chunks.start <= run.2);
        let (mut joined, mut repeats) = (chunks.clone(), false);
        for run @ (_, start, end) in touching.copied().collect::<Vec<_>>() {
            repeats |= start < chunks.end && chunks.start < end;
            joined = joined.start.min(start)..joined.end.max(end);
            self.runs.remove(&run);
        }
        if self.runs.len() < MAX_RUNS {
            self.runs.insert((seed, joined.start, joined.end));
        }
        repeats
    }
}

pub(super) fn different(what: &str) -> Error {
    let message = format!("the reports are of different simulations: their {what} differ");
    Error::invalid(Reason::BadRules, message)
}
