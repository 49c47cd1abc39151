//! Searches the ramps of whole chips for the one that wins most within a risk.
//!
//! A risk of ruin bounds a round's variance over its mean winnings; that bound is the `tolerance`.
//! The search fixes the bets from the lowest count up. If the rest could be any amounts, the best
//! would be their pools' ratios times one factor. What those would win says when to turn back.

use std::ops::RangeInclusive;

use super::pools::Pool;

/// A ramp that wins less than this share more than another is not worth looking for.
const NEGLIGIBLE: f64 = 1e-6;
/// This takes about a second. Only a ramp of very many chips gets there, and by then it differs
/// from the best in the last places.
const MOST_BOUNDS: u32 = 500_000;

/// What some bets win in a round, and the mean square of that.
#[derive(Clone, Copy, Default)]
struct Moments {
    won: f64,
    squares: f64,
}

impl Moments {
    fn plus(self, bet: f64, of_a_chip: Self) -> Self {
        let (won, squares) = (bet * of_a_chip.won, bet * bet * of_a_chip.squares);
        Self { won: self.won + won, squares: self.squares + squares }
    }

    fn ratio(self) -> f64 {
        self.won / self.squares.max(f64::MIN_POSITIVE)
    }

    /// The least tolerance that allows these bets, if they win.
    fn tolerance_needed(self) -> f64 {
        self.squares / self.won - self.won
    }
}

pub(super) struct Search {
    /// For each pool, with a bet of one chip.
    pools: Vec<Moments>,
    spread: f64,
    chips: RangeInclusive<f64>,
    tolerance: f64,
    best: Vec<f64>,
    best_won: f64,
    bounds_left: u32,
}

impl Search {
    pub fn new(pools: &[Pool], rounds: u64, spread: u32, chips: RangeInclusive<f64>) -> Self {
        let each = |it: &Pool| Moments {
            won: it.won / rounds as f64,
            squares: it.squares / rounds as f64,
        };
        Self {
            pools: pools.iter().map(each).collect(),
            spread: spread.into(),
            chips,
            tolerance: 0.0,
            best: Vec::new(),
            best_won: 0.0,
            bounds_left: MOST_BOUNDS,
        }
    }

    /// The winning ramp that needs the smallest bankroll. Each step takes the bets that leave most
    /// room under the tolerance that the last ones needed, until that stops falling.
    pub fn safest(&self) -> Option<Vec<f64>> {
        let (low, high) = (*self.chips.start(), self.highest(*self.chips.start()));
        let scaled = |factor: f64| -> Vec<f64> {
            self.pools.iter().map(|it| (factor * it.ratio()).round().clamp(low, high)).collect()
        };
        let mut bets = Some(scaled(f64::MAX)).filter(|bets| self.moments(bets).won > 0.0)?;
        loop {
            let needed = self.moments(&bets).tolerance_needed();
            let next = scaled(needed / 2.0);
            let moments = self.moments(&next);
            if moments.won <= 0.0 || moments.tolerance_needed() >= needed {
                return Some(bets);
            }
            bets = next;
        }
    }

    /// Takes a ramp that is within the tolerance, and returns the one that wins most.
    pub fn most_won(mut self, tolerance: f64, safe: Vec<f64>) -> Vec<f64> {
        (self.tolerance, self.best_won, self.best) = (tolerance, self.moments(&safe).won, safe);
        self.extend(&mut Vec::new());
        self.best
    }

    fn highest(&self, lowest: f64) -> f64 {
        (lowest * self.spread).min(*self.chips.end())
    }

    fn moments(&self, bets: &[f64]) -> Moments {
        bets.iter()
            .zip(&self.pools)
            .fold(Moments::default(), |sum, (&bet, &pool)| sum.plus(bet, pool))
    }

    /// Tries each worthwhile bet for the next pool, outward from the most promising.
    fn extend(&mut self, bets: &mut Vec<f64>) {
        let Some(pool) = self.pools.get(bets.len()) else { return self.consider(bets) };
        let (least, most) = match bets[..] {
            [] => (*self.chips.start(), *self.chips.end()),
            [.., last] if pool.won <= 0.0 => (last, last),
            [.., last] => (last, self.highest(bets[0])),
        };
        let peak = self.most_promising(bets, least, most);
        for (mut bet, step) in [(peak, -1.0), (peak + 1.0, 1.0)] {
            while (least..=most).contains(&bet)
                && self.bounds_left > 0
                && self.promise(bets, bet) > self.best_won * (1.0 + NEGLIGIBLE)
            {
                bets.push(bet);
                self.extend(bets);
                bets.pop();
                bet += step;
            }
        }
    }

    fn consider(&mut self, bets: &[f64]) {
        let moments = self.moments(bets);
        if moments.won > self.best_won && moments.tolerance_needed() <= self.tolerance {
            (self.best_won, self.best) = (moments.won, bets.to_vec());
        }
    }

    /// The promise rises to one peak and then falls, so the range can be cut by thirds.
    fn most_promising(&mut self, bets: &mut Vec<f64>, mut least: f64, mut most: f64) -> f64 {
        while least < most {
            let third = ((most - least) / 3.0).floor();
            if self.promise(bets, least + third) < self.promise(bets, most - third) {
                least += third + 1.0;
            } else {
                most -= third + 1.0;
            }
        }
        least
    }

    /// The most that can be won after these bets and the next, if the rest need not be whole. If
    /// no such ramp is safe, it is how far the safest falls short, as a negative number.
    fn promise(&mut self, bets: &mut Vec<f64>, next: f64) -> f64 {
        self.bounds_left = self.bounds_left.saturating_sub(1);
        bets.push(next);
        let (fixed, highest, rest) =
            (self.moments(bets), self.highest(bets[0]), &self.pools[bets.len()..]);
        bets.pop();
        let scaled = |factor: f64| {
            rest.iter()
                .fold(fixed, |sum, &it| sum.plus((factor * it.ratio()).clamp(next, highest), it))
        };
        let room = |it: Moments| (self.tolerance + it.won.max(0.0)) * it.won - it.squares;
        let (mut safe, boldest) = (self.tolerance / 2.0, scaled(f64::MAX));
        if room(boldest) >= 0.0 {
            return boldest.won;
        } else if room(scaled(safe)) < 0.0 {
            return room(scaled(safe));
        }
        let mut bold = 2.0 * safe;
        while room(scaled(bold)) >= 0.0 {
            (safe, bold) = (bold, 2.0 * bold);
        }
        for _ in 0..26 {
            let middle = safe.midpoint(bold);
            *(if room(scaled(middle)) >= 0.0 { &mut safe } else { &mut bold }) = middle;
        }
        scaled(bold).won
    }
}
