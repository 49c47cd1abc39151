//! Which game a report is of, and which of its rounds it holds.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Count, IndexPlay};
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
    /// Each run's seed, first chunk and end.
    pub runs: BTreeSet<(u64, u64, u64)>,
}

impl Origin {
    pub fn check_same_game(&self, other: &Self) -> Result<()> {
        // Table limits have no effect on a simulation.
        let game = |rules: Rules| rules.with(|it| (it.min_bet, it.max_bet) = (1, None));
        let differences = [
            ("rules", game(self.rules) != game(other.rules)),
            ("counts", self.count != other.count),
            ("charts", self.strategy != other.strategy),
            ("index plays", self.indices != other.indices),
            ("numbers of players", self.other_players != other.other_players),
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
