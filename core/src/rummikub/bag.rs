//! Pieces in no order.

use std::iter::repeat_n;

use super::color::Palette;
use super::{Color, Meld, Piece, Rules};
use crate::{Error, Reason, Result, check};

/// How many there are of each piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bag([u8; Piece::INDICES]);

impl Bag {
    pub const EMPTY: Self = Self([0; Piece::INDICES]);

    pub fn of(pieces: &[Piece]) -> Self {
        pieces.iter().copied().collect()
    }

    pub fn of_melds(melds: &[Meld]) -> Self {
        melds.iter().flat_map(Meld::pieces).copied().collect()
    }

    /// Every piece of a game's set.
    pub fn full_set(palette: Palette, rules: &Rules) -> Self {
        let faces = palette.0.into_iter().flat_map(|c| (1..=13).map(move |v| Piece::of(c, v)));
        let numbered = faces.flat_map(|piece| repeat_n(piece, rules.copies.into()));
        numbered.chain(repeat_n(Piece::JOKER, rules.jokers.into())).collect()
    }

    pub fn count(&self, piece: Piece) -> u8 {
        self.0[piece.index()]
    }

    /// The counts of one colour, by number.
    pub fn row(&self, color: Color) -> [u8; 16] {
        self.0.as_chunks().0[color as usize]
    }

    pub fn with_count(mut self, piece: Piece, count: u8) -> Self {
        self.0[piece.index()] = count;
        self
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn contains(&self, other: &Self) -> bool {
        other.minus(self).is_empty()
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_add(other.0[index])))
    }

    /// Takes out as much of `other` as there is.
    pub fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_sub(other.0[index])))
    }

    /// The pieces that both have.
    pub fn shared_with(&self, other: &Self) -> Self {
        self.minus(&self.minus(other))
    }

    /// Each kind of piece that is present, in order.
    pub fn kinds(&self) -> impl Iterator<Item = Piece> + use<> {
        let mut present = crate::bits::where_true(&self.0.map(|count| count > 0));
        std::iter::from_fn(move || {
            let lowest = (present != 0).then(|| present.trailing_zeros())?;
            present &= present - 1;
            Some(Piece::at_index(lowest as usize))
        })
    }

    pub fn to_vec(self) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(self.len());
        self.kinds().for_each(|piece| pieces.extend(repeat_n(piece, self.count(piece).into())));
        pieces
    }

    /// Checks that one set could hold these pieces, and gives its colours.
    pub fn check(&self, rules: &Rules) -> Result<Palette> {
        let limit = |piece: Piece| if piece.is_joker() { rules.jokers } else { rules.copies };
        let may_exceed = self.0.iter().fold(0, |most, &count| count.max(most)) > rules.copies;
        if (may_exceed || self.count(Piece::JOKER) > rules.jokers)
            && let Some(piece) = self.kinds().find(|&piece| self.count(piece) > limit(piece))
        {
            let (count, limit) = (self.count(piece), limit(piece));
            let message = format!("too many of {piece}: {count}, and the set has {limit}");
            return Err(Error::invalid(Reason::TooManyCopies, message));
        }
        let rows = self.0.chunks_exact(16).enumerate().filter(|(_, row)| **row != [0; 16]);
        Palette::around(rows.filter_map(|(row, _)| Piece::at_index(row * 16 + 1).color()))
    }
}

impl Default for Bag {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<Piece> for Bag {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let mut bag = Self::EMPTY;
        pieces
            .into_iter()
            .for_each(|piece| bag.0[piece.index()] = bag.count(piece).saturating_add(1));
        bag
    }
}

impl std::fmt::Display for Bag {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&check::joined(self.to_vec(), " "))
    }
}
