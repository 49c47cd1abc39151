//! A player's money and hands, and what the rules let the player do.

use super::Outcome;
use crate::blackjack::allowed::{Allowed, Holding};
use crate::blackjack::total::{Total, value_of};
use crate::blackjack::{Action, Rules};
use crate::cards::{PlayingCard, Rank};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seat {
    pub name: String,
    pub chips: i64,
    /// On the next round.
    pub bet: i64,
    pub insurance: i64,
    /// Whether insurance or early surrender is waiting for an answer.
    pub has_offer: bool,
    pub hands: Vec<SeatHand>,
    /// What this round has won so far.
    pub net: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct SeatHand {
    pub cards: Vec<PlayingCard>,
    pub bet: i64,
    pub is_doubled: bool,
    pub is_done: bool,
    pub outcome: Option<Outcome>,
}

impl SeatHand {
    pub fn total(&self) -> Total {
        Total::of(&self.cards)
    }
}

impl Seat {
    pub fn new(name: &str, chips: i64) -> Self {
        Self { name: name.into(), chips, ..Self::default() }
    }

    pub fn place_bet(&mut self, amount: i64) {
        (self.chips, self.bet) = (self.chips + self.bet - amount, amount);
    }

    /// Clears the last round away, and turns the bet into a hand that has no cards yet.
    pub fn start_round(&mut self) {
        // Using the last round's memory again is quicker than asking for more.
        let mut cards = self.hands.pop().map(|hand| hand.cards).unwrap_or_default();
        cards.clear();
        self.hands.clear();
        if self.bet > 0 {
            self.hands.push(SeatHand { cards, bet: self.bet, ..SeatHand::default() });
        }
        (self.bet, self.net) = (0, 0);
    }

    pub fn has_blackjack(&self) -> bool {
        matches!(&self.hands[..], [hand] if is_blackjack(&hand.cards))
    }

    /// What a seat with cards is offered before the peek; nothing if there is nothing to decline.
    pub fn offers(&self, rules: &Rules, upcard: Rank) -> Vec<Action> {
        let premium = self.hands[0].bet / 2;
        let may_insure =
            rules.insurance && upcard == Rank::Ace && (1..=self.chips).contains(&premium);
        let may_surrender = rules.offers_surrender(self.holding(0), value_of(upcard));
        allowed([
            (Action::Insure, may_insure),
            (Action::Decline, may_insure || may_surrender),
            (Action::Surrender, may_surrender),
        ])
    }

    /// What may be done with a hand that has at least two cards.
    pub fn plays(&self, index: usize, rules: &Rules, upcard: Rank) -> Allowed {
        let may = rules.allowed_in_play(self.holding(index), value_of(upcard));
        let can_match_bet = self.chips >= self.hands[index].bet;
        Allowed { double: may.double && can_match_bet, split: may.split && can_match_bet, ..may }
    }

    pub fn holding(&self, index: usize) -> Holding {
        let hand = &self.hands[index];
        Holding {
            total: hand.total(),
            first: value_of(hand.cards[0].rank()),
            cards: hand.cards.len() as u8,
            hands: self.hands.len() as u8,
        }
    }
}

pub(super) fn is_blackjack(cards: &[PlayingCard]) -> bool {
    cards.len() == 2 && Total::of(cards).best() == 21
}

fn allowed<const N: usize>(actions: [(Action, bool); N]) -> Vec<Action> {
    actions.into_iter().filter_map(|(action, is_allowed)| is_allowed.then_some(action)).collect()
}
