//! What a simulation is asked for.

use serde::{Deserialize, Serialize};

use super::{BetRamp, Chart, Count, IndexPlay};
use crate::setting::{self, Setting};
use crate::{Error, Reason, Result, check};

/// What to simulate. By default: 10⁸ rounds from seed 1, alone, one unit each, by basic strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a simulation's options")]
#[non_exhaustive]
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
    pub indices: Vec<IndexPlay>,
    /// 0 to 6 players who act first, and play the chart.
    pub other_players: u8,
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
        let mut options = Self::default();
        setting::each(json, |setting| options.set(setting))?;
        Ok(options)
    }

    fn set(&mut self, setting: Setting) -> Result<()> {
        match setting.name {
            "rounds" => self.rounds = setting.whole()?,
            "seed" => self.seed = setting.whole()?,
            "count" => self.count = setting.unless_null(read_count)?,
            "bets" => self.bets = setting.unless_null(read_ramp)?.unwrap_or_default(),
            "strategy" => self.strategy = setting.unless_null(Setting::parse)?,
            "indices" => self.indices = read_index_plays(setting)?,
            "other_players" => self.other_players = setting.whole()?,
            _ => return Err(setting.is_unknown_to(self)),
        }
        Ok(())
    }
}

fn read_count(setting: Setting) -> Result<Count> {
    if setting.is_text() {
        return setting.parse();
    }
    let tags: Vec<_> = setting.items()?.map(Setting::whole).collect::<Result<_>>()?;
    tags.try_into()
}

fn read_ramp(setting: Setting) -> Result<BetRamp> {
    let step = |(count, bet): (&str, Setting)| {
        let not_a_count = || {
            let message = format!("bets: {} is not a count, like -1 or 3", check::quoted(count));
            Error::invalid(Reason::OutOfRange, message)
        };
        Ok((count.parse().map_err(|_| not_a_count())?, bet.number()?))
    };
    BetRamp::new(setting.fields()?.map(step).collect::<Result<Vec<_>>>()?)
}

fn read_index_plays(setting: Setting) -> Result<Vec<IndexPlay>> {
    if setting.is_text() {
        return IndexPlay::parse_many(setting.text()?);
    }
    let lines: Vec<_> = setting.items()?.map(Setting::text).collect::<Result<_>>()?;
    IndexPlay::parse_many(&lines.join("\n"))
}
