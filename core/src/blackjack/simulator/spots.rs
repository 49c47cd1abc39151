//! How many hands to play at each count.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bet_ramp::steps_by_count;
use super::count::COUNTS;
use crate::options::{Field, Given};
use crate::{Error, Result, check};

pub(super) const MAX_SPOTS: u8 = 3;

/// The hands to play from each count upwards, each with the ramp's whole bet. Below the lowest
/// count, and by default, it is one hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<i32, u8>")]
pub struct Spots(BTreeMap<i32, u8>);

impl Spots {
    /// Each step has a count from -999 to 40, and 1 to 3 hands.
    pub fn new(steps: impl IntoIterator<Item = (i32, u8)>) -> Result<Self> {
        BTreeMap::from_iter(steps).try_into()
    }

    /// The hands to play at this count.
    pub fn at(&self, count: i32) -> u8 {
        self.0.range(..=count).next_back().map_or(1, |(_, &hands)| hands)
    }

    pub(super) fn most(&self) -> u8 {
        self.0.values().copied().fold(1, u8::max)
    }

    pub(super) fn is_constant(&self) -> bool {
        COUNTS.into_iter().all(|count| self.at(count) == self.at(0))
    }
}

impl Field for Spots {
    fn read(given: Given) -> Result<Self> {
        if given.value.is_null() {
            Ok(Self::default())
        } else {
            Self::new(steps_by_count(given, Given::whole)?)
        }
    }
}

impl TryFrom<BTreeMap<i32, u8>> for Spots {
    type Error = Error;

    fn try_from(steps: BTreeMap<i32, u8>) -> Result<Self> {
        for (&count, &hands) in &steps {
            check::in_range("a count for spots", count, -999..=*COUNTS.end())?;
            check::in_range("the number of spots", hands, 1..=MAX_SPOTS)?;
        }
        Ok(Self(steps))
    }
}
