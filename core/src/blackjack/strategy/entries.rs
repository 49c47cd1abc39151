//! Fills a chart from the lines of a grid, which may come in any order and in sections.

use super::codes::Code;
use super::csv::Line;
use super::labels::{Hands, Section, value_named};
use super::{Cell, Chart, Play, ROWS, Row};
use crate::blackjack::total::{TEN, VALUE_NAMES, Value};
use crate::{Error, Reason, Result, check};

const FIVE: Value = 4;

/// A cell, and whether its play is still to be taken from the pair's total.
type Written = (Cell, bool);

/// `pairs` says how a section of pairs names them. Without it, sections are not followed.
pub(super) fn read(lines: &[Line], pairs: Option<Section>) -> Result<Chart> {
    let mut draft = Draft { rows: [None; ROWS], surrenders: Vec::new() };
    let (mut upcards, mut section) = (Vec::new(), Section::Hard);
    for line in lines {
        let heading = line.heading();
        let is_heading = heading.is_some();
        upcards = heading.unwrap_or(upcards);
        let mut entry = Entry::new(line, &upcards);
        let has_plays = !is_heading && entry.filled_cells().next().is_some();
        let is_title = !is_heading && entry.is_title();
        if let Some(named) = entry.take_section(is_title).filter(|_| pairs.is_some()) {
            section = pairs.filter(|_| named == Section::Pairs).unwrap_or(named);
        }
        if has_plays && !is_title {
            draft.add(&entry, section)?;
        }
    }
    draft.finish()
}

fn bad(message: String) -> Error {
    Error::invalid(Reason::BadChart, message)
}

struct Draft {
    rows: [Option<[Written; 10]>; ROWS],
    /// From a table of its own.
    surrenders: Vec<(Row, Value)>,
}

impl Draft {
    fn add(&mut self, entry: &Entry, section: Section) -> Result<()> {
        if entry.is_part_of_a_heading() {
            return Err(entry.fault("names only some upcards, and a heading must name all ten"));
        }
        if section == Section::Surrender {
            if entry.marks_cells_with_s() {
                return Err(entry.fault("has S, which could be stand or surrender; write R"));
            }
            let answers = entry.each_cell(|text, _| Code::is_yes_to_surrender(text))?;
            for row in entry.hands(section)?.rows() {
                self.surrenders.extend((0..10).filter(|&up| answers[up]).map(|up| (row, up)));
            }
            return Ok(());
        }
        entry.each_cell(|text, _| Code::read(text))?;
        let hands = entry.hands(section)?;
        if hands.rows().is_empty() {
            return entry.check_needs_no_decision(&hands);
        }
        for row in hands.rows() {
            let cells = entry.each_cell(|text, up| {
                let code = Code::read(text)?;
                Ok((code.cell(text, row, up)?, code.by_total))
            })?;
            if self.rows[row.index()].replace(cells).is_some_and(|earlier| earlier != cells) {
                return Err(entry.fault(&format!("gives {row} again, differently")));
            }
        }
        Ok(())
    }

    /// The totals come before the pairs, which may be played by them.
    fn finish(self) -> Result<Chart> {
        let mut chart = Chart::from_fn(|_, _| Cell::of(Play::Hit));
        for row in Row::all() {
            let written = self.rows[row.index()].or(obvious(row).map(|cell| [cell; 10]));
            let written = written.ok_or_else(|| bad(format!("the chart has no row for {row}")))?;
            for (up, (mut cell, by_total)) in written.into_iter().enumerate() {
                if by_total {
                    let total = chart.cell(row.total(), None, up);
                    cell.play = total.play;
                    cell.surrenders = total.surrenders && !cell.splits_with_das;
                }
                if self.surrenders.contains(&(row, up)) {
                    cell = Cell { surrenders: true, ..cell.settled(true) };
                }
                chart.cells[row.index()][up] = cell;
            }
        }
        Ok(chart)
    }
}

/// How to play a row that charts often leave out.
fn obvious(row: Row) -> Option<Written> {
    match row {
        Row::Hard(..=8) => Some((Cell::of(Play::Hit), false)),
        Row::Hard(17..) | Row::Soft(19..) => Some((Cell::of(Play::Stand), false)),
        Row::Pair(FIVE | TEN) => Some((Cell::of(Play::Hit), true)),
        _ => None,
    }
}

/// A line, with the heading that it is under.
struct Entry<'a> {
    line: &'a Line,
    upcards: &'a [(usize, Value)],
    /// All that stands before the upcards.
    label: Vec<&'a str>,
}

impl<'a> Entry<'a> {
    fn new(line: &'a Line, upcards: &'a [(usize, Value)]) -> Self {
        let width = upcards.first().map_or(line.cells.len(), |first| first.0);
        let label =
            (0..width).map(|column| line.cell(column)).filter(|it| !it.is_empty()).collect();
        Self { line, upcards, label }
    }

    /// Whether it has no hand and at most one other cell, like a caption above the upcards.
    fn is_title(&self) -> bool {
        self.filled_cells().count() <= 1 && self.names_no_hand()
    }

    fn names_no_hand(&self) -> bool {
        Hands::named(&self.label.join(" "), Section::Hard).is_none()
    }

    fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.upcards.iter().map(|it| self.line.cell(it.0)).filter(|it| !it.is_empty())
    }

    fn is_part_of_a_heading(&self) -> bool {
        self.names_no_hand() && self.filled_cells().all(|cell| value_named(cell).is_some())
    }

    /// Whether some cells hold an S, and the others are blank or say no.
    fn marks_cells_with_s(&self) -> bool {
        let is_no = |cell: &str| ["n", "no"].iter().any(|no| cell.eq_ignore_ascii_case(no));
        let marks: Vec<_> = self.filled_cells().filter(|cell| !is_no(cell)).collect();
        (1..10).contains(&marks.len()) && marks.iter().all(|it| it.eq_ignore_ascii_case("s"))
    }

    /// The section that this line starts. Its name is no part of a hand's label.
    fn take_section(&mut self, is_title: bool) -> Option<Section> {
        if is_title {
            return self.line.cells.iter().find_map(|cell| Section::named(cell));
        }
        let section = Section::named(self.label.first()?)?;
        self.label.remove(0);
        Some(section)
    }

    fn hands(&self, section: Section) -> Result<Hands> {
        Hands::named(&self.label.join(" "), section)
            .ok_or_else(|| self.fault("is not a hand like Hard 16, Soft 18 or Pair 8"))
    }

    /// Reads the cell under each upcard. Columns for the same upcard, such as J and Q, must agree.
    fn each_cell<T: Copy + PartialEq>(
        &self,
        read: impl Fn(&str, Value) -> Result<T>,
    ) -> Result<[T; 10]> {
        let after_last = self.upcards.last().map_or(0, |last| last.0 + 1);
        if Code::read(self.line.cell(after_last)).is_ok() {
            return Err(self.fault("has more cells than there are upcards"));
        }
        let mut cells = [None; 10];
        for &(column, up) in self.upcards {
            let across = if self.line.place.0 == "row" { "column" } else { "row" };
            let place = || format!("{}, {across} {}", self.place(), VALUE_NAMES[up]);
            let cell = read(self.line.cell(column), up).map_err(|error| error.within(place()))?;
            if cells[up].replace(cell).is_some_and(|earlier| earlier != cell) {
                return Err(self.fault(&format!("has two plays against {}", VALUE_NAMES[up])));
            }
        }
        Ok(cells.map(|cell| cell.expect("a heading names every upcard")))
    }

    /// Hard 4 and soft 12 always hit, and 21 always stands. No hand has a lower or a higher total.
    fn check_needs_no_decision(&self, hands: &Hands) -> Result<()> {
        let fixed = match hands {
            Hands::Hard(totals) | Hands::Soft(totals) if totals.contains(&21) => Play::Stand,
            Hands::Hard(totals) if !totals.contains(&4) => return Ok(()),
            _ => Play::Hit,
        };
        let cells = self.each_cell(|text, up| Code::read(text)?.cell(text, Row::Pair(TEN), up))?;
        if cells == [Cell::of(fixed); 10] {
            return Ok(());
        }
        Err(self
            .fault(&format!("is always played {}, and cannot be changed", Cell::of(fixed).code())))
    }

    fn place(&self) -> String {
        let (direction, number) = self.line.place;
        format!("{direction} {number} ({})", check::quoted(&self.label.join(" ")))
    }

    fn fault(&self, fault: &str) -> Error {
        bad(format!("{} {fault}", self.place()))
    }
}
