//! Whether split hands could leave the dealer too few cards.
//!
//! A bound on the pips that they can take settles nearly every shoe. For the rest, the ways to deal
//! them are searched.

use rustc_hash::FxHashSet;

use super::{Split, Values};
use crate::Result;
use crate::blackjack::analysis::{DEALER_PIPS, too_small};
use crate::blackjack::shoe::Cards;
use crate::blackjack::total::Value;

/// A hard 20 that draws a ten.
const MOST_PIPS_IN_A_HAND: u32 = 30;
/// Two dozen low cards can be dealt in millions of ways. Past this many, they count as too few.
const MAX_WAYS: usize = 20_000;

pub(super) fn check(split: &Split) -> Result<()> {
    let Values { shoe, upcard, .. } = split.values;
    if shoe.pips() >= MOST_PIPS_IN_A_HAND * split.most_hands + DEALER_PIPS {
        return Ok(());
    }
    for up in (0..10).filter(|&up| upcard.is_none_or(|only| only == up)) {
        let used = Cards::one(up).with(split.pair, 2);
        let start = Dealing { used, place: split.first, waiting: 1, hands: 2 };
        if shoe.without(used).is_ok() && Search::new(split, up).can_run_out(start) {
            return Err(too_small(shoe));
        }
    }
    Ok(())
}

/// A moment at which a split hand is about to draw.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Dealing {
    used: Cards,
    place: usize,
    waiting: u32,
    hands: u32,
}

struct Search<'a> {
    split: &'a Split<'a>,
    up: Value,
    /// For each hand that draws, the most pips that it can still take.
    appetite: Vec<u32>,
    seen: FxHashSet<Dealing>,
}

impl<'a> Search<'a> {
    fn new(split: &'a Split, up: Value) -> Self {
        let Values { shoe, hands, .. } = split.values;
        let appetite = vec![0; hands.nodes.len()];
        let mut search = Self { split, up, appetite, seen: FxHashSet::default() };
        for (place, hand) in hands.nodes.iter().enumerate().rev() {
            let taken_with = |value: Value| {
                let later = search.drawing_on(place, value).map_or(0, |next| search.appetite[next]);
                value as u32 + 1 + later
            };
            let available = (0..10).filter(|&value| hand.cards.count(value) < shoe.0[value]);
            search.appetite[place] = available.map(taken_with).max().unwrap_or(0);
        }
        search
    }

    /// The hand after this card, if it then draws another.
    fn drawing_on(&self, place: usize, value: Value) -> Option<usize> {
        let Split { values, plays, .. } = self.split;
        let next = usize::from(values.hands.nodes[place].next[value]?);
        let upcards = plays[place].hits & (plays[next].hits | plays[next].doubles);
        (upcards >> self.up & 1 == 1).then_some(next)
    }

    /// The upcard is the dealer's, and so counts as left.
    fn pips_left(&self, used: Cards) -> u32 {
        self.split.values.shoe.pips() + self.up as u32 + 1 - u32::from(used.total().hard)
    }

    fn most_pips_to_come(&self, at: Dealing) -> u32 {
        let Split { values, pair, most_hands, first, .. } = *self.split;
        let pair_cards_left = values.shoe.0[pair] - at.used.count(pair);
        let may_resplit = at.place == first || at.waiting > 0;
        let new_hands = if may_resplit { (most_hands - at.hands).min(pair_cards_left) } else { 0 };
        let later = (at.waiting + new_hands) * self.appetite[first] + new_hands * (pair as u32 + 1);
        self.appetite[at.place] + later
    }

    fn can_run_out(&mut self, at: Dealing) -> bool {
        let left = self.pips_left(at.used);
        if left >= self.most_pips_to_come(at) + DEALER_PIPS || !self.seen.insert(at) {
            return false;
        }
        let shoe = self.split.values.shoe;
        // The high cards come first, as they find the end of the shoe soonest.
        let mut available = (0..10).rev().filter(|&value| at.used.count(value) < shoe.0[value]);
        left < DEALER_PIPS
            || self.seen.len() > MAX_WAYS
            || available.any(|value| self.can_run_out_after(at, value))
    }

    fn can_run_out_after(&mut self, at: Dealing, value: Value) -> bool {
        let Split { pair, most_hands, first, .. } = *self.split;
        let used = at.used.with(value, 1);
        let next = if at.place == first && value == pair && at.hands < most_hands {
            Dealing { used, waiting: at.waiting + 1, hands: at.hands + 1, ..at }
        } else if let Some(place) = self.drawing_on(at.place, value) {
            Dealing { used, place, ..at }
        } else if at.waiting > 0 {
            Dealing { used, place: first, waiting: at.waiting - 1, ..at }
        } else {
            return self.pips_left(used) < DEALER_PIPS;
        };
        self.can_run_out(next)
    }
}
