//! Reads a chart as spreadsheets save it: any of three separators, a title, rows in any order.

use super::{COLUMNS, Cell, Chart, ROWS, Row};
use crate::blackjack::shoe::{ACE, VALUE_NAMES, Value, value_of};
use crate::{Error, Reason, Result, check};

const MAX_BYTES: usize = 100_000;

fn bad(message: impl Into<String>) -> Error {
    Error::invalid(Reason::BadChart, message)
}

/// A line's number, and its cells.
type Line = (u64, Vec<String>);

pub(super) fn read(text: &str) -> Result<Chart> {
    check::at_most("the chart", text.len(), MAX_BYTES, "bytes")?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let mut readings = b",;\t|".iter().map(|&separator| lines(&text, separator));
    let lines = readings.find(|lines| lines.iter().any(|(_, cells)| heading(cells).is_some()));
    let lines =
        lines.ok_or_else(|| bad("the chart has no heading row with the upcards 2 to 10 and A"))?;

    let mut found: [Option<[Cell; 10]>; ROWS] = [None; ROWS];
    let mut columns = None;
    for (number, cells) in &lines {
        if let Some(heading) = heading(cells) {
            columns = Some(heading);
            continue;
        }
        // Titles, section names and notes have nothing under most of the upcards.
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let Some(columns) = columns else { continue };
        let first = columns.into_iter().min().unwrap_or_default();
        let label = (0..first).map(cell).collect::<Vec<_>>().join(" ");
        if columns.iter().all(|&column| cell(column).is_empty()) {
            continue;
        }
        let place = format!("row {number} ({})", check::quoted(label.trim()));
        let after_last = columns.into_iter().max().unwrap_or_default() + 1;
        if Cell::read(cell(after_last), Row::Pair(ACE)).is_ok() {
            return Err(bad(format!("{place} has more cells than there are upcards")));
        }
        let not_a_hand = || bad(format!("{place} is not a hand like Hard 16, Soft 18 or Pair 8"));
        let rows = rows_named(&label).ok_or_else(not_a_hand)?;
        // Hard 4, soft 12 and 21 have no row.
        let fixed = if label.trim().ends_with(['4', '2']) { "H" } else { "S" };
        let is_fixed =
            |&at: &usize| Cell::read(cell(at), Row::Hard(5)).map(Cell::code) == Ok(fixed);
        if rows.is_empty() && !columns.iter().all(is_fixed) {
            return Err(bad(format!("{place} is always played {fixed}, and cannot be changed")));
        }
        for row in rows {
            let mut read = [Cell::read("H", row)?; 10];
            for up in COLUMNS {
                let within =
                    |error: Error| error.within(format!("{place}, column {}", VALUE_NAMES[up]));
                read[up] = Cell::read(cell(columns[up]), row).map_err(within)?;
            }
            if found[row.index()].replace(read).is_some_and(|earlier| earlier != read) {
                return Err(bad(format!("{place} gives {row} again, differently")));
            }
        }
    }
    match Row::all().find(|row| found[row.index()].is_none()) {
        Some(row) => Err(bad(format!("the chart has no row for {row}"))),
        None => Ok(Chart(found.map(|row| row.expect("no row is missing")))),
    }
}

/// `text` ends with a line break.
fn lines(text: &str, separator: u8) -> Vec<Line> {
    let mut settings = csv::ReaderBuilder::new();
    settings.has_headers(false).flexible(true).delimiter(separator).trim(csv::Trim::All);
    let mut reader = settings.from_reader(text.as_bytes());
    let (mut lines, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        // A record's own position is before any blank lines, which a spreadsheet counts as rows.
        lines.push((reader.position().line() - 1, record.iter().map(String::from).collect()));
    }
    lines
}

pub(in crate::blackjack) fn value_named(word: &str) -> Option<Value> {
    match word.trim().to_ascii_lowercase().trim_end_matches(".0") {
        "1" | "11" | "ace" | "aces" => Some(ACE),
        "ten" | "tens" => Some(9),
        word => Some(value_of(word.trim_end_matches(['s', '\'']).parse().ok()?))
            .filter(|_| word.len() <= 4),
    }
}

/// Each upcard's column, if the line names all ten.
fn heading(cells: &[String]) -> Option<[usize; 10]> {
    let mut columns = [0; 10];
    for (up, column) in columns.iter_mut().enumerate() {
        *column = cells.iter().skip(1).position(|cell| value_named(cell) == Some(up))? + 1;
    }
    Some(columns)
}

/// Reads `Hard 16`, `16`, `17+`, `5-8`, `Soft 18`, `A,7`, `Pair 8` or `8,8`. Totals that need no
/// row give none.
pub(in crate::blackjack) fn rows_named(label: &str) -> Option<Vec<Row>> {
    let label = label.trim().to_ascii_lowercase();
    let after =
        |prefixes: &[&str]| prefixes.iter().find_map(|it| label.strip_prefix(it)).map(str::trim);
    let totals = |text: &str| {
        let (low, high) = text
            .strip_suffix('+')
            .map(|low| (low, "21"))
            .or(text.split_once('-'))
            .unwrap_or((text, text));
        let (low, high): (u16, u16) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
        (4 <= low && low <= high && high <= 21).then_some(low..=high)
    };
    let hard = |text: &str| {
        Some(totals(text)?.filter(|it| (5..=20).contains(it)).map(Row::Hard).collect())
    };
    if let Some(value) = after(&["pair of", "pair", "p"]) {
        return Some(vec![Row::Pair(value_named(value)?)]);
    }
    if let Some(text) = after(&["soft", "s"]) {
        let totals = totals(text).filter(|totals| *totals.start() >= 12)?;
        return Some(totals.filter(|it| (13..=20).contains(it)).map(Row::Soft).collect());
    }
    if let Some(text) = after(&["hard", "h"]) {
        return hard(text);
    }
    let is_two_letters = label.len() == 2 && hard(&label).is_none();
    let cards = label
        .split_once([',', '-', '/', ' '])
        .or(label.split_at_checked(1).filter(|_| is_two_letters));
    match cards.and_then(|(first, second)| Some((value_named(first)?, value_named(second)?))) {
        Some((first, second)) if first == second => Some(vec![Row::Pair(first)]),
        Some((ACE, other)) if label.starts_with('a') => {
            Some((other < 9).then_some(Row::Soft(other as u16 + 12)).into_iter().collect())
        }
        _ => hard(&label),
    }
}
