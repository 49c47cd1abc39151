//! The open nodes that each seat could get to, and those for which it would have to race.

use arrayvec::ArrayVec;

use crate::settlers::board::NodeSet;
use crate::settlers::bots::paths::Paths;
use crate::settlers::items::MAX_PLAYERS;
use crate::settlers::play::{State, Way};

/// Spots are described if they need fewer roads or ships than this.
pub(super) const NEAR: usize = 4;

pub struct Reach<const W: usize> {
    pub paths: [Paths<W>; 2],
    /// The open nodes by the pieces that they need.
    pub spots: [NodeSet<W>; NEAR],
    /// Those that a rival could take or close with no more pieces.
    pub contested: NodeSet<W>,
}

impl<const W: usize> Reach<W> {
    pub fn of_all(state: &State<W>) -> ArrayVec<Self, MAX_PLAYERS> {
        let mut all: ArrayVec<_, MAX_PLAYERS> =
            (0..state.players).map(|seat| Self::alone(state, seat)).collect();
        let mut threats = [NodeSet::default(); MAX_PLAYERS];
        for pieces in 0..NEAR {
            for (threat, reach) in threats.iter_mut().zip(&all) {
                *threat = *threat | state.layout().around(reach.spots[pieces]);
            }
            for (seat, reach) in all.iter_mut().enumerate() {
                for rival in state.rivals(seat) {
                    reach.contested = reach.contested | (reach.spots[pieces] & threats[rival]);
                }
            }
        }
        all
    }

    fn alone(state: &State<W>, seat: usize) -> Self {
        let paths = Way::BOTH.map(|way| Paths::new(state, seat, way));
        let (mut spots, mut left) = ([NodeSet::default(); NEAR], state.open_nodes);
        for (pieces, spots) in spots.iter_mut().enumerate() {
            *spots = (paths[0].ring(pieces) | paths[1].ring(pieces)) & left;
            left = left - *spots;
        }
        Self { paths, spots, contested: NodeSet::default() }
    }

    /// The fewest pieces that reach one of these nodes, and their kind.
    pub fn way_to(&self, nodes: NodeSet<W>) -> Option<(usize, Way)> {
        let by = |way: Way| Some((self.paths[way as usize].distance_to(nodes)?, way));
        Way::BOTH.into_iter().filter_map(by).min_by_key(|it| it.0)
    }
}
