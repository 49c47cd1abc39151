//! Fits the network to samples, by AdamW on the cross-entropy.

use std::collections::VecDeque;

use super::games::Sample;
use crate::random::Random;
use crate::settlers::bots::master::network::{ENCODING, HEAD, Network, Row, active, vectorised};
use crate::settlers::items::MAX_PLAYERS;

/// How much of the mean gradient, and of the mean squared gradient, each step keeps.
const MOMENTUM: [f32; 2] = [0.9, 0.995];
/// A weight starts within so much of zero.
const ENCODER_SPREAD: f32 = 0.1;
const HEAD_SPREAD: f32 = 0.15;

/// The settings at one point of the training.
pub(super) struct Pace {
    pub rate: f32,
    pub decay: f32,
    pub batch: usize,
    /// Whether there is still time for a new unit to learn something.
    pub revives: bool,
}

#[derive(Clone)]
pub(super) struct Learner {
    pub network: Network,
    moments: [Network; 2],
    /// Each momentum to the power of the number of steps.
    faded: [f32; 2],
    random: Random,
}

impl Learner {
    pub fn new(start: Option<&Network>, mut random: Random) -> Self {
        let mut network = Network::zero();
        for row in network.rows_mut() {
            let spread = if row.len() == ENCODING { ENCODER_SPREAD } else { HEAD_SPREAD };
            row.fill_with(|| first_weight(spread, &mut random));
        }
        let network = start.cloned().unwrap_or(network);
        Self { network, moments: [Network::zero(), Network::zero()], faded: [1.0; 2], random }
    }

    /// Learns from about so many samples, drawn at random.
    pub fn study(&mut self, samples: &VecDeque<Sample>, count: usize, pace: &Pace) {
        let (mut is_unit_idle, mut is_head_idle) = ([true; ENCODING], [true; HEAD]);
        for _ in 0..count.div_ceil(pace.batch) {
            let (network, mut gradient) = (&self.network, Network::zero());
            let columns: Vec<_> = (0..2 * HEAD)
                .map(|column| Row(std::array::from_fn(|unit| network.mixer[unit].0[column])))
                .collect();
            for _ in 0..pace.batch {
                let sample = &samples[self.random.below(samples.len() as u32) as usize];
                vectorised!(add_gradient(network, &columns, sample, &mut gradient));
            }
            self.step(&gradient, pace);
            (0..ENCODING).for_each(|it| is_unit_idle[it] &= gradient.mixer[it] == Row::ZERO);
            (0..HEAD).for_each(|it| is_head_idle[it] &= gradient.scorer.0[it] == 0.0);
        }
        if pace.revives && count > 0 {
            (0..HEAD).filter(|&it| is_head_idle[it]).for_each(|it| self.revive_head(it));
            (0..ENCODING).filter(|&it| is_unit_idle[it]).for_each(|it| self.revive_unit(it));
        }
    }

    /// A unit that no sample turns on can never learn again, and the early steps leave half of them
    /// so. It starts afresh, with no effect on the chances until it has learned.
    fn revive_unit(&mut self, unit: usize) {
        for row in &mut self.network.encoder {
            row.0[unit] = first_weight(ENCODER_SPREAD, &mut self.random);
        }
        self.network.mixer[unit] = Row::ZERO;
    }

    fn revive_head(&mut self, unit: usize) {
        for row in &mut self.network.mixer {
            for column in [unit, HEAD + unit] {
                row.0[column] = first_weight(HEAD_SPREAD, &mut self.random);
            }
        }
        (self.network.head_bias.0[unit], self.network.scorer.0[unit]) = (0.0, 0.0);
    }

    fn step(&mut self, gradient: &Network, pace: &Pace) {
        self.faded = [0, 1].map(|moment| self.faded[moment] * MOMENTUM[moment]);
        // The moments start at zero, and are scaled up until that has worn off.
        let rate = pace.rate * (1.0 - self.faded[1]).sqrt() / (1.0 - self.faded[0]);
        let (kept, [means, squares]) = (1.0 - pace.rate * pace.decay, &mut self.moments);
        let rows = self.network.rows_mut().zip(gradient.rows());
        for ((weights, slopes), (means, squares)) in
            rows.zip(means.rows_mut().zip(squares.rows_mut()))
        {
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                // The tiny terms keep unused weights away from subnormal numbers, which are slow.
                *mean += (1.0 - MOMENTUM[0]) * (slope - *mean) + 1e-20;
                *square += (1.0 - MOMENTUM[1]) * (slope * slope - *square) + 1e-12;
                *weight = kept * *weight - rate * *mean / square.sqrt();
            }
        }
    }
}

fn first_weight(spread: f32, random: &mut Random) -> f32 {
    spread * (random.below(2001) as f32 / 1000.0 - 1.0)
}

/// `columns` is the mixer turned on its side, so that the way back also adds whole rows.
#[inline(always)]
fn add_gradient(network: &Network, columns: &[Row<ENCODING>], sample: &Sample, sum: &mut Network) {
    let (players, mut encodings) = (sample.players(), [Row::ZERO; MAX_PLAYERS]);
    for (seat, encoding) in encodings[..players].iter_mut().enumerate() {
        *encoding = network.encode(sample.inputs(seat));
    }
    let pass = network.finish(&encodings[..players], 1.0);

    let (mut at_heads, mut at_all_heads) = ([Row::<HEAD>::ZERO; MAX_PLAYERS], Row::ZERO);
    for (seat, at_head) in at_heads[..players].iter_mut().enumerate() {
        let (error, head) = (pass.chances[seat] - sample.target[seat], &pass.heads[seat]);
        sum.scorer.add(error, head);
        for unit in 0..HEAD {
            at_head.0[unit] = if head.0[unit] > 0.0 { error * network.scorer.0[unit] } else { 0.0 };
        }
        at_all_heads.add(1.0, at_head);
    }
    sum.head_bias.add(1.0, &at_all_heads);

    let share = 1.0 / (players - 1) as f32;
    for (seat, encoding) in encodings[..players].iter().enumerate() {
        let (mut at_mixer, mut at_encoding) = (Row::<{ 2 * HEAD }>::ZERO, Row::ZERO);
        for unit in 0..HEAD {
            at_mixer.0[unit] = at_heads[seat].0[unit];
            at_mixer.0[HEAD + unit] = share * (at_all_heads.0[unit] - at_heads[seat].0[unit]);
        }
        for unit in active(encoding) {
            sum.mixer[unit].add(encoding.0[unit], &at_mixer);
        }
        for (&slope, column) in at_mixer.0.iter().zip(columns) {
            at_encoding.add(slope, column);
        }
        for unit in 0..ENCODING {
            at_encoding.0[unit] = if encoding.0[unit] > 0.0 { at_encoding.0[unit] } else { 0.0 };
        }
        for (index, value) in sample.inputs(seat) {
            sum.encoder[usize::from(index)].add(value, &at_encoding);
        }
    }
}
