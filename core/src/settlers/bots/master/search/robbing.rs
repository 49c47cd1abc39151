//! Knights, the robber and the pirate.
//!
//! What a place is worth and what a stolen card is worth hardly depend on each other, so each is
//! judged once and the two are added.

use super::{Decision, Search, best};
use crate::settlers::board::{Hex, NodeSet};
use crate::settlers::bots::master::chances::Chances;
use crate::settlers::items::MAX_PLAYERS;
use crate::settlers::play::{Action, Phase, Silence, State, Way};

struct Robbery<const W: usize> {
    action: Action,
    /// The game after the move, with nothing stolen.
    moved: State<W>,
    place: Chances,
    /// What the stolen card adds.
    loot: Chances,
}

impl<const W: usize> Search<'_, W> {
    /// A knight goes before the roll only to free the seat's own hex. Otherwise it is better to see
    /// the roll first.
    pub(super) fn before_the_roll(&mut self, state: &State<W>) -> Decision {
        let is_blocked = state.robber.is_some_and(|hex| state.share_of(self.seat, hex) > 0);
        let chances = self.chances(state);
        if !(is_blocked && self.may_play_knight(state)) {
            return Decision::one(Action::Roll, chances);
        }
        let played = self.after(state, &[Action::Knight]);
        if played.phase == Phase::Over {
            return Decision::one(Action::Knight, self.chances(&played));
        }
        let passing = |search: &mut Self, mut state: State<W>| {
            state.end_turn(&mut Silence);
            search.chances(&state)
        };
        let Robbery { place, loot, .. } = self.robbery(&played, passing, passing);
        let is_better = (place + loot)[self.seat] > passing(self, state.clone())[self.seat];
        Decision::one(if is_better { Action::Knight } else { Action::Roll }, chances)
    }

    pub(super) fn plan_with_knight(&mut self, state: &State<W>) -> Decision {
        let played = self.after(state, &[Action::Knight]);
        if played.phase == Phase::Over {
            return Decision::one(Action::Knight, self.chances(&played));
        }
        let robbery = self.robbery(&played, Self::chances_at_turns_end, Self::chances_at_turns_end);
        let building = self.plan_building(&robbery.moved).chances;
        // A win that needs no knight must stay ahead of one that plays it first.
        let chances = if building[self.seat] == 1.0 { building } else { building + robbery.loot };
        Decision::one(Action::Knight, if chances[self.seat] > 1.0 { building } else { chances })
    }

    pub(super) fn place_robber(&mut self, state: &State<W>) -> Decision {
        let Robbery { action, place, loot, .. } = self.robbery(
            state,
            |search, moved| search.chances(&moved),
            |search, robbed| search.chances_playing_on(&robbed),
        );
        Decision::one(action, place + loot)
    }

    pub(super) fn choose_victim(&mut self, state: &State<W>) -> Decision {
        let (seat, choices) = (self.seat, state.choices(self.seat));
        let rate = |rob| {
            Decision::one(rob, self.expect(state, rob, |search, it| search.chances_playing_on(&it)))
        };
        best(choices.iter().map(rate), seat)
    }

    fn robbery(
        &mut self,
        state: &State<W>,
        judge_place: impl Fn(&mut Self, State<W>) -> Chances,
        judge_loot: impl Fn(&mut Self, State<W>) -> Chances,
    ) -> Robbery<W> {
        let (seat, mut loot) = (self.seat, [Chances::default(); MAX_PLAYERS]);
        let mut unmoved = state.clone();
        unmoved.resume();
        let empty_handed = judge_loot(self, unmoved);
        for rival in state.rivals(seat).filter(|&rival| !state.seats[rival].hand.is_empty()) {
            loot[rival] = self.expect(state, Action::Rob(rival as u8), &judge_loot) - empty_handed;
        }
        let mut rate = |action| {
            let mut moved = self.after(state, &[action]);
            let victims = if moved.phase == Phase::Rob { moved.victims() } else { 0 };
            let loot = crate::bits::ones(victims).map(|victim| loot[victim]);
            let loot =
                loot.max_by(|one, other| one[seat].total_cmp(&other[seat])).unwrap_or_default();
            moved.so_far.by_pirate = false;
            moved.resume();
            Robbery { action, place: judge_place(self, moved.clone()), moved, loot }
        };
        let mut chosen = rate(state.choices(seat).nth(0));
        for action in places_beside_rivals(state, seat) {
            let next = rate(action);
            if (next.place + next.loot)[seat] > (chosen.place + chosen.loot)[seat] {
                chosen = next;
            }
        }
        chosen
    }
}

/// Those, and one place for the robber that does the seat itself no harm.
fn places_beside_rivals<const W: usize>(state: &State<W>, seat: usize) -> Vec<Action> {
    let own = state.seats[seat].buildings();
    let tops =
        |nodes: NodeSet<W>| nodes.iter().flat_map(|it| it.hexes()).map(|hex| hex.0).collect();
    let harmless: NodeSet<W> = (state.robber_sites() - tops(own)).iter().take(1).collect();
    let on_land = (state.robber_sites() & tops(state.buildings - own)) | harmless;
    let ships = state.rivals(seat).flat_map(|rival| state.seats[rival].ways(Way::Ship).iter());
    let at_sea = state.pirate_sites() & ships.flat_map(|it| it.hexes()).map(|hex| hex.0).collect();
    let robber = on_land.iter().map(|top| Action::Robber(Hex(top)));
    robber.chain(at_sea.iter().map(|top| Action::Pirate(Hex(top)))).collect()
}
