//! The value of standing, hitting and doubling, for every hand.
//!
//! With a peek, a dealer blackjack scores 0 here. The hole card can then be treated as drawn last,
//! and dividing by the chance of no blackjack gives the value after the peek.

use std::array::from_fn;

use super::ByUpcard;
use super::dealer::{DealerOdds, Program};
use super::hands::{Hands, Node};
use crate::blackjack::Rules;
use crate::blackjack::shoe::{Cards, Shoe};
use crate::blackjack::total::{ACE, TEN, Total, Value};

/// The shoe less some cards.
pub(super) struct Remaining {
    counts: [f64; 10],
    size: f64,
    peeks: bool,
}

impl Remaining {
    pub fn new(rules: &Rules, shoe: &Shoe, removed: Cards) -> Self {
        let counts: [f64; 10] =
            from_fn(|value| shoe.0[value].saturating_sub(removed.count(value)).into());
        Self { counts, size: counts.iter().sum(), peeks: rules.dealer_peeks }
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

    pub fn stand(&self, total: Total, dealer: &DealerOdds) -> ByUpcard {
        // Win against every hand but a blackjack, then take back the ties and the losses.
        let mut value =
            self.no_blackjack().map(|clear| if self.peeks { clear } else { 2.0 * clear - 1.0 });
        for (dealer_total, odds) in (17..).zip(dealer).filter(|it| it.0 >= total.best()) {
            let swing = if dealer_total == total.best() { 1.0 } else { 2.0 };
            value = from_fn(|up| value[up] - swing * odds[up]);
        }
        value
    }

    /// The value of taking one card, given the value of each hand that does not bust.
    pub fn draw<'a>(&self, hand: &Node, value_at: impl Fn(usize) -> &'a ByUpcard) -> ByUpcard {
        let mut sum = [0.0; 10];
        for (value, next) in hand.next.into_iter().enumerate() {
            let after = match next {
                Some(next) => *value_at(next.into()),
                None if self.peeks => self.no_blackjack_after(Some(value)).map(|clear| -clear),
                None => [-1.0; 10],
            };
            let chance = self.chance(value);
            sum = from_fn(|up| sum[up] + chance[up] * after[up]);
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
    /// The better of standing and hitting.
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
        let dealer = Program::get(rules, upcard).run(shoe, &removals);
        let mut of = vec![HandValues::default(); removals.len()];
        for (place, hand) in hands.nodes.iter().enumerate().rev() {
            let remaining = Remaining::new(rules, shoe, hand.cards);
            let stand = remaining.stand(hand.total, &dealer[place]);
            let hit = remaining.draw(hand, |next| &of[next].best);
            let double = match hand.len {
                2 => remaining.draw(hand, |next| &of[next].stand).map(|value| 2.0 * value),
                _ => [0.0; 10],
            };
            let best =
                if hand.total.best() == 21 { stand } else { from_fn(|up| stand[up].max(hit[up])) };
            of[place] = HandValues { stand, hit, double, best };
        }
        Self { rules: *rules, shoe: *shoe, upcard, hands, dealer, of }
    }
}
