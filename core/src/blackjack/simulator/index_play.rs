//! Plays that depend on the count.

use std::fmt;
use std::str::FromStr;

use crate::as_text::serde_as_text;
use crate::blackjack::strategy::{Cell, Row, labels};
use crate::blackjack::total::{VALUE_NAMES, Value};
use crate::options::{Field, Given};
use crate::{Error, Reason, Result, check};

/// A departure from the chart that depends on the count when the decision is made.
///
/// It is written `insure at 3`, `16 v 10: S at 0 else H` or `15 v 9: R at 2`. Without `else`, the
/// chart holds below the index. `R` decides only whether to surrender, and other plays
/// leave that be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IndexPlay {
    pub(super) index: i32,
    /// `None` is insurance.
    pub(super) change: Option<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub row: Row,
    pub up: Value,
    pub at_or_above: Cell,
    pub below: Option<Cell>,
}

const ILLUSTRIOUS_18: &str = "insure at 3; 16 v T: S at 0 else H; 15 v T: S at 4 else H; \
    T,T v 5: P at 5 else S; T,T v 6: P at 4 else S; 10 v T: D at 4 else H; 12 v 3: S at 2 else H; \
    12 v 2: S at 3 else H; 11 v A: D at 1 else H; 9 v 2: D at 1 else H; 10 v A: D at 4 else H; \
    9 v 7: D at 3 else H; 16 v 9: S at 5 else H; 13 v 2: S at -1 else H; 12 v 4: S at 0 else H; \
    12 v 5: S at -2 else H; 12 v 6: S at -1 else H; 13 v 3: S at -2 else H";
const FAB_4: &str = "14 v T: R at 3; 15 v T: R at 0; 15 v 9: R at 2; 15 v A: R at 1";

impl IndexPlay {
    /// Reads plays apart by semicolons or new lines. `illustrious-18` and `fab-4` stand for Don
    /// Schlesinger's sets, whose indices are for Hi-Lo.
    pub fn parse_many(text: &str) -> Result<Vec<Self>> {
        check::at_most("the index plays", text.len(), 100_000, "bytes")?;
        let mut plays = Vec::new();
        for entry in text.split([';', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
            match entry.to_ascii_lowercase().replace([' ', '-', '_'], "").as_str() {
                "illustrious18" | "i18" => plays.extend(Self::parse_many(ILLUSTRIOUS_18)?),
                "fab4" => plays.extend(Self::parse_many(FAB_4)?),
                _ => plays.push(entry.parse()?),
            }
        }
        Ok(plays)
    }

    pub(super) fn apply(&self, cell: &mut Cell, count: i32) {
        let Some(Change { at_or_above, below, .. }) = self.change else { return };
        if at_or_above.surrenders {
            cell.surrenders = count >= self.index;
        } else if let Some(chosen) = if count >= self.index { Some(at_or_above) } else { below } {
            cell.play = chosen.play;
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (what, rest) = text.split_once(" at ")?;
        let (index, below) = rest.split_once(" else ").map_or((rest, None), |(a, b)| (a, Some(b)));
        let index = index.trim().parse().ok()?;
        if what.trim() == "insure" && below.is_none() {
            return Some(Self { index, change: None });
        }
        let (hands, code) = what.split_once(':')?;
        let (row, up) = hands.split_once(" v ").or(hands.split_once(" vs "))?;
        let [row] = labels::rows_named(row)?[..] else { return None };
        let below = below.map(|code| Cell::read(code, row)).transpose().ok()?;
        let change = Change {
            row,
            up: labels::value_named(up)?,
            at_or_above: Cell::read(code, row).ok()?,
            below,
        };
        Some(Self { index, change: Some(change) })
    }
}

impl FromStr for IndexPlay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(&text.to_ascii_lowercase()).ok_or_else(|| {
            let forms = r#"illustrious-18, fab-4, "insure at 3" or "16 v 10: S at 0 else H""#;
            Error::invalid(
                Reason::BadChart,
                format!("an index play is like {forms}, not {}", check::quoted(text)),
            )
        })
    }
}

impl Field for Vec<IndexPlay> {
    fn read(given: Given) -> Result<Self> {
        if given.is_text() {
            return IndexPlay::parse_many(given.text()?);
        }
        let lines: Vec<_> = given.items()?.map(Given::text).collect::<Result<_>>()?;
        IndexPlay::parse_many(&lines.join("\n"))
    }
}

impl fmt::Display for IndexPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Change { row, up, at_or_above, below }) = self.change else {
            return write!(f, "insure at {}", self.index);
        };
        write!(f, "{row} v {}: {} at {}", VALUE_NAMES[up], at_or_above.code(), self.index)?;
        below.map_or(Ok(()), |below| write!(f, " else {}", below.code()))
    }
}

serde_as_text!(IndexPlay);
