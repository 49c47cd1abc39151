use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::blackjack::Chart;

use super::action::ParlourBlackjackAction;
use super::hand::read_hand;
use super::rules::{ParlourBlackjackRules, read_rules};
use crate::boundary::{Handle, Outcome, answer, array, get, handle, load, text};
use crate::common::ParlourStatus;
use crate::pictures::ParlourPicture;
use crate::pointers::{In, Out, Text};

/// A blackjack strategy by totals. It never changes.
pub struct ParlourChart(Chart);
handle!(ParlourChart(Chart), "chart");

/// Reads CSV as spreadsheets save it. A wrong cell is named by its row and column.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_chart_from_csv(csv: Text, out: Out<*mut ParlourChart>) -> ParlourStatus {
    answer(out, || Ok(ParlourChart::wrap(text("csv", csv)?.parse()?)))
}

/// Frees the chart.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_chart_free(chart: Option<Box<ParlourChart>>) {
    drop(chart);
}

/// The chart with each cell like Ph decided by whether these rules double after a split.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_chart_for_rules(
    chart: Option<&ParlourChart>,
    rules_or_null: In<ParlourBlackjackRules>,
    out: Out<*mut ParlourChart>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourChart::wrap(get(chart)?.for_rules(&read_rules(rules_or_null)?))))
}

/// Which of the legal actions, as a table lists them, the chart takes. It never insures. It
/// fails if the chart's play is not legal. It also fails if the play depends on the rules, as a cell
/// like Ph does: settle those with parlour_chart_for_rules first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_chart_action(
    chart: Option<&ParlourChart>,
    hand: Text,
    upcard: Text,
    legal: *const i32,
    legal_len: usize,
    out: Out<ParlourBlackjackAction>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let legal = unsafe { array("legal", legal, legal_len) };
    answer(out, || {
        let legal = legal?.iter().map(|&action| ParlourBlackjackAction::read(action));
        let (hand, upcard) = (read_hand(hand)?, text("upcard", upcard)?.parse()?);
        Ok(get(chart)?.action(&hand, upcard, &legal.collect::<Outcome<Vec<_>>>()?, None)?)
    })
}

/// The chart in colour, with a key.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_chart_picture(
    chart: Option<&ParlourChart>,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(get(chart)?.picture())))
}

/// The chart as CSV, with one line for each total and pair.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_chart_to_csv(
    chart: Option<&ParlourChart>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(chart)?.to_string()))
}

/// Saves the chart.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_chart_to_json(
    chart: Option<&ParlourChart>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(chart)?.to_json()))
}

/// Loads a saved chart.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_chart_from_json(
    json: Text,
    out: Out<*mut ParlourChart>,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourChart::wrap))
}
