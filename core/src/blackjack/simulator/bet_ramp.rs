//! How much to bet at each count.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::count::COUNTS;
use crate::options::{Field, Given};
use crate::{Concern, Error, Reason, Result, Warning, check};

/// The bet, in units, from each count upwards. Below the lowest count its bet holds too, and a bet
/// of 0 sits the round out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<i32, f64>")]
pub struct BetRamp(BTreeMap<i32, f64>);

impl BetRamp {
    /// A ramp of at least one step, with bets from 0 to a million.
    pub fn new(steps: impl IntoIterator<Item = (i32, f64)>) -> Result<Self> {
        BTreeMap::from_iter(steps).try_into()
    }

    /// Each step's count and bet, from the lowest.
    pub fn steps(&self) -> impl Iterator<Item = (i32, f64)> {
        self.0.iter().map(|(&count, &bet)| (count, bet))
    }

    /// Reads a JSON object like `{"1": 1, "2": 4}`.
    pub fn parse(json: &str) -> Result<Self> {
        Self::read(Given { name: "bets", value: &crate::json::parse(json)? })
    }

    pub(super) fn is_flat(&self) -> bool {
        self.0.len() == 1
    }

    /// A ramp that starts at a high count was probably meant to bet one unit below it.
    pub(super) fn warning(&self) -> Option<Warning> {
        let (&count, &bet) = self.0.first_key_value()?;
        let is_suspect = bet > 1.0 && (count > 0 || (count == 0 && !self.is_flat()));
        let message = format!(
            "the ramp also bets {bet} units at every count below {count}; \
             to bet less there, add a step like {}:1",
            count.saturating_sub(1)
        );
        is_suspect.then(|| Warning::new(Concern::HighLowestBet, message))
    }

    /// The bet at this count.
    pub fn bet(&self, count: i32) -> f64 {
        let step = self.0.range(..=count).next_back().or(self.0.first_key_value());
        step.map_or(1.0, |(_, &bet)| bet)
    }
}

/// Prints as the JSON that [`BetRamp::parse`] reads.
impl fmt::Display for BetRamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde_json::json!(self).fmt(f)
    }
}

/// One unit on every round.
impl Default for BetRamp {
    fn default() -> Self {
        Self(BTreeMap::from([(0, 1.0)]))
    }
}

impl Field for BetRamp {
    fn read(given: Given) -> Result<Self> {
        if given.value.is_null() {
            return Ok(Self::default());
        }
        Self::new(steps_by_count(given, Given::number)?)
    }
}

/// Reads a mapping whose keys are counts.
pub(super) fn steps_by_count<'a, T>(
    given: Given<'a>,
    read: fn(Given<'a>) -> Result<T>,
) -> Result<Vec<(i32, T)>> {
    let step = |(count, value): (&str, Given<'a>)| {
        let not_a_count = |_| {
            let message =
                format!("{}: {} is not a count, like -1 or 3", given.name, check::quoted(count));
            Error::invalid(Reason::OutOfRange, message)
        };
        Ok((count.parse().map_err(not_a_count)?, read(value)?))
    };
    given.fields()?.map(step).collect()
}

impl TryFrom<BTreeMap<i32, f64>> for BetRamp {
    type Error = Error;

    fn try_from(steps: BTreeMap<i32, f64>) -> Result<Self> {
        check::in_range("the number of steps in a ramp", steps.len(), 1..=100)?;
        for (place, (&count, &bet)) in steps.iter().enumerate() {
            check::in_range("a bet", bet, 0.0..=1e6)?;
            if place > 0 {
                check::in_range("a step's count", count, COUNTS.start() + 1..=*COUNTS.end())?;
            }
        }
        Ok(Self(steps))
    }
}
