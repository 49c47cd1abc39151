//! Branch and bound over the numbers 1 to 13, remembering what each state is known to cost.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::choices::{Cell, RunChoice, RunChoices, Runs};
use super::groups::{GroupChoice, Remainder};
use super::menus::Menu;
use super::problem::{Mode, Problem};
use super::{Cost, IMPOSSIBLE};

/// What is laid at one number.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    pub runs: [RunChoice; 4],
    pub groups: GroupChoice,
}

/// The choices for the numbers 1 to 13.
pub(super) type Plan = [Choice; 13];

/// Easy positions are done in fewer states than the bounds on later numbers would take.
const STATES_BEFORE_BOUNDS: usize = 100;
/// A search for one exact cost prunes well without them.
const STATES_BEFORE_BOUNDS_IF_EXACT: usize = 600;

/// The cheapest plan, if it costs less than `costs.end`. `costs.start` is a lower bound that the
/// caller has already proved.
pub(super) fn cheapest(problem: &Problem<'_>, costs: Range<Cost>) -> Option<Plan> {
    if problem.sunk_cost >= costs.end {
        return None;
    }
    let costs = costs.start.saturating_sub(problem.sunk_cost)..costs.end - problem.sunk_cost;
    let points = match problem.mode {
        Mode::Quick => 0,
        Mode::Thorough { points } => points,
    };
    let start = State { runs: 0, value: 1, jokers_left: problem.jokers, points_wanted: points };
    let mut search = Search {
        problem,
        known: FxHashMap::with_capacity_and_hasher(100, Default::default()),
        best_choices: Vec::with_capacity(20),
        bounds: Default::default(),
        states_before_bounds: match costs.len() {
            1 => STATES_BEFORE_BOUNDS_IF_EXACT,
            _ => STATES_BEFORE_BOUNDS,
        },
    };
    (search.least_cost(start, costs.clone()) < costs.end).then(|| search.plan_from(start))?
}

/// All that the earlier numbers mean for the later ones.
#[derive(Clone, Copy)]
struct State {
    /// The four colours' packed [`Runs`].
    runs: u64,
    value: u8,
    jokers_left: u8,
    points_wanted: u8,
}

impl State {
    fn key(self) -> u64 {
        let rest = [self.value << 4 | self.jokers_left, self.points_wanted];
        self.runs << 16 | u64::from(u16::from_le_bytes(rest))
    }

    fn after(self, choice: &Choice) -> Self {
        let Choice { runs, groups } = choice;
        let jokers = groups.jokers + runs.iter().map(|run| run.jokers).sum::<u8>();
        let pieces = jokers + groups.tiles + runs.iter().map(|run| run.tiles).sum::<u8>();
        Self {
            runs: runs.iter().rev().fold(0, |bits, run| bits << Runs::BITS | u64::from(run.next)),
            value: self.value + 1,
            jokers_left: self.jokers_left - jokers,
            points_wanted: self.points_wanted.saturating_sub(pieces * self.value),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Known {
    /// The cost if there is a `best_choice`, and else a lower bound on it.
    cost: Cost,
    best_choice: Option<std::num::NonZeroU32>,
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    known: FxHashMap<u64, Known>,
    best_choices: Vec<Choice>,
    /// By number and jokers left: see [`Search::bound`].
    bounds: [[Option<Cost>; 5]; 14],
    states_before_bounds: usize,
}

impl Search<'_> {
    /// As [`Search::cost_from`]. It first tries for the least cost, which often succeeds, and
    /// which prunes the most.
    fn least_cost(&mut self, state: State, costs: Range<Cost>) -> Cost {
        let least = self.cost_from(state, costs.start..costs.end.min(costs.start + 1));
        if least <= costs.start || least >= costs.end {
            return least;
        }
        self.cost_from(state, least..costs.end)
    }

    /// What the numbers from here on would cost if every colour came with runs to extend and none
    /// to finish. It finds trouble among the high numbers without trying each way through the low.
    fn bound(&mut self, state: State) -> Cost {
        let (value, jokers) = (usize::from(state.value), usize::from(state.jokers_left));
        if self.states_before_bounds > 0 {
            return self.problem.least_cost(state.value, state.jokers_left);
        }
        if self.bounds[value][jokers].is_none() {
            self.bounds[value][jokers] = Some(0);
            let relaxed = State { runs: Runs::PLENTY_OF_EACH_COLOR, points_wanted: 0, ..state };
            let later =
                if value < 13 { self.bound(State { value: state.value + 1, ..state }) } else { 0 };
            let least = if self.problem.mode == Mode::Quick { later } else { 0 };
            self.bounds[value][jokers] = Some(self.least_cost(relaxed, least..IMPOSSIBLE));
        }
        self.bounds[value][jokers].unwrap_or_default()
    }

    /// The least cost from here on if that is below `costs.end`, and else a bound that is not.
    /// The cost is known to be `costs.start` or more.
    fn cost_from(&mut self, state: State, costs: Range<Cost>) -> Cost {
        if state.value > 13 {
            return self.final_cost(state);
        }
        let (least, limit) = (costs.start.max(self.bound(state)), costs.end);
        if least >= limit {
            return least;
        }
        if state.points_wanted > 0
            && self.problem.most_points(state.value, state.jokers_left) < state.points_wanted.into()
        {
            return IMPOSSIBLE;
        }
        let known = self.known.get(&state.key()).copied().unwrap_or_default();
        if known.best_choice.is_some() || known.cost >= limit {
            return known.cost;
        }
        self.expand(state, least.max(known.cost)..limit)
    }

    fn expand(&mut self, state: State, costs: Range<Cost>) -> Cost {
        self.states_before_bounds = self.states_before_bounds.saturating_sub(1);
        let problem = self.problem;
        let tile_cost = problem.solver.cost_of_value(state.value.into());
        let (mut lowest, mut best) = (IMPOSSIBLE, None);
        for_each_run_choice(problem, state, |runs, remainder, free_jokers| {
            let remaining = remainder.available.total();
            remainder.offer_groups(problem.mode, free_jokers, |groups| {
                let (choice, limit) = (Choice { runs: *runs, groups }, costs.end.min(lowest));
                let mut cost = tile_cost * Cost::from(remaining - groups.tiles);
                if cost < limit {
                    let rest = costs.start.saturating_sub(cost)..limit - cost;
                    cost += self.cost_from(state.after(&choice), rest);
                }
                lowest = lowest.min(cost);
                if cost < limit {
                    best = Some(choice);
                }
                cost <= costs.start
            })
        });

        let best_choice = best.and_then(|choice| {
            self.best_choices.push(choice);
            (self.best_choices.len() as u32).try_into().ok()
        });
        self.known.insert(state.key(), Known { cost: lowest, best_choice });
        lowest
    }

    fn final_cost(&self, state: State) -> Cost {
        let Problem { solver, mode, jokers, required_jokers, .. } = self.problem;
        match mode {
            Mode::Quick => 0,
            _ if state.points_wanted > 0 || jokers - state.jokers_left < *required_jokers => {
                IMPOSSIBLE
            }
            _ => solver.cost_of_value(solver.joker_penalty) * Cost::from(state.jokers_left),
        }
    }

    fn plan_from(&self, mut state: State) -> Option<Plan> {
        let mut plan = Plan::default();
        for choice in &mut plan {
            let number = self.known.get(&state.key())?.best_choice?;
            *choice = self.best_choices[number.get() as usize - 1];
            state = state.after(choice);
        }
        Some(plan)
    }
}

/// Offers each way to combine the colours' choices, with the tiles and jokers that it leaves free,
/// until `take` returns true.
fn for_each_run_choice(
    problem: &Problem<'_>,
    state: State,
    mut take: impl FnMut(&[RunChoice; 4], Remainder, u8) -> bool,
) {
    let State { value, jokers_left, .. } = state;
    let menu = (problem.mode == Mode::Quick).then(|| Menu::at(value, jokers_left));
    let mut rare: [RunChoices; 4] = Default::default();
    let mut choices: [&[RunChoice]; 4] = [&[]; 4];
    for (color, rare) in rare.iter_mut().enumerate() {
        let runs = state.runs >> (color * Runs::BITS);
        let ahead = (u128::from_le_bytes(problem.available[color]) >> (8 * value)) as u64;
        choices[color] = menu.and_then(|menu| menu.get(runs, ahead)).unwrap_or_else(|| {
            let (ahead, runs) = (ahead.to_le_bytes(), Runs::unpack(runs));
            Cell { mode: problem.mode, value, ahead, runs, jokers_left }.list_choices(rare);
            rare
        });
    }
    if choices.iter().any(|it| it.is_empty()) {
        return;
    }
    let affordable = |color: usize, rest: Remainder, free: u8| {
        choices[color].iter().map_while(move |&run| {
            let free = free.checked_sub(run.committed_jokers)?;
            Some((run, rest.with(problem, value.into(), color, run), free))
        })
    };
    for (first, rest, free) in affordable(0, Remainder::default(), jokers_left) {
        for (second, rest, free) in affordable(1, rest, free) {
            for (third, rest, free) in affordable(2, rest, free) {
                for (fourth, rest, free) in affordable(3, rest, free) {
                    if take(&[first, second, third, fourth], rest, free) {
                        return;
                    }
                }
            }
        }
    }
}
