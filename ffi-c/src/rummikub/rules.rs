use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::rummikub::{JokerRule, RuleOptions, Rules, notation};

use crate::boundary::{
    Outcome, Output, answer, check_reserved, given, load, mirror, raw, run, text, whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};

/// What may be done with a joker that is on the table.
#[repr(i32)]
pub enum ParlourJokerRule {
    /// It may be moved like any other tile.
    Free = 0,
    /// It locks its meld until a tile from the rack replaces it. It must then start a new meld,
    /// with tiles from the rack.
    Replace = 1,
    /// It may be taken back in any way, but must then go into a new meld. This is the maker's rule,
    /// and that of the standard rules.
    NewSet = 2,
}
mirror!(ParlourJokerRule = JokerRule { Free, Replace, NewSet });

/// The Rummikub set and house rules. Wherever they may be NULL, that means the standard ones.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ParlourRummikubRules {
    /// Of each numbered tile: 1 to 3.
    pub copies: i32,
    /// 0 to 4.
    pub jokers: i32,
    /// What an opening must be worth: 0 to 101.
    pub opening_points: i32,
    /// Whether the rest of the turn is free once the opening's points are laid from the rack.
    pub opening_may_use_table: bool,
    /// What a joker on the rack counts: 0 to 1,000.
    pub joker_penalty: i32,
    /// Ignored, because it may hold anything in a program that was built for version 1.0.
    pub padding: i32,
    /// What may be done with a joker that is on the table.
    pub joker_rule: raw::ParlourJokerRule,
    /// Zero. Later versions' options go here.
    pub reserved: [u32; 15],
}

pub(super) fn read_rules(rules: In<ParlourRummikubRules>) -> Outcome<Rules> {
    let Some(rules) = rules.copied() else { return Ok(Rules::default()) };
    check_reserved(&rules.reserved)?;
    let mut options = RuleOptions::default();
    options.copies = whole("copies", rules.copies)?;
    options.jokers = whole("jokers", rules.jokers)?;
    options.opening_points = whole("opening_points", rules.opening_points)?;
    options.opening_may_use_table = rules.opening_may_use_table;
    options.joker_penalty = whole("joker_penalty", rules.joker_penalty)?;
    options.joker_rule = ParlourJokerRule::read(rules.joker_rule)?;
    Ok(Rules::new(options)?)
}

impl Output<ParlourRummikubRules> for Rules {
    fn into_c(self) -> ParlourRummikubRules {
        ParlourRummikubRules {
            copies: self.copies.into(),
            jokers: self.jokers.into(),
            opening_points: self.opening_points.into(),
            opening_may_use_table: self.opening_may_use_table,
            joker_penalty: self.joker_penalty.into(),
            padding: 0,
            joker_rule: Output::<ParlourJokerRule>::into_c(self.joker_rule) as i32,
            reserved: [0; 15],
        }
    }
}

/// The rules of the standard set of 106, to use or to edit.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rules_standard(out: Out<ParlourRummikubRules>) -> ParlourStatus {
    answer(out, || Ok(Rules::default()))
}

/// Fails if a field is out of its range.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rules_check(rules: In<ParlourRummikubRules>) -> ParlourStatus {
    run(|| given("rules", rules).and(read_rules(rules)).map(drop))
}

/// The rules with some fields replaced, from a JSON object such as {"jokers": 4}.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rules_with_options(
    rules_or_null: In<ParlourRummikubRules>,
    json: Text,
    out: Out<ParlourRummikubRules>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.with_options(text("json", json)?)?))
}

/// What these pieces count on a rack.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rules_rack_value(
    rules_or_null: In<ParlourRummikubRules>,
    pieces: Text,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || {
        Ok(read_rules(rules_or_null)?.rack_value(&notation::pieces(text("pieces", pieces)?)?))
    })
}

/// Saves the rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rules_to_json(
    rules_or_null: In<ParlourRummikubRules>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.to_json()))
}

/// Loads saved rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rules_from_json(
    json: Text,
    out: Out<ParlourRummikubRules>,
) -> ParlourStatus {
    answer(out, || load::<Rules>(json))
}
