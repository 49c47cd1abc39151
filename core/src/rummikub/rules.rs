//! The set in the box, and the house rules.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Piece;
use crate::as_text::word_enum;
use crate::options::{Field, Given, Options, options};
use crate::{Error, Result, Saved};

/// What may be done with a joker that is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum JokerRule {
    /// It may be moved like any other tile.
    Free,
    /// It locks its meld until a tile from the rack replaces it. It must then start a new meld,
    /// with tiles from the rack.
    Replace,
    /// It may be taken back in any way, but must then go into a new meld. This is the maker's rule.
    #[default]
    NewSet,
}

word_enum!(JokerRule, "joker_rule");

options! {
    /// A draft of the rules, to edit freely and then turn into [`Rules`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(default = "RuleOptions::of_format_1", deny_unknown_fields, expecting = "Rummikub rules")]
    pub struct RuleOptions {
        /// How many of each numbered tile the set has. The set of 160, for 5 or 6 players, has 3.
        copies: u8 = 2, "Copies of each tile", in 1..=3;
        /// How many jokers the set has. The set of 160 has 4, and the set of 104 has none.
        jokers: u8 = 2, "Jokers", in 0..=4;
        /// What an opening must be worth.
        opening_points: u8 = 30, "Points to open", in 0..=101;
        /// Whether the rest of the turn is free once the opening's points are laid from the rack.
        opening_may_use_table: bool = false, "Use the table when opening";
        /// What a joker on the rack counts.
        joker_penalty: u16 = 30, "A joker left over counts", in 0..=1000;
        /// Whether a joker that is taken from the table must go into a new meld, may go anywhere,
        /// or locks its meld until a tile from the rack replaces it.
        joker_rule: JokerRule = JokerRule::NewSet, "Jokers on the table";
    }
}

impl RuleOptions {
    /// A save that names no joker rule was played under `free`.
    fn of_format_1() -> Self {
        Self { joker_rule: JokerRule::Free, ..Self::default() }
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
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

impl Field for Rules {
    fn read(given: Given) -> Result<Self> {
        let mut options = RuleOptions::default();
        given.fields()?.try_for_each(|(name, option)| options.set(name, option.value))?;
        Self::new(options)
    }
}

impl Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stored = self.0.stored();
        if self.joker_rule == JokerRule::Free {
            stored.shift_remove("joker_rule");
        }
        stored.serialize(serializer)
    }
}

impl Saved for Rules {
    const TYPE: &'static str = "rummikub_rules";

    fn oldest_format(&self) -> u64 {
        self.0.oldest_format().max(match self.joker_rule {
            JokerRule::Free => 1,
            JokerRule::Replace => 2,
            JokerRule::NewSet => 3,
        })
    }
}
