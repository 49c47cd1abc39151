//! Strategy charts: what to do with each total or pair against each upcard.

pub(super) mod csv;
mod picture;

use std::fmt;
use std::str::FromStr;

use super::hand::Total;
use super::shoe::{ACE, Cards, VALUE_NAMES, Value, value_of};
use super::{Action, Hand};
use crate::cards::Rank;
use crate::save::serde_as_text;
use crate::{Error, Reason, Result, Saved, check};

/// The upcards in the order that charts show them.
const COLUMNS: [Value; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, ACE];
pub(super) const ROWS: usize = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    /// 5 to 20.
    Hard(u16),
    /// 13 to 20.
    Soft(u16),
    Pair(Value),
}

impl Row {
    pub fn all() -> impl Iterator<Item = Self> {
        (5..=20).map(Self::Hard).chain((13..=20).map(Self::Soft)).chain(COLUMNS.map(Self::Pair))
    }

    pub fn index(self) -> usize {
        match self {
            Self::Hard(total) => usize::from(total) - 5,
            Self::Soft(total) => usize::from(total) - 13 + 16,
            Self::Pair(value) => (value + 9) % 10 + 24,
        }
    }

    /// No row has 21 or more, which never draws, or hard 4 and soft 12, which always do.
    pub fn of_total(total: Total) -> Option<Self> {
        match (total.is_soft(), total.best()) {
            (false, best @ 5..=20) => Some(Self::Hard(best)),
            (true, best @ 13..=20) => Some(Self::Soft(best)),
            _ => None,
        }
    }

    pub fn total(self) -> Total {
        match self {
            Self::Hard(hard) => Total { hard, has_ace: false },
            Self::Soft(total) => Total { hard: total - 10, has_ace: true },
            Self::Pair(value) => Cards::default().with(value, 2).total(),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hard(total) => write!(f, "Hard {total}"),
            Self::Soft(total) => write!(f, "Soft {total}"),
            Self::Pair(value) => write!(f, "Pair {}", VALUE_NAMES[value]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Play {
    Hit,
    Stand,
    DoubleOrHit,
    DoubleOrStand,
    Split,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    /// What to do without surrendering.
    pub play: Play,
    pub surrenders: bool,
}

impl Cell {
    const CODES: [(&str, Play, bool); 10] = [
        ("H", Play::Hit, false),
        ("S", Play::Stand, false),
        ("Dh", Play::DoubleOrHit, false),
        ("Ds", Play::DoubleOrStand, false),
        ("P", Play::Split, false),
        ("Rh", Play::Hit, true),
        ("Rs", Play::Stand, true),
        ("Rp", Play::Split, true),
        ("Rdh", Play::DoubleOrHit, true),
        ("Rds", Play::DoubleOrStand, true),
    ];

    pub fn code(self) -> &'static str {
        let found = Self::CODES.into_iter().find(|it| (it.1, it.2) == (self.play, self.surrenders));
        found.map_or("", |it| it.0)
    }

    pub fn read(code: &str, row: Row) -> Result<Self> {
        let letters = code.to_ascii_lowercase().replace(['/', ' '], "");
        let letters = match letters.as_str() {
            "hit" => "h",
            "stand" => "s",
            "d" | "double" => "dh",
            "sp" | "split" => "p",
            "r" | "surrender" => "rh",
            letters => letters,
        };
        let fault = match Self::CODES.into_iter().find(|it| it.0.eq_ignore_ascii_case(letters)) {
            Some((_, Play::Split, _)) if !matches!(row, Row::Pair(_)) => {
                "splits, but this is not a pair"
            }
            Some((_, play, surrenders)) => return Ok(Self { play, surrenders }),
            None => "is not one of H, S, Dh, Ds, P, Rh, Rs and Rp",
        };
        Err(Error::invalid(Reason::BadChart, format!("{} {fault}", check::quoted(code))))
    }

    /// The action, given whether the hand may double and surrender.
    pub fn action(self, may_double: bool, may_surrender: bool) -> Action {
        match self.play {
            _ if self.surrenders && may_surrender => Action::Surrender,
            Play::Split => Action::Split,
            Play::DoubleOrHit | Play::DoubleOrStand if may_double => Action::Double,
            Play::Hit | Play::DoubleOrHit => Action::Hit,
            Play::Stand | Play::DoubleOrStand => Action::Stand,
        }
    }
}

/// A strategy by totals. It prints as CSV, and parses from CSV as spreadsheets save it.
///
/// A cell is `H` hit, `S` stand, `P` split, `Dh` or `Ds` double or else hit or stand, and `Rh`,
/// `Rs` or `Rp` surrender or else hit, stand or split.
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
        row.map_or(Cell { play: obvious, surrenders: false }, |row| self.0[row.index()][up])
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

    /// Which of the `legal` actions the chart takes. It never insures.
    pub fn action(&self, hand: &Hand, upcard: Rank, legal: &[Action]) -> Action {
        let may = |action| legal.contains(&action);
        let (total, up) = (hand.sum(), value_of(upcard));
        let cell = self.cell(total, Cards::of(hand).pair(), up);
        let cell = if may(Action::Split) { cell } else { self.without_splitting(cell, total, up) };
        let action = cell.action(may(Action::Double), may(Action::Surrender));
        [action, Action::Decline].into_iter().find(|&action| may(action)).unwrap_or(Action::Stand)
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

serde_as_text!(Chart);

impl Saved for Chart {
    const TYPE: &'static str = "blackjack_chart";
}
