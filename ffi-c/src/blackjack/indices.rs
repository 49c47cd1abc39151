use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::blackjack::{IndexOptions, IndexSearch};
use parlour_core::check_threads;

use super::rules::{ParlourBlackjackRules, read_rules};
use crate::boundary::{Handle, answer, handle, lines, lock, optional, optional_text, run, text};
use crate::common::{ParlourDoubleList, ParlourStatus};
use crate::pointers::{Changed, In, Out, Text};
use crate::warnings::ParlourWarnings;

/// A search for a count's index plays. Advance it until it is finished, which takes some seconds.
pub struct ParlourIndexSearch(Mutex<IndexSearch>);
handle!(ParlourIndexSearch(Mutex<IndexSearch>), "search");

/// Prepares a search. The options are a JSON object, in which each of these may be left out:
/// `{"count": "hi-lo", "deck_estimate": "exact", "rounding": "floor", "spread": 12,
/// "rounds": 50000000, "seed": 1, "side_count": "aces", "risk_averse": false}`.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_new(
    rules_or_null: In<ParlourBlackjackRules>,
    options_or_null: Text,
    out: Out<*mut ParlourIndexSearch>,
) -> ParlourStatus {
    answer(out, || {
        let options =
            IndexOptions::parse(optional_text("options", options_or_null)?.unwrap_or("{}"))?;
        Ok(ParlourIndexSearch::wrap(IndexSearch::new(&read_rules(rules_or_null)?, options)?.into()))
    })
}

/// Checks those options and a number of threads, without the work of preparing a search.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_check_options(options: Text, threads: i32) -> ParlourStatus {
    run(|| {
        IndexOptions::parse(text("options", options)?)?;
        Ok(check_threads(optional("threads", threads)?)?)
    })
}

/// Frees the search.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_free(search: Option<Box<ParlourIndexSearch>>) {
    drop(search);
}

/// What is legal in its options, but almost surely a mistake.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_get_warnings(
    search: Option<&ParlourIndexSearch>,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourWarnings::wrap(lock(search)?.warnings())))
}

/// Works for a fraction of a second, on so many threads or on every core for -1. It gives whether
/// the search is finished.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_advance(
    search: Changed<ParlourIndexSearch>,
    threads: i32,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(lock(search)?.advance(optional("threads", threads)?)?))
}

/// How many of the rounds have been studied.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_get_rounds_done(
    search: Option<&ParlourIndexSearch>,
    out: Out<u64>,
) -> ParlourStatus {
    answer(out, || Ok(lock(search)?.rounds_done()))
}

/// The plays that those rounds show, one to a line, the most valuable first.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_get_plays(
    search: Option<&ParlourIndexSearch>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(lock(search)?.plays())))
}

/// The count that they are for. Add " for " and this to a play, and a simulation that uses it with
/// another count gives a warning.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_get_count(
    search: Option<&ParlourIndexSearch>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(search)?.count().to_string()))
}

/// What each of those plays adds to basic strategy, in units for each round dealt.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_index_search_get_gains(
    search: Option<&ParlourIndexSearch>,
    out: Out<ParlourDoubleList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(search)?.plays().iter().map(|it| it.gain).collect::<Vec<_>>()))
}
