//! The scenario and the house rules.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::as_text::word_enum;
use crate::options::{Options, options};
use crate::settlers::board::Scenario;
use crate::{Result, Saved};

/// What the others may do between turns, in a game for 5 or 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum FiveSix {
    /// Every other seat may build.
    SpecialBuilding,
    /// The third seat onward takes a turn with no roll and no offers.
    Paired,
}

word_enum!(FiveSix, "five_six");

options! {
    /// A draft of the rules, to edit freely and then turn into [`Rules`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "Settlers rules")]
    pub struct RuleOptions {
        /// Which of the built-in games is played. A blueprint of your own takes its place.
        scenario: Scenario = Scenario::Wonders, "Scenario";
        /// The victory points that win; by default, the scenario's own. Where there are wonders, the
        /// winner's must also be higher than every rival's.
        vp_to_win: Option<u8> = None, "Points to win", in 3..=20;
        /// Whether the bank has only 19 cards of each resource, or 24 for 5 or 6 players. If not,
        /// it has 800, which no real game uses up.
        limited_bank: bool = true, "The bank can run out";
        /// The most cards that are safe from a 7.
        discard_limit: u8 = 7, "Safe hand", in 3..=30, since 3;
        /// With 5 or 6 players, whether every other seat may build after a turn, or the third seat
        /// onward takes a turn of its own with no roll and no offers.
        five_six: FiveSix = FiveSix::SpecialBuilding, "With 5 or 6 players", since 3;
        /// Whether the robber must keep away from rivals who show under 3 points, unless no other
        /// hex is left.
        friendly_robber: bool = false, "Friendly robber", since 3;
        /// Whether players may make offers to each other.
        player_trades: bool = true, "Trades between players", since 3;
    }
}

/// Valid rules; by default, the Wonders to 10 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    /// The points that win: `vp_to_win`, or else the scenario's own.
    pub fn target(&self) -> u8 {
        self.vp_to_win.unwrap_or_else(|| self.scenario.target())
    }

    /// Whether the scenario's own target was asked for by number, so that it holds under a blueprint.
    fn has_fixed_target(&self) -> bool {
        self.vp_to_win == Some(self.scenario.target())
    }

    /// The same rules in the one form that a game holds them in.
    pub(crate) fn with_target(self, target: u8) -> Self {
        Self(RuleOptions {
            vp_to_win: Some(target).filter(|&it| it != self.scenario.target()),
            ..self.0
        })
    }

    fn with_number(&self, mut options: Map<String, Value>) -> Map<String, Value> {
        options.insert("vp_to_win".into(), self.target().into());
        options
    }

    /// Writes every option, as a view shows them.
    pub(crate) fn in_full<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_number(self.to_map()).serialize(serializer)
    }
}

impl Deref for Rules {
    type Target = RuleOptions;

    fn deref(&self) -> &RuleOptions {
        &self.0
    }
}

/// Format 2 always has a number for the target, so the scenario's own is saved as that number.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stored = self.with_number(self.stored());
        stored.extend(self.has_fixed_target().then(|| (FIXED_TARGET.into(), true.into())));
        stored.serialize(serializer)
    }
}

const FIXED_TARGET: &str = "fixed_target";

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        use serde::de::Error;

        let mut stored = Map::deserialize(source)?;
        let is_fixed = stored.shift_remove(FIXED_TARGET) == Some(true.into());
        let rules =
            crate::json::decode(stored.into()).and_then(Self::new).map_err(Error::custom)?;
        Ok(if is_fixed { rules } else { rules.with_target(rules.target()) })
    }
}

impl TryFrom<RuleOptions> for Rules {
    type Error = crate::Error;

    fn try_from(options: RuleOptions) -> Result<Self> {
        Self::new(options)
    }
}

impl Saved for Rules {
    const TYPE: &'static str = "settlers_rules";

    fn oldest_format(&self) -> u64 {
        let target = if self.has_fixed_target() { 3 } else { 2 };
        self.0.oldest_format().max(self.scenario.oldest_format()).max(target)
    }
}
