//! The rules of a table, checked and ready for use.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::total::{ACE, Total};
use super::{DoubleOn, MAX_CHIPS, Odds, RuleOptions, Surrender};
use crate::as_text::word_enum;
use crate::options::{self, Options};
use crate::{Error, Reason, Result, Saved, check};

/// Rules that are typical of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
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
///
/// ```
/// use parlour_core::blackjack::Rules;
///
/// assert_eq!(Rules::default().with(|rules| rules.decks = 2)?.decks, 2);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "RuleOptions")]
pub struct Rules(RuleOptions);

impl Rules {
    /// Checks each option's range, and that late surrender has a peek to come after.
    pub fn new(options: RuleOptions) -> Result<Self> {
        options.check_ranges()?;
        let max_bet = options.max_bet.unwrap_or(MAX_CHIPS);
        check::in_range("max_bet", max_bet, options.min_bet..=MAX_CHIPS)?;
        if (1..5).contains(&options.charlie) {
            let message = format!("charlie is 5, 6, 7, or 0 for none, not {}", options.charlie);
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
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

    pub(super) fn dealer_hits(&self, total: Total) -> bool {
        total.best() < 17 || (total.best() == 17 && total.is_soft() && self.dealer_hits_soft_17)
    }

    /// Whether a hand of so many cards wins, unless it is bust or the dealer has blackjack.
    pub(super) fn is_charlie(&self, cards: usize) -> bool {
        self.charlie > 0 && cards >= self.charlie.into()
    }

    /// Whether a dealer blackjack can meet doubles and splits, and then gives their bets back.
    pub(super) fn returns_extra_bets(&self) -> bool {
        self.original_bets_only && !self.dealer_peeks
    }

    /// How many cards come before the cut card.
    pub(super) fn cut_card(&self) -> usize {
        // This is asked for at every card, and `round` would be a call into the C library.
        (f64::from(self.decks) * 52.0 * self.penetration + 0.5) as usize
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
        let (splits, doubles) = (self.max_hands > 1, self.double_on != DoubleOn::None);
        let parts = [
            (true, format!("{} deck{}", self.decks, if self.decks == 1 { "" } else { "s" })),
            (true, if self.dealer_hits_soft_17 { "H17" } else { "S17" }.into()),
            (!doubles, "no doubles".into()),
            (doubles && self.double_on != DoubleOn::Any, format!("double on {}", self.double_on)),
            (doubles && self.double_any_cards, "double any cards".into()),
            (splits && doubles, if self.double_after_split { "DAS" } else { "no DAS" }.into()),
            (
                true,
                if splits { format!("split to {}", self.max_hands) } else { "no splits".into() },
            ),
            (self.most_hands(ACE) > 2, "resplit aces".into()),
            (splits && self.hit_split_aces, "hit split aces".into()),
            (self.surrender != Surrender::None, format!("{} surrender", self.surrender)),
            (!self.dealer_peeks, "no peek".into()),
            (self.returns_extra_bets(), "original bets only".into()),
            (self.charlie > 0, format!("{}-card Charlie", self.charlie)),
            (!self.insurance, "no insurance".into()),
            (true, format!("blackjack pays {}", self.blackjack_pays)),
        ];
        f.write_str(&check::joined(parts.into_iter().filter(|it| it.0).map(|it| it.1), ", "))
    }
}

impl Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        options::as_stored(&self.0, serializer)
    }
}

impl Saved for Rules {
    const TYPE: &'static str = "blackjack_rules";

    fn oldest_format(&self) -> u64 {
        let has_later_choice = self.surrender == Surrender::EarlyTen
            || matches!(self.double_on, DoubleOn::NineToTen | DoubleOn::None);
        self.0.oldest_format().max(if has_later_choice { 2 } else { 1 })
    }
}
