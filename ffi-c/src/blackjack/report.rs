use std::ffi::c_char;

use parlour_core::blackjack::{CountResult, Report, Shares, SimulationOptions};
use parlour_core::{Error, Reason, Saved};

use super::chart::ParlourChart;
use super::rules::ParlourBlackjackRules;
use crate::boundary::{Handle, Outcome, Output, answer, element, get, handle, lines, load};
use crate::common::{ParlourDoubleList, ParlourStatus};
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
    /// The rounds after which the expected result equals one standard deviation. It is infinite for
    /// a losing game.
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

/// How the rounds with a bet ended, by what they won in all.
#[repr(C)]
pub struct ParlourShares {
    pub won: f64,
    pub lost: f64,
    pub pushed: f64,
}

fn known<T>(origin: Option<T>) -> Outcome<T> {
    let message = "this report was saved in format 1, which does not say what produced it";
    Ok(origin.ok_or_else(|| Error::invalid(Reason::WrongState, message))?)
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

/// For each of those counts, the variance of what a bet of one unit won.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_variances(
    report: Option<&ParlourReport>,
    out: Out<ParlourDoubleList>,
) -> ParlourStatus {
    answer(out, || {
        Ok(get(report)?.by_true_count().iter().map(|it| it.variance).collect::<Vec<_>>())
    })
}

/// The shares of won, lost and pushed rounds.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_shares(
    report: Option<&ParlourReport>,
    out: Out<ParlourShares>,
) -> ParlourStatus {
    answer(out, || {
        let Shares { won, lost, pushed, .. } = get(report)?.shares();
        Ok(ParlourShares { won, lost, pushed })
    })
}

/// How many rounds were only watched, before "enter_at" was reached. No count's results have them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_watched(
    report: Option<&ParlourReport>,
    out: Out<u64>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.watched()))
}

/// The ramp, as JSON like {"1":1.0,"2":4.0}.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_bets(
    report: Option<&ParlourReport>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.bets().to_string()))
}

/// The rules of the game. This and the next four refuse a report that was saved in format 1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_rules(
    report: Option<&ParlourReport>,
    out: Out<ParlourBlackjackRules>,
) -> ParlourStatus {
    answer(out, || known(get(report)?.rules()))
}

/// The count's tags for A, 2 to 9 and T. The list is empty if there was no count.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_tags(
    report: Option<&ParlourReport>,
    out: Out<ParlourDoubleList>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.count()?.map_or(Vec::new(), |it| it.points().to_vec())))
}

/// The index plays, one to a line.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_indices(
    report: Option<&ParlourReport>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(get(report)?.indices()?)))
}

/// A new chart: the one that was played at this count, with the index plays set into it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_chart_at(
    report: Option<&ParlourReport>,
    count: i32,
    out: Out<*mut ParlourChart>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourChart::wrap(get(report)?.chart_at(count)?)))
}

/// The options that make it again, as the JSON that parlour_simulation_new takes. It fails for a
/// report that pools several runs.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_options(
    report: Option<&ParlourReport>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.options()?.options_json()))
}

/// Those options for each simulation that was merged into it, one to a line.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_get_runs(
    report: Option<&ParlourReport>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(get(report)?.runs()?.iter().map(SimulationOptions::options_json))))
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
