//! The network. One encoder serves every seat. A seat's encoding and the mean of its rivals' give
//! its score, and a softmax over the scores gives the chances.
//!
//! Every sum adds whole rows in a fixed order, with no fused multiplication. So it runs on the
//! widest vector unit that there is, and gives the same bits on every processor.

use std::array::from_fn;

use super::chances::Chances;
use crate::bits::where_true;
use crate::settlers::items::MAX_PLAYERS;

/// An input's index must fit in a byte.
pub(super) const INPUTS: usize = 240;
pub(super) const ENCODING: usize = 96;
pub(super) const HEAD: usize = 32;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(super) struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn add(&mut self, times: f32, other: &Self) {
        for index in 0..N {
            self.0[index] += times * other.0[index];
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Network {
    /// A row for each input. The first input is always 1.
    pub encoder: Vec<Row<ENCODING>>,
    /// A row for each unit of an encoding: what it adds to the seat's own head, then to its rivals'.
    pub mixer: Vec<Row<{ 2 * HEAD }>>,
    pub head_bias: Row<HEAD>,
    pub scorer: Row<HEAD>,
}

/// The values on the way to the chances, which training needs.
pub(super) struct Pass {
    pub heads: [Row<HEAD>; MAX_PLAYERS],
    pub chances: Chances,
}

impl Network {
    pub fn zero() -> Self {
        Self {
            encoder: vec![Row::ZERO; INPUTS],
            mixer: vec![Row::ZERO; ENCODING],
            head_bias: Row::ZERO,
            scorer: Row::ZERO,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        let layers = self.encoder.iter().map(|row| &row.0[..]);
        let layers = layers.chain(self.mixer.iter().map(|row| &row.0[..]));
        layers.chain([&self.head_bias.0[..], &self.scorer.0[..]])
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let layers = self.encoder.iter_mut().map(|row| &mut row.0[..]);
        let layers = layers.chain(self.mixer.iter_mut().map(|row| &mut row.0[..]));
        layers.chain([&mut self.head_bias.0[..], &mut self.scorer.0[..]])
    }

    /// What some inputs add to a seat's encoding.
    #[inline(always)]
    pub fn encode(&self, inputs: impl Iterator<Item = (u8, f32)>) -> Row<ENCODING> {
        let mut sum = Row::ZERO;
        for (index, value) in inputs {
            sum.add(value, &self.encoder[usize::from(index)]);
        }
        sum
    }

    /// Takes an encoding for each seat. A `sureness` below 1 brings the chances closer together.
    #[inline(always)]
    pub fn finish(&self, encodings: &[Row<ENCODING>], sureness: f32) -> Pass {
        let (players, mut total) = (encodings.len(), Row::<{ 2 * HEAD }>::ZERO);
        let mut mixed = [Row::ZERO; MAX_PLAYERS];
        for (seat, encoding) in encodings.iter().enumerate() {
            let mut sum = Row::ZERO;
            for unit in active(encoding) {
                sum.add(encoding.0[unit], &self.mixer[unit]);
            }
            total.add(1.0, &sum);
            mixed[seat] = sum;
        }
        let share = 1.0 / (players - 1) as f32;
        let (mut heads, mut scores) = ([Row::ZERO; MAX_PLAYERS], [f32::MIN; MAX_PLAYERS]);
        for seat in 0..players {
            let (own, mut products) = (&mixed[seat].0, [0.0; HEAD]);
            for unit in 0..HEAD {
                let rivals = share * (total.0[HEAD + unit] - own[HEAD + unit]);
                heads[seat].0[unit] = (self.head_bias.0[unit] + own[unit] + rivals).max(0.0);
                products[unit] = heads[seat].0[unit] * self.scorer.0[unit];
            }
            scores[seat] = sureness * products.iter().sum::<f32>();
        }
        Pass { heads, chances: softmax(scores, players) }
    }
}

/// The units that are above zero, of up to 128.
#[inline(always)]
pub(super) fn active<const N: usize>(row: &Row<N>) -> Active {
    let mut flags = [false; N];
    for (flag, value) in flags.iter_mut().zip(&row.0) {
        *flag = *value > 0.0;
    }
    // Left to itself, the compiler merges the two loops into one that compares four at a time.
    Active(where_true(std::hint::black_box(&flags)))
}

pub(super) struct Active(u128);

impl Iterator for Active {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let unit = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        unit
    }
}

fn softmax(scores: [f32; MAX_PLAYERS], players: usize) -> Chances {
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    let weights =
        from_fn(|seat| if seat < players { libm::expf(scores[seat] - best) } else { 0.0 });
    Chances(weights) * (1.0 / weights.iter().sum::<f32>())
}

/// Compiles some work for each kind of vector unit, and runs the best that the processor has. Only
/// what is inlined into the work is compiled so.
#[inline(always)]
pub(super) fn on_vector_unit<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}

macro_rules! vectorised {
    ($work:expr) => {
        $crate::settlers::bots::master::network::on_vector_unit(
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use vectorised;
