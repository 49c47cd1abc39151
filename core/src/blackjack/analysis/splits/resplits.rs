//! Combines the values of single split hands into the value of a split with resplits.

use super::ByUpcard;
use crate::blackjack::total::Value;

/// Sums over the ways that resplitting can go. `pairs` and `others` count the cards that are known
/// to have come out with and without the pair's value.
pub(super) struct Resplits<'a> {
    /// By the number of further pair cards removed: a hand's value, and that given it pairs.
    pub one_hand: &'a [[ByUpcard; 2]],
    pub up: Value,
    /// What is left once the pair and the upcard are out.
    pub pair_cards: f64,
    pub cards: f64,
}

impl Resplits<'_> {
    pub fn total(&self, most: u32) -> f64 {
        let short_of_the_limit = (2..most).map(|hands| {
            let orders = f64::from(hands - 1) * self.one_order(hands - 2, hands);
            orders * f64::from(hands) * self.unpaired_hand(hands - 2, hands - 1)
        });
        let at_the_limit = (0..=most - 2).map(|finished| {
            let orders = if most == 4 && finished > 0 { 2.0 } else { 1.0 };
            let early =
                f64::from(finished) * self.unpaired_hand(most - 2, finished.saturating_sub(1));
            let late = f64::from(most - finished) * self.any_hand(most - 2, finished);
            orders * self.one_order(most - 2, finished) * (early + late)
        });
        short_of_the_limit.chain(at_the_limit).sum()
    }

    fn pairing(&self, pairs: u32, others: u32) -> f64 {
        ((self.pair_cards - f64::from(pairs)) / (self.cards - f64::from(pairs + others)).max(1.0))
            .clamp(0.0, 1.0)
    }

    fn one_order(&self, pairs: u32, others: u32) -> f64 {
        let first = (0..pairs).map(|drawn| self.pairing(drawn, 0));
        first.chain((0..others).map(|drawn| 1.0 - self.pairing(pairs, drawn))).product()
    }

    /// A value given that a card does not pair, from the value overall and given that it does.
    fn given_no_pair(overall: f64, if_paired: f64, chance: f64) -> f64 {
        if chance < 1.0 { (overall - chance * if_paired) / (1.0 - chance) } else { 0.0 }
    }

    fn known(&self, pairs: u32) -> [f64; 2] {
        self.one_hand.get(pairs as usize).map_or([0.0; 2], |both| both.map(|it| it[self.up]))
    }

    fn any_hand(&self, pairs: u32, others: u32) -> f64 {
        let Some(fewer) = others.checked_sub(1) else { return self.known(pairs)[0] };
        Self::given_no_pair(
            self.any_hand(pairs, fewer),
            self.any_hand(pairs + 1, fewer),
            self.pairing(pairs, fewer),
        )
    }

    /// A hand whose second card does not pair.
    fn unpaired_hand(&self, pairs: u32, others: u32) -> f64 {
        let [overall, if_paired] = match others.checked_sub(1) {
            Some(fewer) => [self.unpaired_hand(pairs, fewer), self.unpaired_hand(pairs + 1, fewer)],
            None => self.known(pairs),
        };
        Self::given_no_pair(overall, if_paired, self.pairing(pairs, others))
    }
}
