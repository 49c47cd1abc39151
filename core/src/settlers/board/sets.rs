//! Sets of nodes and of edges, as bits. Shifting a set moves all its members one step at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use super::grid::columns;
use super::places::ROW;
use super::{Edge, Hex, Node};
use crate::bits::ones;

/// Its bits go row by row. It never holds a node that is off its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeSet<const W: usize>([u64; W]);

impl<const W: usize> Default for NodeSet<W> {
    fn default() -> Self {
        Self([0; W])
    }
}

impl<const W: usize> NodeSet<W> {
    const COLUMNS: usize = columns(W);
    /// The numbers at the end of each row that have no bit.
    const UNUSED: usize = ROW as usize - Self::COLUMNS;

    /// A node that is off the grid gets a bit beyond the last word.
    #[inline]
    fn bit_of(node: Node) -> usize {
        let bit = usize::from(node.0) - usize::from(node.row()) * Self::UNUSED;
        if usize::from(node.column()) < Self::COLUMNS { bit } else { 64 * W }
    }

    #[inline]
    fn node_at(bit: usize) -> Node {
        Node((bit + bit / Self::COLUMNS * Self::UNUSED) as u16)
    }

    #[inline]
    pub fn of(node: Node) -> Self {
        // Unlike a write at a computed index, this lets the words stay in registers.
        let bit = Self::bit_of(node);
        Self(from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    /// The corners of a hex that is on the grid: three nodes in a row, and the three below them.
    #[inline]
    pub fn corners_of(hex: Hex) -> Self {
        let top = Self::of(hex.0);
        let upper = top.earlier(1) | top | top.later(1);
        upper | upper.later(Self::COLUMNS)
    }

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        let bit = Self::bit_of(node);
        self.0.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    /// The node must be on the grid.
    #[inline]
    pub fn toggle(&mut self, node: Node) {
        let bit = Self::bit_of(node);
        self.0[bit / 64] ^= 1 << (bit % 64);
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
        while word < W - 1 && skipped >= self.0[word].count_ones() {
            skipped -= self.0[word].count_ones();
            word += 1;
        }
        Self::node_at(64 * word + nth_bit(self.0[word], skipped) as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = Node> {
        let nodes =
            |(word, bits): (usize, u64)| ones(bits).map(move |bit| Self::node_at(64 * word + bit));
        self.0.into_iter().enumerate().flat_map(nodes)
    }

    /// Those of these edges that have an end in this set.
    #[inline(always)]
    pub fn edges_among(self, edges: EdgeSet<W>) -> EdgeSet<W> {
        EdgeSet([self | self.earlier(1), self | self.earlier(Self::COLUMNS)]) & edges
    }

    #[inline(always)]
    fn later(self, steps: usize) -> Self {
        let carried = |word: usize| if word > 0 { self.0[word - 1] >> (64 - steps) } else { 0 };
        Self(from_fn(|word| self.0[word] << steps | carried(word)))
    }

    #[inline(always)]
    fn earlier(self, steps: usize) -> Self {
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct EdgeSet<const W: usize>([NodeSet<W>; 2]);

impl<const W: usize> EdgeSet<W> {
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
    #[inline(always)]
    pub fn ends(self) -> NodeSet<W> {
        let [left, right, upright] = self.ends_by_direction();
        left | right | upright
    }

    /// The nodes where two or more of them end.
    #[inline(always)]
    pub fn joints(self) -> NodeSet<W> {
        let [left, right, upright] = self.ends_by_direction();
        (left & right) | ((left | right) & upright)
    }

    /// The nodes where three of them end.
    pub fn forks(self) -> NodeSet<W> {
        let [left, right, upright] = self.ends_by_direction();
        left & right & upright
    }

    #[inline(always)]
    fn ends_by_direction(self) -> [NodeSet<W>; 3] {
        let [across, down] = self.0;
        [across, across.later(1), down | down.later(columns(W))]
    }
}

macro_rules! set_operations {
    ($set:ident of $member:ty, $without:expr) => {
        impl<const W: usize> BitOr for $set<W> {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(from_fn(|part| self.0[part] | other.0[part]))
            }
        }

        impl<const W: usize> BitAnd for $set<W> {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(from_fn(|part| self.0[part] & other.0[part]))
            }
        }

        impl<const W: usize> Sub for $set<W> {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(from_fn(|part| $without(self.0[part], other.0[part])))
            }
        }

        impl<const W: usize> FromIterator<$member> for $set<W> {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::default(), |set, member| set | Self::of(member))
            }
        }
    };
}
set_operations!(NodeSet of Node, |bits: u64, removed: u64| bits & !removed);
set_operations!(EdgeSet of Edge, NodeSet::sub);
