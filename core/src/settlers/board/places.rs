//! Nodes, edges and hexes, and their `0xRRCC` names.
//!
//! The nodes of a hex grid form a wall of bricks: each has a neighbour to its left, one to its
//! right, and one above or below. Numbering them row by row turns a step into an addition.

use std::fmt;
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::grid::{self, LARGE};
use crate::{Error, Reason, Result, check};

/// The step from a node to the one below it.
pub(super) const ROW: u16 = 64;

/// A corner of a hex, where buildings stand. It is written like `0x405`: row 4, column 5.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(pub(crate) u16);

impl Node {
    /// No node's number reaches this.
    pub(crate) const LIMIT: usize = ROW as usize * grid::rows(LARGE);

    /// The node with these `0xRRCC` coordinates.
    ///
    /// # Errors
    /// [`Reason::BadPlace`] if no board has it.
    pub fn new(coordinates: u32) -> Result<Self> {
        format!("{coordinates:#05X}").parse()
    }

    fn checked(coordinates: u32) -> Option<Self> {
        let (row, column) = (coordinates >> 8, coordinates & 0xFF);
        let is_node = row % 2 == 0 && row < 0x100 && column < ROW.into();
        let node = is_node.then(|| Self((row / 2) as u16 * ROW + column as u16));
        node.filter(|&node| grid::has_room_for(node, LARGE))
    }

    /// The number that a [`Game`](crate::settlers::Game) knows this node by.
    pub fn coordinates(self) -> u32 {
        u32::from(self.row()) << 9 | u32::from(self.column())
    }

    /// Counts only the rows that have nodes.
    #[inline]
    pub(crate) fn row(self) -> u16 {
        self.0 / ROW
    }

    #[inline]
    pub(crate) fn column(self) -> u16 {
        self.0 % ROW
    }

    /// Whether its upright edge leads down.
    #[inline]
    pub(crate) fn leads_down(self) -> bool {
        (self.row() + self.column()) % 2 == 1
    }

    /// Its three edges, each with the node at the other end. Some may be off every grid.
    #[inline]
    pub(crate) fn links(self) -> [(Edge, Self); 3] {
        let [left, up] = [1, ROW].map(|step| Self(self.0.wrapping_sub(step)));
        let (top, far) = if self.leads_down() { (self, Self(self.0 + ROW)) } else { (up, up) };
        [(Edge::across(left), left), (Edge::across(self), Self(self.0 + 1)), (Edge::down(top), far)]
    }

    /// The three hexes that meet here. Some may be off every grid.
    #[inline]
    pub(crate) fn hexes(self) -> impl Iterator<Item = Hex> {
        let row = ROW as i16;
        let steps = if self.leads_down() { [-1, 1, -row] } else { [0, -row - 1, -row + 1] };
        let top = move |step| self.0.checked_add_signed(step);
        steps.into_iter().filter_map(top).map(|top| Hex(Self(top)))
    }

    /// Where it is, in units of a hex's side, from the left and from the top.
    pub fn centre(self) -> [f64; 2] {
        let drop = if self.leads_down() { 0.5 } else { 0.0 };
        [f64::from(self.column()) * 0.75f64.sqrt(), f64::from(self.row()) * 1.5 + drop]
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
            1 => Some(Self::across(first)),
            ROW if first.leads_down() => Some(Self::down(first)),
            _ => None,
        }
    }

    /// A number of its own, which is below twice [`Node::LIMIT`].
    pub(crate) fn index(self) -> usize {
        2 * usize::from(self.first.0) + usize::from(self.is_upright)
    }

    /// The two hexes that it lies between. Either may be off every grid.
    pub(crate) fn hexes(self) -> impl Iterator<Item = Hex> {
        let [one, other] = self.nodes();
        one.hexes().filter(move |&hex| other.hexes().any(|it| it == hex))
    }

    /// Its middle, as [`Node::centre`] measures.
    pub fn centre(self) -> [f64; 2] {
        let [one, other] = self.nodes().map(Node::centre);
        [0, 1].map(|axis| (one[axis] + other[axis]) / 2.0)
    }

    /// Its two ends, the one with the lower coordinates first.
    pub fn nodes(self) -> [Node; 2] {
        [self.first, Node(self.first.0 + if self.is_upright { ROW } else { 1 })]
    }
}

/// A hex of land or sea. It is written like `0x506`, and lies on an odd row.
// It is held as the node at its top.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hex(pub(crate) Node);

impl Hex {
    /// The hex with these `0xRRCC` coordinates.
    ///
    /// # Errors
    /// [`Reason::BadPlace`] if no board has it.
    pub fn new(coordinates: u32) -> Result<Self> {
        format!("{coordinates:#05X}").parse()
    }

    /// Its row and column, as `0xRRCC`.
    pub fn coordinates(self) -> u32 {
        self.0.coordinates() + 0x100
    }

    /// Its six corners, clockwise from the top.
    pub fn nodes(self) -> [Node; 6] {
        let (top, bottom) = (self.0.0, self.0.0 + ROW);
        [top, top + 1, bottom + 1, bottom, bottom - 1, top - 1].map(Node)
    }

    /// Its six sides, clockwise from the upper right.
    pub fn edges(self) -> [Edge; 6] {
        let [top, right, _, bottom, lower_left, left] = self.nodes();
        let [across, down] = [Edge::across, Edge::down];
        [across(top), down(right), across(bottom), across(lower_left), down(left), across(left)]
    }

    /// Its middle, as [`Node::centre`] measures.
    pub fn centre(self) -> [f64; 2] {
        let [x, y] = self.0.centre();
        [x, y + 1.0]
    }

    /// Only every other node of a row is the top of a hex.
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0.0 / 2)
    }
}

/// A node, an edge or a hex. It is written as that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Place {
    Node(Node),
    Edge(Edge),
    Hex(Hex),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Node(node) => node.fmt(f),
            Self::Edge(edge) => edge.fmt(f),
            Self::Hex(hex) => hex.fmt(f),
        }
    }
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match coordinates(text) {
            _ if text.contains('-') => text.parse().map(Self::Edge),
            Some(number) if number >> 8 & 1 == 1 => text.parse().map(Self::Hex),
            _ => text.parse().map(Self::Node),
        }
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
            |top: &Node| top.column() > 0 && grid::has_room_for(Node(top.0 + ROW + 1), LARGE);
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

        in_json!($place);
    )*};
}

/// In JSON a node or a hex may also be its number, and an edge a pair of those.
fn name_in(value: &Value) -> String {
    match (value, value.as_u64()) {
        (Value::String(text), _) => text.clone(),
        (Value::Array(ends), _) => check::joined(ends.iter().take(3).map(name_in), "-"),
        (_, Some(number)) => format!("{number:#05X}"),
        _ => value.to_string(),
    }
}

macro_rules! in_json {
    ($place:ty) => {
        impl Serialize for $place {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $place {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                name_in(&Value::deserialize(source)?).parse().map_err(D::Error::custom)
            }
        }
    };
}
known_by_name!(Node, Edge, Hex);
in_json!(Place);
