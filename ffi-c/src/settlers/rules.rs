use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::settlers::{RuleOptions, Rules, Scenario, cost_of};

use super::resources::ParlourResources;
use crate::boundary::{
    Outcome, Output, answer, check_reserved, given, load, mirror, raw, run, text, whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};

/// Which game of Settlers is played.
#[repr(i32)]
pub enum ParlourScenario {
    Wonders = 0,
    /// One island, on which points alone win.
    Classic = 1,
}
mirror!(ParlourScenario = Scenario { Wonders, Classic });

/// The scenario and the house rules. Wherever they may be NULL, that means the standard ones.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ParlourSettlersRules {
    pub scenario: raw::ParlourScenario,
    /// 3 to 20.
    pub vp_to_win: i32,
    /// Whether the bank has 19 of each resource, or 24 for 5 or 6 players, rather than 800.
    pub limited_bank: bool,
    /// Zero. Later versions' options go here.
    pub reserved: [u32; 16],
}

pub(super) fn read_rules(rules: In<ParlourSettlersRules>) -> Outcome<Rules> {
    let Some(rules) = rules.copied() else { return Ok(Rules::default()) };
    check_reserved(&rules.reserved)?;
    let mut options = RuleOptions::default();
    options.scenario = ParlourScenario::read(rules.scenario)?;
    options.vp_to_win = whole("vp_to_win", rules.vp_to_win)?;
    options.limited_bank = rules.limited_bank;
    Ok(Rules::new(options)?)
}

impl Output<ParlourSettlersRules> for Rules {
    fn into_c(self) -> ParlourSettlersRules {
        ParlourSettlersRules {
            scenario: Output::<ParlourScenario>::into_c(self.scenario) as i32,
            vp_to_win: self.vp_to_win.into(),
            limited_bank: self.limited_bank,
            reserved: [0; 16],
        }
    }
}

/// The Wonders to 10 points, with a limited bank, to use or to edit.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_rules_standard(out: Out<ParlourSettlersRules>) -> ParlourStatus {
    answer(out, || Ok(Rules::default()))
}

/// Fails if a field is out of its range.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_rules_check(rules: In<ParlourSettlersRules>) -> ParlourStatus {
    run(|| given("rules", rules).and(read_rules(rules)).map(drop))
}

/// The rules with some fields replaced, from a JSON object such as {"scenario": "classic"}.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_rules_with_options(
    rules_or_null: In<ParlourSettlersRules>,
    json: Text,
    out: Out<ParlourSettlersRules>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.with_options(text("json", json)?)?))
}

/// Saves the rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_rules_to_json(
    rules_or_null: In<ParlourSettlersRules>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.to_json()))
}

/// Loads saved rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_rules_from_json(
    json: Text,
    out: Out<ParlourSettlersRules>,
) -> ParlourStatus {
    answer(out, || load::<Rules>(json))
}

/// The cost of a "road", a "ship", a "settlement", a "city" or a development "card".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_cost_of(
    purchase: Text,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(cost_of(text("purchase", purchase)?)?))
}
