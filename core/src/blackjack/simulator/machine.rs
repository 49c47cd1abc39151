//! The common rounds as a state machine, with one table look-up for each card.
//!
//! It covers a lone player who does not split, and whose play does not depend on the count. It
//! gives any other round up, and [`Players::play_round`] then plays that from its first card.

use rustc_hash::FxHashMap;

use super::deck::{CAPACITY, Deck};
use super::report::Slot;
use super::round::{Players, Winnings, showdown};
use crate::blackjack::Action;
use crate::blackjack::allowed::Holding;
use crate::blackjack::total::{ACE, Total, Value};

/// A state's number, times 16; or, from [`GIVE_UP`] on, an ending.
type Code = u16;
const GIVE_UP: Code = 0xFF00;
const FIRST_SLOT: Code = GIVE_UP + 1;

/// Who takes the next card.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Hitting { player: Total, up: Value, dealer: Total },
    Doubling { player: Total, dealer: Total },
    Dealer { player: Total, stake: i8, dealer: Total },
}

pub(super) struct Machine {
    /// By the first four cards, four bits each.
    start: Box<[Code; 1 << 16]>,
    /// By a state's code plus a card.
    next: Box<[Code; 1 << 16]>,
}

impl Machine {
    pub fn new(players: &Players) -> Self {
        let table = || vec![GIVE_UP; 1 << 16].try_into().expect("the sizes match");
        let mut machine = Self { start: table(), next: table() };
        let mut builder = Builder { players, codes: FxHashMap::default(), states: Vec::new() };
        for deal in (0..10_000).filter(|_| players.others == 0) {
            let cards = [deal % 10, deal / 10 % 10, deal / 100 % 10, deal / 1000];
            machine.start[Self::key(cards.map(|card| card as u8))] = builder.deal(cards);
        }
        let mut number = 0;
        while let Some(&state) = builder.states.get(number) {
            for card in 0..10 {
                machine.next[16 * number + card] = builder.after(state, card);
            }
            number += 1;
        }
        machine
    }

    fn key(cards: [u8; 4]) -> usize {
        let word = u32::from_le_bytes(cards);
        usize::from((word | word >> 12) as u16)
    }

    /// Plays the round, or leaves the deck as it was.
    #[inline]
    pub fn play_round(&self, deck: &mut Deck) -> Option<Slot> {
        let mut next = deck.next + 4;
        let mut code = self.start[Self::key(*deck.cards[deck.next..].first_chunk()?)];
        while code < GIVE_UP {
            code = self.next[usize::from(code | Code::from(deck.cards[next % CAPACITY]))];
            next += 1;
        }
        (code != GIVE_UP && next <= deck.shuffled).then(|| {
            deck.next = next;
            Slot::from(code - FIRST_SLOT)
        })
    }
}

struct Builder<'a> {
    players: &'a Players,
    codes: FxHashMap<State, Code>,
    states: Vec<State>,
}

impl Builder<'_> {
    fn deal(&mut self, [first, up, second, hole]: [Value; 4]) -> Code {
        let Players { rules, chart, insurance_index, .. } = self.players;
        let (hand, dealer) = (Holding::dealt(first, second, 1), Total::from_iter([up, hole]));
        let (player, pair) = (hand.total, hand.pair());
        let is_special = dealer.best() == 21 || (up == ACE && insurance_index.is_some());
        if is_special || self.players.depends_on_count(player, pair, up) {
            return GIVE_UP;
        }
        if player.best() == 21 {
            return ending(Winnings { half_units: 0, blackjack: true });
        }
        match chart.cell(player, pair, up).action(rules.allowed(hand)) {
            Action::Split => GIVE_UP,
            Action::Surrender => won(-1),
            Action::Double => self.code(State::Doubling { player, dealer }),
            Action::Hit => self.code(State::Hitting { player, up, dealer }),
            _ => self.dealer_plays(player, 1, dealer),
        }
    }

    fn after(&mut self, state: State, card: Value) -> Code {
        match state {
            State::Dealer { player, stake, dealer } => {
                self.dealer_plays(player, stake, dealer.plus(card))
            }
            State::Doubling { player, dealer } => self.dealer_plays(player.plus(card), 2, dealer),
            State::Hitting { player, up, dealer } => {
                let player = player.plus(card);
                // The first card matters only to a pair or a split hand.
                let hand = Holding { total: player, first: ACE, has_two_cards: false, hands: 1 };
                let may = self.players.rules.allowed(hand);
                match self.players.chart.cell(player, None, up).action(may) {
                    _ if self.players.depends_on_count(player, None, up) => GIVE_UP,
                    Action::Hit => self.code(State::Hitting { player: plain(player), up, dealer }),
                    _ => self.dealer_plays(player, 1, dealer),
                }
            }
        }
    }

    fn dealer_plays(&mut self, player: Total, stake: i8, dealer: Total) -> Code {
        if player.is_bust() {
            return won(-2 * stake);
        }
        if !self.players.rules.dealer_hits(dealer) {
            return won(stake * showdown(player, dealer));
        }
        // Every total below 17 fares the same.
        let player = Total { hard: player.best().max(16), has_ace: false };
        self.code(State::Dealer { player, stake, dealer: plain(dealer) })
    }

    fn code(&mut self, state: State) -> Code {
        if self.states.len() >= usize::from(GIVE_UP / 16) {
            return self.codes.get(&state).copied().unwrap_or(GIVE_UP);
        }
        *self.codes.entry(state).or_insert_with(|| {
            self.states.push(state);
            16 * (self.states.len() as Code - 1)
        })
    }
}

/// Forgets an ace that can no longer count as 11, so that equal states are one.
fn plain(total: Total) -> Total {
    Total { has_ace: total.is_soft(), ..total }
}

fn won(half_units: i8) -> Code {
    ending(Winnings { half_units, blackjack: false })
}

fn ending(winnings: Winnings) -> Code {
    FIRST_SLOT + winnings.slot() as Code
}
