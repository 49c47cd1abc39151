//! The value of each action for one decision.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::hands::Node;
use super::splits::Split;
use super::values::{HandValues, Remaining, Values};
use super::{ByUpcard, check_size};
use crate::blackjack::allowed::Holding;
use crate::blackjack::shoe::{Cards, Shoe};
use crate::blackjack::total::{ACE, TEN, Value, value_of};
use crate::blackjack::{Action, Hand, Rules};
use crate::cards::Rank;
use crate::save::stored_form;
use crate::{Error, Reason, Result, Saved, check};

/// The expected value of each action, as a fraction of the hand's bet; `None` if it is not allowed.
///
/// If the dealer peeks, the values are those after the peek has found no blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedAdvice", from = "SavedAdvice")]
#[non_exhaustive]
pub struct Advice {
    /// For a blackjack, its payout.
    pub stand: f64,
    /// Hit, and then play best.
    pub hit: Option<f64>,
    /// Double.
    pub double: Option<f64>,
    /// Of all the split hands together.
    pub split: Option<f64>,
    /// Always -0.5. Early surrender can be best even so, as it also escapes a dealer blackjack.
    pub surrender: Option<f64>,
    /// Against an ace, of each unit staked on insurance.
    pub insurance: Option<f64>,
    /// What to do.
    pub best: Action,
}

impl Advice {
    /// The allowed plays with their values, the best first.
    pub fn plays(&self) -> Vec<(Action, f64)> {
        let mut plays = self.by_value();
        plays.sort_by_key(|&(action, _)| action != self.best);
        plays
    }

    fn by_value(&self) -> Vec<(Action, f64)> {
        let Self { stand, hit, double, split, surrender, .. } = *self;
        let all = [
            (Action::Stand, Some(stand)),
            (Action::Hit, hit),
            (Action::Double, double),
            (Action::Split, split),
            (Action::Surrender, surrender),
        ];
        let mut plays: Vec<_> =
            all.into_iter().filter_map(|(action, value)| Some((action, value?))).collect();
        plays.sort_by(|a, b| b.1.total_cmp(&a.1));
        plays
    }

    /// Keeps only these plays, and chooses again.
    pub(in crate::blackjack) fn limited_to(mut self, legal: &[Action]) -> Self {
        let plays = [
            (Action::Hit, &mut self.hit),
            (Action::Double, &mut self.double),
            (Action::Split, &mut self.split),
            (Action::Surrender, &mut self.surrender),
        ];
        plays
            .into_iter()
            .filter(|(action, _)| !legal.contains(action))
            .for_each(|(_, value)| *value = None);
        Self { best: self.plays()[0].0, ..self }
    }
}

/// Prints like `hit -0.5347, stand -0.5410`.
impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&check::joined(
            self.plays().iter().map(|(action, value)| format!("{action} {value:+.4}")),
            ", ",
        ))
    }
}

impl Saved for Advice {
    const TYPE: &'static str = "blackjack_advice";
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "blackjack advice")]
struct SavedAdvice {
    stand: f64,
    hit: Option<f64>,
    double: Option<f64>,
    split: Option<f64>,
    surrender: Option<f64>,
    insurance: Option<f64>,
    best: Action,
}

stored_form!(SavedAdvice = Advice { stand, hit, double, split, surrender, insurance, best });

/// The value of each action for one hand, computing only what that needs.
///
/// `shoe` is the cards before the hand and the upcard were taken out; by default, the rules' decks.
/// `hands` above 1 means that the hand is one of so many from a split of its first card.
///
/// # Errors
/// [`Reason::BadHand`] or [`Reason::BadShoe`].
pub fn advise(
    hand: &Hand,
    upcard: Rank,
    rules: &Rules,
    shoe: Option<&Shoe>,
    hands: u8,
) -> Result<Advice> {
    let shoe = shoe.copied().unwrap_or(Shoe::full(rules));
    let decision = Decision::new(hand, upcard, rules, &shoe, hands)?;
    let split_pair =
        decision.holding.pair().filter(|_| rules.allowed(decision.holding, decision.up).split);
    let values =
        Values::new(rules, &shoe, split_pair.map_or(decision.cards, Cards::one), Some(decision.up));
    let room = |pair| rules.most_hands(pair) + 1 - hands;
    let split = split_pair.and_then(|pair| Split::new(&values, pair, room(pair)));
    Ok(decision.weigh(&values, split.map(|split| split.value()).transpose()?.as_ref()).0)
}

/// A hand that could be dealt, against an upcard.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub cards: Cards,
    pub up: Value,
    pub holding: Holding,
}

impl Decision {
    pub fn new(hand: &Hand, upcard: Rank, rules: &Rules, shoe: &Shoe, hands: u8) -> Result<Self> {
        let (cards, up) = (Cards::of(hand), value_of(upcard));
        let holding = Holding::of(hand, hands)?;
        check::in_range("hands", hands, 1..=rules.most_hands(holding.first))?;
        let rest = shoe.without(cards.with(up, 1))?;
        check_size(shoe)?;
        let blackjack_card = [(ACE, TEN), (TEN, ACE)].into_iter().find(|it| it.0 == up);
        if rules.dealer_peeks && blackjack_card.is_some_and(|(_, hole)| rest.0[hole] == rest.len())
        {
            return Err(Error::invalid(
                Reason::BadShoe,
                "with this shoe, the dealer is sure to have blackjack",
            ));
        }
        Ok(Self { cards, up, holding })
    }

    /// A first decision, for cards that the shoe is known to hold.
    pub fn first(one: Value, other: Value, up: Value) -> Self {
        Self { cards: Cards::one(one).with(other, 1), up, holding: Holding::dealt(one, other, 1) }
    }

    /// For a hand that has been hit, and whose cards the shoe is known to hold.
    pub fn later(hand: &Node, up: Value) -> Self {
        Self { cards: hand.cards, up, holding: hand.holding(ACE, 1) }
    }

    /// How much better surrender is than a play with this value, as seen before the peek.
    pub fn gain_by_surrender(&self, values: &Values, value: f64) -> f64 {
        let Values { rules, shoe, .. } = values;
        let clear = Remaining::new(rules, shoe, self.cards).no_blackjack()[self.up];
        if !rules.has_surrender(self.up) {
            f64::NEG_INFINITY
        } else if rules.surrenders_early() && rules.dealer_peeks {
            -0.5 - (clear * value - (1.0 - clear))
        } else {
            -0.5 - value
        }
    }

    /// The advice, and the value of following it as seen before the peek.
    pub fn weigh(&self, values: &Values, split: Option<&ByUpcard>) -> (Advice, f64) {
        let mut advice = self.advice(values, &values.of_hand(self.cards), split);
        let (best, value) = advice.by_value()[0];
        let overall = self.before_the_peek(values, value);
        let escapes =
            values.rules.surrenders_early() && advice.surrender.is_some() && overall < -0.5;
        advice.best = if escapes { Action::Surrender } else { best };
        (advice, if escapes { -0.5 } else { overall })
    }

    /// The value of an allowed action as seen before the peek, if the hand has these values.
    pub fn value_of(
        &self,
        action: Action,
        values: &Values,
        of: &HandValues,
        split: Option<&ByUpcard>,
    ) -> f64 {
        if action == Action::Surrender && values.rules.surrenders_early() {
            return -0.5;
        }
        let advice = self.advice(values, of, split);
        let chosen = advice.by_value().into_iter().find(|it| it.0 == action);
        self.before_the_peek(values, chosen.map_or(advice.stand, |it| it.1))
    }

    fn is_first(&self) -> bool {
        self.holding.cards == 2 && self.holding.hands == 1
    }

    fn is_blackjack(&self) -> bool {
        self.is_first() && self.holding.total.best() == 21
    }

    /// The chance that the dealer has no blackjack, and the chance that play happens at all.
    fn chances(&self, Values { rules, shoe, .. }: &Values) -> (f64, f64) {
        let clear = Remaining::new(rules, shoe, self.cards).no_blackjack()[self.up];
        (clear, if rules.dealer_peeks { clear } else { 1.0 })
    }

    fn before_the_peek(&self, values: &Values, value: f64) -> f64 {
        let (_, reached) = self.chances(values);
        reached * value - if self.is_blackjack() { 0.0 } else { 1.0 - reached }
    }

    /// Its `best` is not chosen yet.
    fn advice(&self, values: &Values, of: &HandValues, split: Option<&ByUpcard>) -> Advice {
        let (rules, up, (clear, reached)) = (&values.rules, self.up, self.chances(values));
        let loses_first_bet = rules.returns_extra_bets() && !self.is_blackjack();
        let lost = if loses_first_bet { 1.0 - clear } else { 0.0 };
        let once_reached = |value: f64| if reached > 0.0 { value / reached - lost } else { 0.0 };
        let may = rules.allowed(self.holding, up);
        Advice {
            stand: once_reached(if self.is_blackjack() {
                clear * f64::from(rules.blackjack_pays)
            } else {
                of.stand[up]
            }),
            hit: may.hit.then(|| once_reached(of.hit[up])),
            double: may.double.then(|| once_reached(of.double[up])),
            split: split.map(|split| once_reached(split[up])),
            surrender: may.surrender.then_some(-0.5),
            insurance: (self.is_first() && up == ACE && rules.insurance)
                .then_some(3.0 * (1.0 - clear) - 1.0),
            best: Action::Stand,
        }
    }
}
