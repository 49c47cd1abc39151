//! Fills the machine's tables, by asking the players what they would do in each state.

use rustc_hash::FxHashMap;

use super::{Code, GIVE_UP, Machine, NEXT_SIZE, Question, STATES, STOP};
use crate::blackjack::Action;
use crate::blackjack::allowed::Holding;
use crate::blackjack::outcome::{House, Outcome, Shown};
use crate::blackjack::simulator::players::Players;
use crate::blackjack::simulator::round::Dealer;
use crate::blackjack::simulator::tally::Winnings;
use crate::blackjack::total::{ACE, Total, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Ended,
    Asking(Question),
    Hitting { hand: Holding, dealer: Dealer },
    Doubling { hand: Holding, dealer: Total },
    DealerDrawing { player: Total, stake: i8, dealer: Total },
}

struct Builder<'a> {
    players: &'a Players,
    /// Each state goes with what insurance has won or lost on the way to it, in half units.
    codes: FxHashMap<(State, i8), Code>,
    states: Vec<(State, i8)>,
    /// That amount, for the state that is being followed.
    insurance: i8,
}

pub(super) fn build(players: &Players) -> Machine {
    let mut machine = Machine {
        start: vec![GIVE_UP; 1 << 16].try_into().expect("the sizes match"),
        next: vec![0; NEXT_SIZE].try_into().expect("the sizes match"),
        questions: vec![Question::always(GIVE_UP); STATES]
            .try_into()
            .ok()
            .expect("the sizes match"),
        has_questions: false,
    };
    let states = vec![(State::Ended, 0); usize::from(GIVE_UP - STOP) + 1];
    let mut builder = Builder { players, codes: FxHashMap::default(), states, insurance: 0 };
    for deal in (0..10_000).filter(|_| players.suit_the_machine()) {
        let cards = [deal % 10, deal / 10 % 10, deal / 100 % 10, deal / 1000];
        machine.start[Machine::key(cards.map(|card| card as u8))] = builder.deal(cards);
    }
    for number in 0.. {
        let Some(&(state, insurance)) = builder.states.get(number) else { break };
        builder.insurance = insurance;
        let stops = matches!(state, State::Ended | State::Asking(_));
        let code = number as Code | if stops { STOP } else { 0 };
        for card in 0..10 {
            machine.next[16 * usize::from(code) + card] =
                builder.after(state, card).unwrap_or(code);
        }
        machine.questions[number] =
            if let State::Asking(it) = state { it } else { Question::always(code) };
        machine.has_questions |= matches!(state, State::Asking(_));
    }
    machine
}

impl Builder<'_> {
    fn deal(&mut self, [first, up, second, hole]: [Value; 4]) -> Code {
        let (hand, dealer, players) =
            (Holding::dealt(first, second, 1), Dealer { up, hole }, self.players);
        let insurance = players.insurance_index.filter(|_| up == ACE);
        self.by_count(hand, dealer, insurance, |this, count| {
            let (answer, is_paid) =
                (players.answer_offers(hand, up, Some(count)), dealer.has_blackjack());
            this.insurance = i8::from(answer == Action::Insure) * if is_paid { 2 } else { -1 };
            match (answer, is_paid) {
                (Action::Surrender, _) => this.won(-1),
                (_, true) if hand.total.best() == 21 => this.won(0),
                (_, true) if players.rules.dealer_peeks => this.won(-2),
                (_, true) => GIVE_UP,
                _ if hand.total.best() == 21 => {
                    ending(Winnings { half_units: this.insurance, blackjacks: 1 })
                }
                _ => this.decide(hand, dealer, count),
            }
        })
    }

    /// `None` for a state that takes no card.
    fn after(&mut self, state: State, card: Value) -> Option<Code> {
        Some(match state {
            State::Ended | State::Asking(_) => return None,
            State::DealerDrawing { player, stake, dealer } => {
                self.dealer_plays(player, stake, dealer.plus(card))
            }
            State::Doubling { hand, dealer } => self.stand(hand.plus(card), 2, dealer),
            State::Hitting { hand, dealer } => {
                let hand = hand.plus(card);
                self.by_count(hand, dealer, None, |this, count| this.decide(hand, dealer, count))
            }
        })
    }

    /// What follows from a decision. It is a question only if the count can change the answer.
    fn by_count(
        &mut self,
        hand: Holding,
        dealer: Dealer,
        insurance: Option<i32>,
        answer: impl Fn(&mut Self, i32) -> Code,
    ) -> Code {
        let plays = self.players.plays_for(hand, dealer.up);
        let mut indices: Vec<_> = plays.map(|play| play.index).chain(insurance).collect();
        indices.sort_unstable();
        let lowest = answer(self, i32::MIN);
        let mut question = Question::always(lowest);
        let mut steps = 0;
        for index in indices {
            let code = answer(self, index);
            if code == question.answers[steps] {
                continue;
            } else if steps == question.indices.len() {
                return GIVE_UP;
            }
            let index = index.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            (question.indices[steps], question.answers[steps + 1]) = (index, code);
            steps += 1;
        }
        if steps == 0 { lowest } else { STOP | self.code(State::Asking(question)) }
    }

    fn decide(&mut self, hand: Holding, dealer: Dealer, count: i32) -> Code {
        let Players { rules, chart, .. } = self.players;
        // The hand is about to draw, so whatever will then not matter is left out of its state.
        let cards = if rules.charlie > 0 || chart.has_long_rows() { hand.cards.min(7) } else { 2 };
        let drawing = Holding { total: plain(hand.total), first: ACE, cards, hands: 1 };
        match self.players.decide(hand, dealer.up, Some(count)) {
            Action::Split => GIVE_UP,
            Action::Surrender => self.won(-1),
            Action::Double => self.code(State::Doubling { hand: drawing, dealer: dealer.total() }),
            Action::Hit => self.code(State::Hitting { hand: drawing, dealer }),
            _ => self.stand(hand, 1, dealer.total()),
        }
    }

    fn stand(&mut self, hand: Holding, stake: i8, dealer: Total) -> Code {
        let shown = Shown::Cards { total: hand.total, count: hand.cards.into() };
        // Every total below 17 fares the same.
        let waiting = Total { hard: hand.total.best().max(16), has_ace: false };
        match Outcome::of(shown, House::Drawing, &self.players.rules) {
            Some(outcome) => self.won(stake * outcome.half_units()),
            None => self.dealer_plays(waiting, stake, dealer),
        }
    }

    fn dealer_plays(&mut self, player: Total, stake: i8, dealer: Total) -> Code {
        match self.players.rules.dealer_hits(dealer) {
            true => self.code(State::DealerDrawing { player, stake, dealer: plain(dealer) }),
            false => self.won(stake * Outcome::of_totals(player, dealer).half_units()),
        }
    }

    fn won(&self, half_units: i8) -> Code {
        ending(Winnings { half_units: half_units + self.insurance, blackjacks: 0 })
    }

    fn code(&mut self, state: State) -> Code {
        let state = (state, self.insurance);
        if self.states.len() == STATES {
            return self.codes.get(&state).copied().unwrap_or(GIVE_UP);
        }
        *self.codes.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() as Code - 1
        })
    }
}

/// Forgets an ace that can no longer count as 11, so that equal states are one.
fn plain(total: Total) -> Total {
    Total { has_ace: total.is_soft(), ..total }
}

fn ending(winnings: Winnings) -> Code {
    STOP | winnings.slot() as Code
}
