//! The player's hands, as multisets linked by "add a card".

use rustc_hash::FxHashMap;

use crate::blackjack::allowed::Holding;
use crate::blackjack::shoe::{Cards, Shoe};
use crate::blackjack::total::{Total, Value};

pub(super) struct Node {
    pub cards: Cards,
    pub len: u8,
    pub total: Total,
    /// The hand after each value, unless it busts or the shoe lacks the card.
    pub next: [Option<u16>; 10],
}

impl Node {
    /// The first card matters only to a pair, or to one of several hands from a split.
    pub fn holding(&self, first: Value, hands: u8) -> Holding {
        Holding { total: self.total, first, cards: self.len, hands }
    }
}

/// Every hand that can grow from a first one. Each comes after all those that it can come from.
pub(super) struct Hands {
    pub nodes: Vec<Node>,
    places: FxHashMap<Cards, u16>,
}

impl Hands {
    pub fn growing_from(first: Cards, shoe: &Shoe) -> Self {
        let node = |cards: Cards| Node {
            cards,
            len: cards.len() as u8,
            total: cards.total(),
            next: [None; 10],
        };
        let (mut nodes, mut places) = (vec![node(first)], FxHashMap::from_iter([(first, 0)]));
        let mut place = 0;
        while let Some(&Node { cards, total, .. }) = nodes.get(place) {
            let fitting = 0..usize::from(21 - total.hard).min(10);
            for value in fitting.filter(|&value| cards.count(value) < shoe.0[value]) {
                let next = *places.entry(cards.with(value, 1)).or_insert_with_key(|&cards| {
                    nodes.push(node(cards));
                    nodes.len() as u16 - 1
                });
                nodes[place].next[value] = Some(next);
            }
            place += 1;
        }
        Self { nodes, places }
    }

    pub fn place(&self, cards: Cards) -> Option<usize> {
        self.places.get(&cards).map(|&place| place.into())
    }
}
