//! The parts of a board that requirements refer to.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::as_text::serde_as_text;
use crate::save::stored_form;
use crate::{Error, Reason, Result, Saved, check};

const MAX_NODES: usize = 1000;

/// Distinct node coordinates, in the order given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>")]
pub(crate) struct Nodes(Vec<u32>);

impl Nodes {
    pub(crate) fn as_slice(&self) -> &[u32] {
        &self.0
    }
}

impl TryFrom<Vec<u32>> for Nodes {
    type Error = Error;

    fn try_from(nodes: Vec<u32>) -> Result<Self> {
        check::at_most("the list", nodes.len(), MAX_NODES, "nodes")?;
        let mut seen = BTreeSet::new();
        for &node in &nodes {
            if !seen.insert(check::count("a node", node)?) {
                let message = format!("node {node} is listed twice");
                return Err(Error::invalid(Reason::BadNodes, message));
            }
        }
        Ok(Self(nodes))
    }
}

/// The name of one of a board's node lists: `N1` to `N9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeList(pub(crate) u8);

impl NodeList {
    /// The digit in the name.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl FromStr for NodeList {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        if let [b'N', digit @ b'1'..=b'9'] = name.as_bytes() {
            return Ok(Self(digit - b'0'));
        }
        let message = format!("a node list is named N1 to N9, not {}", check::quoted(name));
        Err(Error::invalid(Reason::BadNodes, message))
    }
}

impl fmt::Display for NodeList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "N{}", self.0)
    }
}

serde_as_text!(NodeList);

/// Where the ports are, and a scenario's named lists of nodes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SavedBoard", from = "SavedBoard")]
pub struct Board {
    port_nodes: Nodes,
    node_lists: BTreeMap<NodeList, Nodes>,
}

impl Board {
    /// A board with these ports and no node lists.
    ///
    /// # Errors
    /// If a node repeats or is above `i32::MAX`, or there are more than 1,000.
    pub fn new(port_nodes: Vec<u32>) -> Result<Self> {
        Ok(Self { port_nodes: port_nodes.try_into()?, ..Self::default() })
    }

    /// The same board with one node list added or replaced.
    ///
    /// # Errors
    /// As [`Board::new`].
    pub fn with_node_list(mut self, name: NodeList, nodes: Vec<u32>) -> Result<Self> {
        self.node_lists.insert(name, nodes.try_into()?);
        Ok(self)
    }

    /// The nodes that touch a port.
    pub fn port_nodes(&self) -> &[u32] {
        self.port_nodes.as_slice()
    }

    /// One node list, if the board has it.
    pub fn node_list(&self, name: NodeList) -> Option<&[u32]> {
        self.node_lists.get(&name).map(Nodes::as_slice)
    }

    /// Every node list, in order of name.
    pub fn node_lists(&self) -> impl Iterator<Item = (NodeList, &[u32])> {
        self.node_lists.iter().map(|(&name, nodes)| (name, nodes.as_slice()))
    }
}

impl Saved for Board {
    const TYPE: &'static str = "board";
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a board with port_nodes and node_lists")]
struct SavedBoard {
    port_nodes: Nodes,
    node_lists: BTreeMap<NodeList, Nodes>,
}

stored_form!(SavedBoard = Board { port_nodes, node_lists });
