//! The Wonders scenario's items.

use super::{Resources, SpecialItem};
use crate::Result;

/// The type key of the wonders, and the key of their scenario.
pub const WONDERS: &str = "_SC_WOND";

pub(crate) struct Wonder {
    key: &'static str,
    name: &'static str,
    cost: [u32; 5],
    requirements: &'static str,
}

const ALL: [Wonder; 5] = [
    Wonder { key: "w1", name: "Theater", cost: [1, 0, 3, 0, 1], requirements: "2C" },
    Wonder { key: "w2", name: "Great Bridge", cost: [0, 0, 1, 1, 3], requirements: "S@N2" },
    Wonder { key: "w3", name: "Monument", cost: [0, 2, 0, 3, 0], requirements: "C@P,5L" },
    Wonder { key: "w4", name: "Great Wall", cost: [3, 0, 0, 1, 1], requirements: "S@N1" },
    Wonder { key: "w5", name: "Cathedral", cost: [1, 3, 0, 1, 0], requirements: "C,6V" },
];

impl Wonder {
    pub(crate) fn item(&self) -> Result<SpecialItem> {
        let cost = Some(Resources(self.cost));
        SpecialItem::with_level(None, None, 0, Some(self.key), cost, Some(self.requirements))
    }
}

/// Six-seat games repeat the first two wonders as 6 and 7.
pub(crate) fn known(type_key: &str, index: Option<u32>) -> Option<&'static Wonder> {
    let index = index.filter(|index| type_key == WONDERS && (1..=7).contains(index))?;
    Some(&ALL[(index as usize - 1) % ALL.len()])
}

pub(crate) fn name_of(key: &str) -> Option<&'static str> {
    ALL.iter().find(|wonder| wonder.key == key).map(|wonder| wonder.name)
}

pub(crate) fn key_of(name: &str) -> Option<&'static str> {
    ALL.iter().find(|wonder| wonder.name == name).map(|wonder| wonder.key)
}

/// What each level of a known wonder costs.
pub(crate) fn cost_of(index: u8) -> Option<Resources> {
    known(WONDERS, Some(index.into())).map(|wonder| Resources(wonder.cost))
}
