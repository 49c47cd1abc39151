//! What all the boards of one scenario and size have in common.

use std::sync::LazyLock;

use super::plans::{self, Plan};
use super::{Edge, EdgeSet, Hex, Node, NodeSet, Port, Scenario, Terrain};
use crate::Result;
use crate::settlers::items::{Board, NodeList, Resource};

pub(crate) struct Layout {
    pub(super) plan: &'static Plan,
    /// The top node of each hex of land.
    pub land_hexes: NodeSet,
    /// Where buildings may stand.
    pub land: NodeSet,
    /// Where they may stand while setting up.
    pub starts: NodeSet,
    pub small_islands: NodeSet,
    pub port_nodes: NodeSet,
    pub road_edges: EdgeSet,
    pub ship_edges: EdgeSet,
    node_lists: [NodeSet; 3],
}

impl Layout {
    pub fn of(scenario: Scenario, players: usize) -> &'static Self {
        static ALL: LazyLock<[Layout; 4]> = LazyLock::new(|| {
            [&plans::CLASSIC_4, &plans::CLASSIC_6, &plans::WONDERS_4, &plans::WONDERS_6]
                .map(Layout::new)
        });
        &ALL[2 * usize::from(scenario == Scenario::Wonders) + usize::from(players > 4)]
    }

    fn new(plan: &'static Plan) -> Self {
        let hexes = |all: &'static [u32]| all.iter().copied().map(Hex::at);
        let land_hexes = || hexes(plan.shuffled).chain(plan.fixed.iter().map(|it| Hex::at(it.0)));
        let (mut road_edges, mut inland) = (EdgeSet::default(), EdgeSet::default());
        for sides in land_hexes().map(sides_of) {
            inland = inland | (road_edges & sides);
            road_edges = road_edges | sides;
        }
        let all_edges = hexes(plan.sea).map(sides_of).fold(road_edges, |all, sides| all | sides);
        let small_islands = hexes(plan.small_islands).flat_map(Hex::nodes).collect();
        let node_lists = plan.node_lists.map(|list| list.iter().copied().map(Node::at).collect());
        let land = road_edges.ends();
        Self {
            plan,
            land_hexes: land_hexes().map(|hex| hex.0).collect(),
            land,
            starts: node_lists.into_iter().fold(land - small_islands, |rest, list| rest - list),
            small_islands,
            port_nodes: plan.ports.iter().flatten().copied().map(Node::at).collect(),
            road_edges,
            ship_edges: if plan.sea.is_empty() { EdgeSet::default() } else { all_edges - inland },
            node_lists,
        }
    }

    pub fn node_list(&self, list: NodeList) -> NodeSet {
        self.node_lists.get(usize::from(list.number()) - 1).copied().unwrap_or_default()
    }

    /// The ports and the node lists that the wonders' requirements refer to.
    pub fn for_requirements(&self) -> Result<Board> {
        let listed = |nodes: NodeSet| nodes.iter().map(Node::coordinates).collect();
        let mut lists =
            [1, 2].map(NodeList).into_iter().filter(|&it| !self.node_list(it).is_empty());
        lists.try_fold(Board::new(listed(self.port_nodes))?, |board, list| {
            board.with_node_list(list, listed(self.node_list(list)))
        })
    }

    pub(super) fn terrains(&self) -> Vec<Terrain> {
        let kinds = Resource::ALL.map(Terrain::from).into_iter().chain([Terrain::Desert]);
        kinds.zip(self.plan.terrains).flat_map(|(kind, count)| [kind].repeat(count)).collect()
    }

    pub(super) fn port_edges(&self) -> impl Iterator<Item = Edge> {
        self.plan
            .ports
            .iter()
            .filter_map(|&[one, other]| Edge::between(Node::at(one), Node::at(other)))
    }

    /// The larger boards add a port for sheep, and one for anything.
    pub(super) fn port_kinds(&self) -> Vec<Port> {
        let usual = [Port::Any; 4].into_iter().chain(Resource::ALL.map(Port::Only));
        usual.chain([Port::Any, Port::Only(Resource::Sheep)]).take(self.plan.ports.len()).collect()
    }
}

fn sides_of(hex: Hex) -> EdgeSet {
    let corners = hex.nodes();
    (0..6).filter_map(|side| Edge::between(corners[side], corners[(side + 1) % 6])).collect()
}
