//! Each seat's chance of winning.

use std::array::from_fn;
use std::iter::Sum;
use std::ops::{Add, Index, Mul, Sub};

use crate::settlers::items::MAX_PLAYERS;

/// It also serves for the difference between two such lists. Empty seats have 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Chances(pub [f32; MAX_PLAYERS]);

impl Chances {
    pub fn won_by(winner: usize) -> Self {
        Self(from_fn(|seat| f32::from(seat == winner)))
    }

    pub fn listed(self, players: usize) -> Vec<f64> {
        self.0[..players].iter().map(|&chance| chance.into()).collect()
    }
}

impl Index<usize> for Chances {
    type Output = f32;

    fn index(&self, seat: usize) -> &f32 {
        &self.0[seat]
    }
}

impl Add for Chances {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|seat| self[seat] + other[seat]))
    }
}

impl Sub for Chances {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|seat| self[seat] - other[seat]))
    }
}

impl Mul<f32> for Chances {
    type Output = Self;

    fn mul(self, weight: f32) -> Self {
        Self(from_fn(|seat| self[seat] * weight))
    }
}

impl Sum for Chances {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}
