//! Strategy charts: what to do with each total or pair against each upcard.

mod cell;
mod codes;
mod csv;
mod entries;
pub(super) mod labels;
mod picture;
mod row;

use std::fmt;
use std::str::FromStr;

use super::allowed::Allowed;
use super::shoe::Cards;
use super::total::{Total, VALUE_NAMES, Value, value_of};
use super::{Action, Hand, Rules};
use crate::as_text::serde_as_text;
use crate::cards::Rank;
use crate::options::{Field, Given};
use crate::{Error, Result, Saved};
pub(super) use cell::{Cell, Play};
pub(super) use codes::Code;
use row::COLUMNS;
pub(super) use row::{ROWS, Row};

/// A strategy by totals. It prints as CSV, and parses from CSV as spreadsheets save it.
///
/// A cell is `H` hit, `S` stand, `P` split, `Dh` or `Ds` double or else hit or stand, and `Rh`,
/// `Rs` or `Rp` surrender or else hit, stand or split. `Ph` splits if doubling after a split is
/// allowed, and otherwise hits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chart([[Cell; 10]; ROWS]);

impl Chart {
    pub(super) fn from_fn(cell: impl Fn(Row, Value) -> Cell) -> Self {
        let rows: Vec<_> = Row::all().collect();
        Self(std::array::from_fn(|row| std::array::from_fn(|up| cell(rows[row], up))))
    }

    /// The cell for a hand: in the row of its pair if it is one, and else of its total.
    pub(super) fn cell(&self, total: Total, pair: Option<Value>, up: Value) -> Cell {
        let obvious = if total.best() < 21 { Play::Hit } else { Play::Stand };
        let row = pair.map(Row::Pair).or(Row::of_total(total));
        row.map_or(Cell::of(obvious), |row| self.0[row.index()][up])
    }

    /// A pair that may not be split is played by its total.
    pub(super) fn without_splitting(&self, cell: Cell, total: Total, up: Value) -> Cell {
        if cell.play == Play::Split {
            Cell { play: self.cell(total, None, up).play, ..cell }
        } else {
            cell
        }
    }

    /// The upcards' names, in the order of [`Chart::rows`]: 2 to 10, then A.
    pub fn columns() -> [&'static str; 10] {
        COLUMNS.map(|up| VALUE_NAMES[up])
    }

    /// Each row's name, such as `Soft 18`, with its cells.
    pub fn rows(&self) -> impl Iterator<Item = (String, [&'static str; 10])> {
        Row::all().map(|row| (row.to_string(), COLUMNS.map(|up| self.0[row.index()][up].code())))
    }

    /// The chart with each cell like `Ph` decided by whether these rules double after a split.
    pub fn for_rules(&self, rules: &Rules) -> Self {
        Self(self.0.map(|row| row.map(|cell| cell.settled(rules.double_after_split))))
    }

    /// Which of the `legal` actions the chart takes. It never insures. A cell like `Ph` splits, as
    /// it does under the default rules; for others, use [`Chart::for_rules`] first.
    pub fn action(&self, hand: &Hand, upcard: Rank, legal: &[Action]) -> Action {
        let (may, total, up) = (Allowed::among(legal), hand.sum(), value_of(upcard));
        let cell = self.cell(total, Cards::of(hand).pair(), up).settled(true);
        let cell = if may.split { cell } else { self.without_splitting(cell, total, up) };
        let choices = [cell.action(may), Action::Decline];
        choices.into_iter().find(|action| legal.contains(action)).unwrap_or(Action::Stand)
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
        csv::read(text)
    }
}

impl Field for Chart {
    fn read(given: Given) -> Result<Self> {
        given.parse()
    }
}

serde_as_text!(Chart);

impl Saved for Chart {
    const TYPE: &'static str = "blackjack_chart";

    fn oldest_format(&self) -> u64 {
        if self.0.as_flattened().iter().any(|cell| cell.splits_with_das) { 2 } else { 1 }
    }
}
