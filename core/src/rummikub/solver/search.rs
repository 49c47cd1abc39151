//! Branch and bound over the numbers 1 to 13, remembering what each state is known to cost.

use rustc_hash::FxHashMap;

use super::choices::{Cell, GroupChoice, Remainder, RunChoice, RunChoices, Runs};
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

/// The cheapest plan, if it costs less than `limit`.
pub(super) fn cheapest(problem: &Problem<'_>, limit: Cost) -> Option<Plan> {
    let limit = limit.checked_sub(problem.sunk_cost).filter(|&limit| limit > 0)?;
    let points = match problem.mode {
        Mode::Quick => 0,
        Mode::Thorough { points } => points,
    };
    let start = State { runs: 0, value: 1, jokers_left: problem.jokers, points_wanted: points };
    let known = FxHashMap::with_capacity_and_hasher(56, Default::default());
    let mut search = Search { problem, known, best_choices: Vec::with_capacity(32) };

    // First try to play everything, then allow about one more tile on the rack at a time.
    let mut allowance = 1;
    loop {
        let cost = search.cost_from(start, allowance);
        if cost < allowance {
            return search.plan_from(start);
        }
        if cost >= limit {
            return None;
        }
        allowance = problem.solver.next_allowance(cost).min(limit);
    }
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
}

impl Search<'_> {
    /// The least cost from here on if that is below `limit`, and else a bound of `limit` or more.
    fn cost_from(&mut self, state: State, limit: Cost) -> Cost {
        if state.value > 13 {
            return self.final_cost(state);
        }
        let known = self.known.get(&state.key()).copied().unwrap_or_default();
        if known.best_choice.is_some() || known.cost >= limit {
            return known.cost;
        }

        let problem = self.problem;
        let value = usize::from(state.value);
        let tile_cost = problem.solver.cost_of_value(state.value.into());
        let (mut lowest, mut best) = (IMPOSSIBLE, None);
        for_each_run_choice(problem, state, |runs, free_jokers| {
            let remainder = Remainder::new(problem, value, runs);
            let remaining: u8 = remainder.available.iter().sum();
            remainder.offer_groups(problem.mode, free_jokers, |groups| {
                let (choice, limit) = (Choice { runs: *runs, groups }, limit.min(lowest));
                let mut cost = tile_cost * Cost::from(remaining - groups.tiles);
                if cost < limit {
                    cost += self.cost_from(state.after(&choice), limit - cost);
                }
                lowest = lowest.min(cost);
                if cost < limit {
                    best = Some(choice);
                }
                cost <= known.cost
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

/// Offers each way to combine the colours' choices, with the jokers that it leaves free, until
/// `take` returns true.
fn for_each_run_choice(
    problem: &Problem<'_>,
    state: State,
    mut take: impl FnMut(&[RunChoice; 4], u8) -> bool,
) {
    let State { value, jokers_left, .. } = state;
    let mut choices: [RunChoices; 4] = Default::default();
    for (color, choices) in choices.iter_mut().enumerate() {
        let runs = Runs::unpack(state.runs >> (color * Runs::BITS));
        Cell { problem, value: value.into(), color, runs, jokers_left }.list_choices(choices);
    }
    let affordable = |color: usize, free: u8| {
        choices[color]
            .iter()
            .map_while(move |&it| Some((it, free.checked_sub(it.committed_jokers)?)))
    };
    for (first, free) in affordable(0, jokers_left) {
        for (second, free) in affordable(1, free) {
            for (third, free) in affordable(2, free) {
                for (fourth, free) in affordable(3, free) {
                    if take(&[first, second, third, fourth], free) {
                        return;
                    }
                }
            }
        }
    }
}
