//! Setting up.

use std::cmp::Reverse;

use super::{Decision, Effort, Search, best, keep_best};
use crate::settlers::board::Node;
use crate::settlers::bots::master::chances::Chances;
use crate::settlers::play::{Action, Phase, State};

/// The network is asked about so many of the richest nodes: for the seat's own choice, and for the
/// choices that it foresees.
const NODES: usize = 36;
const FORESEEN_NODES: usize = 14;
/// So many of its best settlements are tried with the rest of setting up.
const FINALISTS: usize = 6;

impl<const W: usize> Search<'_, W> {
    pub(super) fn open(&mut self, state: &State<W>) -> Decision {
        let (seat, mut rated) = (self.seat, self.rate_placements(state, NODES));
        if self.effort == Effort::Quick {
            return Decision::one(rated[0].0, rated[0].1);
        }
        rated.truncate(FINALISTS);
        let finish = |(action, _)| Decision::one(action, self.chances_opening_with(state, action));
        best(rated.into_iter().map(finish), seat)
    }

    /// Plays out the rest of setting up, with each seat taking what looks best for it at once. The
    /// rivals may not choose as foreseen, so the first impression counts for half.
    pub fn chances_opening_with(&mut self, state: &State<W>, action: Action) -> Chances {
        let mut state = self.after(state, &[action]);
        let at_once = self.chances(&state);
        while state.is_setting_up() {
            let (seat, action) = (state.turn, self.rate_placements(&state, FORESEEN_NODES)[0].0);
            self.apply(&mut state, seat, action, None);
        }
        (self.chances(&state) + at_once) * 0.5
    }

    /// The best come first. No card is hidden yet, so the seat can judge as its rivals would.
    fn rate_placements(&mut self, state: &State<W>, most_nodes: usize) -> Vec<(Action, Chances)> {
        let (seat, mut actions) =
            (state.turn, state.choices(state.turn).iter().collect::<Vec<_>>());
        if state.phase == Phase::SetupSettlement {
            let richness = |node: Node| {
                let pips = node.hexes().map(|hex| state.map.pips(hex)).sum::<u8>();
                pips + 2 * u8::from(state.map.port_nodes.contains(node))
            };
            actions.sort_by_key(|action| match *action {
                Action::Settlement(node) => Reverse(richness(node)),
                _ => Reverse(0),
            });
            actions.truncate(most_nodes);
        }
        let rate = |action| {
            let mut after = state.clone();
            self.apply(&mut after, seat, action, None);
            (action, self.judge.chances(&after, Some(seat)))
        };
        let mut rated = actions.into_iter().map(rate).collect();
        keep_best(&mut rated, seat, usize::MAX);
        rated
    }
}
