use std::ffi::c_char;

use parlour_core::blackjack::{Simulation, SimulationOptions};
use parlour_core::{Saved, check_threads};

use super::chart::ParlourChart;
use super::report::ParlourReport;
use super::rules::{ParlourBlackjackRules, read_rules};
use crate::boundary::{Handle, answer, get, handle, load, optional, optional_text, run, text};
use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};
use crate::warnings::ParlourWarnings;

/// A blackjack simulation, cut into chunks that can run anywhere in any order. It never changes.
pub struct ParlourSimulation(Simulation);
handle!(ParlourSimulation(Simulation), "simulation");

/// Prepares a simulation. The options are a JSON object, in which each of these may be left out:
/// `{"rounds": 100000000, "seed": 1, "count": "hi-lo", "bets": {"1": 1, "2": 4},
/// "indices": ["illustrious-18"], "other_players": 0, "deck_estimate": "half",
/// "rounding": "floor", "spots": {"2": 2}, "enter_at": 1, "leave_at": -1, "give_up_at": -2,
/// "side_count": "aces", "cover": {"after_loss": "no_raise", "most_times": 2}, "error_rate": 0.01,
/// "same_shoes": false}`.
/// Without a strategy, it plays the rules' own basic strategy.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_new(
    rules_or_null: In<ParlourBlackjackRules>,
    options_or_null: Text,
    strategy_or_null: Option<&ParlourChart>,
    out: Out<*mut ParlourSimulation>,
) -> ParlourStatus {
    answer(out, || {
        let mut options =
            SimulationOptions::parse(optional_text("options", options_or_null)?.unwrap_or("{}"))?;
        options.strategy = strategy_or_null.map(ParlourChart::inner).cloned().or(options.strategy);
        Ok(ParlourSimulation::wrap(Simulation::new(&read_rules(rules_or_null)?, options)?))
    })
}

/// Checks each of those options by itself, and a number of threads. Options that contradict each
/// other are refused only by parlour_simulation_new.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_check_options(options: Text, threads: i32) -> ParlourStatus {
    run(|| {
        SimulationOptions::parse(text("options", options)?)?;
        Ok(check_threads(optional("threads", threads)?)?)
    })
}

/// Frees the simulation.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_free(simulation: Option<Box<ParlourSimulation>>) {
    drop(simulation);
}

/// What is legal in this simulation, but almost surely a mistake.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_get_warnings(
    simulation: Option<&ParlourSimulation>,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourWarnings::wrap(get(simulation)?.warnings())))
}

/// Runs it all, on so many threads, or on every core for -1. The report is the same either way.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_run(
    simulation: Option<&ParlourSimulation>,
    threads: i32,
    out: Out<*mut ParlourReport>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourReport::wrap(get(simulation)?.run(optional("threads", threads)?)?)))
}

/// How many chunks there are. Each but the last has 500,000 rounds.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_get_chunks(
    simulation: Option<&ParlourSimulation>,
    out: Out<u64>,
) -> ParlourStatus {
    answer(out, || Ok(get(simulation)?.chunks()))
}

/// Runs the chunks from `start` up to `stop`: to show progress, stop early or share the work out.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_run_chunks(
    simulation: Option<&ParlourSimulation>,
    start: u64,
    stop: u64,
    threads: i32,
    out: Out<*mut ParlourReport>,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourReport::wrap(
            get(simulation)?.run_chunks(start..stop, optional("threads", threads)?)?,
        ))
    })
}

/// Saves the simulation.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_to_json(
    simulation: Option<&ParlourSimulation>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(simulation)?.to_json()))
}

/// Loads a saved simulation.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_simulation_from_json(
    json: Text,
    out: Out<*mut ParlourSimulation>,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourSimulation::wrap))
}
