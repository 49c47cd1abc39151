//! Some pieces of a rack, as the value of an option.

use std::fmt;
use std::str::FromStr;

use super::bag::Bag;
use super::{Piece, notation};
use crate::as_text::serde_as_text;
use crate::options::{Field, Given};
use crate::{Error, Result};

/// Some pieces in no order. A piece that is named twice counts twice.
///
/// ```
/// use parlour_core::rummikub::Selection;
///
/// assert_eq!("j r5 r5".parse::<Selection>()?.to_string(), "R5 R5 J");
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Selection(pub(super) Bag);

impl From<&[Piece]> for Selection {
    fn from(pieces: &[Piece]) -> Self {
        Self(Bag::of(pieces))
    }
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(Bag::of(&notation::pieces(text)?)))
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_vec().fmt(f)
    }
}

serde_as_text!(Selection);

impl Field for Selection {
    fn read(given: Given) -> Result<Self> {
        let parse = |text: Given| text.parse::<Self>().map_err(|error| error.within(given.name));
        if given.is_text() {
            return parse(given);
        }
        given.items()?.try_fold(Self::default(), |all, item| Ok(Self(all.0.plus(&parse(item)?.0))))
    }
}
