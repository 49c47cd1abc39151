//! Fits a ramp to a report's results.

mod best_score;
mod most_won;
mod pools;
mod within_risk;

pub use within_risk::{BetOptions, Bets};

pub(super) const MAX_SPREAD: u32 = 1000;
