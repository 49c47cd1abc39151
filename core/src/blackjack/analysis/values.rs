//! The value of standing, hitting and doubling, for every hand.
//!
//! Where a dealer blackjack takes only the first bet, it scores 0 here. The hole card can then be
//! treated as drawn last, and dividing by the chance of no blackjack gives the value after a peek.

use std::array::from_fn;

use super::ByUpcard;
use super::dealer::{DealerOdds, EVERY_UPCARD, Program};
use super::hands::{Hands, Node};
use crate::blackjack::Rules;
use crate::blackjack::shoe::{Cards, Shoe};
use crate::blackjack::total::{ACE, TEN, Value};

/// The shoe less some cards.
pub(super) struct Remaining {
    counts: [f64; 10],
    size: f64,
    ignores_blackjack: bool,
}

impl Remaining {
    pub fn new(rules: &Rules, shoe: &Shoe, removed: Cards) -> Self {
        let counts: [f64; 10] =
            from_fn(|value| shoe.0[value].saturating_sub(removed.count(value)).into());
        let ignores_blackjack = rules.dealer_peeks || rules.original_bets_only;
        Self { counts, size: counts.iter().sum(), ignores_blackjack }
    }

    /// The chance that the next card has this value, once the upcard is out too.
    pub fn chance(&self, value: Value) -> ByUpcard {
        let each = 1.0 / (self.size - 1.0).max(1.0);
        let mut chance = [self.counts[value] * each; 10];
        chance[value] = (chance[value] - each).max(0.0);
        chance
    }

    pub fn no_blackjack(&self) -> ByUpcard {
        self.no_blackjack_after(None)
    }

    fn no_blackjack_after(&self, drawn: Option<Value>) -> ByUpcard {
        let size = (self.size - 1.0 - f64::from(u8::from(drawn.is_some()))).max(1.0);
        let mut chance = [1.0; 10];
        for (upcard, hole) in [(ACE, TEN), (TEN, ACE)] {
            chance[upcard] -= (self.counts[hole] - f64::from(u8::from(drawn == Some(hole)))) / size;
        }
        chance
    }

    pub fn stand(&self, rules: &Rules, hand: &Node, dealer: &DealerOdds) -> ByUpcard {
        // Win against every hand but a blackjack, then take back the ties and the losses.
        let mut value = self
            .no_blackjack()
            .map(|clear| if self.ignores_blackjack { clear } else { 2.0 * clear - 1.0 });
        let total = if rules.is_charlie(hand.len.into()) { u16::MAX } else { hand.total.best() };
        for (dealer_total, odds) in (17..).zip(dealer).filter(|it| it.0 >= total) {
            let swing = if dealer_total == total { 1.0 } else { 2.0 };
            value.iter_mut().zip(odds).for_each(|(value, odds)| *value -= swing * odds);
        }
        value
    }

    /// The value of taking one card, given the value of each hand that does not bust.
    pub fn draw<'a>(&self, hand: &Node, value_at: impl Fn(usize) -> &'a ByUpcard) -> ByUpcard {
        // Only an ace or a ten changes the chance of a blackjack in a way of its own.
        let [bust, bust_by_ace, bust_by_ten] =
            [ACE + 1, ACE, TEN].map(|drawn| match self.ignores_blackjack {
                true => self.no_blackjack_after(Some(drawn)).map(|clear| -clear),
                false => [-1.0; 10],
            });
        let mut sum = [0.0; 10];
        for (value, next) in hand.next.into_iter().enumerate() {
            let after = match (next, value) {
                (Some(next), _) => value_at(next.into()),
                (None, ACE) => &bust_by_ace,
                (None, TEN) => &bust_by_ten,
                (None, _) => &bust,
            };
            let chance = self.chance(value);
            (0..10).for_each(|up| sum[up] += chance[up] * after[up]);
        }
        sum
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct HandValues {
    pub stand: ByUpcard,
    /// Hit, and then play best.
    pub hit: ByUpcard,
    pub double: ByUpcard,
    /// The best of those that the hand may do after a hit.
    best: ByUpcard,
}

/// The hands that grow from a first one, with their values unsplit.
pub(super) struct Values {
    pub rules: Rules,
    pub shoe: Shoe,
    /// The only upcard whose values mean anything, if not all do.
    pub upcard: Option<Value>,
    pub hands: Hands,
    pub dealer: Vec<DealerOdds>,
    pub of: Vec<HandValues>,
}

impl Values {
    pub fn new(rules: &Rules, shoe: &Shoe, first: Cards, upcard: Option<Value>) -> Self {
        let hands = Hands::growing_from(first, shoe);
        let removals: Vec<_> = hands.nodes.iter().map(|hand| hand.cards).collect();
        let dealer =
            Program::get(rules, upcard.map_or(EVERY_UPCARD, |up| 1 << up)).run(shoe, &removals);
        let mut of = vec![HandValues::default(); removals.len()];
        for (place, hand) in hands.nodes.iter().enumerate().rev() {
            let remaining = Remaining::new(rules, shoe, hand.cards);
            let stand = remaining.stand(rules, hand, &dealer[place]);
            let (may_hit, may_double) = rules.allowed_draws(hand.holding(ACE, 1));
            let [mut hit, mut double] = [[f64::NEG_INFINITY; 10]; 2];
            if may_hit {
                hit = remaining.draw(hand, |next| &of[next].best);
            }
            if may_double {
                double = remaining.draw(hand, |next| &of[next].stand).map(|value| 2.0 * value);
            }
            let best = from_fn(|up| stand[up].max(hit[up]).max(double[up]));
            of[place] = HandValues { stand, hit, double, best };
        }
        Self { rules: *rules, shoe: *shoe, upcard, hands, dealer, of }
    }

    pub fn of_hand(&self, cards: Cards) -> HandValues {
        self.of[self.hands.place(cards).expect("the hand is in the shoe")]
    }
}
