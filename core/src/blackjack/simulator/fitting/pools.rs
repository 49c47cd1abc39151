//! Joins neighbouring counts that should get the same bet.
//!
//! The best bets are in proportion to a count's mean winnings over their mean square. Counts at
//! which that ratio would fall are pooled, so that a ramp never does.

use crate::blackjack::simulator::CountResult;
use crate::blackjack::simulator::count::COUNTS;

/// With fewer rounds than this, a count's edge is not known to within 1%.
const FEWEST_ROUNDS: u64 = 10_000;

/// Neighbouring counts that get the same bet.
#[derive(Clone, Copy)]
pub(super) struct Pool {
    pub lowest_count: i32,
    rounds: u64,
    pub won: f64,
    pub squares: f64,
}

impl Pool {
    fn of(result: &CountResult) -> Self {
        let &CountResult { true_count, rounds, ev, variance, .. } = result;
        let (won, squares) = (rounds as f64 * ev, rounds as f64 * (variance + ev * ev));
        Self { lowest_count: true_count, rounds, won, squares }
    }

    pub fn absorb(&mut self, other: Self) {
        self.lowest_count = self.lowest_count.min(other.lowest_count);
        self.rounds += other.rounds;
        self.won += other.won;
        self.squares += other.squares;
    }

    pub fn ratio(&self) -> f64 {
        self.won / self.squares.max(f64::MIN_POSITIVE)
    }
}

/// Pools each thinly sampled count with the next ones, until there are rounds enough.
fn well_sampled<'a>(results: impl Iterator<Item = &'a CountResult>) -> Vec<Pool> {
    let mut pools = Vec::<Pool>::new();
    for pool in results.map(Pool::of) {
        match pools.last_mut().filter(|last| last.rounds < FEWEST_ROUNDS) {
            Some(thin) => thin.absorb(pool),
            None => pools.push(pool),
        }
    }
    pools
}

/// The pools from the lowest count up, with rising ratios.
pub(super) fn pools(results: &[CountResult]) -> Vec<Pool> {
    // The rare counts are at both ends, so each end is pooled toward the commonest count.
    let commonest = (0..results.len()).max_by_key(|&at| results[at].rounds).unwrap_or_default();
    let (low, high) = results.split_at(commonest);
    let high = well_sampled(high.iter().rev()).into_iter().rev();
    let mut rising = Vec::<Pool>::new();
    for mut pool in well_sampled(low.iter()).into_iter().chain(high) {
        while let Some(last) = rising.pop_if(|last| {
            last.rounds.min(pool.rounds) < FEWEST_ROUNDS || last.ratio() >= pool.ratio()
        }) {
            pool.absorb(last);
        }
        rising.push(pool);
    }
    rising
}

/// Each count at which the bet changes. The first step is the one that holds below the second.
pub(super) fn steps(pools: &[Pool], bets: &[f64]) -> Vec<(i32, f64)> {
    let mut steps: Vec<_> = pools.iter().map(|pool| pool.lowest_count).zip(bets.to_vec()).collect();
    steps.dedup_by_key(|step| step.1);
    match &mut steps[..] {
        [] => steps.push((0, 1.0)),
        [(only, _)] => *only = 0,
        [(first, _), (second, _), ..] => *first = (*second - 1).max(*COUNTS.start()),
    }
    steps
}
