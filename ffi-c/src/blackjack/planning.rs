use std::ffi::c_char;

use parlour_core::blackjack::BetRamp;

use super::report::ParlourReport;
use crate::boundary::{Handle, answer, get, text, whole};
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

/// The ramp of whole bets from 1 to `spread` with the best SCORE, as JSON like {"1":1.0,"2":4.0}.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_best_bets(
    report: Option<&ParlourReport>,
    spread: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.best_bets(whole("the spread", spread)?)?.to_string()))
}

/// A new report: the same rounds under another ramp, which is given as such JSON.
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
    answer(out, || {
        let money = get(report)?.money(unit, bankroll, rounds_per_hour)?;
        Ok(ParlourMoney {
            per_hour: money.per_hour,
            per_hour_error: money.per_hour_error,
            deviation_per_hour: money.deviation_per_hour,
            risk_of_ruin: money.risk_of_ruin,
            hours_to_n0: money.hours_to_n0.unwrap_or(f64::INFINITY),
        })
    })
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
