//! Finds a chart's grid in text: any usual separator, with the upcards across or down the side.

use super::codes::Code;
use super::labels::{Section, value_named};
use super::{Chart, entries, long_row};
use crate::blackjack::total::Value;
use crate::{Error, Reason, Result, check};

const MAX_BYTES: usize = 100_000;
/// A chart that lies on its side has a few dozen lines and columns. This bounds the work.
const MAX_TURNED: usize = 200;
/// A narrower file is a list of cells, though one of its columns names every upcard.
const MIN_TURNED: usize = 10;
const EXAMPLE: &str = "under the heading Hand,2,3,4,5,6,7,8,9,10,A a good row is \
    Hard 16,S,S,S,S,S,H,H,Rh,Rh,Rh";

pub(super) fn read(text: &str) -> Result<Chart> {
    check::at_most("the chart", text.len(), MAX_BYTES, "bytes")?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let (long_rows, text) = long_row::take_from(&text)?;
    let separated = b",;\t|".iter().map(|&separator| split(&text, separator));
    let mut first_fault = None;
    for lines in separated.chain(std::iter::once_with(|| split_at_spaces(&text))) {
        let turned = turn(&lines);
        for lines in [lines, turned].iter().filter(|it| it.iter().any(|it| it.heading().is_some()))
        {
            // A wrong reading of the pairs' names leaves rows missing or repeated, and so fails.
            for pairs in [Some(Section::Pairs), Some(Section::PairTotals), None] {
                match entries::read(lines, pairs) {
                    Ok(chart) => return Ok(Chart { long_rows, ..chart }),
                    Err(fault) => _ = first_fault.get_or_insert(fault.to_string()),
                }
            }
        }
    }
    let fault = first_fault.unwrap_or_else(|| why_there_is_no_grid(&text).into());
    Err(Error::invalid(Reason::BadChart, format!("{fault}; {EXAMPLE}")))
}

fn why_there_is_no_grid(text: &str) -> &'static str {
    let lines = text.lines().map(|line| line.split([',', ';', '\t', '|', ' ']));
    let lines: Vec<Vec<_>> =
        lines.map(|cells| cells.filter(|it| !it.is_empty()).collect()).collect();
    let count = |holds: fn(&[&str]) -> bool| lines.iter().filter(|line| holds(line)).count();
    if text.trim_start().starts_with(['{', '[']) {
        "this is JSON, and a chart is read from CSV"
    } else if count(|line| line.len() >= 10 && line.iter().all(|it| Code::read(it).is_ok())) > 0 {
        "the chart's rows have no labels, so it does not say which hand each is for"
    } else if count(|line| line.len() >= 10) == 0 && count(|line| !line.is_empty()) >= 100 {
        "the chart has one cell to a line, and it must be a grid with a line for each hand"
    } else {
        "the chart has no heading with the upcards 2 to 10 and A"
    }
}

/// The cells about one hand: a row of the file or, if the chart lies on its side, a column.
pub(super) struct Line {
    /// Such as `row 3`.
    pub place: (&'static str, u64),
    pub cells: Vec<String>,
}

impl Line {
    /// Each upcard with its column, if this line names them all.
    pub fn heading(&self) -> Option<Vec<(usize, Value)>> {
        let named = |(column, cell): (usize, &String)| Some((column, value_named(cell)?));
        let upcards: Vec<_> = self.cells.iter().enumerate().skip(1).filter_map(named).collect();
        (0..10).all(|up| upcards.iter().any(|it| it.1 == up)).then_some(upcards)
    }

    /// A cell of only dashes, as Markdown's rules have, counts as empty.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).map_or("", String::as_str);
        if cell.trim_matches(['-', ':']).is_empty() { "" } else { cell }
    }
}

/// `text` ends with a line break.
fn split(text: &str, separator: u8) -> Vec<Line> {
    let mut settings = csv::ReaderBuilder::new();
    settings.has_headers(false).flexible(true).delimiter(separator).trim(csv::Trim::All);
    let mut reader = settings.from_reader(text.as_bytes());
    let (mut lines, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        // A record's own position is before any blank lines, which a spreadsheet counts as rows.
        let place = ("row", reader.position().line() - 1);
        lines.push(Line { place, cells: record.iter().map(String::from).collect() });
    }
    lines
}

/// A label may hold spaces too, so the cells are the last ten words.
fn split_at_spaces(text: &str) -> Vec<Line> {
    let line = |(number, text): (u64, &str)| {
        let words: Vec<_> = text.split_whitespace().collect();
        let is_cell = |word: &&str| Code::read(word).is_ok() || value_named(word).is_some();
        let has_cells = words.len() >= 10 && words.last().is_some_and(is_cell);
        let (label, cells) = words.split_at(words.len() - if has_cells { 10 } else { 0 });
        let cells =
            [label.join(" ")].into_iter().chain(cells.iter().map(|&it| it.into())).collect();
        Line { place: ("row", number), cells }
    };
    (1..).zip(text.lines()).map(line).collect()
}

/// Swaps rows and columns, leaving out titles and notes.
fn turn(lines: &[Line]) -> Vec<Line> {
    let is_in_grid = |line: &&Line| line.cells.iter().filter(|cell| !cell.is_empty()).count() > 2;
    let grid: Vec<_> = lines.iter().filter(is_in_grid).collect();
    let width = grid.iter().map(|line| line.cells.len()).max().unwrap_or_default();
    if grid.len().max(width) > MAX_TURNED || width < MIN_TURNED {
        return Vec::new();
    }
    let column = |column: usize| Line {
        place: ("column", column as u64 + 1),
        cells: grid.iter().map(|line| line.cell(column).into()).collect(),
    };
    (0..width).map(column).collect()
}
