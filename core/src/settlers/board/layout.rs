//! A blueprint's places as sets, which all the games on it share.

use super::dealing;
use super::written::bad_board;
use super::{EdgeSet, Hex, NodeSet, Plan};
use crate::settlers::items::{MAX_PLAYERS, NodeList};
use crate::{Result, check};

pub(crate) struct Layout<const W: usize> {
    /// The top node of each hex of land.
    pub land_hexes: NodeSet<W>,
    /// The same for the sea.
    pub sea_hexes: NodeSet<W>,
    /// Where buildings may stand.
    pub land: NodeSet<W>,
    /// Where they may stand while setting up.
    pub starts: NodeSet<W>,
    pub road_edges: EdgeSet<W>,
    pub ship_edges: EdgeSet<W>,
    /// Every edge between two nodes of land, even one across water. The distance rule goes by these.
    pub short_edges: EdgeSet<W>,
    pub regions: Vec<NodeSet<W>>,
    node_lists: Vec<(NodeList, NodeSet<W>)>,
    pub players: Vec<usize>,
    pub plan: Plan,
}

fn corners<'a, const W: usize>(hexes: impl IntoIterator<Item = &'a Hex>) -> NodeSet<W> {
    hexes.into_iter().flat_map(|hex| hex.nodes()).collect()
}

impl<const W: usize> Layout<W> {
    pub(super) fn new(plan: Plan) -> Result<Self> {
        let (mut road_edges, mut inland) = (EdgeSet::default(), EdgeSet::default());
        for sides in plan.land.iter().map(|hex| hex.edges().into_iter().collect()) {
            inland = inland | (road_edges & sides);
            road_edges = road_edges | sides;
        }
        let at_sea: EdgeSet<W> = plan.sea.iter().flat_map(|hex| hex.edges()).collect();
        let land = road_edges.ends();
        let links = land.iter().flat_map(|node| node.links());
        let regions: Vec<_> = plan.regions.iter().map(corners).collect();
        let homes = plan.start_regions.as_ref().map(|indices| {
            indices.iter().fold(NodeSet::default(), |all, &index| all | regions[index])
        });
        let starts = homes.unwrap_or(land) - plan.no_start.iter().copied().collect();
        let lists = plan.node_lists.iter();
        let layout = Self {
            land_hexes: plan.land.iter().map(|hex| hex.0).collect(),
            sea_hexes: plan.sea.iter().map(|hex| hex.0).collect(),
            land,
            starts,
            road_edges,
            ship_edges: if plan.has_ships() {
                (at_sea | road_edges) - inland
            } else {
                EdgeSet::default()
            },
            short_edges: links.filter(|link| land.contains(link.1)).map(|link| link.0).collect(),
            regions,
            node_lists: lists
                .map(|(&name, list)| (name, list.nodes.iter().copied().collect()))
                .collect(),
            players: players_for(&plan, starts.len() as usize)?,
            plan,
        };
        dealing::check_can_be_dealt(&layout).map(|()| layout)
    }

    pub fn node_list(&self, list: NodeList) -> NodeSet<W> {
        self.node_lists.iter().find(|it| it.0 == list).map(|it| it.1).unwrap_or_default()
    }

    /// The nodes of every list that a wonder may require a building on.
    pub fn node_lists(&self) -> impl Iterator<Item = NodeSet<W>> {
        self.node_lists.iter().map(|it| it.1)
    }

    /// These nodes, and those that a settlement on any of them would close.
    pub fn around(&self, nodes: NodeSet<W>) -> NodeSet<W> {
        nodes | nodes.edges_among(self.short_edges).ends()
    }

    /// How many regions these buildings are in.
    pub fn regions_with(&self, buildings: NodeSet<W>) -> u8 {
        self.regions.iter().filter(|region| region.meets(buildings)).count() as u8
    }

    /// Whether both first settlements always go in one and the same region.
    pub fn has_one_home(&self) -> bool {
        self.regions.iter().any(|&region| (self.starts - region).is_empty())
    }
}

/// A settlement closes up to four nodes, and the last of setting up must still find one.
fn players_for(plan: &Plan, starts: usize) -> Result<Vec<usize>> {
    let needed = |players: usize| 4 * (2 * players - 1) + 1;
    let that_fit = || (2..=MAX_PLAYERS).filter(|&it| it == 2 || needed(it) <= starts).collect();
    let players: Vec<_> = plan.players.clone().unwrap_or_else(that_fit);
    check::in_range("the length of players", players.len(), 1..=MAX_PLAYERS - 1)?;
    for &count in &players {
        let needed = needed(check::in_range("players", count, 2..=MAX_PLAYERS)?);
        if starts < needed {
            return Err(bad_board(format!(
                "there are only {starts} nodes to start on, and {count} players need {needed}"
            )));
        }
    }
    Ok(players)
}
