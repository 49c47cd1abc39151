//! A draft whose parts agree with each other.

use std::collections::BTreeSet;
use std::ops::Deref;

use super::draft::Draft;
use super::{MAX_WONDERS, Wonder, checks};
use crate::settlers::board::{Edge, Hex, Node, grid};
use crate::settlers::items::Board;
use crate::{Result, check};

pub(crate) struct Plan {
    pub(super) draft: Draft,
    pub land: BTreeSet<Hex>,
    pub sea: BTreeSet<Hex>,
    /// The first has the index 1.
    pub built_wonders: Vec<Wonder>,
}

impl Deref for Plan {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.draft
    }
}

impl Draft {
    pub fn has_ships(&self) -> bool {
        self.ships.unwrap_or(!self.sea_hexes.is_empty())
    }
}

impl Plan {
    pub(super) fn new(draft: Draft) -> Result<Self> {
        let shuffled = draft.groups.iter().flat_map(|group| &group.shuffled_hexes);
        let land = shuffled.chain(draft.fixed_hexes.iter().map(|fixed| &fixed.0));
        checks::distinct("hex", land.clone().chain(&draft.sea_hexes))?;
        check::at_most("the blueprint", draft.wonders.len(), MAX_WONDERS, "wonders")?;
        let wonders = draft.wonders.iter().map(|written| {
            let wonder = Wonder::new(written, &draft);
            wonder.map_err(|error| error.within(format!("wonder {}", check::quoted(&written.name))))
        });
        let plan = Self {
            built_wonders: wonders.collect::<Result<_>>()?,
            land: land.copied().collect(),
            sea: draft.sea_hexes.iter().copied().collect(),
            draft,
        };
        checks::all(&plan).map(|()| plan)
    }

    pub(super) fn fits(&self, words: usize) -> bool {
        self.land.union(&self.sea).all(|hex| grid::has_room_for(hex.nodes()[2], words))
    }

    pub fn is_on_land(&self, node: Node) -> bool {
        node.hexes().any(|hex| self.land.contains(&hex))
    }

    pub fn check_ports(&self, edges: impl Iterator<Item = Edge> + Clone) -> Result<()> {
        checks::ports(self, edges)
    }

    /// The ports and the node lists that the wonders' requirements refer to.
    pub fn for_requirements(&self, ports: impl Iterator<Item = Edge>) -> Result<Board> {
        let listed = |nodes: BTreeSet<Node>| nodes.into_iter().map(Node::coordinates).collect();
        let board = Board::new(listed(ports.flat_map(Edge::nodes).collect()))?;
        self.node_lists.iter().try_fold(board, |board, (&name, list)| {
            board.with_node_list(name, listed(list.nodes.iter().copied().collect()))
        })
    }
}

/// A port needs land on one side, and none on the other.
pub(super) fn is_coast(edge: Edge, land: &BTreeSet<Hex>) -> bool {
    edge.hexes().filter(|hex| land.contains(hex)).count() == 1
}
