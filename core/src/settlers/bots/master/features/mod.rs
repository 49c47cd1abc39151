//! What the network is told about one seat. Nothing in it depends on the shape of the map.
//!
//! It comes in three blocks, which change at different rates: the seat's estate on the board, its
//! purse, and its standing in the game. Saved masters depend on the meaning and the order of every
//! input, so a change to either needs a new format.

mod estate;
mod purse;
mod reach;
mod standing;
mod wonders;

use std::ops::Range;

use super::network::{INPUTS, Row, active};
pub(super) use estate::{Estate, Holding};
pub(super) use purse::Purse;
pub(super) use reach::Reach;
pub(super) use standing::Standings;

const ESTATE: Range<usize> = 0..118;
const PURSE: Range<usize> = ESTATE.end..ESTATE.end + 52;
const STANDING: Range<usize> = PURSE.end..INPUTS;

/// No input is below 0 or above this, whatever the blueprint.
pub(super) const HIGHEST_INPUT: f32 = 3.0;

/// The inputs of one block. One that is given as less than 0 counts as 0.
pub(super) struct Inputs {
    values: Row<128>,
    len: usize,
    block: Range<usize>,
}

impl Inputs {
    #[inline]
    fn new(block: Range<usize>) -> Self {
        Self { values: Row::ZERO, len: 0, block }
    }

    #[inline]
    fn add(&mut self, value: f32) {
        self.all([value]);
    }

    #[inline]
    fn all<const N: usize>(&mut self, values: [impl Into<f32>; N]) {
        for (slot, value) in self.values.0[self.len..][..N].iter_mut().zip(values) {
            *slot = value.into();
        }
        self.len += N;
    }

    #[inline]
    fn skip(&mut self, count: usize) {
        self.len += count;
    }

    /// Those that are above zero, each with its index in the network.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (u8, f32)> {
        assert_eq!(self.len, self.block.len());
        let input = |index| ((self.block.start + index) as u8, self.values.0[index % 128]);
        active(&self.values).map(input).map(|(index, value)| (index, value.min(HIGHEST_INPUT)))
    }
}

/// Turns a wait into a speed: 1 for none, and a half for `usual`.
fn speed(wait: f32, usual: f32) -> f32 {
    usual / (usual + wait)
}
