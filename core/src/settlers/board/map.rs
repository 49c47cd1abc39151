//! One game's board: a layout, and the tiles that were dealt on it.

use std::ops::Deref;
use std::sync::Arc;

use super::blueprint::RobberStart;
use super::{Hex, HexBoard, Layout, NodeSet, Terrain, Tiles, dealing, given};
use crate::Result;
use crate::random::Random;

pub(crate) struct Map<const W: usize> {
    pub layout: Arc<Layout<W>>,
    pub port_nodes: NodeSet<W>,
    pub tiles: Tiles,
}

impl<const W: usize> Deref for Map<W> {
    type Target = Tiles;

    fn deref(&self) -> &Tiles {
        &self.tiles
    }
}

impl<const W: usize> Map<W> {
    pub fn shuffled(layout: &Arc<Layout<W>>, random: &mut Random) -> Result<Self> {
        Ok(Self::new(layout, dealing::deal(layout, random)?))
    }

    /// Takes any arrangement of the layout's own hexes, numbers and ports.
    pub fn checked(layout: &Arc<Layout<W>>, board: &HexBoard) -> Result<Self> {
        let tiles = given::tiles(&layout.plan, board).map_err(|error| error.within("board"))?;
        Ok(Self::new(layout, tiles))
    }

    /// As [`Map::checked`], with the usual ports shuffled in if the board has none.
    pub fn completed(
        layout: &Arc<Layout<W>>,
        board: &HexBoard,
        random: &mut Random,
    ) -> Result<Self> {
        let mut board = board.clone();
        if board.ports.is_empty() {
            board.ports = dealing::ports(&layout.plan, random);
        }
        Self::checked(layout, &board)
    }

    fn new(layout: &Arc<Layout<W>>, tiles: Tiles) -> Self {
        let port_nodes = tiles.ports.iter().flat_map(|port| port.0.nodes()).collect();
        Self { layout: layout.clone(), port_nodes, tiles }
    }

    pub fn land_hexes(&self) -> impl Iterator<Item = Hex> + use<W> {
        self.layout.land_hexes.iter().map(Hex)
    }

    pub fn sea_hexes(&self) -> impl Iterator<Item = Hex> + use<W> {
        self.layout.sea_hexes.iter().map(Hex)
    }

    pub fn robber_start(&self) -> Option<Hex> {
        match self.layout.plan.robber {
            RobberStart::Desert => {
                self.land_hexes().filter(|&hex| self.terrain(hex) == Terrain::Desert).last()
            }
            RobberStart::OffTheBoard => None,
            RobberStart::On(hex) => Some(hex),
        }
    }

    pub fn written(&self) -> HexBoard {
        let tops = self.layout.land_hexes | self.layout.sea_hexes;
        let hexes = tops.iter().map(Hex).map(|hex| (hex, self.terrain(hex), self.number(hex)));
        HexBoard { hexes: hexes.collect(), ports: self.ports.clone(), robber: None, pirate: None }
    }
}

impl<const W: usize> PartialEq for Map<W> {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles && *self.layout.plan == *other.layout.plan
    }
}
