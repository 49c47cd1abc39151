//! The simulator's shoe: values only, shuffled no further than it is dealt, with its running count.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::Rng;

use super::Count;
use crate::blackjack::total::Value;
use crate::blackjack::{Rules, Shoe};

/// A power of two with room for eight decks and more, so that masked indices need no checks.
pub(super) const CAPACITY: usize = 512;
/// How far past the cut card to shuffle at once. Few rounds need more.
const MARGIN: usize = 8;

pub(super) struct Deck {
    pub cards: [u8; CAPACITY],
    /// The running count before each card.
    running: [i16; CAPACITY],
    tags: [i16; 16],
    is_balanced: bool,
    len: usize,
    cut: usize,
    /// The cards before this place are in their final order.
    pub shuffled: usize,
    pub next: usize,
    round_start: usize,
    ran_dry: bool,
    random: Xoshiro256PlusPlus,
}

impl Deck {
    pub fn new(rules: &Rules, count: Option<Count>, random: Xoshiro256PlusPlus) -> Self {
        let shoe = Shoe::full(rules);
        let mut values =
            (0..10).zip(shoe.0).flat_map(|(value, count)| (0..count).map(move |_| value));
        let tags = count.map_or([0; 10], Count::tags);
        let imbalance = count.map_or(0, Count::sum_over_a_deck);
        let mut deck = Self {
            cards: std::array::from_fn(|_| values.next().unwrap_or(0)),
            running: [(-imbalance * (i32::from(rules.decks) - 1)) as i16; CAPACITY],
            tags: std::array::from_fn(|value| tags.get(value).map_or(0, |&tag| tag.into())),
            is_balanced: imbalance == 0,
            len: shoe.len() as usize,
            cut: rules.cut_card(),
            shuffled: 0,
            next: 0,
            round_start: 0,
            ran_dry: false,
            random,
        };
        deck.shuffle();
        deck
    }

    fn shuffle(&mut self) {
        (self.shuffled, self.next, self.ran_dry) = (0, 0, false);
        self.shuffle_up_to(self.cut + MARGIN);
    }

    /// Fisher-Yates, four cards to a random word: each takes the high part of a product, and passes
    /// the low part on. The last low part shows whether the word was one of the few biased ones.
    fn shuffle_up_to(&mut self, end: usize) {
        let (mut place, len) = (self.shuffled, self.len);
        let (mut random, mut running) = (self.random.clone(), self.running[place]);
        while place < end.min(len) {
            let (mut word, mut outcomes, mut offsets) = (random.next_u64(), 1u64, [0; 4]);
            for (step, offset) in offsets.iter_mut().enumerate() {
                let bound = (len - place).saturating_sub(step).max(1) as u64;
                let product = u128::from(word) * u128::from(bound);
                (*offset, word, outcomes) =
                    ((product >> 64) as usize, product as u64, outcomes * bound);
            }
            if word < outcomes && word < outcomes.wrapping_neg() % outcomes {
                continue;
            }
            for offset in offsets {
                let displaced = self.cards[place % CAPACITY];
                let card =
                    std::mem::replace(&mut self.cards[(place + offset) % CAPACITY], displaced);
                self.cards[place % CAPACITY] = card;
                running += self.tags[usize::from(card) % 16];
                place += 1;
                self.running[place % CAPACITY] = running;
            }
        }
        (self.shuffled, self.random) = (place.min(len), random);
    }

    /// Shuffles if the cut card is out.
    #[inline]
    pub fn start_round(&mut self) {
        if self.next > 0 && (self.next >= self.cut || self.ran_dry) {
            self.shuffle();
        }
        self.round_start = self.next;
    }

    pub fn draw(&mut self) -> Value {
        if self.next == self.shuffled {
            self.shuffle_more();
        }
        self.next += 1;
        self.cards[self.next - 1].into()
    }

    #[cold]
    fn shuffle_more(&mut self) {
        if self.next == self.len {
            // The discards go back in, behind this round's cards. If there are none, all go back.
            let on_table = (self.len - self.round_start) % self.len;
            self.cards[..self.len].rotate_right(on_table);
            for place in 0..on_table {
                self.running[place + 1] =
                    self.running[place] + self.tags[usize::from(self.cards[place])];
            }
            (self.next, self.shuffled, self.round_start, self.ran_dry) =
                (on_table, on_table, 0, true);
        }
        self.shuffle_up_to(self.next + MARGIN);
    }

    /// The count by the cards dealt so far, but for a hole card.
    #[inline]
    pub fn count(&self, hole: Option<Value>) -> i32 {
        let running =
            i32::from(self.running[self.next % CAPACITY] - hole.map_or(0, |it| self.tags[it]));
        let unseen = (self.len - self.next + usize::from(hole.is_some())).max(1);
        if self.is_balanced { (running * 52).div_euclid(unseen as i32) } else { running }
    }
}
