//! The set in the box, and the house rules.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Piece;
use crate::setting::{self, Setting};
use crate::{Error, Result, Saved, check};

/// A draft of the rules, to edit freely and then turn into [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "Rummikub rules")]
#[non_exhaustive]
pub struct RuleOptions {
    /// Of each numbered tile: 1 to 3.
    pub copies: u8,
    /// 0 to 4.
    pub jokers: u8,
    /// What an opening must be worth: 0 to 101.
    pub opening_points: u8,
    /// Whether the rest of the turn is free once the opening's points are laid from the rack.
    pub opening_may_use_table: bool,
    /// What a joker on the rack counts: 0 to 1,000.
    pub joker_penalty: u16,
}

impl Default for RuleOptions {
    fn default() -> Self {
        Self {
            copies: 2,
            jokers: 2,
            opening_points: 30,
            opening_may_use_table: false,
            joker_penalty: 30,
        }
    }
}

impl RuleOptions {
    fn set(&mut self, setting: Setting) -> Result<()> {
        match setting.name {
            "copies" => self.copies = setting.whole()?,
            "jokers" => self.jokers = setting.whole()?,
            "opening_points" => self.opening_points = setting.whole()?,
            "opening_may_use_table" => self.opening_may_use_table = setting.flag()?,
            "joker_penalty" => self.joker_penalty = setting.whole()?,
            _ => return Err(setting.is_unknown_to(self)),
        }
        Ok(())
    }
}

/// Valid rules; by default, those of the standard set of 106.
///
/// ```
/// use parlour_core::rummikub::Rules;
///
/// let six_players = Rules::default().with(|rules| (rules.copies, rules.jokers) = (3, 4))?;
/// assert_eq!(six_players.opening_points, 30);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RuleOptions")]
pub struct Rules(RuleOptions);

impl Rules {
    /// Checks that each option is in its range.
    pub fn new(options: RuleOptions) -> Result<Self> {
        check::in_range("copies", options.copies, 1..=3)?;
        check::in_range("jokers", options.jokers, 0..=4)?;
        check::in_range("opening_points", options.opening_points, 0..=101)?;
        check::in_range("joker_penalty", options.joker_penalty, 0..=1000)?;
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
        setting::each(json, |setting| options.set(setting))?;
        Self::new(options)
    }

    /// Every option, as such a JSON object.
    pub fn options_json(&self) -> String {
        serde_json::json!(self.0).to_string()
    }

    /// What these pieces count on a rack.
    pub fn rack_value(&self, pieces: &[Piece]) -> u32 {
        let value = |piece: &Piece| piece.value().map_or(self.joker_penalty.into(), u32::from);
        pieces.iter().map(value).fold(0, u32::saturating_add)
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
    const TYPE: &'static str = "rummikub_rules";
}
