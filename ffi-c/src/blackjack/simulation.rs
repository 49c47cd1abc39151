use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::blackjack::{CountResult, Report, Simulation, SimulationOptions};

use super::chart::ParlourChart;
use super::rules::{ParlourBlackjackRules, read_rules};
use crate::boundary::{
    Handle, Output, answer, element, get, handle, load, optional, optional_text,
};
use crate::common::ParlourStatus;

/// A blackjack simulation, cut into chunks that can run anywhere in any order. It never changes.
pub struct ParlourSimulation(Simulation);
handle!(ParlourSimulation(Simulation), "simulation");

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

/// The options are a JSON object, in which each of these may be left out:
/// `{"rounds": 100000000, "seed": 1, "count": "hi-lo", "bets": {"1": 1, "2": 4},
/// "indices": ["illustrious-18"], "other_players": 0}`.
/// Without a strategy, it plays the rules' own basic strategy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_simulation_new(
    rules_or_null: Option<&ParlourBlackjackRules>,
    options_or_null: *const c_char,
    strategy_or_null: Option<&ParlourChart>,
    out: *mut *mut ParlourSimulation,
) -> ParlourStatus {
    answer(out, || {
        let mut options =
            SimulationOptions::parse(optional_text("options", options_or_null)?.unwrap_or("{}"))?;
        options.strategy = strategy_or_null.map(ParlourChart::inner).cloned().or(options.strategy);
        Ok(ParlourSimulation::wrap(Simulation::new(&read_rules(rules_or_null)?, options)?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_free(simulation: Option<Box<ParlourSimulation>>) {
    drop(simulation);
}

/// Runs it all, on so many threads, or on every core for -1. The report is the same either way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_simulation_run(
    simulation: Option<&ParlourSimulation>,
    threads: i32,
    out: *mut *mut ParlourReport,
) -> ParlourStatus {
    answer(out, || Ok(ParlourReport::wrap(get(simulation)?.run(optional("threads", threads)?)?)))
}

/// How many chunks there are. Each but the last has 500,000 rounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_simulation_get_chunks(
    simulation: Option<&ParlourSimulation>,
    out: *mut u64,
) -> ParlourStatus {
    answer(out, || Ok(get(simulation)?.chunks()))
}

/// Runs the chunks from `start` up to `stop`: to show progress, stop early or share the work out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_simulation_run_chunks(
    simulation: Option<&ParlourSimulation>,
    start: u64,
    stop: u64,
    threads: i32,
    out: *mut *mut ParlourReport,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourReport::wrap(
            get(simulation)?.run_chunks(start..stop, optional("threads", threads)?)?,
        ))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_simulation_to_json(
    simulation: Option<&ParlourSimulation>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(get(simulation)?.to_json()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_simulation_from_json(
    json: *const c_char,
    out: *mut *mut ParlourSimulation,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourSimulation::wrap))
}

/// A new report: two parts of one simulation together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_report_merge(
    report: Option<&ParlourReport>,
    other: Option<&ParlourReport>,
    out: *mut *mut ParlourReport,
) -> ParlourStatus {
    answer(out, || {
        let mut sum = get(report)?.clone();
        sum.merge(get(other)?)?;
        Ok(ParlourReport::wrap(sum))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_report_free(report: Option<Box<ParlourReport>>) {
    drop(report);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_report_get_summary(
    report: Option<&ParlourReport>,
    out: *mut ParlourReportSummary,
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
pub unsafe extern "C" fn parlour_report_get_count_result(
    report: Option<&ParlourReport>,
    index: i32,
    out: *mut ParlourCountResult,
) -> ParlourStatus {
    answer(out, || {
        let CountResult { true_count, rounds, frequency, bet, ev, std_error, .. } =
            *element(&get(report)?.by_true_count(), index)?;
        Ok(ParlourCountResult { true_count, rounds, frequency, bet, ev, std_error })
    })
}

/// The chance of ever losing a bankroll of so many units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_report_risk_of_ruin(
    report: Option<&ParlourReport>,
    bankroll: f64,
    out: *mut f64,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.risk_of_ruin(bankroll)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_report_to_string(
    report: Option<&ParlourReport>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.to_string()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_report_to_json(
    report: Option<&ParlourReport>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(get(report)?.to_json()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_report_from_json(
    json: *const c_char,
    out: *mut *mut ParlourReport,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourReport::wrap))
}
