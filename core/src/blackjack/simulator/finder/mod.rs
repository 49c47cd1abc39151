//! Finds a count's index plays.
//!
//! Real shoes are dealt to a lone player. At each decision, both sides of every choice are played
//! out on the same following cards, and the difference is noted under the count at that moment.
//! The index is where that difference changes its sign.

mod fit;
mod study;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fitting::MAX_SPREAD;
use super::{
    BetRamp, CHUNK_ROUNDS, CHUNKS_AT_ONCE, Count, Counting, DeckEstimate, IndexPlay, Rounding,
    SideCount, Simulation, SimulationOptions,
};
use crate::blackjack::Rules;
use crate::options::{Options, options};
use crate::{Concern, Error, Reason, Result, Warning, parallel};
use study::Notes;

const TRUSTWORTHY_ROUNDS: u64 = 10_000_000;
/// Enough to find a ramp by which to weigh the plays.
const RAMP_ROUNDS: u64 = 10_000_000;

options! {
    /// What to find the index plays of.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "the options of a search for indices")]
    pub struct IndexOptions {
        /// The counting system, given as for a simulation.
        count: Count = Count::HI_LO, "Count";
        /// How closely the decks that are left are judged: to the nearest such part, and never 0.
        deck_estimate: DeckEstimate = DeckEstimate::Exact, "Deck estimate";
        /// How the true count becomes a whole number: down, toward zero, or to the nearest.
        rounding: Rounding = Rounding::Floor, "Rounding";
        /// The largest bet, in units. What a play gains is measured under the best ramp with this
        /// spread, and 1 measures it for flat bets.
        spread: u32 = 12, "Spread", in 1..=MAX_SPREAD;
        /// How many rounds to study. More of them settle the indices of rare hands.
        rounds: u64 = 50_000_000, "Rounds", in 10_000..=100_000_000_000u64;
        /// The same seed gives the same plays, however the work is shared out.
        seed: u64 = 1, "Seed";
        /// A side count for the ramp, as in a simulation. The indices are for the count alone.
        side_count: Option<SideCount> = None, "Side count";
        /// Whether the indices give the best SCORE, rather than the best expected value. Doubles
        /// and splits then wait for higher counts, and surrender comes sooner.
        risk_averse: bool = false, "Risk averse";
    }
}

impl IndexOptions {
    /// Reads a JSON object of these fields, such as `{"count": "zen", "deck_estimate": "half"}`.
    pub fn parse(json: &str) -> Result<Self> {
        let mut options = Self::default();
        options.set_json(json)?;
        options.check_ranges().map(|()| options)
    }
}

/// An index play, and what it is worth. It prints as the play.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FoundPlay {
    /// The play, as a simulation takes it.
    pub play: IndexPlay,
    /// What it adds to basic strategy, in units for each round dealt. For a risk-averse play, the
    /// cost of its variance has been taken off.
    pub gain: f64,
}

impl fmt::Display for FoundPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.play.fmt(f)
    }
}

/// The plays that depart from the rules' basic strategy, the most valuable first. It takes several
/// seconds, on `threads` or else every core.
///
/// ```no_run
/// use parlour_core::blackjack::{IndexOptions, Rules, find_indices};
///
/// let plays = find_indices(&Rules::default(), IndexOptions::default(), None)?;
/// assert!(plays.iter().any(|play| play.to_string() == "insure at 3"));
/// # Ok::<(), parlour_core::Error>(())
/// ```
pub fn find_indices(
    rules: &Rules,
    options: IndexOptions,
    threads: Option<usize>,
) -> Result<Vec<FoundPlay>> {
    let mut search = IndexSearch::new(rules, options)?;
    while !search.advance(threads)? {}
    Ok(search.plays())
}

/// [`find_indices`] a little at a time, for a caller that shows progress or may be interrupted.
pub struct IndexSearch {
    options: IndexOptions,
    basic_strategy: Simulation,
    bets: BetRamp,
    /// The mean and the variance of a round, under that ramp and with no index plays.
    round: (f64, f64),
    chunks_done: u64,
    notes: Notes,
}

impl IndexSearch {
    /// Checks the options, and finds basic strategy and the ramp.
    ///
    /// # Errors
    /// Also if the count could never vary, because every tag is the same, or if the plays are to be
    /// risk-averse in a game that does not win.
    pub fn new(rules: &Rules, options: IndexOptions) -> Result<Self> {
        options.check_ranges()?;
        let IndexOptions { count, deck_estimate, rounding, seed, side_count, spread, .. } = options;
        count.check_varies()?;
        let (count, rounds) = (Some(count), RAMP_ROUNDS.min(options.rounds));
        let flat = SimulationOptions {
            count,
            deck_estimate,
            rounding,
            seed,
            rounds,
            side_count,
            ..Default::default()
        };
        let basic_strategy = Simulation::new(rules, flat)?;
        let flat = basic_strategy.run(Some(1))?;
        let bets = flat.best_bets(spread)?;
        let ramped = flat.with_bets(bets.clone())?;
        if options.risk_averse && ramped.ev() <= 0.0 {
            let message = format!(
                "risk_averse needs a game that wins, and with a spread of {spread} this one does not"
            );
            return Err(Error::invalid(Reason::BadRules, message));
        }
        let round = (ramped.ev(), ramped.deviation().powi(2));
        Ok(Self { options, basic_strategy, bets, round, chunks_done: 0, notes: Notes::default() })
    }

    /// What is legal in these options, but almost surely a mistake.
    pub fn warnings(&self) -> Vec<Warning> {
        let message = "with under 10 million rounds, valuable plays may be missing, and an index may be \
            wrong by several counts";
        let is_rough = self.options.rounds < TRUSTWORTHY_ROUNDS;
        let rough = is_rough.then(|| Warning::new(Concern::FewRounds, message));
        self.counting().warnings().chain(rough).collect()
    }

    fn counting(&self) -> Counting {
        Counting::new(self.options.count, self.options.deck_estimate, self.options.rounding)
    }

    /// Works for a fraction of a second, and says whether the search is finished.
    pub fn advance(&mut self, threads: Option<usize>) -> Result<bool> {
        let chunks = self.options.rounds.div_ceil(CHUNK_ROUNDS);
        let left = (chunks - self.chunks_done).min(CHUNKS_AT_ONCE) as usize;
        let parts =
            parallel::briefly(left, threads, |at| self.study_chunk(self.chunks_done + at as u64))?;
        self.chunks_done += parts.len() as u64;
        parts.iter().for_each(|part| self.notes.add(part));
        Ok(self.chunks_done == chunks)
    }

    /// How many of the rounds have been studied.
    pub fn rounds_done(&self) -> u64 {
        self.options.rounds.min(self.chunks_done * CHUNK_ROUNDS)
    }

    /// The count that the plays are for.
    pub fn count(&self) -> Count {
        self.options.count
    }

    /// The plays that those rounds show, the most valuable first.
    pub fn plays(&self) -> Vec<FoundPlay> {
        let chart = &self.basic_strategy.players.chart;
        let plays = |aversion| {
            fit::plays(&self.notes, chart, self.options.count, self.rounds_done(), aversion)
        };
        let by_value = plays(0.0);
        if !self.options.risk_averse {
            return by_value;
        }
        // SCORE is the mean squared over the variance, so this trade between them leaves it level.
        let (mean, variance) = self.round;
        plays((mean + by_value.iter().map(|it| it.gain).sum::<f64>()) / (2.0 * variance))
    }
}
