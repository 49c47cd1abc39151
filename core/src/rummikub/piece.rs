//! A playable piece: a numbered tile or a joker.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use super::{Color, notation, tile};
use crate::as_text::serde_as_text;
use crate::{Error, Reason, Result, Saved, check};

/// A numbered tile in one of six colours, or a joker. Pieces sort by colour, then number, with
/// jokers last, and print like `R5` and `J`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(u8);

impl Piece {
    /// The joker.
    pub const JOKER: Self = Self(6 * 16);

    /// One more than the largest [`Piece::index`].
    pub(super) const INDICES: usize = Self::JOKER.index() + 1;

    /// A numbered piece.
    ///
    /// # Errors
    /// [`Reason::BadValue`] outside 1 to 13.
    pub fn new(color: Color, value: i32) -> Result<Self> {
        Ok(Self::of(color, tile::valid_value(value)?))
    }

    pub(super) const fn of(color: Color, value: u8) -> Self {
        Self(color as u8 * 16 + value)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn at_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Whether this is the joker.
    pub fn is_joker(self) -> bool {
        self == Self::JOKER
    }

    /// The colour and the number, unless this is the joker.
    pub fn face(self) -> Option<(Color, u8)> {
        Color::VARIANTS.get(self.index() / 16).map(|&color| (color, self.0 % 16))
    }

    /// The colour, unless this is the joker.
    pub fn color(self) -> Option<Color> {
        self.face().map(|(color, _)| color)
    }

    /// The number, unless this is the joker.
    pub fn value(self) -> Option<u8> {
        self.face().map(|(_, value)| value)
    }

    /// Reads just the printed form, quickly.
    #[doc(hidden)]
    pub fn from_printed(text: &str) -> Option<Self> {
        let (letter, value) = match *text.as_bytes() {
            [b'J'] => return Some(Self::JOKER),
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'0'),
            [letter, b'1', digit @ b'0'..=b'3'] => (letter, 10 + digit - b'0'),
            _ => return None,
        };
        Some(Self::of(Color::from_letter(letter.into())?, value))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.face() {
            Some((color, value)) => write!(f, "{}{value}", color.letter()),
            None => f.write_str("J"),
        }
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads exactly one piece, in any spelling that [`notation`] allows.
impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(piece) = Self::from_printed(text) {
            return Ok(piece);
        }
        match notation::pieces(text)?[..] {
            [piece] => Ok(piece),
            _ => {
                let message = format!("{} is not one tile, such as R5", check::quoted(text));
                Err(Error::invalid(Reason::BadNotation, message))
            }
        }
    }
}

serde_as_text!(Piece);

impl Saved for Piece {
    const TYPE: &'static str = "piece";
}
