//! Counting systems, bet ramps and index plays.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::blackjack::shoe::{TEN, VALUE_NAMES, Value};
use crate::blackjack::strategy::{Cell, Row, csv};
use crate::save::serde_as_text;
use crate::{Error, Reason, Result, check};

/// Results are kept for each count in this range; one beyond it joins the nearest.
pub(super) const COUNTS: std::ops::RangeInclusive<i32> = -40..=40;

/// What a counter adds for A, 2 to 9, and a ten-value.
///
/// A balanced count is divided by the decks that are left, and rounded down. An unbalanced one is
/// used as it runs, from a start that makes a whole shoe end on one deck's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenCount")]
pub struct Count([i8; 10]);

impl Count {
    /// The best-known balanced count.
    pub const HI_LO: Self = Self([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]);
    /// Knock-Out, which is unbalanced.
    pub const KO: Self = Self([-1, 1, 1, 1, 1, 1, 1, 0, 0, -1]);
    /// Hi-Opt II, without a side count of aces.
    pub const HI_OPT_II: Self = Self([0, 1, 1, 2, 2, 1, 1, 0, 0, -2]);
    /// The Zen count.
    pub const ZEN: Self = Self([-1, 1, 1, 2, 2, 2, 1, 0, 0, -2]);
    /// Omega II, without a side count of aces.
    pub const OMEGA_II: Self = Self([0, 1, 1, 2, 2, 2, 1, 0, -1, -2]);

    /// A count of your own, with tags from -20 to 20.
    pub fn new(tags: [i8; 10]) -> Result<Self> {
        tags.iter().try_for_each(|&tag| check::in_range("a tag", tag, -20..=20).map(drop))?;
        Ok(Self(tags))
    }

    /// The tags for A, 2 to 9, and a ten-value.
    pub fn tags(self) -> [i8; 10] {
        self.0
    }

    pub(super) fn sum_over_a_deck(self) -> i32 {
        4 * self.0.iter().map(|&tag| i32::from(tag)).sum::<i32>() + 12 * i32::from(self.0[TEN])
    }
}

/// Reads a name, such as `Hi-Lo`, or ten tags apart by commas or spaces.
impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let tags = text.split([',', ' ']).filter(|tag| !tag.is_empty()).map(|tag| tag.parse().ok());
        if let Some(Ok(tags)) = tags.collect::<Option<Vec<i8>>>().map(<[i8; 10]>::try_from) {
            return Self::new(tags);
        }
        match text.to_ascii_lowercase().replace([' ', '-', '_'], "").as_str() {
            "hilo" => Ok(Self::HI_LO),
            "ko" => Ok(Self::KO),
            "hioptii" | "hiopt2" => Ok(Self::HI_OPT_II),
            "zen" => Ok(Self::ZEN),
            "omegaii" | "omega2" => Ok(Self::OMEGA_II),
            _ => {
                let choices = "hi-lo, ko, hi-opt-ii, zen, omega-ii or ten tags for A, 2 to 9 and T";
                let message = format!("a count is {choices}, not {}", check::quoted(text));
                Err(Error::invalid(Reason::UnknownChoice, message))
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a count's name, or ten tags for A, 2 to 9 and T")]
enum WrittenCount {
    Name(String),
    Tags([i8; 10]),
}

impl TryFrom<WrittenCount> for Count {
    type Error = Error;

    fn try_from(written: WrittenCount) -> Result<Self> {
        match written {
            WrittenCount::Name(name) => name.parse(),
            WrittenCount::Tags(tags) => Self::new(tags),
        }
    }
}

/// The bet, in units, from each count upwards. Below the lowest count its bet holds too, and a bet
/// of 0 sits the round out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<i32, f64>")]
pub struct BetRamp(BTreeMap<i32, f64>);

impl BetRamp {
    /// A ramp of at least one step, with bets from 0 to a million.
    pub fn new(steps: impl IntoIterator<Item = (i32, f64)>) -> Result<Self> {
        BTreeMap::from_iter(steps).try_into()
    }

    pub(super) fn is_flat(&self) -> bool {
        self.0.len() == 1
    }

    pub(super) fn bet(&self, count: i32) -> f64 {
        let step = self.0.range(..=count).next_back().or(self.0.first_key_value());
        step.map_or(1.0, |(_, &bet)| bet)
    }
}

/// One unit on every round.
impl Default for BetRamp {
    fn default() -> Self {
        Self(BTreeMap::from([(0, 1.0)]))
    }
}

impl TryFrom<BTreeMap<i32, f64>> for BetRamp {
    type Error = Error;

    fn try_from(steps: BTreeMap<i32, f64>) -> Result<Self> {
        check::in_range("the number of steps in a ramp", steps.len(), 1..=100)?;
        for (place, (&count, &bet)) in steps.iter().enumerate() {
            check::in_range("a bet", bet, 0.0..=1e6)?;
            if place > 0 {
                check::in_range("a step's count", count, COUNTS.start() + 1..=*COUNTS.end())?;
            }
        }
        Ok(Self(steps))
    }
}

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
        let [row] = csv::rows_named(row)?[..] else { return None };
        let below = below.map(|code| Cell::read(code, row)).transpose().ok()?;
        let change = Change {
            row,
            up: csv::value_named(up)?,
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
