//! Reads a chart from text. Every word is accounted for, or the text is refused with the cause.
//!
//! [`grid`] finds the cells, [`outline`] sorts the lines into headings, titles, notes and entries,
//! [`notes`] checks that no note changes a play, and [`draft`] fills the chart from the entries.

mod draft;
mod grid;
mod notes;
mod outline;

use super::labels::Section;
use super::{Chart, Row, long_row};
use crate::{Error, Reason, Result, check};
use draft::{Draft, Reading};
use outline::Outline;

const MAX_BYTES: usize = 100_000;
const EXAMPLE: &str = "under the heading Hand,2,3,4,5,6,7,8,9,10,A a good row is \
    Hard 16,S,S,S,S,S,H,H,Rh,Rh,Rh";

pub(super) fn read(text: &str) -> Result<Chart> {
    read_with(text, |draft| draft.check_s_means_stand())
}

/// In a save, `S` always stands, however odd the chart is.
pub(super) fn read_saved(text: &str) -> Result<Chart> {
    read_with(text, |_| Ok(()))
}

fn read_with(text: &str, check_draft: fn(&Draft) -> Result<()>) -> Result<Chart> {
    check::at_most("the chart", text.len(), MAX_BYTES, "bytes")?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let (long_rows, text) = long_row::take_from(&text)?;
    let chart = the_only_reading(&text, check_draft);
    Ok(Chart { long_rows, ..chart.map_err(|fault| bad(format!("{fault}; {EXAMPLE}")))? })
}

/// A wrong reading leaves rows missing or repeated, and so fails. Those that succeed must agree.
fn the_only_reading(text: &str, check_draft: fn(&Draft) -> Result<()>) -> Result<Chart> {
    let mut attempts = Vec::new();
    for lines in grid::find(text)? {
        match Outline::of(&lines) {
            Ok(outline) => attempts.extend(readings().map(|reading| {
                let draft = Draft::of(&outline, reading)?;
                check_draft(&draft).and_then(|()| draft.finish())
            })),
            Err(fault) => attempts.push(Err(fault)),
        }
    }
    let mut charts = attempts.iter().flatten();
    let Some(chart) = charts.next() else { return attempts.swap_remove(0) };
    let differing_row =
        |other: &Chart| Row::all().find(|row| chart.cells[row.index()] != other.cells[row.index()]);
    match charts.find_map(differing_row) {
        None => Ok(chart.clone()),
        Some(row) => Err(bad(format!(
            "the bare numbers can be read in two ways, which differ for {row}; label the rows in full"
        ))),
    }
}

fn readings() -> impl Iterator<Item = Reading> {
    [Section::Pairs, Section::PairTotals].into_iter().flat_map(|pairs| {
        [false, true].map(|heading_ends_section| Reading { pairs, heading_ends_section })
    })
}

fn bad(message: String) -> Error {
    Error::invalid(Reason::BadChart, message)
}
