//! The robber and the pirate.

use super::{Deed, Log, Phase, State, Way};
use crate::settlers::board::{EdgeSet, Hex, NodeSet};

/// A friendly robber spares a seat that shows fewer points than this.
const FAIR_GAME: u8 = 3;

impl<const W: usize> State<W> {
    /// The top nodes of the hexes where the robber may go.
    pub fn robber_sites(&self) -> NodeSet<W> {
        let sites =
            self.layout().land_hexes - self.robber.map(|it| NodeSet::of(it.0)).unwrap_or_default();
        if !self.rules.friendly_robber {
            return sites;
        }
        let spared = self.rivals(self.turn).filter(|&rival| self.open_points(rival) < FAIR_GAME);
        let beside =
            spared.flat_map(|rival| self.seats[rival].buildings().iter()).flat_map(|it| it.hexes());
        Some(sites - beside.map(|hex| hex.0).collect()).filter(|it| !it.is_empty()).unwrap_or(sites)
    }

    pub fn pirate_sites(&self) -> NodeSet<W> {
        match self.layout().plan.pirate {
            Some(_) => self.layout().sea_hexes - self.pirate.iter().map(|hex| hex.0).collect(),
            None => NodeSet::default(),
        }
    }

    /// The edges around the pirate, where no ship may be built, arrive or leave.
    #[inline]
    pub fn blockade(&self) -> EdgeSet<W> {
        self.pirate.map(|hex| hex.edges().into_iter().collect()).unwrap_or_default()
    }

    pub fn move_robber(&mut self, hex: Hex, log: &mut impl Log) {
        self.robber = Some(hex);
        log.note(self.turn, Deed::Robber(hex));
        self.await_robbery();
    }

    pub fn move_pirate(&mut self, hex: Hex, log: &mut impl Log) {
        (self.pirate, self.so_far.by_pirate) = (Some(hex), true);
        log.note(self.turn, Deed::Pirate(hex));
        self.await_robbery();
    }

    fn await_robbery(&mut self) {
        if self.victims() == 0 {
            self.so_far.by_pirate = false;
            self.resume();
        } else {
            self.phase = Phase::Rob;
        }
    }

    /// A bit for each rival that has a card, and a building beside the robber or a ship beside the
    /// pirate, whichever has moved.
    pub fn victims(&self) -> u64 {
        let corners = self.robber.map(NodeSet::corners_of).unwrap_or_default();
        let bits = self.seated().iter().enumerate().map(|(index, seat)| {
            let is_beside = match self.so_far.by_pirate {
                true => !(seat.ways(Way::Ship) & self.blockade()).is_empty(),
                false => seat.buildings().meets(corners),
            };
            u64::from(is_beside & !seat.hand.is_empty()) << index
        });
        bits.sum::<u64>() & !(1 << self.turn)
    }
}
