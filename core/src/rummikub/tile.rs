//! A single, editable tile.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Color, Piece};
use crate::{Error, Reason, Result, Saved, check};

/// A tile with a colour and a number from 1 to 13, or the blank tile, `NO COLOR 0`. Tiles sort by
/// colour and then number, with the blank one first.
///
/// ```
/// use parlour_core::Tile;
///
/// let mut tile = Tile::new("Red", 5);
/// assert!(tile.set_value(14).is_err());
/// tile.trade_tiles("Blue", 12)?;
/// assert_eq!(tile.to_string(), "Blue 12");
/// assert!(Tile::new("Purple", 5).is_blank());
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(into = "SavedTile", try_from = "SavedTile")]
pub struct Tile {
    face: Option<(Color, u8)>,
}

impl Tile {
    /// The colour that the blank tile reports.
    pub const NO_COLOR: &str = "NO COLOR";

    /// The given tile, or the blank one if either part is invalid.
    pub fn new(color: &str, value: i32) -> Self {
        Self::try_new(color, value).unwrap_or_default()
    }

    /// The given tile. The colour is exactly `"Red"`, `"Green"`, `"Yellow"` or `"Blue"`.
    ///
    /// # Errors
    /// [`Reason::BadColor`] or [`Reason::BadValue`].
    pub fn try_new(color: &str, value: i32) -> Result<Self> {
        Ok(Self { face: Some((valid_color(color)?, valid_value(value)?)) })
    }

    /// The 104 tiles of a game without jokers: two of each, by colour and then number.
    pub fn full_set() -> Vec<Self> {
        let faces = Color::OF_TILES.into_iter().flat_map(|c| (1..=13).map(move |v| (c, v)));
        faces.flat_map(|face| [Self { face: Some(face) }; 2]).collect()
    }

    /// The name of the colour, or [`Tile::NO_COLOR`].
    pub fn color(self) -> &'static str {
        self.face.map_or(Self::NO_COLOR, |(color, _)| color.name())
    }

    /// The number, or 0 on the blank tile.
    pub fn value(self) -> u8 {
        self.face.map_or(0, |(_, value)| value)
    }

    /// Whether this is `NO COLOR 0`.
    pub fn is_blank(self) -> bool {
        self.face.is_none()
    }

    /// Changes the colour.
    ///
    /// # Errors
    /// [`Reason::BadColor`], or [`Reason::BlankTile`] since `Red 0` is no tile.
    pub fn set_color(&mut self, color: &str) -> Result<()> {
        self.face_mut()?.0 = valid_color(color)?;
        Ok(())
    }

    /// Changes the number.
    ///
    /// # Errors
    /// [`Reason::BadValue`], or [`Reason::BlankTile`] since `NO COLOR 5` is no tile.
    pub fn set_value(&mut self, value: i32) -> Result<()> {
        self.face_mut()?.1 = valid_value(value)?;
        Ok(())
    }

    /// Changes both parts at once, which also fills a blank tile.
    ///
    /// # Errors
    /// As [`Tile::try_new`].
    pub fn trade_tiles(&mut self, color: &str, value: i32) -> Result<()> {
        *self = Self::try_new(color, value)?;
        Ok(())
    }

    fn face_mut(&mut self) -> Result<&mut (Color, u8)> {
        self.face.as_mut().ok_or_else(|| {
            let message = "a blank tile needs a colour and a value at once; trade it for a tile";
            Error::invalid(Reason::BlankTile, message)
        })
    }
}

fn valid_color(name: &str) -> Result<Color> {
    Color::OF_TILES.into_iter().find(|color| color.name() == name).ok_or_else(|| {
        let name = check::quoted(name);
        let message = format!("a tile's colour must be Red, Green, Yellow or Blue, not {name}");
        Error::invalid(Reason::BadColor, message)
    })
}

pub(super) fn valid_value(value: i32) -> Result<u8> {
    u8::try_from(value).ok().filter(|value| (1..=13).contains(value)).ok_or_else(|| {
        Error::invalid(Reason::BadValue, format!("a tile's value must be 1 to 13, not {value}"))
    })
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color(), self.value())
    }
}

/// Reads a tile as people type it (`red 5`, `R5`, `5r`), and never gives the blank one.
impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse::<Piece>()?.try_into()
    }
}

impl TryFrom<Piece> for Tile {
    type Error = Error;

    fn try_from(piece: Piece) -> Result<Self> {
        let joker = || Error::invalid(Reason::BadValue, "a Tile cannot be a joker; a Piece can");
        let (color, value) = piece.face().ok_or_else(joker)?;
        Self::try_new(color.name(), value.into())
    }
}

impl TryFrom<Tile> for Piece {
    type Error = Error;

    fn try_from(tile: Tile) -> Result<Self> {
        let blank = || Error::invalid(Reason::BlankTile, "the blank tile is not a playable piece");
        tile.face.map(|(color, value)| Self::of(color, value)).ok_or_else(blank)
    }
}

impl Saved for Tile {
    const TYPE: &'static str = "tile";
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tile with a color and a value")]
struct SavedTile {
    color: String,
    value: i32,
}

impl From<Tile> for SavedTile {
    fn from(tile: Tile) -> Self {
        Self { color: tile.color().into(), value: tile.value().into() }
    }
}

impl TryFrom<SavedTile> for Tile {
    type Error = Error;

    fn try_from(saved: SavedTile) -> Result<Self> {
        match (saved.color.as_str(), saved.value) {
            (Self::NO_COLOR, 0) => Ok(Self::default()),
            (color, value) => Self::try_new(color, value),
        }
    }
}
