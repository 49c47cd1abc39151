//! What a simulation found. It is kept as whole-number tallies, so parts add up exactly.

mod saved;
mod sources;

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::BetRamp;
use super::origin::Origin;
use super::tally::Tally;
use crate::blackjack::Odds;
use crate::{Concern, Error, Reason, Result, Warning, check};
use saved::SavedReport;

/// The results of some rounds, in units. Rounds that were sat out or watched count, and win nothing.
///
/// Reports are equal when their results are, whichever seeds gave them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SavedReport", try_from = "SavedReport")]
pub struct Report {
    blackjack_pays: Odds,
    bets: BetRamp,
    /// By the count before the deal.
    pub(super) rounds: BTreeMap<i32, Tally>,
    /// Those of them in which cover changed the bet, by the count and the bits of the real bet.
    pub(super) covered: BTreeMap<(i32, u64), Tally>,
    /// The rounds before the player entered a shoe. They are not among the others.
    pub(super) watched: u64,
    /// A report that was saved in format 1 has none.
    pub(super) origin: Option<Box<Origin>>,
    has_repeats: bool,
}

/// The rounds that began at one count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CountResult {
    /// The true count or, for an unbalanced system, the running count.
    pub true_count: i32,
    /// How many rounds began at it.
    pub rounds: u64,
    /// Their share of all rounds.
    pub frequency: f64,
    /// The ramp's bet, which cover may have changed in some rounds.
    pub bet: f64,
    /// What a bet of one unit on each spot won on average, or would have.
    pub ev: f64,
    /// The standard error of that.
    pub std_error: f64,
    /// The variance of what it won. With several spots, this includes their covariance.
    pub variance: f64,
    /// How many hands were played.
    pub spots: u8,
}

/// How the rounds with a bet ended, by what they won in all. Unless there were none, the three
/// add up to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shares {
    /// The share that won something.
    pub won: f64,
    /// The share that lost something.
    pub lost: f64,
    /// The share that came out even.
    pub pushed: f64,
}

impl Report {
    pub(super) fn empty(blackjack_pays: Odds, bets: BetRamp) -> Self {
        let (rounds, covered) = (BTreeMap::new(), BTreeMap::new());
        Self { blackjack_pays, bets, rounds, covered, watched: 0, origin: None, has_repeats: false }
    }

    /// The ramp.
    pub fn bets(&self) -> &BetRamp {
        &self.bets
    }

    /// The same rounds under another ramp. A bet changes no card, so this is exactly what a new
    /// simulation would give.
    ///
    /// # Errors
    /// If the simulation had cover, under which each bet depends on the round before. Also if the
    /// ramp varies, and the simulation had no count.
    pub fn with_bets(&self, bets: BetRamp) -> Result<Self> {
        if bets.is_flat() {
            self.check_has_no_cover()?
        } else {
            self.check_bets_may_change()?
        }
        Ok(Self { bets, ..self.clone() })
    }

    pub(super) fn check_bets_may_change(&self) -> Result<()> {
        if self.origin.as_ref().is_some_and(|origin| origin.count.is_none()) {
            let message = "a bet ramp needs a count, and this report was made without one";
            return Err(Error::invalid(Reason::BadRules, message));
        }
        self.check_has_no_cover()
    }

    fn check_has_no_cover(&self) -> Result<()> {
        if self.origin.as_ref().is_some_and(|origin| origin.cover.is_some()) {
            let message = "under cover a bet depends on the last round, so other bets need a new \
                simulation; fit the ramp to a report without cover";
            return Err(Error::invalid(Reason::BadRules, message));
        }
        Ok(())
    }

    /// What is legal in this report, but almost surely a mistake.
    pub fn warnings(&self) -> Vec<Warning> {
        let message = "the same rounds were added twice, so the errors look smaller than they are; \
            give each run its own seed";
        let repeats = self.has_repeats.then(|| Warning::new(Concern::SameRounds, message));
        repeats.into_iter().chain(self.bets.warning()).collect()
    }

    /// How many rounds were dealt.
    pub fn rounds(&self) -> u64 {
        self.rounds.values().map(Tally::rounds).fold(self.watched, u64::saturating_add)
    }

    /// How many of those were only watched, before `enter_at` was reached.
    pub fn watched(&self) -> u64 {
        self.watched
    }

    /// The shares of won, lost and pushed rounds.
    pub fn shares(&self) -> Shares {
        let share =
            |holds: fn(f64) -> bool| self.mean(|_, bet, won| f64::from(bet > 0.0 && holds(won)));
        let played = share(|_| true).max(f64::MIN_POSITIVE);
        let (won, lost) = (share(|won| won > 0.0) / played, share(|won| won < 0.0) / played);
        Shares { won, lost, pushed: share(|won| won == 0.0) / played }
    }

    /// The mean winnings of a round.
    pub fn ev(&self) -> f64 {
        self.mean(|_, bet, won| bet * won)
    }

    /// The standard deviation of a round.
    pub fn deviation(&self) -> f64 {
        self.variance().sqrt()
    }

    /// The standard error of [`Report::ev`], taking the rounds as independent.
    pub fn std_error(&self) -> f64 {
        (self.variance() / self.rounds().max(1) as f64).sqrt()
    }

    /// The mean first bet, on all the spots together. A round that is not played counts as 0.
    pub fn average_bet(&self) -> f64 {
        self.mean(|count, bet, _| bet * f64::from(self.spots_at(count)))
    }

    fn spots_at(&self, count: i32) -> u8 {
        self.origin.as_ref().map_or(1, |origin| origin.spots.at(count))
    }

    /// The hourly win with a bankroll of 10,000 bet at full Kelly, 100 rounds an hour:
    /// `1e6 * (ev / deviation)²`, and negative for a losing game.
    pub fn score(&self) -> f64 {
        if self.variance() > 0.0 {
            1e6 * self.ev() * self.ev().abs() / self.variance()
        } else {
            0.0
        }
    }

    /// The rounds after which the expected result equals one standard deviation. A game that
    /// does not win never gets there, so its N0 is infinite.
    pub fn n0(&self) -> f64 {
        if self.score() > 0.0 { 1e6 / self.score() } else { f64::INFINITY }
    }

    /// The chance of ever losing a bankroll of so many units: `exp(-2 ev bankroll / variance)`.
    pub fn risk_of_ruin(&self, bankroll: f64) -> Result<f64> {
        check::in_range("the bankroll", bankroll, 0.0..=1e15)?;
        Ok(match (self.ev(), self.variance()) {
            (ev, 0.0) if ev >= 0.0 && bankroll > 0.0 => 0.0,
            (ev, variance) if ev > 0.0 && bankroll > 0.0 => (-2.0 * ev * bankroll / variance).exp(),
            _ => 1.0,
        })
    }

    /// The results for each count that occurred, from the lowest. Without a count, all are at 0.
    /// Rounds that were only watched are left out.
    pub fn by_true_count(&self) -> Vec<CountResult> {
        let all_rounds = self.rounds() as f64;
        let result = |(&true_count, tally): (&i32, &Tally)| {
            let rounds = tally.rounds();
            let mean =
                |power| tally.sum(self.blackjack_pays, |won| won.powi(power)) / rounds as f64;
            let (ev, variance) = (mean(1), (mean(2) - mean(1) * mean(1)).max(0.0));
            let std_error = (variance / rounds as f64).sqrt();
            let (frequency, bet) = (rounds as f64 / all_rounds, self.bets.bet(true_count));
            let spots = self.spots_at(true_count);
            CountResult { true_count, rounds, frequency, bet, ev, std_error, variance, spots }
        };
        self.rounds.iter().map(result).collect()
    }

    fn variance(&self) -> f64 {
        (self.mean(|_, bet, won| (bet * won).powi(2)) - self.ev().powi(2)).max(0.0)
    }

    /// The mean of a function of the count, the bet, and what one unit won.
    fn mean(&self, of: impl Fn(i32, f64, f64) -> f64) -> f64 {
        let at_count = |(&count, tally): (&i32, &Tally)| {
            let bet = self.bets.bet(count);
            tally.sum(self.blackjack_pays, |won| of(count, bet, won))
        };
        let change_by_cover = |(&(count, bet), tally): (&(i32, u64), &Tally)| {
            let (real, ramps) = (f64::from_bits(bet), self.bets.bet(count));
            tally.sum(self.blackjack_pays, |won| of(count, real, won) - of(count, ramps, won))
        };
        let sums = self.rounds.iter().map(at_count).chain(self.covered.iter().map(change_by_cover));
        sums.fold(0.0, |sum, it| sum + it) / self.rounds().max(1) as f64
    }
}

impl PartialEq for Report {
    fn eq(&self, other: &Self) -> bool {
        (self.blackjack_pays, &self.bets, &self.rounds, &self.covered, self.watched)
            == (other.blackjack_pays, &other.bets, &other.rounds, &other.covered, other.watched)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ev, error, rounds) = (self.ev(), self.std_error(), self.rounds());
        write!(f, "{ev:+.5} +/- {error:.5} units a round, over {rounds} rounds")
    }
}
