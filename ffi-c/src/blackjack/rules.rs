use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::blackjack::{DoubleOn, Preset, RuleOptions, Rules, Surrender};

use crate::boundary::{Outcome, Output, answer, load, mirror, raw, text, whole};
use crate::common::ParlourStatus;

/// Which two cards may be doubled. The totals are hard ones.
#[repr(C)]
pub enum ParlourDoubleOn {
    Any = 0,
    NineToEleven = 1,
    TenToEleven = 2,
}
mirror!(ParlourDoubleOn = DoubleOn { Any, NineToEleven, TenToEleven });

/// Late surrender comes after the dealer's peek, and early before it.
#[repr(C)]
pub enum ParlourSurrender {
    None = 0,
    Late = 1,
    Early = 2,
}
mirror!(ParlourSurrender = Surrender { None, Late, Early });

/// Blackjack rules that are typical of a place.
#[repr(C)]
pub enum ParlourPreset {
    VegasStrip = 0,
    Downtown = 1,
    AtlanticCity = 2,
    European = 3,
    SingleDeck = 4,
}
mirror!(ParlourPreset = Preset { VegasStrip, Downtown, AtlanticCity, European, SingleDeck });

/// The rules of a blackjack table. Wherever they may be NULL, that means the standard ones.
#[repr(C)]
pub struct ParlourBlackjackRules {
    /// 1 to 8.
    pub decks: i32,
    pub dealer_hits_soft_17: bool,
    pub double_on: raw::ParlourDoubleOn,
    pub double_after_split: bool,
    /// How many hands splitting may make: 1 to 4.
    pub max_hands: i32,
    pub resplit_aces: bool,
    pub hit_split_aces: bool,
    pub surrender: raw::ParlourSurrender,
    /// A simple ratio from 1 to 3, such as 1.5 or 1.2.
    pub blackjack_pays: f64,
    /// Without a peek, a dealer blackjack takes doubles and splits too.
    pub dealer_peeks: bool,
    /// The part of the shoe before the cut card: 0, which shuffles every round, to 1.
    pub penetration: f64,
    /// In cents.
    pub min_bet: i64,
    /// In cents, or -1 for no limit.
    pub max_bet: i64,
}

pub(super) fn read_rules(rules: Option<&ParlourBlackjackRules>) -> Outcome<Rules> {
    let Some(rules) = rules else { return Ok(Rules::default()) };
    Ok(Rules::new(RuleOptions {
        decks: whole("decks", rules.decks)?,
        dealer_hits_soft_17: rules.dealer_hits_soft_17,
        double_on: ParlourDoubleOn::read(rules.double_on)?,
        double_after_split: rules.double_after_split,
        max_hands: whole("max_hands", rules.max_hands)?,
        resplit_aces: rules.resplit_aces,
        hit_split_aces: rules.hit_split_aces,
        surrender: ParlourSurrender::read(rules.surrender)?,
        blackjack_pays: rules.blackjack_pays.try_into()?,
        dealer_peeks: rules.dealer_peeks,
        penetration: rules.penetration,
        min_bet: rules.min_bet,
        max_bet: Some(rules.max_bet).filter(|&limit| limit != -1),
    })?)
}

impl Output<ParlourBlackjackRules> for Rules {
    fn into_c(self) -> ParlourBlackjackRules {
        ParlourBlackjackRules {
            decks: self.decks.into(),
            dealer_hits_soft_17: self.dealer_hits_soft_17,
            double_on: Output::<ParlourDoubleOn>::into_c(self.double_on) as i32,
            double_after_split: self.double_after_split,
            max_hands: self.max_hands.into(),
            resplit_aces: self.resplit_aces,
            hit_split_aces: self.hit_split_aces,
            surrender: Output::<ParlourSurrender>::into_c(self.surrender) as i32,
            blackjack_pays: self.blackjack_pays.into(),
            dealer_peeks: self.dealer_peeks,
            penetration: self.penetration,
            min_bet: self.min_bet,
            max_bet: self.max_bet.unwrap_or(-1),
        }
    }
}

/// Six decks, S17, DAS, up to four hands, no surrender, 3:2 and a peek; to use or to edit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_blackjack_rules_standard(
    out: *mut ParlourBlackjackRules,
) -> ParlourStatus {
    answer(out, || Ok(Rules::default()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_blackjack_rules_preset(
    preset: raw::ParlourPreset,
    out: *mut ParlourBlackjackRules,
) -> ParlourStatus {
    answer(out, || Ok(Rules::preset(ParlourPreset::read(preset)?)))
}

/// The rules with some fields replaced, from a JSON object such as {"surrender": "late"}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_blackjack_rules_with_options(
    rules_or_null: Option<&ParlourBlackjackRules>,
    json: *const c_char,
    out: *mut ParlourBlackjackRules,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.with_options(text("json", json)?)?))
}

/// The rules as text, such as "6 decks, S17, DAS, split to 4, blackjack pays 3:2".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_blackjack_rules_to_string(
    rules_or_null: Option<&ParlourBlackjackRules>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.to_string()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_blackjack_rules_to_json(
    rules_or_null: Option<&ParlourBlackjackRules>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.to_json()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_blackjack_rules_from_json(
    json: *const c_char,
    out: *mut ParlourBlackjackRules,
) -> ParlourStatus {
    answer(out, || load::<Rules>(json))
}
