//! Plays that depend on the count.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::index_sets;
use crate::blackjack::strategy::labels::{Hands, Section, value_named};
use crate::blackjack::strategy::{Cell, Chart, Code, Play, Row};
use crate::blackjack::total::{VALUE_NAMES, Value};
use crate::options::{Field, Given};
use crate::{Error, Reason, Result, check};

/// A departure from the chart that depends on the count when the decision is made.
///
/// It is written `insure at 3`, `16 v 10: S at 0 else H` or `15 v 9: R at 2`. Without `else`, the
/// chart holds below the index, unless it already makes that play. The hand then makes the other
/// one, so `13 v 2: S at -1` hits below -1. Only a play that names `R` changes whether to surrender.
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
    pub at_or_above: Side,
    pub below: Option<Side>,
}

/// One side of an index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Side {
    pub surrenders: bool,
    /// `None` leaves the play as it is.
    pub play: Option<Play>,
}

impl Side {
    pub const SURRENDER: Self = Self { surrenders: true, play: None };
    const SURRENDER_OR_HIT: Self = Self { surrenders: true, play: Some(Play::Hit) };

    /// A bare `D` or `R` falls back on the play `otherwise`, if there is one.
    fn read(text: &str, row: Row, up: Value, otherwise: Option<Play>) -> Option<Self> {
        let code = Code::read(text).ok().filter(|it| !it.by_total && !it.splits_with_das())?;
        let Cell { play, surrenders, .. } = code.cell(text, row, up).ok()?;
        let play = match otherwise {
            _ if code.only_surrenders() => otherwise,
            Some(other @ (Play::Hit | Play::Stand)) if code.lacks_an_ending() => {
                Some(Play::new(true, other.stands()))
            }
            _ => Some(play),
        };
        Some(Self { surrenders, play })
    }

    fn code(self) -> &'static str {
        self.play.map_or("R", |play| Cell { surrenders: self.surrenders, ..Cell::of(play) }.code())
    }
}

impl Change {
    pub fn decides_surrender(self) -> bool {
        self.at_or_above.surrenders || self.below.is_some_and(|below| below.surrenders)
    }

    /// What to do below the index if there is no `else`, and the chart already makes this play.
    fn other_play(self, chart: &Chart) -> Option<Side> {
        let (total, play) = (self.row.total(), self.at_or_above.play?);
        let pair = if let Row::Pair(value) = self.row { Some(value) } else { None };
        let cell = chart.cell(total, pair, self.up);
        let is_charted = cell.play == play || (cell.play.doubles() && play.doubles());
        if self.at_or_above.surrenders || !is_charted {
            return None;
        }
        let is_too_low_to_stand = total.best() <= if total.is_soft() { 17 } else { 11 };
        let other = match play {
            Play::Split => chart.without_splitting(cell, total, self.up).play,
            Play::DoubleOrHit | Play::DoubleOrStand => Play::new(false, play.stands()),
            // The chart makes this play only when it cannot surrender.
            _ if cell.surrenders => return Some(Side::SURRENDER),
            Play::Stand => Play::Hit,
            Play::Hit => Play::new(is_too_low_to_stand, !is_too_low_to_stand),
        };
        Some(Side { surrenders: false, play: Some(other) })
    }
}

impl IndexPlay {
    /// Reads plays apart by semicolons or new lines. `illustrious-18` and `fab-4` stand for Don
    /// Schlesinger's sets, whose indices are for Hi-Lo.
    pub fn parse_many(text: &str) -> Result<Vec<Self>> {
        check::at_most("the index plays", text.len(), 100_000, "bytes")?;
        let mut plays = Vec::new();
        for entry in text.split([';', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
            match index_sets::named(entry) {
                Some(set) => plays.extend(set),
                None => plays.push(entry.parse()?),
            }
        }
        Ok(plays)
    }

    /// The count from which its first action holds.
    pub fn index(&self) -> i32 {
        self.index
    }

    /// The play with its `else` filled in, if it needs one with this chart.
    pub(super) fn against(mut self, chart: &Chart) -> Self {
        if let Some(change) = &mut self.change {
            change.below = change.below.or(change.other_play(chart));
        }
        self
    }

    pub(super) fn apply(&self, cell: &mut Cell, count: i32) {
        let Some(change) = self.change else { return };
        let below = change.below.unwrap_or_default();
        let chosen = if count >= self.index { change.at_or_above } else { below };
        if change.decides_surrender() {
            cell.surrenders = chosen.surrenders;
        }
        cell.play = chosen.play.unwrap_or(cell.play);
    }

    pub(super) fn oldest_format(&self) -> u64 {
        let sides = self.change.iter().flat_map(|it| [Some(it.at_or_above), it.below]);
        if sides.flatten().any(|side| side == Side::SURRENDER_OR_HIT) { 2 } else { 1 }
    }

    fn read(text: &str) -> Option<Self> {
        let (what, rest) = text.split_once(" at ")?;
        let (index, below) = rest.split_once(" else ").map_or((rest, None), |(a, b)| (a, Some(b)));
        let index = index.trim().replace(['–', '−'], "-").parse().ok()?;
        if matches!(what.trim(), "insure" | "insurance") && below.is_none() {
            return Some(Self { index, change: None });
        }
        let (hands, code) = what.rsplit_once(':')?;
        let (row, up) = hands.split_once(" v ").or(hands.split_once(" vs "))?;
        let [row] = Hands::named(row, Section::Hard)?.rows()[..] else { return None };
        let up = value_named(up)?;
        let below = match below {
            Some(code) => Some(Side::read(code, row, up, None)?),
            None => None,
        };
        let at_or_above = Side::read(code, row, up, below.and_then(|below| below.play))?;
        Some(Self { index, change: Some(Change { row, up, at_or_above, below }) })
    }

    fn spelt(&self, code: fn(Side) -> &'static str) -> String {
        let Some(Change { row, up, at_or_above, below }) = self.change else {
            return format!("insure at {}", self.index);
        };
        let below = below.map(|below| format!(" else {}", code(below))).unwrap_or_default();
        format!("{row} v {}: {} at {}{below}", VALUE_NAMES[up], code(at_or_above), self.index)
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
        f.write_str(&self.spelt(Side::code))
    }
}

/// In a save, `Rh` has always meant a bare `R`. One that really falls back on hitting is `R/H`.
impl Serialize for IndexPlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.spelt(|choice| match choice {
            Side::SURRENDER => "Rh",
            Side::SURRENDER_OR_HIT => "R/H",
            _ => choice.code(),
        }))
    }
}

impl<'de> Deserialize<'de> for IndexPlay {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.replace("Rh", "R").parse().map_err(serde::de::Error::custom)
    }
}
