//! What a simulation is asked for.

use serde::{Deserialize, Serialize};

use super::{BetRamp, Chart, Count, IndexPlay, MAX_ROUNDS};
use crate::Result;
use crate::options::{Options, options};

options! {
    /// What to simulate. By default: 10⁸ rounds from seed 1, alone, one unit each, by basic
    /// strategy.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "a simulation's options")]
    pub struct SimulationOptions {
        /// How many rounds to deal.
        rounds: u64 = 100_000_000, "Rounds", in 1..=MAX_ROUNDS;
        /// The same seed gives the same report, however the work is shared out.
        seed: u64 = 1, "Seed";
        /// The counting system: hi-lo, ko, hi-opt-ii, zen, omega-ii, or ten tags for A, 2 to 9 and
        /// T. A bet ramp and index plays need one.
        count: Option<Count> = None, "Count";
        /// The bet from each count upwards, in units. The lowest count's bet also holds below it,
        /// and a bet of 0 sits the round out.
        bets: BetRamp = BetRamp::default(), "Bets";
        /// A chart to play instead of the rules' own basic strategy.
        strategy: Option<Chart> = None, "Strategy";
        /// Departures from the chart: illustrious-18, fab-4, or plays like "insure at 3" and
        /// "16 v 10: S at 0 else H".
        indices: Vec<IndexPlay> = Vec::new(), "Index plays";
        /// How many other players there are. They act first, and play the chart.
        other_players: u8 = 0, "Other players", in 0..=6;
    }
}

impl SimulationOptions {
    /// Reads a JSON object of these fields, such as
    /// `{"count": "hi-lo", "bets": {"1": 1, "2": 4}, "indices": ["illustrious-18"]}`.
    pub fn parse(json: &str) -> Result<Self> {
        let mut options = Self::default();
        options.set_json(json)?;
        Ok(options)
    }
}
