//! What a simulation found. It is kept as whole-number tallies, so parts add up exactly.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::count::COUNTS;
use super::origin::{Origin, different};
use super::round::Winnings;
use super::{BetRamp, MAX_ROUNDS};
use crate::blackjack::Odds;
use crate::save::stored_form;
use crate::{Concern, Error, Result, Saved, Warning, check};

/// Stands for one [`Winnings`].
pub(super) type Slot = usize;
/// Four doubled hands and insurance win or lose at most 18 half units. A blackjack takes two more
/// slots: uninsured, and insured.
pub(super) const SLOTS: usize = 39;
const EVEN: i8 = 18;

impl Winnings {
    pub(super) fn slot(self) -> Slot {
        if self.blackjack {
            SLOTS - 1 - usize::from(self.half_units == 0)
        } else {
            (self.half_units + EVEN) as Slot
        }
    }
}

fn units_won(slot: Slot, blackjack_pays: Odds) -> f64 {
    match SLOTS - slot {
        1 => f64::from(blackjack_pays) - 0.5,
        2 => blackjack_pays.into(),
        _ => (slot as f64 - f64::from(EVEN)) / 2.0,
    }
}

/// The results of some rounds, in units. Rounds that were sat out count, and win nothing.
///
/// Reports are equal when their results are, whichever seeds gave them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SavedReport", try_from = "SavedReport")]
pub struct Report {
    blackjack_pays: Odds,
    bets: BetRamp,
    /// How many rounds ended in each slot, by the count before the deal.
    rounds: BTreeMap<i32, Vec<u64>>,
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
    /// The ramp's bet.
    pub bet: f64,
    /// What a bet of one unit won on average, or would have.
    pub ev: f64,
    /// The standard error of that.
    pub std_error: f64,
}

impl Report {
    pub(super) fn new(blackjack_pays: Odds, bets: BetRamp, rounds: &[[u64; SLOTS]]) -> Self {
        let seen = COUNTS.zip(rounds).filter(|(_, slots)| **slots != [0; SLOTS]);
        Self {
            blackjack_pays,
            bets,
            rounds: seen.map(|(count, slots)| (count, slots.to_vec())).collect(),
            origin: None,
            has_repeats: false,
        }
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
        if let (Some(ours), Some(theirs)) = (&mut self.origin, &other.origin) {
            ours.check_same_game(theirs)?;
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

    pub(super) fn add_tallies(&mut self, other: &Self) {
        for (&count, more) in &other.rounds {
            let slots = self.rounds.entry(count).or_insert_with(|| vec![0; SLOTS]);
            slots.iter_mut().zip(more).for_each(|(rounds, more)| *rounds += more);
        }
    }

    /// What is legal in this report, but almost surely a mistake.
    pub fn warnings(&self) -> Vec<Warning> {
        let message = "the same rounds were added twice, so the errors look smaller than they are; \
            give each run its own seed";
        self.has_repeats.then(|| Warning::new(Concern::SameRounds, message)).into_iter().collect()
    }

    /// How many rounds were dealt.
    pub fn rounds(&self) -> u64 {
        self.rounds.values().flatten().sum()
    }

    /// The mean winnings of a round.
    pub fn ev(&self) -> f64 {
        self.mean(|bet, won| bet * won)
    }

    /// The standard deviation of a round.
    pub fn deviation(&self) -> f64 {
        self.variance().sqrt()
    }

    /// The standard error of [`Report::ev`], taking the rounds as independent.
    pub fn std_error(&self) -> f64 {
        (self.variance() / self.rounds().max(1) as f64).sqrt()
    }

    /// The mean first bet.
    pub fn average_bet(&self) -> f64 {
        self.mean(|bet, _| bet)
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

    /// The rounds after which the expected result equals one standard deviation.
    pub fn n0(&self) -> f64 {
        1e6 / self.score().abs()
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
    pub fn by_true_count(&self) -> Vec<CountResult> {
        let all_rounds = self.rounds() as f64;
        let result = |(&true_count, slots): (&i32, &Vec<u64>)| {
            let rounds: u64 = slots.iter().sum();
            let [ev, square] =
                [1, 2].map(|power| self.sum(slots, |won| won.powi(power)) / rounds as f64);
            let std_error = ((square - ev * ev).max(0.0) / rounds as f64).sqrt();
            let (frequency, bet) = (rounds as f64 / all_rounds, self.bets.bet(true_count));
            CountResult { true_count, rounds, frequency, bet, ev, std_error }
        };
        self.rounds.iter().map(result).collect()
    }

    fn variance(&self) -> f64 {
        (self.mean(|bet, won| (bet * won).powi(2)) - self.ev().powi(2)).max(0.0)
    }

    /// The mean of a function of the bet, and of what one unit won.
    fn mean(&self, of: impl Fn(f64, f64) -> f64) -> f64 {
        let at_count = |(&count, slots): (&i32, &Vec<u64>)| {
            let bet = self.bets.bet(count);
            self.sum(slots, |won| of(bet, won))
        };
        self.rounds.iter().map(at_count).sum::<f64>() / self.rounds().max(1) as f64
    }

    fn sum(&self, slots: &[u64], of: impl Fn(f64) -> f64) -> f64 {
        let term = |(slot, &rounds): (Slot, &u64)| {
            rounds as f64 * of(units_won(slot, self.blackjack_pays))
        };
        slots.iter().enumerate().map(term).sum()
    }
}

impl PartialEq for Report {
    fn eq(&self, other: &Self) -> bool {
        (self.blackjack_pays, &self.bets, &self.rounds)
            == (other.blackjack_pays, &other.bets, &other.rounds)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ev, error, rounds) = (self.ev(), self.std_error(), self.rounds());
        write!(f, "{ev:+.5} +/- {error:.5} units a round, over {rounds} rounds")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a simulation's report")]
struct SavedReport {
    blackjack_pays: Odds,
    bets: BetRamp,
    rounds: BTreeMap<i32, Vec<u64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<Box<Origin>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_repeats: bool,
}

stored_form!(Report => SavedReport { blackjack_pays, bets, rounds, origin, has_repeats });

impl TryFrom<SavedReport> for Report {
    type Error = Error;

    fn try_from(saved: SavedReport) -> Result<Self> {
        let SavedReport { blackjack_pays, bets, rounds, origin, has_repeats } = saved;
        for (&count, slots) in &rounds {
            check::in_range("a count", count, COUNTS)?;
            check::in_range("the number of tallies", slots.len(), SLOTS..=SLOTS)?;
            check::in_range(
                "rounds",
                slots.iter().copied().fold(0, u64::saturating_add),
                1..=MAX_ROUNDS,
            )?;
        }
        Ok(Self { blackjack_pays, bets, rounds, origin, has_repeats })
    }
}

impl Saved for Report {
    const TYPE: &'static str = "blackjack_report";

    fn oldest_format(&self) -> u64 {
        match &self.origin {
            Some(origin) => origin.rules.oldest_format().max(2),
            None if self.has_repeats => 2,
            None => 1,
        }
    }
}
