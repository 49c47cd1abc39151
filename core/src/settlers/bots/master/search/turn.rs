//! Plans a turn by a beam search. Each line of play is judged as if the turn then ended.

use std::mem::discriminant;

use rustc_hash::FxHashSet;

use super::moves::Move;
use super::{Decision, Effort, Search, best, keep_best};
use crate::settlers::bots::master::chances::Chances;
use crate::settlers::play::{Action, Card, Hand, Phase, State};

struct Beam {
    /// The most moves in a line.
    depth: usize,
    width: usize,
    /// The most lines that end in one kind of action, so that roads cannot crowd out the rest.
    of_a_kind: usize,
}

impl Effort {
    fn beam(self) -> Beam {
        match self {
            Self::Quick => Beam { depth: 4, width: 3, of_a_kind: 1 },
            Self::Full => Beam { depth: 7, width: 6, of_a_kind: 2 },
        }
    }
}

impl<const W: usize> Search<'_, W> {
    pub(super) fn plan_turn(&mut self, state: &State<W>) -> Decision {
        let building = self.plan_building(state);
        if state.phase != Phase::Build || !self.may_play_knight(state) {
            return building;
        }
        let knight = self.plan_with_knight(state);
        best([building, knight], self.seat)
    }

    /// One beam would drop a card that pays only after several purchases, so each gets its own.
    pub(super) fn plan_each_take(&mut self, state: &State<W>) -> Decision {
        let (seat, choices) = (self.seat, state.choices(self.seat));
        let plan = |take| {
            let after = self.after(state, &[take]);
            let Decision { steps, chances } = match after.may_act(seat) {
                true => self.plan_turn(&after),
                false => Decision { steps: Vec::new(), chances: self.chances(&after) },
            };
            Decision { steps: [vec![take], steps].concat(), chances }
        };
        best(choices.iter().map(plan), seat)
    }

    pub(super) fn may_play_knight(&self, state: &State<W>) -> bool {
        state.seats[self.seat].cards[Card::Knight] > 0 && !state.so_far.card_played
    }

    /// The best line that plays no knight.
    pub(super) fn plan_building(&mut self, root: &State<W>) -> Decision {
        let (seat, limits) = (self.seat, self.effort.beam());
        let may_end = matches!(root.phase, Phase::Build | Phase::SpecialBuilding);
        let mut chosen =
            may_end.then(|| (Vec::new(), self.chances_at_turns_end(root.clone()), true));
        let (mut beam, mut visited) = (vec![(root.clone(), Vec::new())], FxHashSet::default());
        for depth in 0..limits.depth {
            let mut rated: Vec<((usize, Move), Chances)> = Vec::new();
            for (parent, (state, steps)) in beam.iter().enumerate() {
                for next in self.moves(state, depth == 0) {
                    let (chances, goes_on) = match next.split_last() {
                        Some((Action::BuyCard, trades)) => {
                            let funded = self.after(state, trades);
                            (self.chances_buying(&funded, self.effort == Effort::Full), false)
                        }
                        _ => {
                            let after = self.after(state, &next);
                            if !visited.insert(after.seats[seat]) {
                                continue;
                            }
                            let goes_on =
                                matches!(after.phase, Phase::Build | Phase::SpecialBuilding);
                            (self.chances_at_turns_end(after), goes_on)
                        }
                    };
                    if chosen.as_ref().is_none_or(|it| chances[seat] > it.1[seat]) {
                        chosen = Some(([steps, &next[..]].concat(), chances, goes_on));
                    }
                    rated.extend(goes_on.then_some(((parent, next), chances)));
                }
            }
            let line = |(parent, next): (usize, Move)| {
                let (state, steps): &(_, Vec<_>) = &beam[parent];
                (self.after(state, &next), [steps, &next[..]].concat())
            };
            beam = most_promising(rated, seat, &limits).into_iter().map(line).collect();
        }
        let (mut steps, chances, must_end) = chosen.unwrap_or_default();
        steps.extend(must_end.then_some(Action::EndTurn));
        Decision { steps, chances }
    }

    /// The chances if it buys a card and ends its turn, or perhaps first buys another.
    fn chances_buying(&mut self, state: &State<W>, may_buy_again: bool) -> Chances {
        self.expect(state, Action::BuyCard, |search, after| {
            let can_pay = after.seats[search.seat].hand.covers(Hand::CARD);
            let again =
                may_buy_again && can_pay && !after.deck.is_empty() && after.phase != Phase::Over;
            let again = again.then(|| search.chances_buying(&after, false));
            let stop = search.chances_at_turns_end(after);
            again.filter(|again| again[search.seat] > stop[search.seat]).unwrap_or(stop)
        })
    }
}

fn most_promising(
    mut rated: Vec<((usize, Move), Chances)>,
    seat: usize,
    limits: &Beam,
) -> Vec<(usize, Move)> {
    keep_best(&mut rated, seat, usize::MAX);
    let mut kept: Vec<(usize, Move)> = Vec::new();
    for (line, _) in rated {
        let kind = |line: &(usize, Move)| line.1.last().map(discriminant);
        let alike = kept.iter().filter(|it| kind(it) == kind(&line)).count();
        if kept.len() < limits.width && alike < limits.of_a_kind {
            kept.push(line);
        }
    }
    kept
}
