//! Which plays the rules allow. The table, the analysis and the simulator all ask here.

use super::total::{ACE, TEN, Total, Value, value_of};
use super::{Action, DoubleOn, Hand, Rules, Surrender};
use crate::{Error, Reason, Result};

/// What the rules need to know about a hand of at least two cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Holding {
    pub total: Total,
    /// The value of its first card. After a split, that is the value of the pair.
    pub first: Value,
    pub cards: u8,
    /// How many hands the player has. It is more than one after a split.
    pub hands: u8,
}

impl Holding {
    pub fn dealt(first: Value, second: Value, hands: u8) -> Self {
        Self { total: Total::from_iter([first, second]), first, cards: 2, hands }
    }

    /// Fails unless the hand has a decision to make.
    pub fn of(hand: &Hand, hands: u8) -> Result<Self> {
        let cards = hand.ranks().count() as u8;
        let Some(first) = hand.ranks().next().filter(|_| cards >= 2 && !hand.is_bust()) else {
            let fault = if hand.is_bust() { "is bust" } else { "needs at least two cards" };
            return Err(Error::invalid(Reason::BadHand, format!("the hand \"{hand}\" {fault}")));
        };
        Ok(Self { total: hand.sum(), first: value_of(first), cards, hands })
    }

    pub fn plus(self, card: Value) -> Self {
        Self { total: self.total.plus(card), cards: self.cards + 1, ..self }
    }

    /// The value of both cards, if the hand is a pair.
    pub fn pair(self) -> Option<Value> {
        let is_pair = self.cards == 2 && self.total.hard == 2 * (self.first as u16 + 1);
        is_pair.then_some(self.first)
    }
}

/// What a hand may do besides standing, which is always allowed.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub hit: bool,
    pub double: bool,
    pub split: bool,
    pub surrender: bool,
}

impl Allowed {
    pub fn among(actions: &[Action]) -> Self {
        let [hit, double, split, surrender] =
            [Action::Hit, Action::Double, Action::Split, Action::Surrender]
                .map(|action| actions.contains(&action));
        Self { hit, double, split, surrender }
    }

    pub fn has_a_choice(self) -> bool {
        self.hit || self.double || self.split || self.surrender
    }

    pub fn actions(self) -> Vec<Action> {
        let all = [
            (Action::Hit, self.hit),
            (Action::Stand, true),
            (Action::Double, self.double),
            (Action::Split, self.split),
            (Action::Surrender, self.surrender),
        ];
        all.into_iter().filter_map(|(action, is_allowed)| is_allowed.then_some(action)).collect()
    }
}

impl Rules {
    /// What the hand may do, with surrender included whenever in the round it is offered.
    #[inline]
    pub(super) fn allowed(&self, hand: Holding, up: Value) -> Allowed {
        let (hit, double) = self.allowed_draws(hand);
        Allowed {
            hit,
            double,
            split: hand.pair().is_some_and(|pair| hand.hands < self.most_hands(pair)),
            surrender: hit && hand.cards == 2 && hand.hands == 1 && self.has_surrender(up),
        }
    }

    /// Whether the hand may hit, and whether it may double. Neither depends on the upcard.
    #[inline]
    pub(super) fn allowed_draws(&self, hand: Holding) -> (bool, bool) {
        let (is_split, total) = (hand.hands > 1, hand.total.best());
        // A soft 21 cannot bust, so it may take the card that makes a Charlie.
        let has_room = total < 21 || (hand.cards + 1 == self.charlie && hand.total.is_soft());
        let hit = has_room
            && !self.is_charlie(hand.cards.into())
            && (!is_split || hand.first != ACE || self.hit_split_aces);
        let total_may_double = match self.double_on {
            DoubleOn::Any => true,
            DoubleOn::NineToEleven => (9..=11).contains(&total),
            DoubleOn::TenToEleven => (10..=11).contains(&total),
            DoubleOn::NineToTen => (9..=10).contains(&total),
            DoubleOn::None => false,
        };
        let double = total_may_double
            && (hand.cards == 2 || self.double_any_cards)
            && (!is_split || self.double_after_split);
        (hit, hit && double)
    }

    /// What the hand may do when its turn comes, by which time an early offer has passed.
    #[inline]
    pub(super) fn allowed_in_play(&self, hand: Holding, up: Value) -> Allowed {
        let allowed = self.allowed(hand, up);
        Allowed { surrender: allowed.surrender && !self.surrender_comes_first(up), ..allowed }
    }

    pub(super) fn has_surrender(&self, up: Value) -> bool {
        self.surrender != Surrender::None && (self.surrender, up) != (Surrender::EarlyTen, ACE)
    }

    /// Whether surrender also escapes a dealer blackjack.
    pub(super) fn surrenders_early(&self) -> bool {
        matches!(self.surrender, Surrender::Early | Surrender::EarlyTen)
    }

    /// Whether the hand is offered surrender before the peek.
    #[inline]
    pub(super) fn offers_surrender(&self, hand: Holding, up: Value) -> bool {
        self.surrender_comes_first(up) && self.allowed(hand, up).surrender
    }

    /// How many hands a pair of this value may become.
    pub(super) fn most_hands(&self, pair: Value) -> u8 {
        if pair == ACE && !self.resplit_aces { self.max_hands.min(2) } else { self.max_hands }
    }

    /// Early surrender has a moment of its own only where insurance or a peek follows.
    fn surrender_comes_first(&self, up: Value) -> bool {
        self.surrenders_early() && (up == ACE || (up == TEN && self.dealer_peeks))
    }
}
