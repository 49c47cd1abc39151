//! The ramp with the best SCORE.
//!
//! Among whole bets, that is the pools' ratios times some factor, rounded. So it is enough to try
//! every factor at which a rounded bet changes.

use super::MAX_SPREAD;
use super::pools::{Pool, pools, steps};
use crate::blackjack::simulator::count::COUNTS;
use crate::blackjack::simulator::{BetRamp, Report};
use crate::{Result, check};

impl Report {
    /// The ramp of whole bets from 1 to `spread` that gives these rounds their best SCORE. It never
    /// falls as the count rises. A count with under 10,000 rounds shares a neighbour's bet.
    ///
    /// # Errors
    /// If the spread is not from 1 to 1,000, or the simulation had no count, or had cover.
    pub fn best_bets(&self, spread: u32) -> Result<BetRamp> {
        check::in_range("the spread", spread, 1..=MAX_SPREAD)?;
        self.check_bets_may_change()?;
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

        let mut steps = steps(&pools, &best.1);
        match &mut steps[..] {
            [] | [_] => return Ok(BetRamp::default()),
            // A first step like this, at a higher count, would look like a slip and bring a warning.
            [(first, bet), ..] if *bet > 1.0 => *first = *COUNTS.start(),
            _ => {}
        }
        BetRamp::new(steps)
    }
}
