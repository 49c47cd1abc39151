//! A player's money and hands, and what the rules let the player do.

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::blackjack::total::{TEN, Total, value_of};
use crate::blackjack::{Action, Rules, Surrender};
use crate::cards::{PlayingCard, Rank};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seat")]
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hand")]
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

    pub fn has_blackjack(&self) -> bool {
        matches!(&self.hands[..], [hand] if is_blackjack(&hand.cards))
    }

    /// What is offered before the peek; nothing if there is nothing to decline.
    pub fn offers(&self, rules: &Rules, upcard: Rank) -> Vec<Action> {
        let premium = self.hands.first().map_or(0, |hand| hand.bet / 2);
        let may_insure = upcard == Rank::Ace && (1..=self.chips).contains(&premium);
        let may_surrender = surrender_comes_first(rules, upcard) && !self.has_blackjack();
        allowed([
            (Action::Insure, may_insure),
            (Action::Decline, may_insure || may_surrender),
            (Action::Surrender, may_surrender),
        ])
    }

    /// What may be done with a hand that has at least two cards.
    pub fn plays(&self, index: usize, rules: &Rules, upcard: Rank) -> Vec<Action> {
        let hand = &self.hands[index];
        let value = |place: usize| value_of(hand.cards[place].rank());
        let (is_new, is_split) = (hand.cards.len() == 2, self.hands.len() > 1);
        let may_draw =
            hand.total().best() < 21 && (!is_split || rules.may_draw_after_split(value(0)));
        let may_stake = is_new && self.chips >= hand.bet;
        let has_room = self.hands.len() < rules.most_hands(value(0)).into();
        let surrender_is_a_play =
            rules.surrender != Surrender::None && !surrender_comes_first(rules, upcard);
        allowed([
            (Action::Hit, may_draw),
            (Action::Stand, true),
            (Action::Double, may_draw && may_stake && rules.may_double(hand.total(), is_split)),
            (Action::Split, may_stake && value(0) == value(1) && has_room),
            (Action::Surrender, may_draw && is_new && !is_split && surrender_is_a_play),
        ])
    }
}

pub(super) fn is_blackjack(cards: &[PlayingCard]) -> bool {
    cards.len() == 2 && Total::of(cards).best() == 21
}

/// Early surrender has its own moment only where insurance or a peek follows.
fn surrender_comes_first(rules: &Rules, upcard: Rank) -> bool {
    let is_peeked_ten = value_of(upcard) == TEN && rules.dealer_peeks;
    rules.surrender == Surrender::Early && (upcard == Rank::Ace || is_peeked_ten)
}

fn allowed<const N: usize>(actions: [(Action, bool); N]) -> Vec<Action> {
    actions.into_iter().filter_map(|(action, is_allowed)| is_allowed.then_some(action)).collect()
}
