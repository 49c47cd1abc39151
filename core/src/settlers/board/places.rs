//! Nodes, edges and hexes, and their `0xRRCC` names.
//!
//! The nodes of a hex grid form a wall of bricks: each has a neighbour to its left, one to its
//! right, and one above or below. Numbering them row by row turns a step into an addition.

use std::fmt;
use std::str::FromStr;

use crate::as_text::serde_as_text;
use crate::{Error, Reason, Result, check};

/// The nodes in a row of the widest board.
pub(super) const COLUMNS: u8 = 21;
const ROWS: u8 = 9;

/// A corner of a hex, where buildings stand. It is written like `0x405`: row 4, column 5.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(pub(crate) u8);

impl Node {
    /// No node's number reaches this.
    pub(crate) const LIMIT: usize = 192;

    /// For coordinates that are known to be good.
    pub(super) const fn at(coordinates: u32) -> Self {
        Self((coordinates >> 9) as u8 * COLUMNS + coordinates as u8)
    }

    fn checked(coordinates: u32) -> Option<Self> {
        let (row, column) = (coordinates >> 8, coordinates & 0xFF);
        let is_node = row % 2 == 0 && row / 2 < ROWS.into() && column < COLUMNS.into();
        is_node.then(|| Self::at(coordinates))
    }

    /// The number that a [`Game`](crate::settlers::Game) knows this node by.
    pub fn coordinates(self) -> u32 {
        u32::from(self.row()) << 9 | u32::from(self.column())
    }

    /// Counts only the rows that have nodes.
    pub(crate) fn row(self) -> u8 {
        self.0 / COLUMNS
    }

    pub(crate) fn column(self) -> u8 {
        self.0 % COLUMNS
    }

    /// Whether its upright edge leads down. The number of columns is odd, so this alternates.
    pub(crate) fn leads_down(self) -> bool {
        self.0 % 2 == 1
    }

    /// Its three edges, each with the node at the other end. Some may be off the board.
    pub(crate) fn links(self) -> [(Edge, Self); 3] {
        // The last numbers belong to no node, so they stand in for those that do not exist.
        let nowhere = Self::LIMIT as u8 - 1;
        let [left, up] = [1, COLUMNS].map(|step| Self(self.0.wrapping_sub(step).min(nowhere)));
        let (top, far) = if self.leads_down() { (self, Self(self.0 + COLUMNS)) } else { (up, up) };
        [(Edge::across(left), left), (Edge::across(self), Self(self.0 + 1)), (Edge::down(top), far)]
    }

    /// The three hexes that meet here. Some may be off the board.
    pub(crate) fn hexes(self) -> impl Iterator<Item = Hex> {
        let row = i16::from(COLUMNS);
        let steps = if self.leads_down() { [-1, 1, -row] } else { [0, -row - 1, -row + 1] };
        let top = move |step| u8::try_from(i16::from(self.0) + step).ok();
        steps.into_iter().filter_map(top).map(|top| Hex(Self(top)))
    }
}

/// A side of a hex, where roads and ships go. It is written as its nodes, like `0x405-0x406`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Edge {
    pub(super) first: Node,
    pub(super) is_upright: bool,
}

impl Edge {
    pub(super) fn across(first: Node) -> Self {
        Self { first, is_upright: false }
    }

    pub(super) fn down(first: Node) -> Self {
        Self { first, is_upright: true }
    }

    pub(super) fn between(one: Node, other: Node) -> Option<Self> {
        let (first, second) = (one.min(other), one.max(other));
        match second.0 - first.0 {
            1 if first.row() == second.row() => Some(Self::across(first)),
            COLUMNS if first.leads_down() => Some(Self::down(first)),
            _ => None,
        }
    }

    /// A number of its own, which is below twice [`Node::LIMIT`].
    pub(crate) fn index(self) -> usize {
        2 * usize::from(self.first.0) + usize::from(self.is_upright)
    }

    /// Its two ends, the one with the lower coordinates first.
    pub fn nodes(self) -> [Node; 2] {
        [self.first, Node(self.first.0 + if self.is_upright { COLUMNS } else { 1 })]
    }
}

/// A hex of land or sea. It is written like `0x506`, and lies on an odd row.
// It is held as the node at its top.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hex(pub(crate) Node);

impl Hex {
    /// For coordinates that are known to be good.
    pub(super) const fn at(coordinates: u32) -> Self {
        Self(Node::at(coordinates - 0x100))
    }

    /// Its row and column, as `0xRRCC`.
    pub fn coordinates(self) -> u32 {
        self.0.coordinates() + 0x100
    }

    /// Its six corners, clockwise from the top.
    pub fn nodes(self) -> [Node; 6] {
        let (top, bottom) = (self.0.0, self.0.0 + COLUMNS);
        [top, top + 1, bottom + 1, bottom, bottom - 1, top - 1].map(Node)
    }

    pub(crate) fn index(self) -> usize {
        self.0.0.into()
    }
}

fn coordinates(text: &str) -> Option<u32> {
    let (prefix, digits) = text.trim().split_at_checked(2)?;
    let is_hexadecimal = prefix.eq_ignore_ascii_case("0x") && !digits.starts_with('+');
    u32::from_str_radix(digits, 16).ok().filter(|_| is_hexadecimal)
}

fn bad_place(text: &str, expected: &str) -> Error {
    Error::invalid(Reason::BadPlace, format!("{} is not {expected}", check::quoted(text)))
}

impl FromStr for Node {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let node = coordinates(text).and_then(Self::checked);
        node.ok_or_else(|| {
            bad_place(text, "a node of any board; one is like 0x405, on an even row")
        })
    }
}

impl FromStr for Edge {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let bad = || bad_place(text, "an edge; one is two neighbouring nodes, like 0x405-0x406");
        let (one, other) = text.split_once('-').ok_or_else(bad)?;
        Self::between(one.parse()?, other.parse()?).ok_or_else(bad)
    }
}

impl FromStr for Hex {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let top = coordinates(text).and_then(|it| Node::checked(it.checked_sub(0x100)?));
        let has_room =
            |top: &Node| top.row() < ROWS - 1 && (1..COLUMNS - 1).contains(&top.column());
        let hex = top.filter(|top| !top.leads_down()).filter(has_room).map(Self);
        hex.ok_or_else(|| bad_place(text, "a hex of any board; one is like 0x506, on an odd row"))
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:03X}", self.coordinates())
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.nodes();
        write!(f, "{first}-{second}")
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:03X}", self.coordinates())
    }
}

macro_rules! known_by_name {
    ($($place:ty),*) => {$(
        impl fmt::Debug for $place {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        serde_as_text!($place);
    )*};
}
known_by_name!(Node, Edge, Hex);
