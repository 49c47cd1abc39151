//! Which plays the rules allow. The table, the analysis and the simulator all ask here.

use super::total::{ACE, TEN, Total, Value};
use super::{Action, DoubleOn, Rules, Surrender};

/// What the rules need to know about a hand of at least two cards.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    pub total: Total,
    /// The value of its first card. After a split, that is the value of the pair.
    pub first: Value,
    pub has_two_cards: bool,
    /// How many hands the player has. It is more than one after a split.
    pub hands: u8,
}

impl Holding {
    pub fn dealt(first: Value, second: Value, hands: u8) -> Self {
        Self { total: Total::from_iter([first, second]), first, has_two_cards: true, hands }
    }

    pub fn plus(self, card: Value) -> Self {
        Self { total: self.total.plus(card), has_two_cards: false, ..self }
    }

    /// The value of both cards, if the hand is a pair.
    pub fn pair(self) -> Option<Value> {
        let is_pair = self.has_two_cards && self.total.hard == 2 * (self.first as u16 + 1);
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
}

impl Rules {
    /// What the hand may do, with surrender included whenever in the round it is offered.
    #[inline]
    pub(super) fn allowed(&self, hand: Holding) -> Allowed {
        let (is_split, total) = (hand.hands > 1, hand.total.best());
        let hit = total < 21 && (!is_split || hand.first != ACE || self.hit_split_aces);
        let total_may_double = match self.double_on {
            DoubleOn::Any => true,
            DoubleOn::NineToEleven => (9..=11).contains(&total),
            DoubleOn::TenToEleven => (10..=11).contains(&total),
        };
        let is_first_choice = hit && hand.has_two_cards;
        Allowed {
            hit,
            double: is_first_choice && total_may_double && (!is_split || self.double_after_split),
            split: hand.pair().is_some_and(|pair| hand.hands < self.most_hands(pair)),
            surrender: is_first_choice && !is_split && self.surrender != Surrender::None,
        }
    }

    /// What the hand may do when its turn comes, by which time an early offer has passed.
    #[inline]
    pub(super) fn allowed_in_play(&self, hand: Holding, up: Value) -> Allowed {
        let allowed = self.allowed(hand);
        Allowed { surrender: allowed.surrender && !self.surrender_comes_first(up), ..allowed }
    }

    /// Whether the hand is offered surrender before the peek.
    #[inline]
    pub(super) fn offers_surrender(&self, hand: Holding, up: Value) -> bool {
        self.surrender_comes_first(up) && self.allowed(hand).surrender
    }

    /// How many hands a pair of this value may become.
    pub(super) fn most_hands(&self, pair: Value) -> u8 {
        if pair == ACE && !self.resplit_aces { self.max_hands.min(2) } else { self.max_hands }
    }

    /// Early surrender has a moment of its own only where insurance or a peek follows.
    fn surrender_comes_first(&self, up: Value) -> bool {
        self.surrender == Surrender::Early && (up == ACE || (up == TEN && self.dealer_peeks))
    }
}
