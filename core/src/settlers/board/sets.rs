//! Sets of nodes and of edges, as bits. Shifting a set moves all its members one step at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use super::places::COLUMNS;
use super::{Edge, Node};
use crate::bits::ones;

const WORDS: usize = Node::LIMIT / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NodeSet([u64; WORDS]);

impl NodeSet {
    pub fn of(node: Node) -> Self {
        // Unlike a write at a computed index, this lets the words stay in registers.
        Self(from_fn(|word| u64::from(word == usize::from(node.0 / 64)) << (node.0 % 64)))
    }

    pub fn contains(&self, node: Node) -> bool {
        self.0[usize::from(node.0 / 64)] >> (node.0 % 64) & 1 == 1
    }

    pub fn toggle(&mut self, node: Node) {
        self.0[usize::from(node.0 / 64)] ^= 1 << (node.0 % 64);
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The member with this many before it. There must be one.
    pub fn nth(self, mut skipped: u32) -> Node {
        let mut word = 0;
        while word < WORDS - 1 && skipped >= self.0[word].count_ones() {
            skipped -= self.0[word].count_ones();
            word += 1;
        }
        Node(64 * word as u8 + nth_bit(self.0[word], skipped) as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Node> {
        let nodes =
            |(word, bits): (usize, u64)| ones(bits).map(move |bit| Node((64 * word + bit) as u8));
        self.0.into_iter().enumerate().flat_map(nodes)
    }

    /// Those of these edges that have an end in this set.
    pub fn edges_among(self, edges: EdgeSet) -> EdgeSet {
        EdgeSet([self | self.earlier(1), self | self.earlier(COLUMNS)]) & edges
    }

    fn later(self, steps: u8) -> Self {
        let carried = |word: usize| if word > 0 { self.0[word - 1] >> (64 - steps) } else { 0 };
        Self(from_fn(|word| self.0[word] << steps | carried(word)))
    }

    fn earlier(self, steps: u8) -> Self {
        let carried = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - steps));
        Self(from_fn(|word| self.0[word] >> steps | carried(word)))
    }
}

/// The place of the set bit that has this many below it.
pub(crate) fn nth_bit(mut bits: u64, skipped: u32) -> u32 {
    for _ in 0..skipped {
        bits &= bits - 1;
    }
    bits.trailing_zeros()
}

/// The first nodes of the edges that go across, and then of those that go down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EdgeSet([NodeSet; 2]);

impl EdgeSet {
    pub fn of(edge: Edge) -> Self {
        let (first, none) = (NodeSet::of(edge.first), NodeSet::default());
        Self(if edge.is_upright { [none, first] } else { [first, none] })
    }

    pub fn contains(&self, edge: Edge) -> bool {
        self.0[usize::from(edge.is_upright)].contains(edge.first)
    }

    pub fn toggle(&mut self, edge: Edge) {
        self.0[usize::from(edge.is_upright)].toggle(edge.first);
    }

    pub fn is_empty(self) -> bool {
        (self.0[0] | self.0[1]).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0[0].len() + self.0[1].len()
    }

    /// The member with this many before it. There must be one.
    pub fn nth(self, skipped: u32) -> Edge {
        match skipped.checked_sub(self.0[0].len()) {
            None => Edge::across(self.0[0].nth(skipped)),
            Some(skipped) => Edge::down(self.0[1].nth(skipped)),
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Edge> {
        self.0[0].iter().map(Edge::across).chain(self.0[1].iter().map(Edge::down))
    }

    /// The nodes where any of these edges ends.
    pub fn ends(self) -> NodeSet {
        let [left, right, upright] = self.ends_by_direction();
        left | right | upright
    }

    /// The nodes where two or more of them end.
    pub fn joints(self) -> NodeSet {
        let [left, right, upright] = self.ends_by_direction();
        (left & right) | ((left | right) & upright)
    }

    fn ends_by_direction(self) -> [NodeSet; 3] {
        let [across, down] = self.0;
        [across, across.later(1), down | down.later(COLUMNS)]
    }
}

macro_rules! set_operations {
    ($set:ident of $member:ty, $without:expr) => {
        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(from_fn(|part| self.0[part] | other.0[part]))
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(from_fn(|part| self.0[part] & other.0[part]))
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(from_fn(|part| $without(self.0[part], other.0[part])))
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::default(), |set, member| set | Self::of(member))
            }
        }
    };
}
set_operations!(NodeSet of Node, |bits: u64, removed: u64| bits & !removed);
set_operations!(EdgeSet of Edge, NodeSet::sub);
