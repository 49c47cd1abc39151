//! The common rounds as a state machine, with one table look-up for each card.
//!
//! It covers a lone player with one spot, who neither splits, insures nor slips. It gives any other round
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
    questions: Vec<Question>,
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
        let cards = deck.four_at(deck.next);
        let (mut code, mut next) = (self.start[Self::key(cards)], deck.next + 4);
        let answered = |code: Code, next| {
            let Question { indices, answers } = &self.questions[usize::from(code & !STOP)];
            let count = deck.count_at(next, Some(cards[3].into()));
            answers[indices.iter().map(|&index| usize::from(count >= index.into())).sum::<usize>()]
        };
        // Most questions are about the first two cards. Asking in every round spares a branch.
        if self.has_questions {
            code = answered(code, next);
        }
        loop {
            // Four more cards end nearly every round. To look them all up, needed or not, is quicker
            // than a branch that the processor cannot predict.
            for _ in 0..4 {
                let card = deck.cards[next % CAPACITY];
                next += usize::from(code < STOP);
                code = self.next[16 * usize::from(code) + usize::from(card)];
            }
            if (STOP..GIVE_UP).contains(&code) && next <= deck.shuffled {
                deck.next = next;
                return Some(Slot::from(code - STOP));
            } else if code == GIVE_UP || next > deck.shuffled {
                return None;
            }
            code = answered(code, next);
        }
    }
}
