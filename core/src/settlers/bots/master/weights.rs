//! A master's stored form: its weights in order, as whole numbers.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Master;
use super::network::Network;
use crate::json::bad_json;
use crate::{Result, Saved};

/// A weight of 1 is stored as this. The rounding changes no result that can be measured.
const SCALE: f32 = 4096.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a master's weights")]
struct Stored {
    weights: Vec<i16>,
}

impl Stored {
    fn of(network: &Network) -> Self {
        Self { weights: network.rows().flatten().map(|it| (it * SCALE).round() as i16).collect() }
    }

    fn master(&self) -> Master {
        let mut network = Network::zero();
        for (weight, &stored) in network.rows_mut().flatten().zip(&self.weights) {
            *weight = f32::from(stored) / SCALE;
        }
        Master(network.into())
    }

    fn checked(self) -> Result<Self> {
        match (Network::zero().rows().flatten().count(), self.weights.len()) {
            (needed, given) if needed == given => Ok(self),
            (needed, given) => Err(bad_json(format!("a master has {needed} weights, not {given}"))),
        }
    }
}

impl Master {
    /// Rounds the weights, so that this master plays just as its save will.
    pub(super) fn rounded(network: &Network) -> Self {
        Stored::of(network).master()
    }
}

impl Serialize for Master {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::of(&self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Master {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Ok(Stored::deserialize(source)?.checked().map_err(serde::de::Error::custom)?.master())
    }
}

impl Saved for Master {
    const TYPE: &'static str = "settlers_master";

    fn oldest_format(&self) -> u64 {
        3
    }
}
