//! A seat's resource cards, and how near they bring each purchase.

use super::{Estate, Inputs, PURSE, speed};
use crate::settlers::bots::master::seen::expected_hand;
use crate::settlers::bots::outlook::{Amounts, POINT, amounts, plus};
use crate::settlers::play::{Hand, State};

/// All that the description depends on, besides the estate.
#[derive(Clone, Copy, PartialEq)]
pub struct Purse {
    known: Hand,
    secrets: u16,
    /// Where the secret cards come from.
    pool: Hand,
    safe_hand: u8,
    points_to_go: u8,
    has_deck: bool,
}

impl Purse {
    /// The pool is that of the seats which the observer cannot see into, or `None` for its own.
    pub fn of<const W: usize>(state: &State<W>, seat: usize, pool: Option<Hand>) -> Self {
        let own = &state.seats[seat];
        let (known, secrets, pool) = match pool.filter(|_| !own.secret.is_empty()) {
            Some(pool) => (own.known(), own.secret.total(), pool),
            None => (own.hand, 0, Hand::default()),
        };
        Self {
            known,
            secrets,
            pool,
            safe_hand: state.rules.discard_limit,
            points_to_go: state.target.saturating_sub(state.points(seat)),
            has_deck: !state.deck.is_empty(),
        }
    }

    pub fn describe(&self, estate: &Estate) -> Inputs {
        let hand = expected_hand(self.known, self.secrets, self.pool);
        let mut inputs = Inputs::new(PURSE);
        for held in hand {
            inputs.all([
                held.min(1.0),
                (held - 1.0).min(1.0),
                (held - 2.0).min(1.0),
                (held - 3.0) / 3.0,
            ]);
        }
        let total = f32::from(self.known.total() + self.secrets);
        let over = total - f32::from(self.safe_hand);
        inputs.all([total / 8.0, (over + 3.0).min(3.0) / 3.0, over.min(1.0), (over - 1.0) / 5.0]);
        inputs.add(f32::from(self.secrets) / 4.0);

        let wait_for = |bill| estate.economy.rolls_to_clear(plus(hand, -1.0, bill));
        let card = self.has_deck.then(|| amounts(Hand::CARD));
        for price in estate.prices.into_iter().chain([card, estate.wonder.map(|it| it.next_level)])
        {
            let Some(price) = price else {
                inputs.skip(4);
                continue;
            };
            let (lacking, after_trades) = shortage(hand, price, estate.rates);
            inputs.all([1.0 - lacking, 1.0 - after_trades, 1.0 - after_trades / 3.0]);
            inputs.add(speed(wait_for(price), 4.0));
        }
        let by_points = wait_for(plus([0.0; 5], self.points_to_go.into(), POINT));
        let by_wonder = estate.wonder.map(|it| wait_for(it.all_levels));
        inputs.add(speed(by_points, 15.0));
        inputs.all([5.0, 25.0].map(|usual| by_wonder.map_or(0.0, |wait| speed(wait, usual))));
        inputs
    }
}

/// How many cards the hand lacks for a price, and how many it would lack after trading.
fn shortage(hand: Amounts, price: Amounts, rates: Amounts) -> (f32, f32) {
    let (mut lacking, mut lots) = (0.0, 0);
    for (spare, rate) in plus(hand, -1.0, price).into_iter().zip(rates) {
        lacking += (-spare).max(0.0);
        // The conversion rounds down, and makes 0 of a debt.
        lots += (spare / rate) as u16;
    }
    (lacking, (lacking - f32::from(lots)).max(0.0))
}
