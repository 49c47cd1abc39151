//! A report in money and hours.

use std::f64::consts::{SQRT_2, TAU};
use std::fmt;

use serde::Serialize;

use super::Report;
use crate::{Error, Reason, Result, check};

pub(super) const MOST: f64 = 1e15;

pub(super) fn check_risk(risk: f64) -> Result<()> {
    if risk > 0.0 && risk < 1.0 {
        return Ok(());
    }
    let message = format!("the risk must be above 0 and below 1, like 0.05 for 5%, not {risk}");
    Err(Error::invalid(Reason::OutOfRange, message))
}

/// What a game earns and risks, in the currency of its unit. The risks treat the bankroll as a
/// random walk with small steps, so they suit one of several dozen large bets or more.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Money {
    /// All the money that can be lost.
    pub bankroll: f64,
    /// The mean winnings of an hour.
    pub per_hour: f64,
    /// The standard error of that, from the length of the simulation.
    pub per_hour_error: f64,
    /// The standard deviation of an hour's winnings.
    pub deviation_per_hour: f64,
    /// The chance of ever losing the whole bankroll, if the bets never change.
    pub risk_of_ruin: f64,
    /// The hours after which the expected winnings equal one standard deviation, if the game wins.
    pub hours_to_n0: Option<f64>,
}

impl Report {
    /// The results for a unit of so much money. Rounds that are sat out or watched take time too.
    ///
    /// # Errors
    /// If the unit or the rounds an hour are not above 0, or the bankroll is negative.
    pub fn money(&self, unit: f64, bankroll: f64, rounds_per_hour: f64) -> Result<Money> {
        check::in_range("the unit", unit, 0.000_001..=MOST)?;
        check::in_range("the bankroll", bankroll, 0.0..=MOST)?;
        check::in_range("rounds_per_hour", rounds_per_hour, 1.0..=1e6)?;
        Ok(Money {
            bankroll,
            per_hour: self.ev() * unit * rounds_per_hour,
            per_hour_error: self.std_error() * unit * rounds_per_hour,
            deviation_per_hour: self.deviation() * unit * rounds_per_hour.sqrt(),
            risk_of_ruin: self.risk_of_ruin((bankroll / unit).min(MOST))?,
            hours_to_n0: Some(self.n0() / rounds_per_hour).filter(|hours| hours.is_finite()),
        })
    }
}

impl Money {
    /// The bankroll whose risk of ruin, with these same bets, is `risk`.
    ///
    /// # Errors
    /// If the risk is not between 0 and 1. [`Reason::BadRules`] if the game does not win.
    pub fn bankroll_for(&self, risk: f64) -> Result<f64> {
        check_risk(risk)?;
        if self.per_hour <= 0.0 {
            let message = "this game does not win, so any bankroll is lost in the end";
            return Err(Error::invalid(Reason::BadRules, message));
        }
        Ok(-risk.ln() * self.deviation_per_hour.powi(2) / (2.0 * self.per_hour))
    }

    /// The chance of winning so much before the bankroll is lost, however long that takes.
    ///
    /// # Errors
    /// If the goal is negative.
    pub fn chance_of_goal(&self, goal: f64) -> Result<f64> {
        let (bankroll, goal) = (self.bankroll, check::in_range("the goal", goal, 0.0..=MOST)?);
        if goal == 0.0 || bankroll == 0.0 || self.deviation_per_hour == 0.0 {
            return Ok(f64::from(goal == 0.0 || (bankroll > 0.0 && self.per_hour > 0.0)));
        }
        let drift = 2.0 * self.per_hour / self.deviation_per_hour.powi(2);
        if drift == 0.0 {
            return Ok(bankroll / (bankroll + goal));
        }
        // In this form, no factor overflows for a losing game.
        let escapes = |distance: f64| (-drift.abs() * distance).exp_m1();
        Ok((drift.min(0.0) * goal).exp() * escapes(bankroll) / escapes(bankroll + goal))
    }

    /// The chance of losing all of this bankroll at some point within so many hours.
    ///
    /// # Errors
    /// If either is negative.
    pub fn trip_ruin(&self, bankroll: f64, hours: f64) -> Result<f64> {
        check::in_range("the bankroll", bankroll, 0.0..=MOST)?;
        check::in_range("hours", hours, 0.0..=MOST)?;
        let (drift, spread) = (self.per_hour * hours, self.deviation_per_hour * hours.sqrt());
        if bankroll == 0.0 || spread == 0.0 {
            return Ok(f64::from(bankroll == 0.0 || bankroll + drift <= 0.0));
        }
        // The trip either ends below zero, or touches zero and recovers.
        let (down, back) = ((bankroll + drift) / spread, (bankroll - drift) / spread);
        let recovers = if back < 30.0 {
            (-2.0 * drift * bankroll / (spread * spread)).exp() * tail(back)
        } else {
            // The same product, in a form whose factors neither overflow nor vanish.
            (-down * down / 2.0).exp() / (back * TAU.sqrt())
        };
        Ok((tail(down) + recovers).min(1.0))
    }
}

/// The chance that a normal variable is more than so many deviations above its mean.
fn tail(deviations: f64) -> f64 {
    libm::erfc(deviations / SQRT_2) / 2.0
}

/// Prints like `+56.20 an hour, deviation 1210.00, risk of ruin 21.5%`.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { per_hour, deviation_per_hour: deviation, risk_of_ruin, .. } = self;
        write!(
            f,
            "{per_hour:+.2} an hour, deviation {deviation:.2}, risk of ruin {:.1}%",
            100.0 * risk_of_ruin
        )
    }
}
