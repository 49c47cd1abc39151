//! Reads a chart as spreadsheets save it: any usual separator, a title, rows in any order.

use super::labels::{rows_named, value_named};
use super::{COLUMNS, Cell, Chart, Play, ROWS, Row};
use crate::blackjack::total::{ACE, VALUE_NAMES};
use crate::{Error, Reason, Result, check};

const MAX_BYTES: usize = 100_000;

/// Each upcard's column.
type Heading = [usize; 10];

pub(super) fn read(text: &str) -> Result<Chart> {
    check::at_most("the chart", text.len(), MAX_BYTES, "bytes")?;
    let mut found: [Option<[Cell; 10]>; ROWS] = [None; ROWS];
    let mut heading = None;
    for line in lines(text)? {
        if let Some(new) = line.as_heading() {
            heading = Some(new);
        } else if let Some(heading) = heading {
            let entry = Entry { line, heading };
            for row in entry.rows()? {
                let cells = entry.cells(row)?;
                if found[row.index()].replace(cells).is_some_and(|earlier| earlier != cells) {
                    return Err(entry.fault(&format!("gives {row} again, differently")));
                }
            }
        }
    }
    match Row::all().find(|row| found[row.index()].is_none()) {
        Some(row) => Err(bad(format!("the chart has no row for {row}"))),
        None => Ok(Chart(found.map(|row| row.expect("no row is missing")))),
    }
}

fn bad(message: impl Into<String>) -> Error {
    Error::invalid(Reason::BadChart, message)
}

struct Line {
    number: u64,
    cells: Vec<String>,
}

impl Line {
    /// The columns, if this line names all ten upcards.
    fn as_heading(&self) -> Option<Heading> {
        let mut columns = [0; 10];
        for (up, column) in columns.iter_mut().enumerate() {
            *column = self.cells.iter().skip(1).position(|it| value_named(it) == Some(up))? + 1;
        }
        Some(columns)
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The lines, split by the first separator that finds a heading.
fn lines(text: &str) -> Result<Vec<Line>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let mut readings = b",;\t|".iter().map(|&separator| split(&text, separator));
    readings
        .find(|lines| lines.iter().any(|line| line.as_heading().is_some()))
        .ok_or_else(|| bad("the chart has no heading row with the upcards 2 to 10 and A"))
}

/// `text` ends with a line break.
fn split(text: &str, separator: u8) -> Vec<Line> {
    let mut settings = csv::ReaderBuilder::new();
    settings.has_headers(false).flexible(true).delimiter(separator).trim(csv::Trim::All);
    let mut reader = settings.from_reader(text.as_bytes());
    let (mut lines, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        // A record's own position is before any blank lines, which a spreadsheet counts as rows.
        let number = reader.position().line() - 1;
        lines.push(Line { number, cells: record.iter().map(String::from).collect() });
    }
    lines
}

/// A line under a heading.
struct Entry {
    line: Line,
    heading: Heading,
}

impl Entry {
    /// The chart's rows that this line fills. Section names and notes fill none.
    fn rows(&self) -> Result<Vec<Row>> {
        let codes = self.heading.map(|column| self.line.cell(column));
        if codes == [""; 10] {
            return Ok(Vec::new());
        }
        let after_last = self.heading.into_iter().max().unwrap_or_default() + 1;
        if Cell::read(self.line.cell(after_last), Row::Pair(ACE)).is_ok() {
            return Err(self.fault("has more cells than there are upcards"));
        }
        let rows = rows_named(&self.label())
            .ok_or_else(|| self.fault("is not a hand like Hard 16, Soft 18 or Pair 8"))?;

        // Hard 4, soft 12 and 21 have no row.
        let fixed = if self.label().ends_with(['4', '2']) { "H" } else { "S" };
        let is_fixed = |code: &&str| Cell::read(code, Row::Hard(5)).map(Cell::code) == Ok(fixed);
        if rows.is_empty() && !codes.iter().all(is_fixed) {
            return Err(self.fault(&format!("is always played {fixed}, and cannot be changed")));
        }
        Ok(rows)
    }

    fn cells(&self, row: Row) -> Result<[Cell; 10]> {
        let mut cells = [Cell { play: Play::Hit, surrenders: false }; 10];
        for up in COLUMNS {
            let place = || format!("{}, column {}", self.place(), VALUE_NAMES[up]);
            cells[up] = Cell::read(self.line.cell(self.heading[up]), row)
                .map_err(|error| error.within(place()))?;
        }
        Ok(cells)
    }

    /// All that stands left of the upcards.
    fn label(&self) -> String {
        let first = self.heading.into_iter().min().unwrap_or_default();
        check::joined(self.line.cells.iter().take(first), " ").trim().into()
    }

    fn place(&self) -> String {
        format!("row {} ({})", self.line.number, check::quoted(&self.label()))
    }

    fn fault(&self, fault: &str) -> Error {
        bad(format!("{} {fault}", self.place()))
    }
}
