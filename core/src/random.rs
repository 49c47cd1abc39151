//! Chance for the games: ChaCha20, with a shuffle of our own so that a seed never changes meaning.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::{Error, Reason, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedRandom", into = "SavedRandom")]
pub(crate) struct Random(ChaCha20Rng);

impl Random {
    pub(crate) fn new(seed: Option<u64>) -> Result<Self> {
        Ok(Self(ChaCha20Rng::from_seed(seed.map(key_of).map_or_else(system_key, Ok)?)))
    }

    pub(crate) fn seeded(seed: u64) -> Self {
        Self(ChaCha20Rng::from_seed(key_of(seed)))
    }

    /// A key for another generator, independent for each seed and part.
    pub(crate) fn subkey(seed: u64, part: u64) -> [u8; 32] {
        let mut key = key_of(seed);
        let mut generator = ChaCha20Rng::from_seed(key);
        generator.set_stream(part);
        generator.fill_bytes(&mut key);
        key
    }

    /// The seed of one of many games. Neighbouring seeds give unrelated ones. It has 53 bits, so
    /// that it survives JSON and a signed integer.
    pub(crate) fn subseed(seed: u64, part: u64) -> u64 {
        let key = Self::subkey(seed, part);
        u64::from_le_bytes(std::array::from_fn(|byte| key[byte])) >> 11
    }

    /// Fisher-Yates, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Moves so many items, chosen at random and in random order, to the front.
    pub(crate) fn draw_to_front<T>(&mut self, items: &mut [T], count: usize) {
        for first in 0..count {
            items.swap(first, first + self.below((items.len() - first) as u32) as usize);
        }
    }

    /// Lemire's method: multiply, and reject the few draws that would be biased.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            // The first test spares nearly every draw the division.
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

/// The seed in little-endian order, then zeros.
fn key_of(seed: u64) -> [u8; 32] {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key
}

fn system_key() -> Result<[u8; 32]> {
    let mut key = [0; 32];
    getrandom::fill(&mut key).map_err(|error| {
        let message = format!("the system has no randomness ({error}); give a seed");
        Error::unsupported(Reason::NoRandomness, message)
    })?;
    Ok(key)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the generator's state")]
struct SavedRandom {
    chacha20_key: [u8; 32],
    words_used: u64,
}

impl From<Random> for SavedRandom {
    fn from(Random(generator): Random) -> Self {
        Self { chacha20_key: generator.get_seed(), words_used: generator.get_word_pos() as u64 }
    }
}

impl From<SavedRandom> for Random {
    fn from(saved: SavedRandom) -> Self {
        let mut generator = ChaCha20Rng::from_seed(saved.chacha20_key);
        generator.set_word_pos(saved.words_used.into());
        Self(generator)
    }
}
