//! Moves that name only what is added to the table, for players who type.

use std::fmt;

use crate::rummikub::{Meld, Piece, notation};
use crate::{Error, Reason, Result, check};

/// Something that is added to the table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShortMove {
    /// New melds, written like `lay r1-3 | rgb7`.
    Lay(Vec<Vec<Piece>>),
    /// Pieces for the meld at this place on the table, from 1. It is written like `add r4 to 2`.
    Add(Vec<Piece>, usize),
}

impl fmt::Display for ShortMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay(melds) => write!(f, "lay {}", notation::write_melds(melds)),
            Self::Add(pieces, place) => {
                write!(f, "add {} to {place}", notation::write_pieces(pieces))
            }
        }
    }
}

pub(super) fn are_in(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case("lay") || word.eq_ignore_ascii_case("add"))
}

pub(super) fn parse(text: &str) -> Result<Vec<ShortMove>> {
    check::at_most("the text", text.len(), notation::MAX_BYTES, "bytes")?;
    text.split([';', '\n']).filter(|part| !part.trim().is_empty()).map(parse_one).collect()
}

fn parse_one(text: &str) -> Result<ShortMove> {
    let lower = text.to_ascii_lowercase();
    let read = match &lower.split_whitespace().collect::<Vec<_>>()[..] {
        ["lay", melds @ ..] => {
            Some(notation::melds(&melds.join(" "))?).filter(|it| !it.is_empty()).map(ShortMove::Lay)
        }
        ["add", pieces @ .., "to", place] => {
            let pieces = Some(notation::pieces(&pieces.join(" "))?).filter(|it| !it.is_empty());
            pieces.zip(place.parse().ok()).map(|(pieces, place)| ShortMove::Add(pieces, place))
        }
        _ => None,
    };
    read.ok_or_else(|| {
        let hint = r#"write "lay r1-3 | rgb7" or "add r4 to 2", with ";" between them"#;
        let message = format!("cannot read {}: {hint}", check::quoted(text.trim()));
        Error::invalid(Reason::BadNotation, message)
    })
}

/// New melds go last, so a later move can add to them. Whether the turn is legal is not checked.
pub(super) fn table_after(table: &[Meld], moves: &[ShortMove]) -> Result<Vec<Vec<Piece>>> {
    let mut table: Vec<_> = table.iter().map(|meld| meld.pieces().to_vec()).collect();
    for short in moves {
        match short {
            ShortMove::Lay(melds) => table.extend_from_slice(melds),
            ShortMove::Add(pieces, place) => {
                let message = format!("there is no meld {place}; the table has {}", table.len());
                let meld = table.get_mut(place.wrapping_sub(1));
                let meld = meld.ok_or(Error::illegal(Reason::BadIndex, message))?;
                *meld = at_the_ends(meld, pieces).unwrap_or_else(|| [&meld[..], pieces].concat());
            }
        }
    }
    Ok(table)
}

/// Puts the pieces on the meld's ends, so that its jokers keep their meanings. A new joker goes on
/// the high end if the other pieces allow.
fn at_the_ends(meld: &[Piece], pieces: &[Piece]) -> Option<Vec<Piece>> {
    let is_in_order = |row: &[Piece]| Meld::try_new(row).is_some_and(|it| it.pieces() == row);
    if pieces.is_empty() || meld.len() + pieces.len() > 13 {
        return pieces.is_empty().then(|| meld.to_vec());
    }
    let distinct = || (0..pieces.len()).filter(|&at| !pieces[..at].contains(&pieces[at]));
    let mut tries =
        [true, false].into_iter().flat_map(|is_high| distinct().map(move |at| (is_high, at)));
    tries.find_map(|(is_high, at)| {
        let (mut longer, mut rest) = (meld.to_vec(), pieces.to_vec());
        longer.insert(if is_high { meld.len() } else { 0 }, rest.remove(at));
        is_in_order(&longer).then(|| at_the_ends(&longer, &rest))?
    })
}
