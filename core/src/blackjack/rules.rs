//! The rules of a table. The table, the analysis and the simulator all ask them here.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::hand::Total;
use super::{MAX_CHIPS, Odds};
use crate::save::{self, word_enum};
use crate::{Error, Reason, Result, Saved, check};

/// Which two cards may be doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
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
pub enum Surrender {
    /// Never.
    None,
    /// After the dealer has peeked.
    Late,
    /// Before the peek, instead of insurance.
    Early,
}

word_enum!(Surrender, "surrender");

/// A draft of the rules, to edit freely and then turn into [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "blackjack rules")]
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

/// Rules that are typical of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// Six decks, S17, late surrender, and aces may be resplit.
    VegasStrip,
    /// Two decks, H17.
    Downtown,
    /// Eight decks, S17, late surrender.
    AtlanticCity,
    /// Six decks, no peek, doubles on 9 to 11, one split.
    European,
    /// One deck, H17, no doubling after a split, and blackjack pays 6:5.
    SingleDeck,
}

word_enum!(Preset, "preset");

/// Valid rules. By default: six decks, S17, doubling on anything and after splits, up to four
/// hands, no surrender, 3:2, a peek, and a cut card at three quarters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "RuleOptions")]
pub struct Rules(RuleOptions);

impl Rules {
    /// Checks each option's range, and that late surrender has a peek to come after.
    pub fn new(options: RuleOptions) -> Result<Self> {
        check::in_range("decks", options.decks, 1..=8)?;
        check::in_range("max_hands", options.max_hands, 1..=4)?;
        check::in_range("penetration", options.penetration, 0.0..=1.0)?;
        check::in_range("min_bet", options.min_bet, 1..=MAX_CHIPS)?;
        check::in_range(
            "max_bet",
            options.max_bet.unwrap_or(MAX_CHIPS),
            options.min_bet..=MAX_CHIPS,
        )?;
        if options.surrender == Surrender::Late && !options.dealer_peeks {
            let message = "late surrender comes after the peek, and this dealer does not peek";
            return Err(Error::invalid(Reason::BadRules, message));
        }
        Ok(Self(options))
    }

    /// The rules of a place.
    pub fn preset(preset: Preset) -> Self {
        let mut rules = RuleOptions::default();
        match preset {
            Preset::VegasStrip => (rules.surrender, rules.resplit_aces) = (Surrender::Late, true),
            Preset::Downtown => (rules.decks, rules.dealer_hits_soft_17) = (2, true),
            Preset::AtlanticCity => (rules.decks, rules.surrender) = (8, Surrender::Late),
            Preset::European => {
                (rules.dealer_peeks, rules.max_hands) = (false, 2);
                rules.double_on = DoubleOn::NineToEleven;
            }
            Preset::SingleDeck => {
                (rules.decks, rules.dealer_hits_soft_17, rules.penetration) = (1, true, 0.5);
                (rules.double_after_split, rules.blackjack_pays) = (false, Odds::SIX_TO_FIVE);
            }
        }
        Self(rules)
    }

    /// These rules with some options replaced, given as a JSON object of [`RuleOptions`] fields.
    pub fn with_options(&self, json: &str) -> Result<Self> {
        Self::new(save::read_over(&self.0, json)?)
    }

    /// Every option, as such a JSON object.
    pub fn options_json(&self) -> String {
        serde_json::json!(self.0).to_string()
    }

    pub(super) fn dealer_hits(&self, total: Total) -> bool {
        total.best() < 17 || (total.best() == 17 && total.is_soft() && self.dealer_hits_soft_17)
    }

    /// Whether two cards with this total may be doubled.
    pub(super) fn may_double(&self, total: Total, is_split: bool) -> bool {
        let lowest = match self.double_on {
            DoubleOn::Any => return !is_split || self.double_after_split,
            DoubleOn::NineToEleven => 9,
            DoubleOn::TenToEleven => 10,
        };
        (lowest..=11).contains(&total.best()) && (!is_split || self.double_after_split)
    }

    /// How many hands a pair of this hard value may become.
    pub(super) fn most_hands(&self, value: u8) -> u8 {
        if value == 1 && !self.resplit_aces { self.max_hands.min(2) } else { self.max_hands }
    }

    /// Whether a hand split from a pair of this hard value may hit or double.
    pub(super) fn may_draw_after_split(&self, value: u8) -> bool {
        value != 1 || self.hit_split_aces
    }

    /// How many cards come before the cut card.
    pub(super) fn cut_card(&self) -> usize {
        (f64::from(self.decks) * 52.0 * self.penetration).round() as usize
    }
}

// The penetration is never NaN.
impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.to_string(), self.cut_card()).hash(state);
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

/// The rules that bear on the odds, such as `6 decks, S17, DAS, split to 4, blackjack pays 3:2`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let splits = self.max_hands > 1;
        let parts = [
            (true, format!("{} deck{}", self.decks, if self.decks == 1 { "" } else { "s" })),
            (true, if self.dealer_hits_soft_17 { "H17" } else { "S17" }.into()),
            (self.double_on != DoubleOn::Any, format!("double on {}", self.double_on)),
            (splits, if self.double_after_split { "DAS" } else { "no DAS" }.into()),
            (
                true,
                if splits { format!("split to {}", self.max_hands) } else { "no splits".into() },
            ),
            (self.most_hands(1) > 2, "resplit aces".into()),
            (splits && self.hit_split_aces, "hit split aces".into()),
            (self.surrender != Surrender::None, format!("{} surrender", self.surrender)),
            (!self.dealer_peeks, "no peek".into()),
            (true, format!("blackjack pays {}", self.blackjack_pays)),
        ];
        f.write_str(&check::joined(parts.into_iter().filter(|it| it.0).map(|it| it.1), ", "))
    }
}

impl Saved for Rules {
    const TYPE: &'static str = "blackjack_rules";
}
