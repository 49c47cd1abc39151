//! Strategy charts: what to do with each total or pair against each upcard.

mod cell;
mod codes;
pub(super) mod labels;
mod long_row;
mod picture;
mod reading;
mod row;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::allowed::{Allowed, Holding};
use super::total::{Total, VALUE_NAMES, Value, value_of};
use super::{Action, Hand, Rules};
use crate::cards::Rank;
use crate::options::{Field, Given};
use crate::{Error, Reason, Result, Saved, check};
pub(super) use cell::{Cell, Play};
pub(super) use codes::Code;
pub(super) use long_row::LongRow;
use row::COLUMNS;
pub(super) use row::{ROWS, Row};

/// A strategy by totals. It prints as CSV, and parses from CSV as spreadsheets save it.
///
/// A cell is `H` hit, `S` stand, `P` split, `Dh` or `Ds` double or else hit or stand, and `Rh`,
/// `Rs` or `Rp` surrender or else hit, stand or split. `Ph` splits if doubling after a split is
/// allowed, and otherwise hits. A row like `4-card Hard 16` holds for hands of just so many cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chart {
    cells: [[Cell; 10]; ROWS],
    long_rows: Vec<LongRow>,
}

impl Chart {
    pub(super) fn from_fn(cell: impl Fn(Row, Value) -> Cell) -> Self {
        let rows: Vec<_> = Row::all().collect();
        let cells = std::array::from_fn(|row| std::array::from_fn(|up| cell(rows[row], up)));
        Self { cells, long_rows: Vec::new() }
    }

    /// Other cells, beside the same rows for long hands.
    pub(super) fn with_cells(&self, cell: impl Fn(Row, Value) -> Cell) -> Self {
        Self { long_rows: self.long_rows.clone(), ..Self::from_fn(cell) }
    }

    /// Adds the row, unless its hands would take the same actions without it.
    pub(super) fn add_if_different(&mut self, long: LongRow, may_double: bool) {
        let effect = |play: Play| (play.stands(), play.doubles() && may_double);
        let usual = |up| self.cell(long.row.total(), None, up).play;
        if (0..10).any(|up| effect(long.plays[up]) != effect(usual(up))) {
            self.long_rows.push(long);
        }
    }

    pub(super) fn has_long_rows(&self) -> bool {
        !self.long_rows.is_empty()
    }

    /// The cell for a hand of so many cards, if that has a row of its own.
    #[inline]
    pub(super) fn long_cell(&self, total: Total, cards: u8, up: Value) -> Option<Cell> {
        let row = || if total.is_soft() { Row::Soft(total.best()) } else { Row::Hard(total.hard) };
        let long = self.long_rows.iter().find(|it| it.cards == cards && it.row == row())?;
        Some(Cell::of(long.plays[up]))
    }

    /// The cell for a hand: in the row of its pair if it is one, and else of its total.
    pub(super) fn cell(&self, total: Total, pair: Option<Value>, up: Value) -> Cell {
        let obvious = if total.best() < 21 { Play::Hit } else { Play::Stand };
        let row = pair.map(Row::Pair).or(Row::of_total(total));
        row.map_or(Cell::of(obvious), |row| self.cells[row.index()][up])
    }

    pub(super) fn cell_in(&self, row: Row, up: Value) -> Cell {
        self.cells[row.index()][up]
    }

    /// A pair that may not be split is played by its total.
    pub(super) fn without_splitting(&self, cell: Cell, total: Total, up: Value) -> Cell {
        if cell.play == Play::Split {
            Cell { play: self.cell(total, None, up).play, ..cell }
        } else {
            cell
        }
    }

    /// This chart, with one row taken from another.
    pub(super) fn with_row_of(&self, other: &Self, row: Row) -> Self {
        let mut chart = self.clone();
        chart.cells[row.index()] = other.cells[row.index()];
        chart
    }

    /// What a settled chart does with a hand.
    pub(super) fn play(&self, hand: Holding, up: Value, may: Allowed) -> Action {
        let cell = self.cell(hand.total, hand.pair(), up);
        let cell = if may.split { cell } else { self.without_splitting(cell, hand.total, up) };
        self.long_cell(hand.total, hand.cards, up).unwrap_or(cell).action(may)
    }

    /// The upcards' names, in the order of [`Chart::rows`]: 2 to 10, then A.
    pub fn columns() -> [&'static str; 10] {
        COLUMNS.map(|up| VALUE_NAMES[up])
    }

    /// Each row's name, such as `Soft 18`, with its cells.
    pub fn rows(&self) -> impl Iterator<Item = (String, [&'static str; 10])> {
        let codes = |row: Row| COLUMNS.map(|up| self.cells[row.index()][up].code());
        let long_rows = self.long_rows.iter().map(|row| (row.to_string(), row.codes()));
        Row::all().map(move |row| (row.to_string(), codes(row))).chain(long_rows)
    }

    /// The chart with each cell like `Ph` decided by whether these rules double after a split.
    pub fn for_rules(&self, rules: &Rules) -> Self {
        self.settled(rules.double_after_split)
    }

    fn settled(&self, double_after_split: bool) -> Self {
        let cells = self.cells.map(|row| row.map(|cell| cell.settled(double_after_split)));
        Self { cells, long_rows: self.long_rows.clone() }
    }

    /// Which of the `legal` actions the chart takes. It never insures. Only a cell like `Ph` needs
    /// the `rules`.
    ///
    /// # Errors
    /// [`Reason::BadRules`] if the answer depends on rules that are not given,
    /// [`Reason::ActionNotAllowed`] if the chart's play is not legal, or [`Reason::BadHand`].
    pub fn action(
        &self,
        hand: &Hand,
        upcard: Rank,
        legal: &[Action],
        rules: Option<&Rules>,
    ) -> Result<Action> {
        let (holding, up) = (Holding::of(hand, 1)?, value_of(upcard));
        let by = |das| self.settled(das).play(holding, up, Allowed::among(legal));
        let action = by(rules.is_none_or(|rules| rules.double_after_split));
        let question = || format!("{hand} against {}", VALUE_NAMES[up]);
        if rules.is_none() && action != by(false) {
            let message = format!(
                "the chart's play for {} depends on whether a split hand may double; give the rules",
                question()
            );
            return Err(Error::invalid(Reason::BadRules, message));
        }
        [action, Action::Decline].into_iter().find(|it| legal.contains(it)).ok_or_else(|| {
            let (question, legal) = (question(), check::joined(legal, ", "));
            let message =
                format!("the chart would {action} with {question}, which is not among [{legal}]");
            Error::illegal(Reason::ActionNotAllowed, message)
        })
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Hand,{}", Self::columns().join(","))?;
        self.rows().try_for_each(|(name, cells)| writeln!(f, "{name},{}", cells.join(",")))
    }
}

impl FromStr for Chart {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        reading::read(text)
    }
}

impl Field for Chart {
    fn read(given: Given) -> Result<Self> {
        given.parse()
    }
}

impl Serialize for Chart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Chart {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        reading::read_saved(&String::deserialize(source)?).map_err(serde::de::Error::custom)
    }
}

impl Saved for Chart {
    const TYPE: &'static str = "blackjack_chart";

    fn oldest_format(&self) -> u64 {
        let has_das_cells = self.cells.as_flattened().iter().any(|cell| cell.splits_with_das);
        if has_das_cells || self.has_long_rows() { 2 } else { 1 }
    }
}
