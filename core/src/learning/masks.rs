//! The legal actions of many games, as bits.

use super::{Environment, Status};
use crate::bits::ones;

/// One game's actions, by their numbers.
pub struct Mask<'a>(&'a mut [u64]);

impl Mask<'_> {
    /// Adds an action if it is allowed.
    #[inline]
    pub fn set(&mut self, action: usize, is_allowed: bool) {
        self.0[action / 64] |= u64::from(is_allowed) << (action % 64);
    }
}

/// The actions of the seat to move, in a game that has so many in all.
pub(crate) fn legal_numbers(game: &impl Environment, actions: usize) -> Vec<usize> {
    let mut words = vec![0; actions.div_ceil(64)];
    if matches!(game.status(), Status::ToMove(_)) {
        game.legal(&mut Mask(&mut words));
    }
    words
        .into_iter()
        .enumerate()
        .flat_map(|(at, word)| ones(word).map(move |bit| 64 * at + bit))
        .collect()
}

/// The masks lie end to end, apart from their games, so that reading them touches little memory.
#[derive(Clone)]
pub(super) struct Masks {
    words: Vec<u64>,
    actions: usize,
}

impl Masks {
    pub fn new(games: usize, actions: usize) -> Self {
        Self { words: vec![0; games * actions.div_ceil(64)], actions }
    }

    fn width(&self) -> usize {
        self.actions.div_ceil(64)
    }

    /// Empties one game's mask, and gives it to be filled.
    pub fn cleared(&mut self, game: usize) -> Mask<'_> {
        let width = self.width();
        let words = &mut self.words[game * width..][..width];
        words.fill(0);
        Mask(words)
    }

    pub fn allows(&self, game: usize, action: usize) -> bool {
        action < self.actions
            && self.words[game * self.width() + action / 64] >> (action % 64) & 1 == 1
    }

    /// Puts a 1 in the place of each action, in a row for each game.
    pub fn write(&self, rows: &mut [u8]) {
        for (row, words) in rows.chunks_mut(self.actions).zip(self.words.chunks(self.width())) {
            for (places, &word) in row.chunks_mut(64).zip(words) {
                ones(word).for_each(|place| places[place] = 1);
            }
        }
    }
}
