//! A report's stored form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Report;
use crate::blackjack::Odds;
use crate::blackjack::simulator::count::COUNTS;
use crate::blackjack::simulator::origin::{Origin, is_default};
use crate::blackjack::simulator::tally::Tally;
use crate::blackjack::simulator::{BetRamp, IndexPlay, MAX_ROUNDS};
use crate::json::bad_json;
use crate::options::Options;
use crate::save::stored_form;
use crate::{Error, Result, Saved, check};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a simulation's report")]
pub(super) struct SavedReport {
    blackjack_pays: Odds,
    bets: BetRamp,
    rounds: BTreeMap<i32, Tally>,
    /// Each count, real bet and tally.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    covered: Vec<(i32, f64, Tally)>,
    #[serde(default, skip_serializing_if = "is_default")]
    watched: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<Box<Origin>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_repeats: bool,
}

stored_form!(Report => SavedReport {
    blackjack_pays, bets, rounds, watched, origin, has_repeats;
    covered: covered.into_iter().map(|((count, bet), it)| (count, f64::from_bits(bet), it)).collect()
});

impl TryFrom<SavedReport> for Report {
    type Error = Error;

    fn try_from(saved: SavedReport) -> Result<Self> {
        let SavedReport { blackjack_pays, bets, rounds, covered, watched, origin, has_repeats } =
            saved;
        rounds.keys().try_for_each(|&count| check::in_range("a count", count, COUNTS).map(drop))?;
        check::in_range("the rounds watched", watched, 0..=MAX_ROUNDS)?;
        let mut uncovered: BTreeMap<_, _> =
            rounds.iter().map(|(&count, it)| (count, it.rounds())).collect();
        for (count, bet, tally) in &covered {
            check::in_range("a bet", *bet, 0.0..=1e6)?;
            let left = uncovered.entry(*count).or_default();
            *left = (left.checked_sub(tally.rounds())).ok_or_else(|| {
                bad_json(format!("more rounds had cover at {count} than were played"))
            })?;
        }
        let covered =
            covered.into_iter().map(|(count, bet, it)| ((count, bet.to_bits()), it)).collect();
        Ok(Self { blackjack_pays, bets, rounds, covered, watched, origin, has_repeats })
    }
}

impl Saved for Report {
    const TYPE: &'static str = "blackjack_report";

    fn oldest_format(&self) -> u64 {
        match &self.origin {
            _ if !self.covered.is_empty() => 3,
            Some(origin) if !origin.rounds_by_seed.is_empty() => 3,
            Some(origin) => (origin.indices.iter().map(IndexPlay::oldest_format))
                .fold(origin.options().oldest_format().max(2), u64::max),
            None if self.has_repeats || self.watched > 0 => 2,
            None => 1,
        }
    }
}
