//! The simulator's shoe: values only, shuffled no further than it is dealt, with its running count.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::counting::{AceAdjustment, true_count};
use super::{Counting, SimulationOptions};
use crate::blackjack::total::{ACE, Value};
use crate::blackjack::{Rules, Shoe};
use crate::random::Random;

/// A power of two with room for eight decks and more, so that masked indices need no checks.
pub(super) const CAPACITY: usize = 512;
/// How far past the cut card to shuffle at once. Few rounds need more.
const MARGIN: usize = 8;

pub(super) struct Deck {
    /// The spare places let four cards be read from any masked index.
    pub cards: [u8; CAPACITY + 3],
    /// What is really shuffled: each card with its tag above it. Whole words swap faster than bytes.
    tagged: [i32; CAPACITY + 3],
    /// The running count before each card.
    running: [i16; CAPACITY + 4],
    /// By any byte, so that a card needs no check.
    tags: [i16; 256],
    pub is_counted: bool,
    /// For [`true_count`], by the number of cards unseen.
    factors: [i64; CAPACITY],
    biases: [i64; 2],
    len: usize,
    cut: usize,
    /// The cards before this place are in their final order.
    pub shuffled: usize,
    pub next: usize,
    round_start: usize,
    ran_dry: bool,
    /// Whether the cards that are being dealt will be put back, and so must keep their order.
    is_trial: bool,
    random: Xoshiro256PlusPlus,
    side_count: Option<AceAdjustment>,
    /// With a side count, the aces from each place before the cut card to the end of the shoe.
    aces_left: [u8; CAPACITY],
    /// Gives each shoe its own generator, if the shoes must not depend on how they are played.
    shoe_seeds: Option<Xoshiro256PlusPlus>,
    in_order: [i32; CAPACITY + 3],
    /// For the player's slips, which must not change the shuffles.
    luck: Xoshiro256PlusPlus,
}

impl Deck {
    /// The shoe that one chunk of a simulation is dealt from.
    pub fn new(rules: &Rules, options: &SimulationOptions, chunk: u64) -> Self {
        let random = Xoshiro256PlusPlus::from_seed(Random::subkey(options.seed, chunk));
        let (counting, mut luck) = (options.counting(), random.clone());
        luck.jump();
        let shoe = Shoe::full(rules);
        let mut values =
            (0..10).zip(shoe.0).flat_map(|(value, count)| (0..count).map(move |_| value));
        let count = counting.map(|it| it.count);
        let tags = count.map_or([0; 10], |it| it.tags());
        let cards = std::array::from_fn(|_| values.next().unwrap_or(0));
        let in_order = cards.map(|card| i32::from(tags[usize::from(card)]) << 16 | i32::from(card));
        let side_count = counting.zip(options.side_count);
        let mut deck = Self {
            cards,
            tagged: in_order,
            running: [count.map_or(0, |it| it.start(rules.decks)) as i16; CAPACITY + 4],
            tags: std::array::from_fn(|value| tags.get(value).map_or(0, |&tag| tag.into())),
            is_counted: counting.is_some(),
            factors: std::array::from_fn(|unseen| counting.map_or(0, |it| it.factor(unseen))),
            biases: counting.map_or([0; 2], Counting::biases),
            len: shoe.len() as usize,
            cut: rules.cut_card(),
            shuffled: 0,
            next: 0,
            round_start: 0,
            ran_dry: false,
            is_trial: false,
            side_count: side_count.map(|it| AceAdjustment::new(it.0, it.1, shoe.len() as usize)),
            aces_left: [shoe.0[ACE] as u8; CAPACITY],
            shoe_seeds: options.same_shoes.then(|| random.clone()),
            in_order,
            luck,
            random,
        };
        deck.shuffle();
        deck
    }

    #[inline(never)]
    pub fn shuffle(&mut self) {
        (self.shuffled, self.next, self.ran_dry) = (0, 0, false);
        self.round_start = 0;
        if let Some(seeds) = &mut self.shoe_seeds {
            (self.tagged, self.random) =
                (self.in_order, SeedableRng::seed_from_u64(seeds.next_u64()));
        }
        self.shuffle_up_to(self.cut + MARGIN);
        if self.side_count.is_some() {
            let mut aces = self.aces_left[0];
            for (left, &card) in self.aces_left[1..].iter_mut().zip(&self.cards[..self.cut]) {
                aces -= u8::from(usize::from(card) == ACE);
                *left = aces;
            }
        }
    }

    /// Whether something with this chance comes about.
    pub fn happens(&mut self, chance: f64) -> bool {
        ((self.luck.next_u64() >> 11) as f64) < chance * (1u64 << 53) as f64
    }

    fn shuffle_up_to(&mut self, end: usize) {
        if self.is_counted {
            self.fisher_yates::<true>(end)
        } else {
            self.fisher_yates::<false>(end)
        }
    }

    /// It places four cards with each random word.
    fn fisher_yates<const IS_COUNTED: bool>(&mut self, end: usize) {
        let (mut place, len) = (self.shuffled, self.len);
        let (mut random, mut running) = (self.random.clone(), self.running[place]);
        while place < end.min(len) {
            let (word, left) = (random.next_u64(), (len - place) as u64);
            let (mut offsets, rest) =
                digits(word, [0, 1, 2, 3].map(|step| left.wrapping_sub(step)));
            if left < 4 || rest < (CAPACITY as u64).pow(4) {
                let Some(checked) = checked_digits(word, left) else { continue };
                offsets = checked;
            }
            for (at, offset) in (place % CAPACITY..).zip(offsets) {
                let displaced = self.tagged[at];
                let card = std::mem::replace(&mut self.tagged[(at + offset) % CAPACITY], displaced);
                (self.tagged[at], self.cards[at]) = (card, card as u8);
                if IS_COUNTED {
                    running += (card >> 16) as i16;
                    self.running[at + 1] = running;
                }
            }
            place += 4;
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
        if self.next == self.len && self.is_trial {
            self.next = 0;
            return;
        }
        if self.next == self.len {
            // The discards go back in, behind this round's cards. If there are none, all go back.
            let on_table = (self.len - self.round_start) % self.len;
            self.cards[..self.len].rotate_right(on_table);
            self.tagged[..self.len].rotate_right(on_table);
            for place in 0..on_table {
                self.running[place + 1] =
                    self.running[place] + self.tags[usize::from(self.cards[place])];
            }
            (self.next, self.shuffled, self.round_start, self.ran_dry) =
                (on_table, on_table, 0, true);
        }
        self.shuffle_up_to(self.next + MARGIN);
    }

    /// The four cards from this place on. They mean nothing past those that are shuffled.
    #[inline]
    pub fn four_at(&self, place: usize) -> [u8; 4] {
        *self.cards[place % CAPACITY..].first_chunk().expect("the place leaves room")
    }

    /// The true count by the cards dealt so far, but for a hole card.
    #[inline]
    pub fn count(&self, hole: Option<Value>) -> i32 {
        self.count_at(self.next, hole)
    }

    /// The count that the bet goes by, at the start of a round.
    #[inline]
    pub fn betting_count(&self) -> i32 {
        let Some(side_count) = &self.side_count else { return self.count(None) };
        let (running, unseen) = self.seen_at(self.next, None);
        side_count.true_count(running, self.aces_left[self.next % CAPACITY], unseen)
    }

    /// The true count for when the cards before this place have been dealt.
    #[inline]
    pub fn count_at(&self, place: usize, hole: Option<Value>) -> i32 {
        let (running, unseen) = self.seen_at(place, hole);
        true_count(running, self.factors[unseen % CAPACITY], &self.biases)
    }

    /// The running count, and the number of cards unseen.
    #[inline]
    pub fn seen_at(&self, place: usize, hole: Option<Value>) -> (i32, usize) {
        let running = self.running[place % CAPACITY] - hole.map_or(0, |it| self.tags[it % 256]);
        (running.into(), (self.len + usize::from(hole.is_some())).wrapping_sub(place))
    }

    pub fn cards_left(&self) -> usize {
        self.len - self.next
    }

    /// Deals some cards, and then puts them back. If they run out, the discards follow.
    pub fn try_out<T>(&mut self, play: impl FnOnce(&mut Self) -> T) -> T {
        let (next, was_trial) = (self.next, std::mem::replace(&mut self.is_trial, true));
        let result = play(self);
        (self.next, self.is_trial) = (next, was_trial);
        result
    }
}

/// A number below each bound, and what is left of the word. Each number is the high part of a
/// product, whose low part is passed on.
#[inline(always)]
fn digits(mut word: u64, bounds: [u64; 4]) -> ([usize; 4], u64) {
    let digits = bounds.map(|bound| {
        let product = u128::from(word) * u128::from(bound);
        word = product as u64;
        (product >> 64) as usize
    });
    (digits, word)
}

/// The same for a shoe's last cards, or for a word with so little left that it may be one of the few
/// biased ones. Such a word gives `None`.
#[cold]
#[inline(never)]
fn checked_digits(word: u64, left: u64) -> Option<[usize; 4]> {
    let bounds = [0, 1, 2, 3].map(|step| left.saturating_sub(step).max(1));
    let ((digits, rest), outcomes) = (digits(word, bounds), bounds.iter().product::<u64>());
    (rest >= outcomes.wrapping_neg() % outcomes).then_some(digits)
}
