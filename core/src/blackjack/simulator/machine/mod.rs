//! The common rounds as a state machine, with one table look-up for each card.
//!
//! It covers a lone player with one spot, who neither splits nor slips. It gives any other round
//! up, and [`Players::play_round`] then plays that from its first card.

mod builder;

use super::deck::{CAPACITY, Deck};
use super::players::Players;
use super::tally::{ONE_SPOT_SLOTS, Slot};

/// A state's number. With [`STOP`] set, the state takes no card, and every card leads back to it.
type Code = u16;
const STATES: usize = 1 << 14;
/// Room for any code and any byte, so that a look-up needs no check.
const NEXT_SIZE: usize = (16 << 16) + 256;
const STOP: Code = 1 << 15;
/// The states before this one are the endings, and each has the number of its slot.
const GIVE_UP: Code = STOP | ONE_SPOT_SLOTS as Code;

/// So many cards after the deal end nearly every round. To look them all up, needed or not, is
/// quicker than a branch that the processor cannot predict.
const CARDS_AT_ONCE: usize = 4;

/// A round that is under way: its state, and the place of its next card.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    code: Code,
    next: usize,
}

/// A decision that depends on the count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Question {
    /// In rising order. No count comes near the limits of their type.
    indices: [i16; 3],
    /// By how many of the indices the count has reached.
    answers: [Code; 4],
}

impl Question {
    fn always(answer: Code) -> Self {
        Self { indices: [i16::MAX; 3], answers: [answer; 4] }
    }
}

pub(super) struct Machine {
    /// By the first four cards, four bits each.
    start: Box<[Code; 1 << 16]>,
    /// By 16 times a code, plus a card. Most of it is never touched, and so takes no memory.
    next: Box<[Code; NEXT_SIZE]>,
    /// By a state's number. For a state that asks nothing, every answer is that same state.
    questions: Box<[Question; STATES]>,
    has_questions: bool,
}

impl Machine {
    pub fn new(players: &Players) -> Self {
        builder::build(players)
    }

    /// Packs four cards, one to a byte, into four bits each.
    fn key(cards: [u8; 4]) -> usize {
        let word = u32::from_le_bytes(cards);
        usize::from((word | word >> 12) as u16)
    }

    /// Plays the round, or leaves the deck as it was.
    #[inline(always)]
    pub fn play_round(&self, deck: &mut Deck) -> Option<Slot> {
        let [walk] = self.begin_rounds([deck]);
        self.finish_round(walk, deck)
    }

    /// Takes several decks' rounds as far as most rounds go. Each look-up must wait for the one
    /// before it, so they go in step, and the processor waits for all the decks at once.
    #[inline(always)]
    pub fn begin_rounds<const N: usize>(&self, decks: [&Deck; N]) -> [Walk; N] {
        let mut walks = [Walk { code: GIVE_UP, next: 0 }; N];
        for (walk, deck) in walks.iter_mut().zip(decks) {
            *walk =
                Walk { code: self.start[Self::key(deck.four_at(deck.next))], next: deck.next + 4 };
        }
        // Most questions are about the first two cards. Asking in every round spares a branch.
        if self.has_questions {
            walks.iter_mut().zip(decks).for_each(|(walk, deck)| self.answer(walk, deck));
        }
        for _ in 0..CARDS_AT_ONCE {
            walks.iter_mut().zip(decks).for_each(|(walk, deck)| self.take_card(walk, deck));
        }
        walks
    }

    /// Ends a round that was begun, or leaves the deck as it was.
    #[inline(always)]
    pub fn finish_round(&self, mut walk: Walk, deck: &mut Deck) -> Option<Slot> {
        loop {
            if (STOP..GIVE_UP).contains(&walk.code) && walk.next <= deck.shuffled {
                deck.next = walk.next;
                return Some(Slot::from(walk.code - STOP));
            } else if walk.code == GIVE_UP || walk.next > deck.shuffled {
                return None;
            }
            self.answer(&mut walk, deck);
            (0..CARDS_AT_ONCE).for_each(|_| self.take_card(&mut walk, deck));
        }
    }

    #[inline(always)]
    fn answer(&self, walk: &mut Walk, deck: &Deck) {
        let Question { indices, answers } = &self.questions[usize::from(walk.code) % STATES];
        let count = deck.count_at(walk.next, Some(deck.four_at(deck.next)[3].into()));
        walk.code =
            answers[indices.iter().map(|&index| usize::from(count >= index.into())).sum::<usize>()];
    }

    #[inline(always)]
    fn take_card(&self, walk: &mut Walk, deck: &Deck) {
        let card = deck.cards[walk.next % CAPACITY];
        walk.next += usize::from(walk.code < STOP);
        walk.code = self.next[16 * usize::from(walk.code) + usize::from(card)];
    }
}
