//! Counting systems.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use crate::blackjack::strategy::labels::value_named;
use crate::blackjack::total::{ACE, TEN, VALUE_NAMES};
use crate::options::{Field, Given};
use crate::{Concern, Error, Reason, Result, Warning, check};

/// Results are kept for each count in this range; one beyond it joins the nearest.
pub(super) const COUNTS: std::ops::RangeInclusive<i32> = -40..=40;
pub(super) const BINS: usize = 81;

/// The place of a count's results, from 0.
#[inline]
pub(super) fn bin_of(count: i32) -> usize {
    (count.clamp(*COUNTS.start(), *COUNTS.end()) - COUNTS.start()) as usize
}

/// What a counter adds for A, 2 to 9, and a ten-value.
///
/// A balanced count is divided by the decks that are left. An unbalanced one is used as it runs,
/// from a start that makes a whole shoe end on one deck's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub struct Count {
    tags: [i8; 10],
    /// How many of the tags' units make a point: 2 if there are half points, and else 1.
    pub(super) scale: i8,
}

impl Count {
    /// The best-known balanced count.
    pub const HI_LO: Self = Self::whole([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]);
    /// Knock-Out, which is unbalanced.
    pub const KO: Self = Self::whole([-1, 1, 1, 1, 1, 1, 1, 0, 0, -1]);
    /// Hi-Opt II, which is meant to have a [side count](super::SideCount) of aces.
    pub const HI_OPT_II: Self = Self::whole([0, 1, 1, 2, 2, 1, 1, 0, 0, -2]);
    /// The Zen count.
    pub const ZEN: Self = Self::whole([-1, 1, 1, 2, 2, 2, 1, 0, 0, -2]);
    /// Omega II, which is meant to have one too.
    pub const OMEGA_II: Self = Self::whole([0, 1, 1, 2, 2, 2, 1, 0, -1, -2]);
    /// Hi-Opt I.
    pub const HI_OPT_I: Self = Self::whole([0, 0, 1, 1, 1, 1, 0, 0, 0, -1]);
    /// Wong's Halves.
    pub const HALVES: Self = Self { tags: [-2, 1, 2, 2, 3, 2, 1, 0, -1, -2], scale: 2 };

    /// The counts that have names.
    pub const NAMED: [(&str, Self); 7] = [
        ("hi-lo", Self::HI_LO),
        ("ko", Self::KO),
        ("hi-opt-i", Self::HI_OPT_I),
        ("hi-opt-ii", Self::HI_OPT_II),
        ("zen", Self::ZEN),
        ("omega-ii", Self::OMEGA_II),
        ("halves", Self::HALVES),
    ];

    const fn whole(tags: [i8; 10]) -> Self {
        Self { tags, scale: 1 }
    }

    /// A count of your own, with tags from -20 to 20.
    pub fn new(tags: [i8; 10]) -> Result<Self> {
        Self::from_points(tags.map(f64::from))
    }

    /// The same, with tags that may be whole or half points.
    pub fn from_points(points: [f64; 10]) -> Result<Self> {
        for tag in points {
            if (2.0 * check::in_range("a tag", tag, -20.0..=20.0)?).fract() != 0.0 {
                let message = format!("a tag is a whole or a half point, not {tag}");
                return Err(Error::invalid(Reason::OutOfRange, message));
            }
        }
        let scale = if points.iter().all(|tag| tag.fract() == 0.0) { 1 } else { 2 };
        Ok(Self { tags: points.map(|tag| (tag * f64::from(scale)) as i8), scale })
    }

    /// The tags for A, 2 to 9, and a ten-value. If the count has half points, these are doubled.
    pub fn tags(self) -> [i8; 10] {
        self.tags
    }

    /// The same tags in points, which may be halves.
    pub fn points(self) -> [f64; 10] {
        self.tags.map(|tag| f64::from(tag) / f64::from(self.scale))
    }

    /// What is almost surely a mistake. Books print the tags from 2 to the ace, which would put a
    /// 2's tag on the ace here.
    pub fn warnings(self) -> Vec<Warning> {
        let points = self.points();
        let reordered = check::joined(points[9..].iter().chain(&points[..9]), ",");
        let message = format!(
            "this count adds {} for an ace; tags go A, 2 to 9, T, so if yours go 2 to A, write {reordered}",
            points[ACE]
        );
        (points[ACE] > 0.0)
            .then(|| Warning::new(Concern::AceCountsUp, message))
            .into_iter()
            .collect()
    }

    pub(super) fn check_varies(self) -> Result<()> {
        let message = "a count whose tags are all the same tells nothing";
        let varies = self.tags.iter().any(|&tag| tag != self.tags[0]);
        varies.then_some(()).ok_or_else(|| Error::invalid(Reason::BadRules, message))
    }

    /// In the units of [`Count::tags`]. It is 0 for a balanced count.
    pub(super) fn sum_over_a_deck(self) -> i32 {
        4 * self.tags.iter().map(|&tag| i32::from(tag)).sum::<i32>()
            + 12 * i32::from(self.tags[TEN])
    }

    /// The running count after a shuffle, in the same units.
    pub(super) fn start(self, decks: u8) -> i32 {
        -self.sum_over_a_deck() * (i32::from(decks) - 1)
    }

    /// A rank that is not named counts 0.
    fn by_rank(tags: Vec<(&str, f64)>) -> Result<Self> {
        let mut points = [None; 10];
        for (rank, tag) in tags {
            let invalid = |message| Error::invalid(Reason::OutOfRange, message);
            let value = value_named(rank)
                .ok_or_else(|| invalid(format!("count: {} is not a rank", check::quoted(rank))))?;
            if let Some(other) = points[value].replace(tag).filter(|&other| other != tag) {
                let name = VALUE_NAMES[value];
                return Err(invalid(format!("count: {name} cannot count both {other} and {tag}")));
            }
        }
        Self::from_points(points.map(Option::unwrap_or_default))
    }
}

/// Prints as its name or, if it has none, as its ten tags.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|it| it.1 == *self) {
            Some((name, _)) => f.write_str(name),
            None => f.write_str(&check::joined(self.points(), ",")),
        }
    }
}

/// Reads a name, such as `Hi-Lo`, or tags apart by commas or spaces. Those are either ten numbers,
/// or like `A:-1 5:1`.
impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words = || text.split([',', ' ']).filter(|word| !word.is_empty());
        let tags: Option<Vec<f64>> = words().map(|tag| tag.parse().ok()).collect();
        if let Some(Ok(tags)) = tags.map(<[f64; 10]>::try_from) {
            return Self::from_points(tags);
        }
        let ranked = words().map(|word| {
            word.split_once([':', '=']).and_then(|(rank, tag)| Some((rank, tag.parse().ok()?)))
        });
        if let Some(tags) = ranked.collect::<Option<Vec<_>>>().filter(|tags| !tags.is_empty()) {
            return Self::by_rank(tags);
        }
        let plain = |name: &str| {
            let name = name.to_ascii_lowercase().replace([' ', '-', '_'], "");
            name.replace('1', "i").replace('2', "ii").replace("wong", "")
        };
        let named = Self::NAMED.into_iter().find(|it| plain(it.0) == plain(text));
        named.map(|it| it.1).ok_or_else(|| {
            let names = check::joined(Self::NAMED.map(|it| it.0), ", ");
            let text = check::quoted(text);
            let message = format!("a count is {names} or ten tags for A, 2 to 9 and T, not {text}");
            Error::invalid(Reason::UnknownChoice, message)
        })
    }
}

impl Field for Count {
    fn read(given: Given) -> Result<Self> {
        if given.is_text() {
            return given.parse();
        }
        if let Ok(fields) = given.fields() {
            let tags = fields.map(|(rank, tag)| Ok((rank, tag.number()?)));
            return Self::by_rank(tags.collect::<Result<_>>()?);
        }
        given.items()?.map(Given::number).collect::<Result<Vec<_>>>()?.try_into()
    }
}

impl TryFrom<Vec<f64>> for Count {
    type Error = Error;

    fn try_from(tags: Vec<f64>) -> Result<Self> {
        Self::from_points(tags.try_into().map_err(|given: Vec<_>| {
            let message = format!("a count has ten tags, for A, 2 to 9 and T, not {}", given.len());
            Error::invalid(Reason::OutOfRange, message)
        })?)
    }
}

/// Format 1 can read only whole numbers.
impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.scale == 1 {
            self.tags.serialize(serializer)
        } else {
            self.points().serialize(serializer)
        }
    }
}
