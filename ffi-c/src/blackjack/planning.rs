use std::ffi::c_char;

use parlour_core::blackjack::{BetOptions, BetRamp, Bets, Money};

use super::report::ParlourReport;
use crate::boundary::{Handle, answer, get, handle, optional_text, run, text, whole};
use crate::common::ParlourStatus;
use crate::pointers::{Out, Text};

/// What a game earns and risks, in the currency of its unit.
#[repr(C)]
pub struct ParlourMoney {
    /// The mean winnings of an hour, and the standard error of that.
    pub per_hour: f64,
    pub per_hour_error: f64,
    /// The standard deviation of an hour's winnings.
    pub deviation_per_hour: f64,
    /// The chance of ever losing the whole bankroll.
    pub risk_of_ruin: f64,
    /// When the expected winnings equal one standard deviation. It is infinite for a losing game.
    pub hours_to_n0: f64,
}

impl ParlourMoney {
    fn of(money: Money) -> Self {
        Self {
            per_hour: money.per_hour,
            per_hour_error: money.per_hour_error,
            deviation_per_hour: money.deviation_per_hour,
            risk_of_ruin: money.risk_of_ruin,
            hours_to_n0: money.hours_to_n0.unwrap_or(f64::INFINITY),
        }
    }
}

/// The ramp of whole bets from 1 to `spread` with the best SCORE, as JSON like {"1":1.0,"2":4.0}.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_best_bets(
    report: Option<&ParlourReport>,
    spread: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.best_bets(whole("the spread", spread)?)?.to_string()))
}

/// A new report: the same rounds under another ramp, which is given as such JSON. It refuses a
/// report that had cover.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_with_bets(
    report: Option<&ParlourReport>,
    json: Text,
    out: Out<*mut ParlourReport>,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourReport::wrap(get(report)?.with_bets(BetRamp::parse(text("json", json)?)?)?))
    })
}

/// The results for a unit of so much money. Rounds that are sat out or watched take time too.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_money(
    report: Option<&ParlourReport>,
    unit: f64,
    bankroll: f64,
    rounds_per_hour: f64,
    out: Out<ParlourMoney>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMoney::of(get(report)?.money(unit, bankroll, rounds_per_hour)?)))
}

/// The chance of losing all of this bankroll at some point within so many hours.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_trip_ruin(
    report: Option<&ParlourReport>,
    unit: f64,
    bankroll: f64,
    rounds_per_hour: f64,
    hours: f64,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || {
        Ok(get(report)?.money(unit, bankroll, rounds_per_hour)?.trip_ruin(bankroll, hours)?)
    })
}

/// The bankroll whose risk of ruin with this unit is `risk`. It fails if the game does not win.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_bankroll_for(
    report: Option<&ParlourReport>,
    unit: f64,
    risk: f64,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.money(unit, 0.0, 1.0)?.bankroll_for(risk)?))
}

/// The chance of winning `goal` before the bankroll is lost, however long that takes.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_chance_of_goal(
    report: Option<&ParlourReport>,
    unit: f64,
    bankroll: f64,
    goal: f64,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.money(unit, bankroll, 1.0)?.chance_of_goal(goal)?))
}

/// The bets for a bankroll, and what they give. They never change.
pub struct ParlourBets(Bets);
handle!(ParlourBets(Bets), "bets");

/// The ramp that wins most an hour within a risk of losing the bankroll. The options are a JSON
/// object, in which each of these may be left out: `{"risk": 0.05, "spread": 12, "chip": 5,
/// "min_bet": 10, "max_bet": 1000, "rounds_per_hour": 100}`. If no ramp is so safe, the error
/// names the bankroll that is needed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_bets_for(
    report: Option<&ParlourReport>,
    bankroll: f64,
    options_or_null: Text,
    out: Out<*mut ParlourBets>,
) -> ParlourStatus {
    answer(out, || {
        let options =
            BetOptions::parse(optional_text("options", options_or_null)?.unwrap_or("{}"))?;
        Ok(ParlourBets::wrap(get(report)?.bets_for(bankroll, &options)?))
    })
}

/// Checks such options, without using them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_bets_check_options(options: Text) -> ParlourStatus {
    run(|| Ok(BetOptions::parse(text("options", options)?).map(drop)?))
}

/// Frees the bets.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_bets_free(bets: Option<Box<ParlourBets>>) {
    drop(bets);
}

/// The bet in money from each count upwards, as JSON like {"0":10.0,"1":45.0}.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_bets_get_ramp(
    bets: Option<&ParlourBets>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(serde_json::json!(get(bets)?.ramp).to_string()))
}

/// The smallest bet.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_bets_get_unit(
    bets: Option<&ParlourBets>,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(bets)?.unit))
}

/// A new report: the same rounds under these bets, in units.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_bets_get_report(
    bets: Option<&ParlourBets>,
    out: Out<*mut ParlourReport>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourReport::wrap(get(bets)?.report.clone())))
}

/// What these bets earn and risk.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_bets_get_money(
    bets: Option<&ParlourBets>,
    out: Out<ParlourMoney>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMoney::of(get(bets)?.money)))
}
