//! A board as people and programs write it down.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Edge, Hex};
use crate::as_text::serde_as_text;
use crate::settlers::items::Resource;
use crate::{Error, Reason, Result, check, json};

/// What a hex is. The first five yield the resource that they are named after.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Terrain {
    Clay,
    Ore,
    Sheep,
    Wheat,
    Wood,
    /// It yields resources of the player's choice.
    Gold,
    Desert,
    Sea,
}

/// Also reads the box's words for resources and terrains, such as `wool` and `pasture`.
impl FromStr for Terrain {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        Ok(match word.trim().to_ascii_lowercase().as_str() {
            "hill" | "hills" => Self::Clay,
            "mountain" | "mountains" => Self::Ore,
            "pasture" | "pastures" => Self::Sheep,
            "field" | "fields" => Self::Wheat,
            "forest" | "forests" => Self::Wood,
            "water" | "ocean" => Self::Sea,
            _ => match word.parse::<Resource>() {
                Ok(resource) => resource.into(),
                Err(_) => check::choice("a terrain", word)?,
            },
        })
    }
}

serde_as_text!(Terrain);

impl Terrain {
    /// The resource that it always yields, if there is one.
    pub fn resource(self) -> Option<Resource> {
        Resource::ALL.get(self as usize).copied()
    }

    /// Whether it has a number.
    pub(crate) fn yields(self) -> bool {
        !matches!(self, Self::Desert | Self::Sea)
    }

    /// A hex that yields has a number from 2 to 12 but not 7, and any other has 0.
    pub(super) fn check_number(self, hex: impl fmt::Display, number: u8) -> Result<()> {
        if if self.yields() { is_token(number) } else { number == 0 } {
            return Ok(());
        }
        Err(bad_board(format!("hex {hex} is {self}, so its number cannot be {number}")))
    }
}

pub(super) fn is_token(number: u8) -> bool {
    matches!(number, 2..=6 | 8..=12)
}

pub(super) fn bad_board(message: impl Into<String>) -> Error {
    Error::invalid(Reason::BadBoard, message)
}

impl From<Resource> for Terrain {
    fn from(resource: Resource) -> Self {
        <Self as strum::VariantArray>::VARIANTS[resource as usize]
    }
}

/// What a port trades. It is written as `any`, or as the resource. `3:1` and `2:1 wood` are read too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Port {
    /// It takes 3 of any one resource for 1 card.
    Any,
    /// It takes 2 of this resource for 1 card.
    Only(Resource),
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any"),
            Self::Only(resource) => resource.fmt(f),
        }
    }
}

impl FromStr for Port {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        if word.trim().eq_ignore_ascii_case("any") || word.trim() == "3:1" {
            return Ok(Self::Any);
        }
        word.trim().trim_start_matches("2:1").parse().map(Self::Only).map_err(|_| {
            let message = format!("a port is any, 3:1 or a resource, not {}", check::quoted(word));
            Error::invalid(Reason::UnknownChoice, message)
        })
    }
}

serde_as_text!(Port);

/// A draft of a board, which [`Table::with_board`](crate::settlers::Table::with_board) checks.
///
/// ```text
/// {"hexes": [["0x305", "wood", 6], ...], "ports": [["0x204-0x205", "any"], ...], "robber": "0x707"}
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a board with hexes and ports")]
#[non_exhaustive]
pub struct HexBoard {
    /// Each hex with its terrain and its number, or 0 for none. The sea may be left out.
    #[serde(serialize_with = "as_lists")]
    pub hexes: Vec<(Hex, Terrain, u8)>,
    /// Each port's edge, and what it trades. With none, the usual ports are shuffled.
    #[serde(default, serialize_with = "as_lists")]
    pub ports: Vec<(Edge, Port)>,
    /// Where the robber starts. By default the scenario decides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub robber: Option<Hex>,
    /// Where the pirate starts, in a scenario that has one. By default the scenario decides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pirate: Option<Hex>,
}

/// Python would get tuples, and a view should be the same there as after a trip through JSON.
fn as_lists<S: serde::Serializer>(rows: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    json!(rows).serialize(serializer)
}

impl HexBoard {
    /// Reads a board from JSON.
    ///
    /// # Errors
    /// [`Reason::BadJson`], naming the entry at fault, or [`Reason::TooLarge`].
    pub fn parse(text: &str) -> Result<Self> {
        Self::from_plain(json::parse(text)?)
    }

    /// As [`HexBoard::parse`], for data that is already in memory.
    #[doc(hidden)]
    pub fn from_plain(board: serde_json::Value) -> Result<Self> {
        json::decode(board).map_err(|error| error.within("board"))
    }
}
