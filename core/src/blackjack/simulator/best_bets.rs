//! The ramp with the best SCORE.
//!
//! A ramp's SCORE is highest when each bet is in proportion to its count's mean winnings over their
//! mean square. Counts at which that ratio would fall are pooled, so that the ramp never does.
//! Among whole bets, the best ramp is then those ratios times some factor, rounded. So it is enough
//! to try every factor at which a rounded bet changes.

use super::count::COUNTS;
use super::{BetRamp, CountResult, Report};
use crate::{Result, check};

/// With fewer rounds than this, a count's edge is not known to within 1%.
const FEWEST_ROUNDS: u64 = 10_000;
pub(super) const MAX_SPREAD: u32 = 1000;

/// Neighbouring counts that get the same bet.
#[derive(Clone, Copy)]
struct Pool {
    lowest_count: i32,
    rounds: u64,
    won: f64,
    squares: f64,
}

impl Pool {
    fn of(result: &CountResult) -> Self {
        let &CountResult { true_count, rounds, ev, variance, .. } = result;
        let (won, squares) = (rounds as f64 * ev, rounds as f64 * (variance + ev * ev));
        Self { lowest_count: true_count, rounds, won, squares }
    }

    fn absorb(&mut self, other: Self) {
        self.lowest_count = self.lowest_count.min(other.lowest_count);
        self.rounds += other.rounds;
        self.won += other.won;
        self.squares += other.squares;
    }

    fn ratio(&self) -> f64 {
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
fn pools(results: &[CountResult]) -> Vec<Pool> {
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

impl Report {
    /// The ramp of whole bets from 1 to `spread` that gives these rounds their best SCORE. It never
    /// falls as the count rises. A count with under 10,000 rounds shares a neighbour's bet.
    ///
    /// # Errors
    /// If the spread is not from 1 to 1,000, or the simulation had no count.
    pub fn best_bets(&self, spread: u32) -> Result<BetRamp> {
        check::in_range("the spread", spread, 1..=MAX_SPREAD)?;
        self.check_has_count()?;
        let pools = pools(&self.by_true_count());
        // A pool's bet goes up by one as the factor times its ratio passes each half.
        let winning = pools.iter().enumerate().filter(|(_, pool)| pool.ratio() > 0.0);
        let mut raises: Vec<_> = winning
            .flat_map(|(at, pool)| {
                (1..spread).map(move |bet| ((f64::from(bet) + 0.5) / pool.ratio(), at))
            })
            .collect();
        raises.sort_by(|a, b| a.0.total_cmp(&b.0));

        let merit = |bets: &[f64]| {
            let sum = |of: fn(&Pool, f64) -> f64| {
                pools.iter().zip(bets).map(|(it, &bet)| of(it, bet)).sum::<f64>()
            };
            sum(|pool, bet| bet * pool.won) / sum(|pool, bet| bet * bet * pool.squares).sqrt()
        };
        let mut bets = vec![1.0; pools.len()];
        let mut best = (merit(&bets), bets.clone());
        for (_, at) in raises {
            bets[at] += 1.0;
            // The margin keeps a mere multiple of an earlier ramp from winning on rounding.
            if merit(&bets) > best.0 + 1e-12 * best.0.abs() {
                best = (merit(&bets), bets.clone());
            }
        }

        let mut steps: Vec<_> = pools.iter().map(|pool| pool.lowest_count).zip(best.1).collect();
        steps.dedup_by_key(|step| step.1);
        match &mut steps[..] {
            [] | [_] => return Ok(BetRamp::default()),
            [(first, 1.0), (second, _), ..] => *first = *second - 1,
            [(first, _), ..] => *first = *COUNTS.start(),
        }
        BetRamp::new(steps)
    }
}
