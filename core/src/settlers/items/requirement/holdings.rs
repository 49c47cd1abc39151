//! What a requirement needs to know about a player.

use crate::settlers::items::{Board, Location, NodeList, Player, RequirementKind};

pub(crate) trait Holdings {
    fn count(&self, kind: RequirementKind) -> u32;

    /// Whether the board has this node list.
    fn knows(&self, list: NodeList) -> bool;

    /// What players call the nodes of a list, like `at the strait`, if the board says.
    fn words_for(&self, _: NodeList) -> Option<&str> {
        None
    }

    /// Whether one of the player's settlements or cities, as `kind` says, stands there.
    fn has_at(&self, kind: RequirementKind, location: Location) -> bool;
}

impl Holdings for (&Player, &Board) {
    fn count(&self, kind: RequirementKind) -> u32 {
        match kind {
            RequirementKind::Settlements => self.0.settlements().len() as u32,
            RequirementKind::Cities => self.0.cities().len() as u32,
            RequirementKind::VictoryPoints => self.0.total_vp(),
            RequirementKind::LongestRoute => self.0.longest_route(),
        }
    }

    fn knows(&self, list: NodeList) -> bool {
        self.1.node_list(list).is_some()
    }

    fn has_at(&self, kind: RequirementKind, location: Location) -> bool {
        let (player, board) = self;
        let site = match location {
            Location::Port => board.port_nodes(),
            Location::Nodes(list) => board.node_list(list).unwrap_or_default(),
        };
        let is_city = kind == RequirementKind::Cities;
        let pieces = if is_city { player.cities() } else { player.settlements() };
        pieces.iter().any(|node| site.contains(node))
    }
}
