use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::blackjack::{DoubleOn, Preset, RuleOptions, Rules, Surrender};

use crate::boundary::{
    Outcome, Output, answer, check_reserved, given, load, mirror, raw, run, text, whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};

/// Which hands may be doubled. The totals are hard ones.
#[repr(i32)]
pub enum ParlourDoubleOn {
    Any = 0,
    NineToEleven = 1,
    TenToEleven = 2,
    NineToTen = 3,
    None = 4,
}
mirror!(ParlourDoubleOn = DoubleOn { Any, NineToEleven, TenToEleven, NineToTen, None });

/// Late surrender comes after the dealer's peek, and early before it.
#[repr(i32)]
pub enum ParlourSurrender {
    None = 0,
    Late = 1,
    Early = 2,
    /// Early, but there is none against an ace.
    EarlyTen = 3,
}
mirror!(ParlourSurrender = Surrender { None, Late, Early, EarlyTen });

/// Blackjack rules that are typical of a place.
#[repr(i32)]
pub enum ParlourBlackjackPreset {
    VegasStrip = 0,
    Downtown = 1,
    AtlanticCity = 2,
    European = 3,
    SingleDeck = 4,
}
mirror!(
    ParlourBlackjackPreset = Preset { VegasStrip, Downtown, AtlanticCity, European, SingleDeck }
);

/// The rules of a blackjack table. Wherever they may be NULL, that means the standard ones.
#[derive(Clone, Copy)]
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
    /// From 1 to 3, such as 1.5 for 3:2. As a ratio, its second part is at most 100.
    pub blackjack_pays: f64,
    /// Without a peek, a dealer blackjack takes doubles and splits too.
    pub dealer_peeks: bool,
    /// The part of the shoe before the cut card: 0, which shuffles every round, to 1.
    pub penetration: f64,
    /// In cents.
    pub min_bet: i64,
    /// In cents, or -1 for no limit.
    pub max_bet: i64,
    /// 5, 6 or 7 if a hand of so many cards wins without a showdown, or else 0.
    pub charlie: i32,
    /// Whether a hand may still be doubled after a hit.
    pub double_any_cards: bool,
    /// Whether a dealer blackjack takes only the first bet even without a peek.
    pub original_bets_only: bool,
    /// The opposite of the option `insurance`, so that zero is the default.
    pub no_insurance: bool,
    /// Zero.
    pub padding: u8,
    /// Zero. Later versions' options go here.
    pub reserved: [u64; 7],
}

pub(super) fn read_rules(rules: In<ParlourBlackjackRules>) -> Outcome<Rules> {
    let Some(rules) = rules.copied() else { return Ok(Rules::default()) };
    check_reserved(&rules.reserved).and(check_reserved(&[rules.padding]))?;
    let mut options = RuleOptions::default();
    options.decks = whole("decks", rules.decks)?;
    options.dealer_hits_soft_17 = rules.dealer_hits_soft_17;
    options.double_on = ParlourDoubleOn::read(rules.double_on)?;
    options.double_after_split = rules.double_after_split;
    options.max_hands = whole("max_hands", rules.max_hands)?;
    options.resplit_aces = rules.resplit_aces;
    options.hit_split_aces = rules.hit_split_aces;
    options.surrender = ParlourSurrender::read(rules.surrender)?;
    options.blackjack_pays = rules.blackjack_pays.try_into()?;
    options.dealer_peeks = rules.dealer_peeks;
    options.penetration = rules.penetration;
    options.min_bet = rules.min_bet;
    options.max_bet = Some(rules.max_bet).filter(|&limit| limit != -1);
    options.charlie = whole("charlie", rules.charlie)?;
    options.double_any_cards = rules.double_any_cards;
    options.original_bets_only = rules.original_bets_only;
    options.insurance = !rules.no_insurance;
    Ok(Rules::new(options)?)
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
            charlie: self.charlie.into(),
            double_any_cards: self.double_any_cards,
            original_bets_only: self.original_bets_only,
            no_insurance: !self.insurance,
            padding: 0,
            reserved: [0; 7],
        }
    }
}

/// Six decks, S17, DAS, up to four hands, no surrender, 3:2 and a peek; to use or to edit.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_rules_standard(
    out: Out<ParlourBlackjackRules>,
) -> ParlourStatus {
    answer(out, || Ok(Rules::default()))
}

/// The rules of a place, to use or to edit.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_rules_preset(
    preset: raw::ParlourBlackjackPreset,
    out: Out<ParlourBlackjackRules>,
) -> ParlourStatus {
    answer(out, || Ok(Rules::preset(ParlourBlackjackPreset::read(preset)?)))
}

/// Fails if a field is out of its range, or the fields contradict each other.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_rules_check(rules: In<ParlourBlackjackRules>) -> ParlourStatus {
    run(|| given("rules", rules).and(read_rules(rules)).map(drop))
}

/// The rules with some fields replaced, from a JSON object such as
/// {"surrender": "late", "max_bet": null}.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_rules_with_options(
    rules_or_null: In<ParlourBlackjackRules>,
    json: Text,
    out: Out<ParlourBlackjackRules>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.with_options(text("json", json)?)?))
}

/// The rules as text, such as "6 decks, S17, DAS, split to 4, blackjack pays 3:2".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_rules_to_string(
    rules_or_null: In<ParlourBlackjackRules>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.to_string()))
}

/// Saves the rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_rules_to_json(
    rules_or_null: In<ParlourBlackjackRules>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.to_json()))
}

/// Loads saved rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_rules_from_json(
    json: Text,
    out: Out<ParlourBlackjackRules>,
) -> ParlourStatus {
    answer(out, || load::<Rules>(json))
}
