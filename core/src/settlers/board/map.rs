//! The terrains, numbers and ports of one game.

use std::fmt::Display;

use super::{Edge, Hex, HexBoard, Layout, Node, NodeSet, Port, Terrain};
use crate::random::Random;
use crate::{Error, Reason, Result};

#[derive(Clone)]
pub(crate) struct Map {
    pub layout: &'static Layout,
    /// By [`Hex::index`]. Whatever is off the board counts as sea.
    hexes: [(Terrain, u8); Node::LIMIT],
    pub ports: Vec<(Edge, Port)>,
}

impl Map {
    /// Has only the hexes that never change.
    fn bare(layout: &'static Layout) -> Self {
        let mut hexes = [(Terrain::Sea, 0); Node::LIMIT];
        for &(hex, terrain, number) in layout.plan.fixed {
            hexes[Hex::at(hex).index()] = (terrain, number);
        }
        Self { layout, hexes, ports: Vec::new() }
    }

    pub fn shuffled(layout: &'static Layout, random: &mut Random) -> Self {
        let (mut map, plan) = (Self::bare(layout), layout.plan);
        let (mut terrains, mut kinds) = (layout.terrains(), layout.port_kinds());
        random.shuffle(&mut terrains);
        random.shuffle(&mut kinds);
        map.ports = layout.port_edges().zip(kinds).collect();
        let mut fertile = Vec::with_capacity(terrains.len());
        for (hex, terrain) in plan.shuffled.iter().copied().map(Hex::at).zip(terrains) {
            map.hexes[hex.index()].0 = terrain;
            fertile.extend((terrain != Terrain::Desert).then_some(hex));
        }

        // The 6s and 8s go on the first hexes of the list, so only those need to be drawn again.
        let (best, mut others): (Vec<u8>, Vec<u8>) =
            plan.numbers.iter().partition(|number| matches!(number, 6 | 8));
        loop {
            random.draw_to_front(&mut fertile, best.len());
            if map.suits_6_and_8(&fertile[..best.len()]) {
                break;
            }
        }
        random.shuffle(&mut others);
        for (hex, number) in fertile.into_iter().zip(best.into_iter().chain(others)) {
            map.hexes[hex.index()].1 = number;
        }
        map
    }

    /// The fixed 6s and 8s are on islands of their own, so they are beside none of these.
    fn suits_6_and_8(&self, hexes: &[Hex]) -> bool {
        let mut corners = NodeSet::default();
        hexes.iter().all(|hex| {
            let own: NodeSet = hex.nodes().into_iter().collect();
            let is_apart = !own.meets(corners);
            corners = corners | own;
            is_apart && !self.layout.plan.never_6_or_8.contains(&hex.coordinates())
        })
    }

    /// Takes any arrangement of the layout's own hexes, numbers and ports.
    pub fn checked(layout: &'static Layout, board: &HexBoard) -> Result<Self> {
        let mut map = Self::bare(layout);
        map.lay_hexes(&board.hexes)?;
        let edges: Vec<_> = board.ports.iter().map(|port| port.0).collect();
        same_counts("ports at", &edges, &layout.port_edges().collect::<Vec<_>>())?;
        let kinds: Vec<_> = board.ports.iter().map(|port| port.1).collect();
        same_counts("ports for", &kinds, &layout.port_kinds())?;
        map.ports.clone_from(&board.ports);
        map.ports.sort_by_key(|port| port.0);
        match board.robber.filter(|&hex| map.terrain(hex) != Terrain::Desert) {
            Some(hex) => Err(bad_board(format!("the robber starts on a desert, not on {hex}"))),
            None => Ok(map),
        }
    }

    fn lay_hexes(&mut self, hexes: &[(Hex, Terrain, u8)]) -> Result<()> {
        let (plan, mut listed) = (self.layout.plan, NodeSet::default());
        let (mut terrains, mut numbers) = (Vec::new(), Vec::new());
        for &(hex, terrain, number) in hexes {
            let fault = |why: String| Err(bad_board(format!("hex {hex} {why}")));
            let (fixed, fixed_number) = self.hexes[hex.index()];
            if listed.contains(hex.0) {
                return fault("is listed twice".into());
            } else if plan.shuffled.contains(&hex.coordinates()) {
                if (number == 0) != matches!(terrain, Terrain::Desert | Terrain::Sea) {
                    return fault(format!("is {terrain}, so its number cannot be {number}"));
                }
                terrains.push(terrain);
                numbers.extend((number > 0).then_some(number));
                self.hexes[hex.index()] = (terrain, number);
            } else if fixed == Terrain::Sea && !plan.sea.contains(&hex.coordinates()) {
                return fault("is not on the board for this scenario and number of players".into());
            } else if (terrain, number) != (fixed, fixed_number) {
                return fault(format!("is always {fixed} {fixed_number}, not {terrain} {number}"));
            }
            listed.toggle(hex.0);
        }
        if let Some(top) = (self.layout.land_hexes - listed).iter().next() {
            return Err(bad_board(format!("hex {} is missing", Hex(top))));
        }
        same_counts("shuffled hexes of", &terrains, &self.layout.terrains())?;
        same_counts("shuffled hexes numbered", &numbers, plan.numbers)
    }

    pub fn terrain(&self, hex: Hex) -> Terrain {
        self.hexes[hex.index()].0
    }

    /// The roll that makes it yield, or 0 if none does.
    pub fn number(&self, hex: Hex) -> u8 {
        self.hexes[hex.index()].1
    }

    /// In how many of 36 rolls it yields.
    pub fn pips(&self, hex: Hex) -> u8 {
        6u8.saturating_sub(self.number(hex).abs_diff(7))
    }

    pub fn land_hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        self.layout.land_hexes.iter().map(Hex)
    }

    pub fn sea_hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        self.layout.plan.sea.iter().copied().map(Hex::at)
    }

    pub fn last_desert(&self) -> Hex {
        let is_desert = |&(terrain, _): &(Terrain, u8)| terrain == Terrain::Desert;
        Hex(Node(self.hexes.iter().rposition(is_desert).unwrap_or_default() as u8))
    }

    pub fn port_at(&self, node: Node) -> Option<Port> {
        self.ports.iter().find(|(edge, _)| edge.nodes().contains(&node)).map(|port| port.1)
    }

    pub fn written(&self) -> HexBoard {
        let described = |hex| (hex, self.terrain(hex), self.number(hex));
        let mut hexes: Vec<_> = self.land_hexes().chain(self.sea_hexes()).map(described).collect();
        hexes.sort_unstable();
        HexBoard { hexes, ports: self.ports.clone(), robber: None }
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (&self.hexes, &self.ports) == (&other.hexes, &other.ports)
    }
}

fn bad_board(message: String) -> Error {
    Error::invalid(Reason::BadBoard, message).within("board")
}

fn same_counts<T: PartialEq + Display>(what: &str, given: &[T], wanted: &[T]) -> Result<()> {
    for item in wanted.iter().chain(given) {
        let [has, needs] = [given, wanted].map(|all| all.iter().filter(|&it| it == item).count());
        if has != needs {
            return Err(bad_board(format!("the {what} {item} must number {needs}, not {has}")));
        }
    }
    Ok(())
}
