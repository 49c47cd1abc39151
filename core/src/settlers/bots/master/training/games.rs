//! Plays a game for the network to learn from.
//!
//! A position's target is TD(λ): a blend of what its observer made of its own later positions, and
//! of who won. The luck in between is measured and taken out, which leaves far less noise.

use arrayvec::ArrayVec;

use crate::random::Random;
use crate::settlers::bots::master::chances::Chances;
use crate::settlers::bots::master::features::HIGHEST_INPUT;
use crate::settlers::bots::master::judge::Judge;
use crate::settlers::bots::master::network::Network;
use crate::settlers::bots::master::search::{Decision, Effort, Search};
use crate::settlers::bots::master::seen::seen_by;
use crate::settlers::bots::strong;
use crate::settlers::items::MAX_PLAYERS;
use crate::settlers::play::{Action, Chance, Outcome, Phase, Silence, State};

/// How much of a target comes from beyond the observer's next position.
const LAMBDA: f32 = 0.7;
/// Early on the network knows little, so its own opinion counts for less.
const LAMBDA_WHILE_WATCHING: f32 = 0.95;
/// A game that is still going after so many rolls for each seat goes to the leader in points.
const MOST_ROUNDS: usize = 70;
/// An input is stored as a byte, in steps of this size.
const INPUT_STEP: f32 = HIGHEST_INPUT / 255.0;

/// A position from one observer's side, and the chances that the network should give it.
pub(super) struct Sample {
    inputs: Box<[[u8; 2]]>,
    /// Where each seat's inputs end.
    ends: ArrayVec<u16, MAX_PLAYERS>,
    pub target: Chances,
}

impl Sample {
    pub fn players(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    pub fn inputs(&self, seat: usize) -> impl Iterator<Item = (u8, f32)> {
        let start = if seat == 0 { 0 } else { self.ends[seat - 1] };
        let own = &self.inputs[start.into()..self.ends[seat].into()];
        own.iter().map(|&[index, steps]| (index, f32::from(steps) * INPUT_STEP))
    }
}

/// One entry in the story of a game, as a seat saw it.
enum Moment {
    /// With the seat's estimate, if the position is one of its own.
    Position(Sample, Option<Chances>),
    Luck(Chances),
}

pub(super) struct Lesson<'a, const W: usize> {
    state: State<W>,
    random: Random,
    search: Search<'a, W>,
    stories: Vec<Vec<Moment>>,
    /// Whether the strong bot plays, while the network only watches.
    is_watching: bool,
}

impl<'a, const W: usize> Lesson<'a, W> {
    pub fn new(state: &State<W>, random: Random, network: &'a Network, is_watching: bool) -> Self {
        let stories = (0..state.players).map(|_| Vec::new()).collect();
        let search = Search::new(Judge::new(network), 0, Effort::Quick);
        Self { state: state.clone(), random, search, stories, is_watching }
    }

    pub fn play(mut self) -> Vec<Sample> {
        let mut rolls = 0;
        while self.state.phase != Phase::Over && rolls < MOST_ROUNDS * self.state.players {
            rolls += usize::from(self.state.phase == Phase::Roll);
            self.take_a_decision();
        }
        let state = &self.state;
        let leader = (0..state.players).max_by_key(|&it| (state.seats[it].level, state.points(it)));
        let winner =
            if state.phase == Phase::Over { state.turn } else { leader.unwrap_or_default() };
        let lambda = if self.is_watching { LAMBDA_WHILE_WATCHING } else { LAMBDA };
        self.stories.into_iter().flat_map(|story| with_targets(story, winner, lambda)).collect()
    }

    fn take_a_decision(&mut self) {
        let (seat, choices) = (self.state.actor, self.state.choices(self.state.actor));
        if self.state.phase == Phase::SpecialBuilding && choices.len() == 1 {
            return self.state.end_turn(&mut Silence);
        }
        let seen = seen_by(&self.state, Some(seat));
        self.search.seat = seat;
        let Decision { steps, chances } = if self.is_watching {
            let chances = self.search.chances(&seen);
            Decision { steps: vec![strong::choose(&self.state, seat, &choices)], chances }
        } else {
            self.search.decide(&seen)
        };
        self.note(seat, &seen, Some(seat), Some(chances));
        self.note_for_a_bystander(seat);
        for action in steps {
            self.act(seat, action);
        }
        if !self.state.may_act(seat) && self.state.phase != Phase::Over {
            let seen = seen_by(&self.state, Some(seat));
            let chances = self.search.chances(&seen);
            self.note(seat, &seen, Some(seat), Some(chances));
        }
    }

    /// Offers and onlookers need the chances during another seat's turn. An onlooker has no story
    /// of its own, and shares that of the seat to act.
    fn note_for_a_bystander(&mut self, seat: usize) {
        let drawn = self.random.below(2 * self.state.players as u32) as usize;
        if drawn < self.state.players {
            let observer = Some(drawn).filter(|&it| it != seat);
            self.note(drawn, &seen_by(&self.state, observer), observer, None);
        }
    }

    fn note(
        &mut self,
        seat: usize,
        seen: &State<W>,
        observer: Option<usize>,
        estimate: Option<Chances>,
    ) {
        let (mut inputs, mut ends) = (Vec::with_capacity(160 * seen.players), ArrayVec::new());
        self.search.judge.describe(seen, observer, |blocks| {
            for block in blocks {
                inputs
                    .extend(block.iter().map(|(index, it)| [index, (it / INPUT_STEP + 0.5) as u8]));
            }
            ends.push(inputs.len() as u16);
        });
        let sample = Sample { inputs: inputs.into(), ends, target: Chances::default() };
        self.stories[seat].push(Moment::Position(sample, estimate));
    }

    fn act(&mut self, seat: usize, action: Action) {
        let mut outcomes = self.state.outcomes(action);
        let before = (!outcomes.is_empty()).then(|| self.state.clone());
        let chance = Chance { random: &mut self.random, given: None };
        self.state.apply(seat, action, chance, &mut Silence);
        // What a 7 is worth depends on choices still to be made, so its luck is left in.
        let is_seven = action == Action::Roll && self.state.so_far.roll == Some(7);
        let Some(before) = before.filter(|_| !is_seven) else { return };
        outcomes.retain(|it| it.0 != Outcome::Roll(7));
        let total: f64 = outcomes.iter().map(|it| it.1).sum();
        let mut luck = self.search.chances(&seen_by(&self.state, Some(seat)));
        for (outcome, odds) in outcomes {
            let mut after = before.clone();
            self.search.apply(&mut after, seat, action, Some(outcome));
            luck = luck - self.search.chances(&seen_by(&after, Some(seat))) * (odds / total) as f32;
        }
        for (observer, story) in self.stories.iter_mut().enumerate() {
            story
                .extend((action == Action::Roll || observer == seat).then_some(Moment::Luck(luck)));
        }
    }
}

fn with_targets(story: Vec<Moment>, winner: usize, lambda: f32) -> Vec<Sample> {
    let (mut target, mut samples) = (Chances::won_by(winner), Vec::new());
    for moment in story.into_iter().rev() {
        match moment {
            Moment::Luck(luck) => target = target - luck,
            Moment::Position(sample, estimate) => {
                samples.push(Sample { target, ..sample });
                target = estimate.map_or(target, |it| it * (1.0 - lambda) + target * lambda);
            }
        }
    }
    samples
}
