use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::settlers::{FiveSix, RuleOptions, Rules, Scenario, cost_of};

use super::resources::ParlourResources;
use crate::boundary::{
    Outcome, Output, answer, check_reserved, given, load, mirror, optional, raw, run, text, whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};

/// Which game of Settlers is played.
#[repr(i32)]
pub enum ParlourScenario {
    Wonders = 0,
    /// One island, on which points alone win.
    Classic = 1,
    /// One large island, and small ones that are worth sailing to.
    NewShores = 2,
    /// Several islands of a size, any of which may be home.
    FourIslands = 3,
    /// A desert cuts off a strip of land, and small islands lie out to sea.
    ThroughTheDesert = 4,
}
mirror!(ParlourScenario = Scenario { Wonders, Classic, NewShores, FourIslands, ThroughTheDesert });

/// What the others may do between turns, in a game of Settlers for 5 or 6.
#[repr(i32)]
pub enum ParlourFiveSix {
    /// Every other seat may build.
    SpecialBuilding = 0,
    /// The third seat onward takes a turn with no roll and no offers.
    Paired = 1,
}
mirror!(ParlourFiveSix = FiveSix { SpecialBuilding, Paired });

/// The scenario and the house rules. Wherever they may be NULL, that means the standard ones.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ParlourSettlersRules {
    pub scenario: raw::ParlourScenario,
    /// 3 to 20, or PARLOUR_NONE for the scenario's own.
    pub vp_to_win: i32,
    /// Whether the bank has 19 of each resource, or 24 for 5 or 6 players, rather than 800.
    pub limited_bank: bool,
    /// The most cards that are safe from a 7, from 3 to 30. Zero stands for 7.
    pub discard_limit: i32,
    pub five_six: raw::ParlourFiveSix,
    /// Whether the robber must keep away from rivals who show under 3 points.
    pub friendly_robber: bool,
    /// Whether offers between players are forbidden.
    pub no_player_trades: bool,
    /// Zero. Later versions' options go here.
    pub reserved: [u32; 13],
}

pub(super) fn read_rules(rules: In<ParlourSettlersRules>) -> Outcome<Rules> {
    let Some(rules) = rules.copied() else { return Ok(Rules::default()) };
    check_reserved(&rules.reserved)?;
    let mut options = RuleOptions::default();
    options.scenario = ParlourScenario::read(rules.scenario)?;
    options.vp_to_win = optional("vp_to_win", rules.vp_to_win)?;
    options.limited_bank = rules.limited_bank;
    if rules.discard_limit != 0 {
        options.discard_limit = whole("discard_limit", rules.discard_limit)?;
    }
    options.five_six = ParlourFiveSix::read(rules.five_six)?;
    options.friendly_robber = rules.friendly_robber;
    options.player_trades = !rules.no_player_trades;
    Ok(Rules::new(options)?)
}

impl Output<ParlourSettlersRules> for Rules {
    fn into_c(self) -> ParlourSettlersRules {
        ParlourSettlersRules {
            scenario: Output::<ParlourScenario>::into_c(self.scenario) as i32,
            vp_to_win: self.vp_to_win.into_c(),
            limited_bank: self.limited_bank,
            discard_limit: self.discard_limit.into(),
            five_six: Output::<ParlourFiveSix>::into_c(self.five_six) as i32,
            friendly_robber: self.friendly_robber,
            no_player_trades: !self.player_trades,
            reserved: [0; 13],
        }
    }
}

/// The Wonders, to the scenario's own target and with a limited bank, to use or to edit.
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

/// The points that win: vp_to_win, or else the scenario's own.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_rules_get_target(
    rules_or_null: In<ParlourSettlersRules>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.target()))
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
