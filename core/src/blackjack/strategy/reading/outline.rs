//! Sorts the lines of a grid into headings, titles of sections, notes and entries.

use super::bad;
use super::grid::Line;
use super::notes::{Key, is_key};
use crate::blackjack::strategy::codes::{Code, is_number};
use crate::blackjack::strategy::labels::{Hands, Section, value_named};
use crate::blackjack::total::{VALUE_NAMES, Value};
use crate::{Error, Result};

/// The lines that give plays, and the key to their cells.
#[derive(Default)]
pub(super) struct Outline<'a> {
    pub entries: Vec<Entry<'a>>,
    pub key: Key,
    /// Each upcard of the latest heading, with its column.
    upcards: Vec<(usize, Value)>,
    section: Section,
    section_has_entries: bool,
    is_under_a_later_heading: bool,
}

/// A line that gives the plays for some hands.
pub(super) struct Entry<'a> {
    line: &'a Line,
    pub label: String,
    pub cells: Vec<(Value, &'a str)>,
    pub section: Section,
    /// Whether a heading with no title has come since the section's first entries.
    pub is_under_a_later_heading: bool,
}

impl<'a> Outline<'a> {
    pub fn of(lines: &'a [Line]) -> Result<Self> {
        let mut outline = Self::default();
        for line in lines {
            match line.heading() {
                Some(upcards) => outline.add_heading(line, upcards)?,
                None => outline.add_line(line)?,
            }
        }
        Ok(outline)
    }

    fn add_heading(&mut self, line: &Line, upcards: Vec<(usize, Value)>) -> Result<()> {
        self.upcards = upcards;
        self.is_under_a_later_heading = self.section_has_entries;
        let (label, beside) = self.outside_the_upcards(line, 0);
        if let Some(section) = label.iter().find_map(|cell| Section::named(cell)) {
            self.begin(section);
        }
        self.take_note(line, &beside)
    }

    fn add_line(&mut self, line: &'a Line) -> Result<()> {
        let shift = usize::from(self.has_a_divided_label(line));
        let (mut label, beside) = self.outside_the_upcards(line, shift);
        let cells: Vec<_> =
            self.upcards.iter().map(|&(column, up)| (up, line.cell(column + shift))).collect();
        let filled: Vec<_> = (0..line.cells.len()).map(|at| line.cell(at)).collect();
        let filled: Vec<_> = filled.into_iter().filter(|cell| !cell.is_empty()).collect();

        let is_hand = |label: &[&str]| Hands::named(&label.join(" "), Section::Hard).is_some();
        let has_plays = cells.iter().any(|it| Code::read(it.1).is_ok() || is_number(it.1));
        let is_title = matches!(filled[..], [only] if Section::named(only).is_some());
        let is_entry = !cells.is_empty()
            && (is_hand(&label) || (has_plays && !is_title && !is_key(&filled.join(" "))));
        if !is_entry {
            if let Some(section) = filled.iter().find_map(|cell| Section::named(cell))
                && (!cells.is_empty() || filled.len() <= 2)
                && !is_key(&filled.join(" "))
            {
                self.begin(section);
            }
            return self.take_note(line, &filled);
        }

        if let Some(section) = label.first().and_then(|first| Section::named(first)) {
            self.begin(section);
            label.remove(0);
        }
        self.section_has_entries = true;
        let Self { section, is_under_a_later_heading, .. } = *self;
        let entry =
            Entry { line, label: label.join(" "), cells, section, is_under_a_later_heading };
        if !is_key(&beside.join(" ")) && beside.iter().any(|cell| Code::read(cell).is_ok()) {
            return Err(entry.fault("has more cells than there are upcards"));
        }
        self.entries.push(entry);
        self.take_note(line, &beside)
    }

    fn begin(&mut self, section: Section) {
        (self.section, self.section_has_entries, self.is_under_a_later_heading) =
            (section, false, false);
    }

    fn take_note(&mut self, line: &Line, cells: &[&str]) -> Result<()> {
        let (direction, number) = line.place;
        self.key
            .take_note(&cells.join(" "))
            .map_err(|it| it.within(format!("{direction} {number}")))
    }

    /// Whether the separator has cut a label like `A,7` in two, and so pushed the plays along.
    fn has_a_divided_label(&self, line: &Line) -> bool {
        let (Some(&(first, _)), Some(&(last, _))) = (self.upcards.first(), self.upcards.last())
        else {
            return false;
        };
        [first - 1, first].iter().all(|&at| value_named(line.cell(at)).is_some())
            && Code::read(line.cell(first + 1)).is_ok()
            && Code::read(line.cell(last + 1)).is_ok()
    }

    /// The filled cells before the upcards' columns, and those that are between or after them.
    fn outside_the_upcards<'l>(
        &self,
        line: &'l Line,
        shift: usize,
    ) -> (Vec<&'l str>, Vec<&'l str>) {
        let first = self.upcards.first().map_or(usize::MAX, |it| it.0 + shift);
        let (mut before, mut beside) = (Vec::new(), Vec::new());
        for column in (0..line.cells.len()).filter(|&at| !line.cell(at).is_empty()) {
            if column < first {
                before.push(line.cell(column));
            } else if self.upcards.binary_search_by_key(&column, |it| it.0 + shift).is_err() {
                beside.push(line.cell(column));
            }
        }
        (before, beside)
    }
}

impl Entry<'_> {
    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|it| it.1).filter(|it| !it.is_empty())
    }

    /// Reads the cell under each upcard. Columns for the same upcard, such as J and Q, must agree.
    pub fn each_cell<T: Copy + PartialEq>(
        &self,
        read: impl Fn(&str, Value) -> Result<T>,
    ) -> Result<[T; 10]> {
        let across = if self.line.place.0 == "row" { "column" } else { "row" };
        let mut cells = [None; 10];
        for &(up, text) in &self.cells {
            let place = || format!("{}, {across} {}", self.place(), VALUE_NAMES[up]);
            let cell = read(text, up).map_err(|error| error.within(place()))?;
            if cells[up].replace(cell).is_some_and(|earlier| earlier != cell) {
                return Err(self.fault(&format!("has two plays against {}", VALUE_NAMES[up])));
            }
        }
        Ok(cells.map(|cell| cell.expect("a heading names every upcard")))
    }

    pub fn place(&self) -> String {
        self.line.name(&self.label)
    }

    pub fn fault(&self, fault: &str) -> Error {
        bad(format!("{} {fault}", self.place()))
    }
}
