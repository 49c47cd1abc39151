use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::blackjack::{CountResult, Report};

use crate::boundary::{Handle, Output, answer, element, get, handle, load};
use crate::common::ParlourStatus;
use crate::pointers::{Out, Text};
use crate::warnings::ParlourWarnings;

/// What a simulation, or a part of one, found. It never changes.
pub struct ParlourReport(Report);
handle!(ParlourReport(Report), "report");

/// A report's figures, in units. Rounds that were sat out count, and win nothing.
#[repr(C)]
pub struct ParlourReportSummary {
    pub rounds: u64,
    /// The mean winnings of a round, and the standard error of that.
    pub ev: f64,
    pub std_error: f64,
    /// The standard deviation of a round.
    pub deviation: f64,
    pub average_bet: f64,
    /// 1e6 * (ev / deviation)^2, and negative for a losing game.
    pub score: f64,
    /// The rounds after which the expected result equals one standard deviation.
    pub n0: f64,
    /// How many different counts occurred.
    pub counts: i32,
}

/// The rounds that began at one count. The ev and its error are for a bet of one unit.
#[repr(C)]
pub struct ParlourCountResult {
    pub true_count: i32,
    pub rounds: u64,
    pub frequency: f64,
    pub bet: f64,
    pub ev: f64,
    pub std_error: f64,
}

/// A new report: two parts, or two seeds, of one simulation together. It refuses reports of
/// different games or systems.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_merge(
    report: Option<&ParlourReport>,
    other: Option<&ParlourReport>,
    out: Out<*mut ParlourReport>,
) -> ParlourStatus {
    answer(out, || {
        let mut sum = get(report)?.clone();
        sum.merge(get(other)?)?;
        Ok(ParlourReport::wrap(sum))
    })
}

/// What is legal in this report, but almost surely a mistake: rounds that were added twice.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_warnings(
    report: Option<&ParlourReport>,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourWarnings::wrap(get(report)?.warnings())))
}

/// Whether the results are the same, whichever seeds gave them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_equals(
    report: Option<&ParlourReport>,
    other: Option<&ParlourReport>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)? == get(other)?))
}

/// Frees the report.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_free(report: Option<Box<ParlourReport>>) {
    drop(report);
}

/// The figures for all the rounds together.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_summary(
    report: Option<&ParlourReport>,
    out: Out<ParlourReportSummary>,
) -> ParlourStatus {
    answer(out, || {
        let report = get(report)?;
        Ok(ParlourReportSummary {
            rounds: report.rounds(),
            ev: report.ev(),
            std_error: report.std_error(),
            deviation: report.deviation(),
            average_bet: report.average_bet(),
            score: report.score(),
            n0: report.n0(),
            counts: report.by_true_count().len().into_c(),
        })
    })
}

/// The results for one of the counts that occurred, from the lowest.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_count_result(
    report: Option<&ParlourReport>,
    index: i32,
    out: Out<ParlourCountResult>,
) -> ParlourStatus {
    answer(out, || {
        let CountResult { true_count, rounds, frequency, bet, ev, std_error, .. } =
            *element(&get(report)?.by_true_count(), index)?;
        Ok(ParlourCountResult { true_count, rounds, frequency, bet, ev, std_error })
    })
}

/// The chance of ever losing a bankroll of so many units.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_risk_of_ruin(
    report: Option<&ParlourReport>,
    bankroll: f64,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.risk_of_ruin(bankroll)?))
}

/// One line with the EV, its error and the number of rounds.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_to_string(
    report: Option<&ParlourReport>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.to_string()))
}

/// Saves the report.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_to_json(
    report: Option<&ParlourReport>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.to_json()))
}

/// Loads a saved report.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_from_json(
    json: Text,
    out: Out<*mut ParlourReport>,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourReport::wrap))
}
