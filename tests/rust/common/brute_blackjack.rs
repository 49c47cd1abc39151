//! Blackjack by brute force: every hole card, every draw, and all split hands together.
//!
//! Each function gives `None` if the cards can run out.

use std::collections::HashMap;

use parlour_core::blackjack::{DoubleOn, Rules, Surrender};

/// By pips less one.
type Counts = [u32; 10];

/// No hand has this total.
const CHARLIE: usize = 0;

#[derive(Clone, Copy, PartialEq)]
enum Play {
    Stand,
    Hit,
    Double,
}

fn total(cards: &[usize]) -> (usize, bool) {
    let hard = cards.iter().map(|card| card + 1).sum();
    if cards.contains(&0) && hard <= 11 { (hard + 10, true) } else { (hard, false) }
}

fn mean(counts: Counts, mut value: impl FnMut(usize, Counts) -> Option<f64>) -> Option<f64> {
    let size = f64::from(Some(counts.iter().sum::<u32>()).filter(|&size| size > 0)?);
    let term = |card: usize| {
        let mut rest = counts;
        rest[card] -= 1;
        Some(f64::from(counts[card]) / size * value(card, rest)?)
    };
    (0..10).filter(|&card| counts[card] > 0).map(term).sum()
}

pub struct Brute {
    rules: Rules,
    up: usize,
    /// The shoe less the upcard.
    shoe: Counts,
    best: HashMap<(Vec<usize>, bool), (Play, f64)>,
}

impl Brute {
    pub fn new(rules: Rules) -> Self {
        Self { rules, up: 0, shoe: [0; 10], best: HashMap::new() }
    }

    pub fn round(&mut self, shoe: Counts) -> Option<f64> {
        mean(shoe, |up, shoe| {
            (self.up, self.shoe, self.best) = (up, shoe, HashMap::new());
            mean(shoe, |first, rest| {
                mean(rest, |second, rest| self.first_decision([first, second], rest))
            })
        })
    }

    fn first_decision(&mut self, hand: [usize; 2], rest: Counts) -> Option<f64> {
        let dealer_blackjack =
            mean(rest, |hole, _| Some(f64::from(total(&[self.up, hole]).0 == 21)))?;
        if total(&hand).0 == 21 {
            return Some((1.0 - dealer_blackjack) * f64::from(self.rules.blackjack_pays));
        }
        let mut value = self.unsplit(&hand, self.may_double(&hand))?.1;
        if hand[0] == hand[1] && self.rules.max_hands > 1 {
            value = value.max(self.split(rest, &[hand[0]], 1, &[])?);
        }
        Some(match self.rules.surrender {
            Surrender::None => value,
            Surrender::Late => value.max(-0.5 - 0.5 * dealer_blackjack),
            Surrender::EarlyTen if self.up == 0 => value,
            Surrender::Early | Surrender::EarlyTen => value.max(-0.5),
            other => panic!("no brute force for {other}"),
        })
    }

    fn may_double(&self, hand: &[usize]) -> bool {
        (hand.len() == 2 || self.rules.double_any_cards)
            && match self.rules.double_on {
                DoubleOn::Any => true,
                DoubleOn::NineToEleven => (9..=11).contains(&total(hand).0),
                DoubleOn::TenToEleven => (10..=11).contains(&total(hand).0),
                DoubleOn::NineToTen => (9..=10).contains(&total(hand).0),
                DoubleOn::None => false,
                other => panic!("no brute force for {other}"),
            }
    }

    /// What the hand stands on: its total, or else [`CHARLIE`].
    fn standing(&self, hand: &[usize]) -> usize {
        let is_charlie = hand.len() == usize::from(self.rules.charlie) && total(hand).0 <= 21;
        if is_charlie { CHARLIE } else { total(hand).0 }
    }

    fn may_draw(&self, hand: &[usize]) -> bool {
        let is_safe_charlie = hand.len() + 1 == usize::from(self.rules.charlie) && total(hand).1;
        self.standing(hand) != CHARLIE && (total(hand).0 < 21 || is_safe_charlie)
    }

    fn unsplit(&mut self, hand: &[usize], may_double: bool) -> Option<(Play, f64)> {
        let mut key = (hand.to_vec(), may_double);
        key.0.sort();
        if let Some(&known) = self.best.get(&key) {
            return Some(known);
        }
        let mut rest = self.shoe;
        hand.iter().for_each(|&card| rest[card] -= 1);
        let with = |card| [hand, &[card]].concat();
        let mut best = (Play::Stand, self.settle(rest, &[(self.standing(hand), 1.0)])?);
        if self.may_draw(hand) {
            let hit = mean(rest, |card, _| {
                Some(self.unsplit(&with(card), self.may_double(&with(card)))?.1)
            })?;
            let double =
                mean(rest, |card, rest| self.settle(rest, &[(self.standing(&with(card)), 2.0)]))?;
            for (play, value) in [(Play::Hit, hit), (Play::Double, double)] {
                if value > best.1 + 1e-12 && (play == Play::Hit || may_double) {
                    best = (play, value);
                }
            }
        }
        self.best.insert(key, best);
        Some(best)
    }

    /// `hand` is being played, `waiting` more have one card each, and `done` are totals and stakes.
    fn split(
        &mut self,
        rest: Counts,
        hand: &[usize],
        waiting: usize,
        done: &[(usize, f64)],
    ) -> Option<f64> {
        let (is_aces, hands) = (hand[0] == 0, done.len() + 1 + waiting);
        let may_resplit =
            hands < self.rules.max_hands.into() && (!is_aces || self.rules.resplit_aces);
        if hand == [hand[0]; 2] && may_resplit {
            return self.split(rest, &hand[..1], waiting + 1, done);
        }
        let play = match hand.len() {
            1 => Play::Hit,
            _ if is_aces && !self.rules.hit_split_aces => Play::Stand,
            _ => self.unsplit(hand, self.may_double(hand) && self.rules.double_after_split)?.0,
        };
        let with = |card| [hand, &[card]].concat();
        let finish = |this: &mut Self, rest, cards: &[usize], stake| {
            let done = [done, &[(this.standing(cards), stake)]].concat();
            if waiting == 0 {
                this.settle(rest, &done)
            } else {
                this.split(rest, &hand[..1], waiting - 1, &done)
            }
        };
        match play {
            Play::Stand => finish(self, rest, hand, 1.0),
            Play::Hit => mean(rest, |card, rest| self.split(rest, &with(card), waiting, done)),
            Play::Double => mean(rest, |card, rest| finish(self, rest, &with(card), 2.0)),
        }
    }

    /// A peeking dealer's blackjack would have ended the round for one bet, before any of this.
    fn settle(&self, rest: Counts, hands: &[(usize, f64)]) -> Option<f64> {
        mean(rest, |hole, rest| match total(&[self.up, hole]).0 {
            21 if self.rules.dealer_peeks || self.rules.original_bets_only => Some(-1.0),
            21 => Some(-hands.iter().map(|hand| hand.1).sum::<f64>()),
            _ => self.dealer(rest, &[self.up, hole], hands),
        })
    }

    fn dealer(&self, rest: Counts, cards: &[usize], hands: &[(usize, f64)]) -> Option<f64> {
        let (dealer, is_soft) = total(cards);
        let draws = dealer < 17 || (dealer == 17 && is_soft && self.rules.dealer_hits_soft_17);
        if draws && hands.iter().any(|hand| (1..=21).contains(&hand.0)) {
            return mean(rest, |card, rest| self.dealer(rest, &[cards, &[card]].concat(), hands));
        }
        let result = |&(player, stake): &(usize, f64)| match () {
            () if player > 21 => -stake,
            () if dealer > 21 || player == CHARLIE => stake,
            () => stake * f64::from(player.cmp(&dealer) as i8),
        };
        Some(hands.iter().map(result).sum())
    }
}
