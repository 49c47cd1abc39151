//! Finds a chart's grid in text: any usual separator, with the upcards across or down the side.

use crate::blackjack::strategy::codes::{Code, is_number};
use crate::blackjack::strategy::labels::value_named;
use crate::blackjack::total::Value;
use crate::{Error, Reason, Result, check};

/// A chart that lies on its side has a few dozen lines and columns. This bounds the work.
const MAX_TURNED: usize = 200;
/// A narrower file is a list of cells, though one of its columns names every upcard.
const MIN_TURNED: usize = 10;

/// The ways in which the text is a grid with a heading: upright, on its side, or both. They are
/// for the first separator that gives any.
pub(super) fn find(text: &str) -> Result<Vec<Vec<Line>>> {
    let separated = b",;\t|".iter().map(|&separator| split(text, separator));
    let with_headings = |lines: Vec<Line>| {
        let turned = turn(&lines);
        let has_heading = |grid: &Vec<Line>| grid.iter().any(|line| line.heading().is_some());
        [lines, turned].into_iter().filter(has_heading).collect::<Vec<_>>()
    };
    let mut grids =
        separated.chain(std::iter::once_with(|| split_at_spaces(text))).map(with_headings);
    let no_grid = || Error::invalid(Reason::BadChart, why_there_is_no_grid(text));
    grids.find(|grids| !grids.is_empty()).ok_or_else(no_grid)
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
    } else if count(|line| line.len() >= 10 && line.iter().all(|it| is_number(it))) > 1 {
        "the chart's cells are numbers, and each program numbers the plays differently"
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

    /// Says where the line is, and what it is called.
    pub fn name(&self, label: &str) -> String {
        format!("{} {} ({})", self.place.0, self.place.1, check::quoted(label))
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
        let is_cell = |word: &&&str| {
            let is_known = Code::read(word).is_ok() || value_named(word).is_some();
            (is_known || is_number(word)) && !word.ends_with(',')
        };
        let mostly_cells = |last: &[&str; 10]| last.iter().filter(is_cell).count() >= 7;
        let has_cells = words.last_chunk().is_some_and(mostly_cells);
        let (label, cells) = words.split_at(words.len() - if has_cells { 10 } else { 0 });
        let cells =
            [label.join(" ")].into_iter().chain(cells.iter().map(|&it| it.into())).collect();
        Line { place: ("row", number), cells }
    };
    (1..).zip(text.lines()).map(line).collect()
}

/// Swaps rows and columns. Titles and notes stay as they are, and come last.
fn turn(lines: &[Line]) -> Vec<Line> {
    let is_in_grid = |line: &&Line| line.cells.iter().filter(|cell| !cell.is_empty()).count() > 2;
    let (grid, notes): (Vec<_>, Vec<_>) = lines.iter().partition(is_in_grid);
    let width = grid.iter().map(|line| line.cells.len()).max().unwrap_or_default();
    if grid.len().max(width) > MAX_TURNED || width < MIN_TURNED {
        return Vec::new();
    }
    let column = |column: usize| Line {
        place: ("column", column as u64 + 1),
        cells: grid.iter().map(|line| line.cell(column).into()).collect(),
    };
    let note = |line: &Line| Line { place: line.place, cells: vec![line.cells.join(" ")] };
    (0..width).map(column).chain(notes.into_iter().map(note)).collect()
}
