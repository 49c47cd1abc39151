//! Chooses a seat's actions. Every state here is as that seat sees it.

mod hands;
mod moves;
mod opening;
mod robbing;
mod trading;
mod turn;

use strum::VariantArray;

use super::chances::Chances;
use super::judge::Judge;
use super::seen::{likely_hand, suppose_it_holds, unseen_cards};
use crate::random::Random;
use crate::settlers::items::Resource;
use crate::settlers::play::{Action, Card, Cards, Chance, Hand, Outcome, Phase, Silence, State};
pub(super) use trading::{after_answer, without_offer};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// For training, where the number of games matters most.
    Quick,
    Full,
}

/// What to do, up to the next action that depends on chance or on another seat.
#[derive(Clone)]
pub(super) struct Decision {
    pub steps: Vec<Action>,
    /// What the seat expects to come of it.
    pub chances: Chances,
}

impl Decision {
    fn one(action: Action, chances: Chances) -> Self {
        Self { steps: vec![action], chances }
    }
}

pub(super) struct Search<'a, const W: usize> {
    pub judge: Judge<'a, W>,
    pub seat: usize,
    effort: Effort,
    /// It is never drawn from, because every outcome is given.
    random: Random,
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(judge: Judge<'a, W>, seat: usize, effort: Effort) -> Self {
        Self { judge, seat, effort, random: Random::seeded(0) }
    }

    /// The seat must have something to decide. Offers and counter-offers are left out.
    pub fn decide(&mut self, state: &State<W>) -> Decision {
        match state.phase {
            Phase::SetupSettlement | Phase::SetupRoad => self.open(state),
            Phase::Roll => self.before_the_roll(state),
            Phase::Discard => self.discard(state),
            Phase::Take if !self.builds_after_taking(state) => self.take(state),
            Phase::Take if self.effort == Effort::Full => self.plan_each_take(state),
            Phase::Robber => self.place_robber(state),
            Phase::Rob => self.choose_victim(state),
            Phase::Offer => self.answer(state),
            _ => self.plan_turn(state),
        }
    }

    pub fn chances(&mut self, state: &State<W>) -> Chances {
        self.judge.chances(state, Some(self.seat))
    }

    /// The chances if the seat built nothing more in this turn.
    fn chances_at_turns_end(&mut self, mut state: State<W>) -> Chances {
        if matches!(state.phase, Phase::Build | Phase::SpecialBuilding) {
            state.end_turn(&mut Silence);
        }
        self.chances(&state)
    }

    /// The chances after a chance event or a trade, with the rest of the turn searched if there is time.
    fn chances_playing_on(&mut self, state: &State<W>) -> Chances {
        if self.effort == Effort::Full && state.phase == Phase::Build && state.turn == self.seat {
            self.plan_building(state).chances
        } else {
            self.chances(state)
        }
    }

    /// For actions that need no chance.
    pub fn after(&mut self, state: &State<W>, steps: &[Action]) -> State<W> {
        let mut after = state.clone();
        steps.iter().for_each(|&step| self.apply(&mut after, self.seat, step, None));
        after
    }

    pub fn apply(
        &mut self,
        state: &mut State<W>,
        seat: usize,
        action: Action,
        given: Option<Outcome>,
    ) {
        state.apply(seat, action, Chance { random: &mut self.random, given }, &mut Silence);
    }

    /// The mean of what `judge` makes of each way that the seat's action could turn out.
    pub fn expect(
        &mut self,
        state: &State<W>,
        action: Action,
        mut judge: impl FnMut(&mut Self, State<W>) -> Chances,
    ) -> Chances {
        let (mut sum, mut total) = (Chances::default(), 0.0);
        for (outcome, weight) in self.outcomes(state, action).into_iter().filter(|it| it.1 > 0.0) {
            let mut after = state.clone();
            match (action, outcome) {
                (_, Some(Outcome::Card(card))) => {
                    after.deck = Cards::default();
                    after.deck[card] = state.deck.total();
                }
                (Action::Rob(victim), Some(Outcome::Stolen(kind))) => {
                    suppose_it_holds(&mut after, self.seat, victim.into(), Hand::of(1, kind));
                }
                _ => {}
            }
            self.apply(&mut after, self.seat, action, outcome);
            (sum, total) = (sum + judge(self, after) * weight, total + weight);
        }
        sum * (1.0 / total)
    }

    /// The weights are in proportion to the odds, as far as the seat can tell them.
    fn outcomes(&self, state: &State<W>, action: Action) -> Vec<(Option<Outcome>, f32)> {
        match action {
            Action::Roll => {
                state.outcomes(action).into_iter().map(|it| (Some(it.0), it.1 as f32)).collect()
            }
            Action::BuyCard => {
                let unseen = unseen_cards(state, Some(self.seat));
                let cards = Card::VARIANTS.iter();
                cards.map(|&card| (Some(Outcome::Card(card)), unseen[card].into())).collect()
            }
            Action::Rob(victim) => {
                let kinds = Resource::ALL.into_iter().map(|kind| Some(Outcome::Stolen(kind)));
                kinds.zip(likely_hand(state, self.seat, victim.into())).collect()
            }
            _ => vec![(None, 1.0)],
        }
    }
}

/// Puts the best for a seat first and keeps so many. Equals stay in their order.
fn keep_best<T>(rated: &mut Vec<(T, Chances)>, seat: usize, count: usize) {
    rated.sort_by(|one, other| other.1[seat].total_cmp(&one.1[seat]));
    rated.truncate(count);
}

/// The first of the best for a seat. There is always something to choose from.
fn best(decisions: impl IntoIterator<Item = Decision>, seat: usize) -> Decision {
    let better = |best: Decision, next: Decision| match next.chances[seat] > best.chances[seat] {
        true => next,
        false => best,
    };
    decisions
        .into_iter()
        .reduce(better)
        .unwrap_or(Decision::one(Action::EndTurn, Chances::default()))
}
