//! Plays that depend on the count.

mod list;
mod sentence;
pub(super) mod sets;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Count;
use crate::blackjack::strategy::{Cell, Chart, Play, Row};
use crate::blackjack::total::{VALUE_NAMES, Value};
use crate::options::{Field, Given};
use crate::{Error, Reason, Result, check};

/// A departure from the chart that depends on the count when the decision is made.
///
/// It is written `insure at 3`, `16 v 10: S at 0 else H`, `15 v 9: R at 2` or `13 v 2: H at -1 or
/// below`. Without `else`, the chart holds on the other side of the index, unless it already makes
/// that play. The hand then makes the other one, so `13 v 2: S at -1` hits below -1. Only a play
/// that names `R` changes whether to surrender.
#[derive(Clone, Copy, Debug)]
pub struct IndexPlay {
    /// The lowest count of the upper side.
    pub(super) index: i32,
    /// `None` is insurance.
    pub(super) change: Option<Change>,
    pub(super) source: Source,
}

/// Where a play came from. This is not saved, and does not tell plays apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Own,
    /// A published set, which was asked for by its name.
    Set,
    /// A search with this count.
    Found(Count),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub row: Row,
    pub up: Value,
    pub named: Side,
    pub otherwise: Option<Side>,
    /// Whether the named side is the one below the index.
    pub holds_below: bool,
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

    pub fn playing(play: Play) -> Self {
        Self { surrenders: false, play: Some(play) }
    }

    fn code(self) -> &'static str {
        self.play.map_or("R", |play| Cell { surrenders: self.surrenders, ..Cell::of(play) }.code())
    }
}

impl Change {
    pub fn decides_surrender(self) -> bool {
        self.named.surrenders || self.otherwise.is_some_and(|side| side.surrenders)
    }

    /// What to do on the other side if there is no `else`, and the chart already makes this play.
    fn other_play(self, chart: &Chart) -> Option<Side> {
        let (total, play) = (self.row.total(), self.named.play?);
        let cell = chart.cell_in(self.row, self.up);
        let is_charted = cell.play == play || (cell.play.doubles() && play.doubles());
        if self.named.surrenders || !is_charted {
            return None;
        }
        let is_too_low_to_stand = total.best() <= if total.is_soft() { 17 } else { 11 };
        Some(Side::playing(match play {
            Play::Split => chart.without_splitting(cell, total, self.up).play,
            Play::DoubleOrHit | Play::DoubleOrStand => Play::new(false, play.stands()),
            // The chart makes this play only when it cannot surrender.
            _ if cell.surrenders => return Some(Side::SURRENDER),
            Play::Stand if !self.holds_below => Play::Hit,
            _ if self.holds_below && matches!(self.row, Row::Pair(0..=2 | 5..)) => Play::Split,
            Play::Stand => Play::new(total.is_soft(), total.is_soft()),
            Play::Hit => Play::new(is_too_low_to_stand, !is_too_low_to_stand),
        }))
    }
}

impl PartialEq for IndexPlay {
    fn eq(&self, other: &Self) -> bool {
        (self.index, self.change) == (other.index, other.change)
    }
}

impl Eq for IndexPlay {}

impl IndexPlay {
    /// Reads plays apart by semicolons or new lines, or CSV with a heading for each part of a play.
    /// `illustrious-18` and `fab-4` stand for Don Schlesinger's sets, whose indices are for Hi-Lo.
    pub fn parse_many(text: &str) -> Result<Vec<Self>> {
        list::read(text)
    }

    /// The count from which its first action holds or, in a play with `or below`, up to which.
    pub fn index(&self) -> i32 {
        self.index.saturating_sub(self.holds_below().into())
    }

    /// The count that it was found for. As text, that follows the play: `insure at 5 for zen`.
    pub fn count(&self) -> Option<Count> {
        if let Source::Found(count) = self.source { Some(count) } else { None }
    }

    fn holds_below(&self) -> bool {
        self.change.is_some_and(|change| change.holds_below)
    }

    /// The play with its `else` filled in, if it needs one with this chart.
    pub(super) fn against(mut self, chart: &Chart) -> Self {
        if let Some(change) = &mut self.change {
            change.otherwise = change.otherwise.or(change.other_play(chart));
        }
        self
    }

    pub(super) fn apply(&self, cell: &mut Cell, count: i32) {
        let Some(change) = self.change else { return };
        let holds = (count >= self.index) != change.holds_below;
        let chosen = if holds { change.named } else { change.otherwise.unwrap_or_default() };
        if change.decides_surrender() {
            cell.surrenders = chosen.surrenders;
        }
        cell.play = chosen.play.unwrap_or(cell.play);
    }

    pub(super) fn oldest_format(&self) -> u64 {
        let mut sides = self.change.iter().flat_map(|it| [Some(it.named), it.otherwise]);
        match self.holds_below() {
            true => 3,
            false if sides.any(|side| side == Some(Side::SURRENDER_OR_HIT)) => 2,
            false => 1,
        }
    }

    /// `upwards` is what to say of a play that would be ambiguous with no direction.
    fn spelt(&self, code: fn(Side) -> &'static str, upwards: &str) -> String {
        let Some(change @ Change { row, up, named, otherwise, .. }) = self.change else {
            return format!("insure at {}", self.index);
        };
        let ending = match otherwise {
            Some(side) => format!(" else {}", code(side)),
            None if change.holds_below => " or below".into(),
            None if sentence::is_for_low_counts(change) => upwards.into(),
            None => String::new(),
        };
        format!("{row} v {}: {} at {}{ending}", VALUE_NAMES[up], code(named), self.index())
    }
}

impl FromStr for IndexPlay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check::at_most("an index play", text.len(), 1000, "bytes")?;
        sentence::read(text).map_err(|fault| {
            let message = format!("cannot read the index play {}: {fault}", check::quoted(text));
            Error::invalid(Reason::BadChart, message)
        })
    }
}

impl Field for Vec<IndexPlay> {
    fn read(given: Given) -> Result<Self> {
        if given.is_text() {
            return IndexPlay::parse_many(given.text()?);
        }
        let texts: Vec<_> = given.items()?.map(Given::text).collect::<Result<_>>()?;
        list::check_size(texts.iter().map(|text| text.len() + 1).sum())?;
        Ok(texts.into_iter().map(list::read).collect::<Result<Vec<_>>>()?.concat())
    }
}

impl fmt::Display for IndexPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(Side::code, " or higher"))
    }
}

/// In a save, `Rh` has always meant a bare `R`. One that really falls back on hitting is `R/H`. A
/// play that gives no direction holds from its index upwards.
impl Serialize for IndexPlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let code = |side| match side {
            Side::SURRENDER => "Rh",
            Side::SURRENDER_OR_HIT => "R/H",
            _ => side.code(),
        };
        serializer.serialize_str(&self.spelt(code, ""))
    }
}

impl<'de> Deserialize<'de> for IndexPlay {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?.replace("Rh", "R");
        let upwards = if text.ends_with(|it: char| it.is_ascii_digit()) { "+" } else { "" };
        (text + upwards).parse().map_err(serde::de::Error::custom)
    }
}
