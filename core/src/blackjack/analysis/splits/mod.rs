//! The value of splitting, by the "CDZ-" convention: a split hand takes the action that is best for
//! the same cards unsplit, and always resplits when it may.
//!
//! With that strategy fixed, every split hand's value follows from the value of one hand with some
//! more pair cards removed, so the hands are never enumerated together.

mod resplits;
mod running_out;

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::ByUpcard;
use super::dealer::{EVERY_UPCARD, Upcards, odds_against};
use super::values::{Remaining, Values};
use crate::Result;
use crate::bits::ones;
use crate::blackjack::Action;
use crate::blackjack::allowed::Allowed;
use crate::blackjack::shoe::Cards;
use crate::blackjack::total::Value;
use resplits::Resplits;

/// In a small shoe, two actions can be worth exactly the same unsplit and yet differ after a split.
/// This margin gives such a tie to the tamer action, where rounding would otherwise decide it.
const TIE: f64 = 1e-12;

/// Against which upcards a hand comes about and does each thing.
#[derive(Clone, Copy, Default)]
struct Play {
    reached: Upcards,
    hits: Upcards,
    doubles: Upcards,
    /// It is compared with the dealer's hand.
    shown: Upcards,
}

pub(super) struct Split<'a> {
    values: &'a Values,
    pair: Value,
    most_hands: u32,
    /// The place of the hand of one pair card.
    first: usize,
    plays: Vec<Play>,
}

impl<'a> Split<'a> {
    /// `values` must hold the hands that grow from one card of the pair.
    pub fn new(values: &'a Values, pair: Value, most_hands: u8) -> Option<Self> {
        Self::playing(values, pair, most_hands, |place, up, may| {
            let of = &values.of[place];
            if may.double && of.double[up] > of.hit[up].max(of.stand[up]) + TIE {
                Action::Double
            } else if of.hit[up] > of.stand[up] + TIE {
                Action::Hit
            } else {
                Action::Stand
            }
        })
    }

    /// As [`Split::new`], with a strategy that is asked about the hand in each place that may hit.
    pub fn playing(
        values: &'a Values,
        pair: Value,
        most_hands: u8,
        strategy: impl Fn(usize, Value, Allowed) -> Action,
    ) -> Option<Self> {
        let first = values.hands.place(Cards::one(pair)).filter(|_| values.shoe.0[pair] >= 2)?;
        let plays = vec![Play::default(); values.hands.nodes.len()];
        let mut split = Self { values, pair, most_hands: most_hands.into(), first, plays };
        split.follow(strategy);
        (most_hands >= 2).then_some(split)
    }

    fn follow(&mut self, strategy: impl Fn(usize, Value, Allowed) -> Action) {
        let Values { rules, hands, upcard, .. } = self.values;
        self.plays[self.first].reached = upcard.map_or(EVERY_UPCARD, |only| 1 << only);
        for (place, hand) in hands.nodes.iter().enumerate() {
            let play = &mut self.plays[place];
            let (hit, double) = rules.allowed_draws(hand.holding(self.pair, 2));
            if hand.len == 1 {
                play.hits = play.reached;
            } else if hit {
                let may = Allowed { hit, double, split: false, surrender: false };
                for up in ones(play.reached.into()) {
                    match strategy(place, up, may) {
                        Action::Double => play.doubles |= 1 << up,
                        Action::Hit => play.hits |= 1 << up,
                        _ => {}
                    }
                }
            }
            play.shown |= play.reached & !play.hits & !play.doubles;
            let Play { hits, doubles, .. } = *play;
            for next in hand.next.into_iter().flatten() {
                self.plays[usize::from(next)].reached |= hits;
                self.plays[usize::from(next)].shown |= doubles;
            }
        }
    }

    /// The value of all the hands together, on the same footing as [`Values`].
    pub fn value(&self) -> Result<ByUpcard> {
        running_out::check(self)?;
        let Values { shoe, .. } = self.values;
        let one_hand = self.one_hand_values();
        Ok(from_fn(|up| {
            let pair_cards =
                f64::from(shoe.0[self.pair]) - 2.0 - f64::from(u8::from(up == self.pair));
            let resplits = Resplits {
                one_hand: &one_hand,
                up,
                pair_cards,
                cards: f64::from(shoe.len()) - 3.0,
            };
            resplits.total(self.most_hands)
        }))
    }

    /// For each number of further pair cards removed: one hand's value, and its value given that
    /// its second card pairs.
    fn one_hand_values(&self) -> Vec<[ByUpcard; 2]> {
        let Values { rules, shoe, hands, dealer, .. } = self.values;
        let others = 1..=(2 * self.most_hands - 3).min(shoe.0[self.pair] - 1);
        let live = hands.nodes.iter().zip(&self.plays).enumerate();
        let live: Vec<_> = live.filter(|(_, (_, play))| play.reached | play.shown != 0).collect();

        let (mut places, mut removals) = (FxHashMap::default(), Vec::new());
        for (_, (hand, play)) in live.iter().filter(|(_, (_, play))| play.shown != 0) {
            let unknown = others.clone().map(|count| hand.cards.with(self.pair, count));
            for removed in unknown.filter(|&removed| hands.place(removed).is_none()) {
                let place = *places.entry(removed).or_insert_with(|| {
                    removals.push((removed, 0));
                    removals.len() - 1
                });
                removals[place].1 |= play.shown;
            }
        }
        let more_odds = odds_against(rules, shoe, &removals);
        let odds = |removed| {
            hands.place(removed).map_or_else(|| &more_odds[places[&removed]], |at| &dealer[at])
        };

        let (mut stand, mut played) =
            (vec![[0.0; 10]; self.plays.len()], vec![[0.0; 10]; self.plays.len()]);
        let paired = hands.nodes[self.first].next[self.pair].map_or(self.first, usize::from);
        let with_others_removed = |count| {
            for &(place, (hand, play)) in live.iter().rev() {
                let removed = hand.cards.with(self.pair, count);
                let remaining = Remaining::new(rules, shoe, removed);
                if play.shown != 0 {
                    stand[place] = remaining.stand(rules, hand, odds(removed));
                }
                let mut value = stand[place];
                for (upcards, after, stake) in
                    [(play.hits, &played, 1.0), (play.doubles, &stand, 2.0)]
                {
                    if upcards != 0 {
                        let drawn = remaining.draw(hand, |next| &after[next]);
                        value = from_fn(|up| {
                            if upcards >> up & 1 == 1 { stake * drawn[up] } else { value[up] }
                        });
                    }
                }
                played[place] = value;
            }
            [played[self.first], played[paired]]
        };
        others.clone().map(with_others_removed).collect()
    }
}
