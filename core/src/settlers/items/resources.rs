//! Resource cards: a player's hand, or the cost of something.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Shortfall;
use crate::{Error, Reason, Result, Saved, check};

/// A kind of resource card.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Resource {
    Clay,
    Ore,
    Sheep,
    Wheat,
    Wood,
}

impl Resource {
    /// Every resource, in the order that [`Resources`] counts them.
    pub const ALL: [Self; 5] = [Self::Clay, Self::Ore, Self::Sheep, Self::Wheat, Self::Wood];
}

/// Reads a name in any letter case. The boxed game's brick, wool, grain and lumber are known too.
impl FromStr for Resource {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let boxed = ["brick", "ore", "wool", "grain", "lumber"];
        let known = boxed.iter().position(|name| name.eq_ignore_ascii_case(word.trim()));
        known.map_or_else(|| check::choice("a resource", word), |index| Ok(Self::ALL[index]))
    }
}

/// An amount of each resource.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "[u32; 5]")]
pub struct Resources(pub(crate) [u32; 5]);

impl Resources {
    /// The amounts of clay, ore, sheep, wheat and wood.
    ///
    /// # Errors
    /// If one is above `i32::MAX`.
    pub fn new(amounts: [u32; 5]) -> Result<Self> {
        for (resource, amount) in Resource::ALL.into_iter().zip(amounts) {
            check::count(resource.into(), amount)?;
        }
        Ok(Self(amounts))
    }

    /// The amounts, in the order of [`Resource::ALL`].
    pub fn amounts(self) -> [u32; 5] {
        self.0
    }

    /// The amount of one resource.
    pub fn get(self, resource: Resource) -> u32 {
        self.0[resource as usize]
    }

    /// Whether there is at least as much of everything as in `other`.
    pub fn contains(self, other: Self) -> bool {
        self.checked_sub(other).is_some()
    }

    /// Both together.
    ///
    /// # Errors
    /// If an amount would be above `i32::MAX`.
    pub fn plus(self, other: Self) -> Result<Self> {
        Self::new(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }

    /// What is left without `other`.
    ///
    /// # Errors
    /// [`Reason::OutOfRange`] if there is too little of something.
    pub fn minus(self, other: Self) -> Result<Self> {
        self.checked_sub(other).ok_or_else(|| {
            Error::invalid(Reason::OutOfRange, format!("cannot take {other} from {self}"))
        })
    }

    /// What is left after paying `cost`, if it can be paid.
    pub fn checked_sub(mut self, cost: Self) -> Option<Self> {
        for (amount, paid) in self.0.iter_mut().zip(cost.0) {
            *amount = amount.checked_sub(paid)?;
        }
        Some(self)
    }

    /// Each resource of which there is too little to pay `cost`.
    /// Reads words like `2 wood, clay`, where a resource with no number counts once.
    pub(crate) fn from_words(text: &str) -> Result<Self> {
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        let mut words = words.filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("and"));
        let mut amounts = [0; 5];
        while let Some(word) = words.next() {
            let (count, name) = match word.parse::<i64>() {
                Ok(count) => (count, words.next().unwrap_or_default()),
                Err(_) => (1, word),
            };
            amounts[name.parse::<Resource>()? as usize] +=
                check::in_range("an amount", count, 1..=99)? as u32;
        }
        Self::new(amounts)
    }

    pub(crate) fn shortfalls(self, cost: Self) -> impl Iterator<Item = Shortfall> {
        Resource::ALL.into_iter().filter_map(move |resource| {
            let (needed, has) = (cost.get(resource), self.get(resource));
            (has < needed).then_some(Shortfall::Resource { resource, needed, has })
        })
    }
}

/// Serde takes an array for a tuple, and Python's views hold lists.
impl Serialize for Resources {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0)
    }
}

impl TryFrom<[u32; 5]> for Resources {
    type Error = Error;

    fn try_from(amounts: [u32; 5]) -> Result<Self> {
        Self::new(amounts)
    }
}

/// Prints like `1 clay, 3 sheep`, or `nothing`.
impl fmt::Display for Resources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return f.write_str("nothing");
        }
        let held = Resource::ALL.into_iter().filter(|&resource| self.get(resource) > 0);
        f.write_str(&check::joined(held.map(|kind| format!("{} {kind}", self.get(kind))), ", "))
    }
}

impl Saved for Resources {
    const TYPE: &'static str = "resources";
}
