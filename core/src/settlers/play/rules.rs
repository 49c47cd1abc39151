//! The scenario and the house rules.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::options::{Options, options};
use crate::settlers::board::Scenario;
use crate::{Error, Result, Saved};

options! {
    /// A draft of the rules, to edit freely and then turn into [`Rules`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "Settlers rules")]
    pub struct RuleOptions {
        /// Whether the game has ships, gold and wonders, or is the classic one on a single island.
        scenario: Scenario = Scenario::Wonders, "Scenario";
        /// The victory points that win. In the Wonders, the winner's wonder must also be higher
        /// than every rival's.
        vp_to_win: u8 = 10, "Points to win", in 3..=20;
        /// Whether the bank has only 19 cards of each resource, or 24 for 5 or 6 players. If not,
        /// it has 800, which no real game uses up.
        limited_bank: bool = true, "The bank can run out";
    }
}

/// Valid rules; by default, the Wonders to 10 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RuleOptions")]
pub struct Rules(RuleOptions);

impl Rules {
    /// Checks that each option is in its range.
    pub fn new(options: RuleOptions) -> Result<Self> {
        options.check_ranges()?;
        Ok(Self(options))
    }

    /// These rules with some options changed.
    pub fn with(self, change: impl FnOnce(&mut RuleOptions)) -> Result<Self> {
        let mut options = self.0;
        change(&mut options);
        Self::new(options)
    }

    /// These rules with some options changed, given as a JSON object of [`RuleOptions`] fields.
    pub fn with_options(self, json: &str) -> Result<Self> {
        let mut options = self.0;
        options.set_json(json)?;
        Self::new(options)
    }
}

impl Deref for Rules {
    type Target = RuleOptions;

    fn deref(&self) -> &RuleOptions {
        &self.0
    }
}

impl TryFrom<RuleOptions> for Rules {
    type Error = Error;

    fn try_from(options: RuleOptions) -> Result<Self> {
        Self::new(options)
    }
}

impl Saved for Rules {
    const TYPE: &'static str = "settlers_rules";

    fn oldest_format(&self) -> u64 {
        2
    }
}
