//! The colours of tiles, and the four of them that one position uses.

use std::str::FromStr;

use strum::VariantArray;

use crate::as_text::serde_as_text;
use crate::{Error, Reason, Result, check};

/// The colour of a piece. A [`Tile`](super::Tile) has one of the first four; the boxed game has
/// red, blue, black and orange.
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
    VariantArray,
)]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Green,
    Yellow,
    Blue,
    Black,
    Orange,
}

const LETTERS: [char; 6] = ['R', 'G', 'Y', 'B', 'K', 'O'];

impl Color {
    /// The colours that a [`Tile`](super::Tile) may have.
    pub const OF_TILES: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    /// The capitalised name, such as `"Red"`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The letter in the notation. Black is `K`.
    pub fn letter(self) -> char {
        LETTERS[self as usize]
    }

    /// Reads the four colours of a game: `red, blue, black, orange`, `r b k o` or `rbko`.
    pub fn parse_four(text: &str) -> Result<[Self; 4]> {
        check::at_most("the colours", text.len(), 100, "bytes")?;
        let letters = text.chars().map(Self::from_letter).collect::<Option<Vec<_>>>();
        let words =
            || text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse).collect();
        let colors = letters.map_or_else(words, Ok)?;
        colors.try_into().map_err(|given: Vec<_>| {
            Error::invalid(
                Reason::BadColor,
                format!("a game has four colours, not {}", given.len()),
            )
        })
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        // A table has no branch to mispredict, which the solver's callers notice.
        static BY_LETTER: [Option<Color>; 128] = {
            let (mut colors, mut at) = ([None; 128], 0);
            while at < LETTERS.len() {
                colors[LETTERS[at] as usize] = Some(Color::VARIANTS[at]);
                at += 1;
            }
            colors
        };
        *BY_LETTER.get(letter.to_ascii_uppercase() as usize)?
    }
}

/// Reads a name or a letter, in any case.
impl FromStr for Color {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let named = Self::VARIANTS.iter().copied().find(|it| it.name().eq_ignore_ascii_case(word));
        named.or_else(|| Self::from_letter(word.parse().ok()?)).ok_or_else(|| {
            let message = format!(
                "{} is not a colour; use red, green, yellow, blue, black or orange, or r g y b k o",
                check::quoted(word)
            );
            Error::invalid(Reason::BadColor, message)
        })
    }
}

serde_as_text!(Color);

/// Four distinct colours, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Palette(pub [Color; 4]);

impl Palette {
    /// The colours in use, filled up from the boxed game's or else from `Tile`'s.
    pub(super) fn around(used: impl IntoIterator<Item = Color>) -> Result<Self> {
        use Color::{Black, Blue, Orange, Red};

        let bit = |color: Color| 1u8 << color as u8;
        let members = |set: u8| Color::VARIANTS.iter().copied().filter(move |&c| set & bit(c) != 0);
        let mut set = used.into_iter().fold(0, |set, color| set | bit(color));
        if set & (bit(Black) | bit(Orange)) == 0 {
            return Ok(Self(Color::OF_TILES));
        }
        if set.count_ones() > 4 {
            let used = check::joined(members(set), ", ");
            let message = format!("a set has four colours, but these tiles have {used}");
            return Err(Error::invalid(Reason::TooManyColors, message));
        }
        for color in [Red, Blue, Black, Orange] {
            if set.count_ones() < 4 {
                set |= bit(color);
            }
        }
        let mut colors = Color::OF_TILES;
        colors.iter_mut().zip(members(set)).for_each(|(slot, color)| *slot = color);
        Ok(Self(colors))
    }

    /// Exactly these four colours.
    pub(super) fn of(mut colors: [Color; 4]) -> Result<Self> {
        colors.sort();
        if colors.windows(2).any(|pair| pair[0] == pair[1]) {
            let colors = check::joined(colors, ", ");
            let message = format!("a game needs four different colours, not {colors}");
            return Err(Error::invalid(Reason::BadColor, message));
        }
        Ok(Self(colors))
    }
}
