//! Counting systems.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::blackjack::total::{ACE, TEN};
use crate::options::{Field, Given};
use crate::{Concern, Error, Reason, Result, Warning, check};

/// Results are kept for each count in this range; one beyond it joins the nearest.
pub(super) const COUNTS: std::ops::RangeInclusive<i32> = -40..=40;

/// What a counter adds for A, 2 to 9, and a ten-value.
///
/// A balanced count is divided by the decks that are left, and rounded down. An unbalanced one is
/// used as it runs, from a start that makes a whole shoe end on one deck's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<i8>")]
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

    /// Books print the tags from 2 to the ace, which would put a 2's tag on the ace here.
    pub(super) fn warning(self) -> Option<Warning> {
        let reordered = check::joined(self.0[9..].iter().chain(&self.0[..9]), ",");
        let message = format!(
            "this count adds {} for an ace; tags go A, 2 to 9, T, so if yours go 2 to A, write {reordered}",
            self.0[ACE]
        );
        (self.0[ACE] > 0).then(|| Warning::new(Concern::AceCountsUp, message))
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

impl Field for Count {
    fn read(given: Given) -> Result<Self> {
        if given.is_text() {
            return given.parse();
        }
        given.items()?.map(Given::whole).collect::<Result<Vec<_>>>()?.try_into()
    }
}

impl TryFrom<Vec<i8>> for Count {
    type Error = Error;

    fn try_from(tags: Vec<i8>) -> Result<Self> {
        Self::new(tags.try_into().map_err(|given: Vec<_>| {
            let message = format!("a count has ten tags, for A, 2 to 9 and T, not {}", given.len());
            Error::invalid(Reason::OutOfRange, message)
        })?)
    }
}
