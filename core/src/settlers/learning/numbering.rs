//! A number for each action on one layout, and an index for each place.

use std::cell::RefCell;
use std::sync::Arc;

use crate::settlers::board::{Blueprint, Edge, EdgeSet, Hex, Layout, Node, NodeSet, on_grid};
use crate::settlers::items::{MAX_PLAYERS, Resource};
use crate::settlers::play::{Action, PLAIN};

/// What a number stands for.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// The seat that is robbed is counted on from the seat that robs.
    Act(Action),
    /// Picks up a ship. The next action is a `ship`, which says where it goes.
    Lift(Edge),
}

/// The indices of some places, by their own numbers.
pub(super) struct Indices {
    of: Vec<u16>,
    pub len: usize,
}

impl Indices {
    fn new(places: impl Iterator<Item = usize>) -> Self {
        let mut indices = Self { of: vec![0; 2 * Node::LIMIT], len: 0 };
        for place in places {
            indices.of[place] = indices.len as u16;
            indices.len += 1;
        }
        indices
    }

    fn of_nodes<const W: usize>(nodes: NodeSet<W>) -> Self {
        Self::new(nodes.iter().map(|node| node.0.into()))
    }

    fn of_edges<const W: usize>(edges: EdgeSet<W>) -> Self {
        Self::new(edges.iter().map(Edge::index))
    }

    pub fn node(&self, node: Node) -> usize {
        self.of[usize::from(node.0)].into()
    }

    pub fn edge(&self, edge: Edge) -> usize {
        self.of[edge.index()].into()
    }
}

const UNNAMED: [Action; 6] = [
    Action::EndTurn,
    Action::Roll,
    Action::BuyCard,
    Action::Knight,
    Action::RoadBuilding,
    Action::YearOfPlenty,
];
// The first number of each kind. The places' actions follow the wonders.
const MONOPOLY: usize = UNNAMED.len();
const DISCARD: usize = MONOPOLY + 5;
const TAKE: usize = DISCARD + 5;
const TRADE: usize = TAKE + 5;
const ROB: usize = TRADE + 20;
const WONDER: usize = ROB + MAX_PLAYERS - 1;

pub(super) struct Numbering {
    pub steps: Vec<Step>,
    pub nodes: Indices,
    pub hexes: Indices,
    /// Where the pirate can go, if there is one.
    pub sea_hexes: Indices,
    /// How many numbers the wonders have: seven, unless a blueprint has more.
    pub wonders: usize,
    /// No wonder has more levels than this, which is at least four.
    pub levels: u8,
    /// The number of each hex's region from 1, if there is a choice of regions to sail to.
    pub regions: Option<Vec<u8>>,
    /// Where roads can go, and where ships can.
    pub edges: [Indices; 2],
    /// The number of each action in [`PLAIN`]. That of a `rob` is only right for seat 0.
    pub plain: [u8; 64],
}

impl Numbering {
    /// The games of a batch, and the tables of a search, come one after another and share one.
    pub fn shared(blueprint: &Blueprint) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Option<(Blueprint, Arc<Numbering>)>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|it| it.0 != *blueprint);
            let new = || (blueprint.clone(), on_grid!(&blueprint.0, it => Self::new(it)).into());
            last.get_or_insert_with(new).1.clone()
        })
    }

    fn new<const W: usize>(layout: &Layout<W>) -> Self {
        let wonders = layout.plan.built_wonders.len().max(MAX_PLAYERS + 1);
        let pirate_hexes = layout.plan.pirate.map(|_| layout.sea_hexes).unwrap_or_default();
        let kinds = Resource::ALL;
        let trades = kinds.into_iter().flat_map(|give| kinds.map(|get| (give, get)));
        let actions = (UNNAMED.into_iter())
            .chain(
                [Action::Monopoly, Action::Discard, Action::Take]
                    .into_iter()
                    .flat_map(|it| kinds.map(it)),
            )
            .chain(trades.filter(|it| it.0 != it.1).map(|(give, get)| Action::Trade(give, get)))
            .chain((1..MAX_PLAYERS as u8).map(Action::Rob))
            .chain((1..=wonders as u8).map(Action::Wonder))
            .chain(layout.land.iter().map(Action::Settlement))
            .chain(layout.land.iter().map(Action::City))
            .chain(layout.land_hexes.iter().map(|top| Action::Robber(Hex(top))))
            .chain(layout.road_edges.iter().map(Action::Road))
            .chain(layout.ship_edges.iter().map(Action::Ship));
        let actions: Vec<_> = actions.collect();
        let lifts = layout.ship_edges.iter().map(Step::Lift);
        let pirate_moves = pirate_hexes.iter().map(|top| Step::Act(Action::Pirate(Hex(top))));
        let (hexes, regions) = (Indices::of_nodes(layout.land_hexes), &layout.plan.regions);
        let mut region_of = vec![0; hexes.len];
        for (number, region) in (1..).zip(regions) {
            region.iter().for_each(|hex| region_of[hexes.node(hex.0)] = number);
        }
        Self {
            levels: layout.plan.built_wonders.iter().map(|it| it.levels).fold(4, u8::max),
            regions: (regions.len() > 2).then_some(region_of),
            plain: PLAIN.map(|plain| actions.iter().position(|&it| it == plain).unwrap_or(0) as u8),
            steps: actions.into_iter().map(Step::Act).chain(lifts).chain(pirate_moves).collect(),
            sea_hexes: Indices::of_nodes(pirate_hexes),
            wonders,
            nodes: Indices::of_nodes(layout.land),
            hexes,
            edges: [layout.road_edges, layout.ship_edges].map(Indices::of_edges),
        }
    }

    /// The action must be one of the steps, or a ship's move, which gives the number of its lift.
    #[inline(always)]
    pub fn number(&self, action: Action) -> usize {
        let Self { nodes, hexes, edges: [roads, ships], .. } = self;
        let first_settlement = WONDER + self.wonders;
        let first_road = first_settlement + 2 * nodes.len + hexes.len;
        match action {
            Action::Monopoly(kind) => MONOPOLY + kind as usize,
            Action::Discard(kind) => DISCARD + kind as usize,
            Action::Take(kind) => TAKE + kind as usize,
            Action::Trade(give, get) => {
                let (give, get) = (give as usize, get as usize);
                TRADE + 4 * give + get - usize::from(get > give)
            }
            Action::Rob(seats_on) => ROB + usize::from(seats_on) - 1,
            Action::Wonder(index) => WONDER + usize::from(index) - 1,
            Action::Settlement(node) => first_settlement + nodes.node(node),
            Action::City(node) => first_settlement + nodes.len + nodes.node(node),
            Action::Robber(hex) => first_settlement + 2 * nodes.len + hexes.node(hex.0),
            Action::Road(edge) => first_road + roads.edge(edge),
            Action::Ship(edge) => first_road + roads.len + ships.edge(edge),
            Action::MoveShip(from, _) => first_road + roads.len + ships.len + ships.edge(from),
            Action::Pirate(hex) => {
                first_road + roads.len + 2 * ships.len + self.sea_hexes.node(hex.0)
            }
            _ => UNNAMED.iter().position(|&it| it == action).expect("nobody makes an offer"),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::settlers::board::Scenario;

    #[test]
    fn every_step_has_its_own_number() {
        for (scenario, players) in Scenario::VARIANTS.iter().flat_map(|it| [(it, 4), (it, 6)]) {
            let numbering =
                on_grid!(&scenario.blueprint(players).unwrap().0, it => Numbering::new(it));
            for (number, &step) in numbering.steps.iter().enumerate() {
                let action = match step {
                    Step::Act(action) => action,
                    Step::Lift(ship) => Action::MoveShip(ship, ship),
                };
                assert_eq!(numbering.number(action), number, "{action}");
            }
        }
    }
}
