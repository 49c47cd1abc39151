//! The options that a table's rules are made of.

use serde::{Deserialize, Serialize};

use super::Odds;
use crate::Result;
use crate::as_text::word_enum;
use crate::setting::Setting;

/// Which two cards may be doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[non_exhaustive]
pub enum DoubleOn {
    /// `any`
    #[strum(to_string = "any")]
    Any,
    /// `9-11`: those hard totals.
    #[strum(to_string = "9-11")]
    NineToEleven,
    /// `10-11`: those hard totals.
    #[strum(to_string = "10-11")]
    TenToEleven,
}

word_enum!(DoubleOn, "double_on");

/// When the first two cards may be given up for half the bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Surrender {
    /// Never.
    None,
    /// After the dealer has peeked.
    Late,
    /// Before the peek, instead of insurance.
    Early,
}

word_enum!(Surrender, "surrender");

/// A draft of the rules, to edit freely and then turn into [`Rules`](super::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "blackjack rules")]
#[non_exhaustive]
pub struct RuleOptions {
    /// 1 to 8.
    pub decks: u8,
    /// H17 rather than S17.
    pub dealer_hits_soft_17: bool,
    /// Which two cards may be doubled.
    pub double_on: DoubleOn,
    /// Whether a split hand may be doubled.
    pub double_after_split: bool,
    /// How many hands splitting may make: 1 to 4.
    pub max_hands: u8,
    /// Whether split aces may be split again.
    pub resplit_aces: bool,
    /// Whether split aces are played on, rather than given one card each.
    pub hit_split_aces: bool,
    /// When the first two cards may be given up.
    pub surrender: Surrender,
    /// What a blackjack wins.
    pub blackjack_pays: Odds,
    /// Whether the dealer checks for blackjack first. If not, one takes doubles and splits too.
    pub dealer_peeks: bool,
    /// The part of the shoe before the cut card: 0, which shuffles every round, to 1.
    pub penetration: f64,
    /// The smallest bet, in cents.
    pub min_bet: i64,
    /// The largest first bet, in cents.
    pub max_bet: Option<i64>,
}

impl Default for RuleOptions {
    fn default() -> Self {
        Self {
            decks: 6,
            dealer_hits_soft_17: false,
            double_on: DoubleOn::Any,
            double_after_split: true,
            max_hands: 4,
            resplit_aces: false,
            hit_split_aces: false,
            surrender: Surrender::None,
            blackjack_pays: Odds::THREE_TO_TWO,
            dealer_peeks: true,
            penetration: 0.75,
            min_bet: 1,
            max_bet: None,
        }
    }
}

impl RuleOptions {
    pub(super) fn set(&mut self, setting: Setting) -> Result<()> {
        match setting.name {
            "decks" => self.decks = setting.whole()?,
            "dealer_hits_soft_17" => self.dealer_hits_soft_17 = setting.flag()?,
            "double_on" => self.double_on = setting.parse()?,
            "double_after_split" => self.double_after_split = setting.flag()?,
            "max_hands" => self.max_hands = setting.whole()?,
            "resplit_aces" => self.resplit_aces = setting.flag()?,
            "hit_split_aces" => self.hit_split_aces = setting.flag()?,
            "surrender" => self.surrender = setting.parse()?,
            "blackjack_pays" if setting.is_text() => self.blackjack_pays = setting.parse()?,
            "blackjack_pays" => self.blackjack_pays = setting.number()?.try_into()?,
            "dealer_peeks" => self.dealer_peeks = setting.flag()?,
            "penetration" => self.penetration = setting.number()?,
            "min_bet" => self.min_bet = setting.whole()?,
            "max_bet" => self.max_bet = setting.unless_null(Setting::whole)?,
            _ => return Err(setting.is_unknown_to(self)),
        }
        Ok(())
    }
}
