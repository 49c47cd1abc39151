//! A table as sets of bits, in which room for a meld can often be made with no search.

use std::iter::repeat_n;

use super::{Bag, Meld, Palette, Piece};
use crate::bits::{ones, where_true};
use crate::rummikub::meld::Row;

/// The bits of the number 0 in each colour, which no tile has.
const COLUMN: u64 = 0x0001_0001_0001_0001;
/// The bits of the numbers 1 to 13 in the first colour.
const ROW: u64 = 0x3FFE;

/// Some pieces, among which no numbered tile is twice.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pieces {
    /// Each colour of the palette has 16 bits, by number.
    tiles: u64,
    jokers: u32,
}

impl Pieces {
    pub fn of(meld: &Meld, palette: Palette) -> Self {
        let mut pieces = Self::default();
        for piece in meld.pieces() {
            let Some((color, value)) = piece.face() else {
                pieces.jokers += 1;
                continue;
            };
            let row: u8 = (0..).zip(palette.0).map(|(row, it)| row * u8::from(it == color)).sum();
            pieces.tiles |= 1 << (16 * row + value);
        }
        pieces
    }

    /// One of each tile that the bag has, and all its jokers.
    pub fn among(bag: &Bag, palette: Palette) -> Self {
        let rows = palette.0.map(|color| where_true(&bag.row(color).map(|count| count > 0)) as u64);
        let tiles = rows.iter().rev().fold(0, |tiles, row| tiles << 16 | row);
        Self { tiles, jokers: bag.count(Piece::JOKER).into() }
    }

    pub fn each(self, palette: Palette) -> impl Iterator<Item = Piece> {
        let tile = move |bit: usize| Piece::of(palette.0[bit / 16], bit as u8 % 16);
        ones(self.tiles).map(tile).chain(repeat_n(Piece::JOKER, self.jokers as usize))
    }

    pub fn to_meld(self, palette: Palette) -> Meld {
        Meld::try_new(&self.each(palette).collect::<Row>()).expect("these pieces are a meld")
    }

    pub fn minus(self, other: Self) -> Self {
        Self { tiles: self.tiles & !other.tiles, jokers: self.jokers.saturating_sub(other.jokers) }
    }

    /// Each meld that one of the `spare` pieces makes of this one.
    #[inline]
    pub fn longer(self, spare: Self) -> impl Iterator<Item = Self> {
        let first = self.tiles.trailing_zeros();
        let in_line = ROW << (first / 16 * 16) | COLUMN << (first % 16);
        let with_tile = move |bit: usize| Self { tiles: self.tiles | 1 << bit, ..self };
        let with_joker = (spare.jokers > 0).then_some(Self { jokers: self.jokers + 1, ..self });
        let with_tiles = ones(spare.tiles & in_line & !self.tiles).map(with_tile);
        with_tiles.chain(with_joker).filter(|it| it.is_meld())
    }

    fn numbered(tiles: u64) -> Self {
        Self { tiles, jokers: 0 }
    }

    pub fn contains(self, other: Self) -> bool {
        other.minus(self).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> u32 {
        self.tiles.count_ones() + self.jokers
    }

    /// `None` if the two have a numbered tile in common.
    fn plus(self, other: Self) -> Option<Self> {
        let both = Self { tiles: self.tiles | other.tiles, jokers: self.jokers + other.jokers };
        (self.tiles & other.tiles == 0).then_some(both)
    }

    fn is_meld(self) -> bool {
        let Some(last) = self.tiles.checked_ilog2() else { return false };
        let first = self.tiles.trailing_zeros();
        if first / 16 == last / 16 {
            (3.max(last - first + 1)..=13).contains(&self.len())
        } else {
            self.tiles >> first & !COLUMN == 0 && (3..=4).contains(&self.len())
        }
    }

    /// A meld among these pieces: all of them, or else a run or a group with no joker.
    fn meld_within(self) -> Option<Self> {
        let from = |first: usize| {
            let run = ((1 << (self.tiles >> first).trailing_ones()) - 1) << first;
            [run, self.tiles & COLUMN << (first % 16)].map(Self::numbered)
        };
        let parts = ones(self.tiles).flat_map(from);
        (self.len() >= 3).then(|| [self].into_iter().chain(parts).find(|it| it.is_meld()))?
    }
}

pub(super) struct Sketch(Vec<Pieces>);

impl Sketch {
    pub fn of(melds: &[Meld], palette: Palette) -> Self {
        Self(melds.iter().map(|meld| Pieces::of(meld, palette)).collect())
    }

    pub fn melds(&self) -> impl Iterator<Item = Pieces> {
        self.0.iter().copied()
    }

    /// The shortest meld that has all these pieces.
    pub fn holder_of(&self, pieces: Pieces) -> Option<Pieces> {
        self.melds().filter(|meld| meld.contains(pieces)).min_by_key(|meld| meld.len())
    }

    /// Takes out a meld, if it is there as it is.
    pub fn take(&mut self, wanted: Pieces) -> bool {
        let place = self.0.iter().position(|&meld| meld == wanted);
        place.map(|place| self.0.remove(place)).is_some()
    }

    /// Takes out these pieces, if it is plain how to mend the melds that lose them.
    pub fn take_and_mend(&mut self, wanted: Pieces) -> bool {
        let mut rest = Self(self.0.clone());
        rest.mend_without(wanted).map(|()| *self = rest).is_some()
    }

    fn mend_without(&mut self, mut wanted: Pieces) -> Option<()> {
        let mut loose = Pieces::default();
        while !wanted.is_empty() {
            let donors = self.melds().enumerate().filter(|&(_, meld)| wanted.minus(meld) != wanted);
            let (place, donor) = donors.min_by_key(|&(_, meld)| {
                (wanted.minus(meld).len(), !meld.minus(wanted).is_meld())
            })?;
            let left = donor.minus(wanted);
            wanted = wanted.minus(donor);
            if left.is_meld() {
                self.0[place] = left;
            } else {
                self.0.remove(place);
                loose = loose.plus(left)?;
            }
        }
        while !loose.is_empty() {
            loose = loose.minus(self.lay_some_of(loose)?);
        }
        Some(())
    }

    /// Lays a new meld, or adds one piece to a meld, and returns what it laid.
    fn lay_some_of(&mut self, loose: Pieces) -> Option<Pieces> {
        if let Some(meld) = loose.meld_within() {
            self.0.push(meld);
            return Some(meld);
        }
        self.0.iter_mut().find_map(|meld| {
            let longer = meld.longer(loose).next()?;
            Some(longer.minus(std::mem::replace(meld, longer)))
        })
    }
}
