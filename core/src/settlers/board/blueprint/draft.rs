//! A blueprint's keys, as its author wrote them. docs/scenarios.md says what each means.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::wonder::WonderDraft;
use crate::save::load_value;
use crate::settlers::board::{Edge, Hex, Node, Port, Terrain};
use crate::settlers::items::NodeList;
use crate::{Error, Result, json};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a blueprint")]
pub(crate) struct Draft {
    pub name: String,
    pub players: Option<Vec<usize>>,
    pub vp_to_win: u8,
    pub groups: Vec<Group>,
    pub fixed_hexes: Vec<(Hex, Terrain, u8)>,
    pub sea_hexes: Vec<Hex>,
    pub never_6_or_8: Vec<Hex>,
    pub port_edges: Vec<Edge>,
    pub port_kinds: Vec<Port>,
    pub fixed_ports: Vec<(Edge, Port)>,
    pub regions: Vec<Vec<Hex>>,
    pub start_regions: Option<Vec<usize>>,
    pub region_bonus: u8,
    pub no_start: Vec<Node>,
    pub robber: RobberStart,
    /// Absent if there is no pirate, and null if it starts off the board.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub pirate: Option<Option<Hex>>,
    pub ships: Option<bool>,
    pub node_lists: BTreeMap<NodeList, NamedNodes>,
    pub wonders: Vec<WonderDraft>,
}

fn present<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Option<Hex>>, D::Error> {
    Option::deserialize(source).map(Some)
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            name: "Untitled".into(),
            players: None,
            vp_to_win: 10,
            groups: Vec::new(),
            fixed_hexes: Vec::new(),
            sea_hexes: Vec::new(),
            never_6_or_8: Vec::new(),
            port_edges: Vec::new(),
            port_kinds: Vec::new(),
            fixed_ports: Vec::new(),
            regions: Vec::new(),
            start_regions: None,
            region_bonus: 0,
            no_start: Vec::new(),
            robber: RobberStart::Desert,
            pirate: None,
            ships: None,
            node_lists: BTreeMap::new(),
            wonders: Vec::new(),
        }
    }
}

impl Draft {
    /// A null stands for the default, but for the robber and the pirate. A wonder may be the save of
    /// a special item.
    pub(super) fn from_plain(mut keys: Value) -> Result<Self> {
        let Some(fields) = keys.as_object_mut() else {
            return Err(json::bad_json("a blueprint is an object with named keys".into()));
        };
        let known = json!(Self::default());
        fields.retain(|key, value| !value.is_null() || key == "robber" || known.get(key).is_none());
        for wonder in fields.get_mut("wonders").and_then(Value::as_array_mut).into_iter().flatten()
        {
            if wonder.get("format").is_some() {
                *wonder = json!(WonderDraft::of(&load_value(wonder.take())?)?);
            }
        }
        json::decode(keys)
    }
}

/// Hexes that are shuffled together.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a group with shuffled_hexes, terrains and numbers")]
pub(crate) struct Group {
    pub shuffled_hexes: Vec<Hex>,
    pub terrains: Counts<Terrain>,
    pub numbers: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gold_only_on: Option<Vec<Hex>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub number_path: Vec<Hex>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub number_order: Vec<u8>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a node list with words and nodes")]
pub(crate) struct NamedNodes {
    /// What players see, such as `at the strait`.
    pub words: String,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RobberStart {
    /// The last desert or, on a board with none, off the board.
    Desert,
    OffTheBoard,
    On(Hex),
}

impl Serialize for RobberStart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Desert => serializer.serialize_str("desert"),
            Self::OffTheBoard => serializer.serialize_none(),
            Self::On(hex) => hex.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for RobberStart {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match Value::deserialize(source)? {
            Value::Null => Ok(Self::OffTheBoard),
            Value::String(word) if word.eq_ignore_ascii_case("desert") => Ok(Self::Desert),
            hex => Hex::deserialize(hex).map(Self::On).map_err(D::Error::custom),
        }
    }
}

/// How many there are of each kind, written like `{"ore": 2, "wood": 1}`.
#[derive(Clone, PartialEq)]
pub(crate) struct Counts<T>(pub BTreeMap<T, u16>);

impl<T> Default for Counts<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Copy> Counts<T> {
    pub fn total(&self) -> usize {
        self.0.values().copied().map(usize::from).sum()
    }

    pub fn listed(&self) -> Vec<T> {
        self.0.iter().flat_map(|(&kind, &count)| [kind].repeat(count.into())).collect()
    }
}

impl<T: Display> Serialize for Counts<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(kind, count)| (kind.to_string(), count)))
    }
}

impl<'de, T: FromStr<Err = Error> + Ord + Display> Deserialize<'de> for Counts<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut counts = BTreeMap::new();
        for (word, count) in Map::deserialize(source)? {
            let kind: T = word.parse().map_err(D::Error::custom)?;
            if counts.contains_key(&kind) {
                return Err(D::Error::custom(format!("{kind} is counted under two names")));
            }
            counts.insert(kind, u16::deserialize(count).map_err(D::Error::custom)?);
        }
        Ok(Self(counts))
    }
}
