//! The bets for a bankroll.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::MAX_SPREAD;
use super::most_won::Search;
use super::pools::{pools, steps};
use crate::blackjack::Cents;
use crate::blackjack::simulator::money::{MOST, check_risk};
use crate::blackjack::simulator::{BetRamp, Money, Report};
use crate::options::{Options, options};
use crate::{Error, Reason, Result, check};

/// Up to here, a float counts chips exactly.
const MOST_CHIPS: f64 = 1e15;

options! {
    /// What the bets for a bankroll must keep to. Amounts are in the bankroll's currency.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "the options of bets for a bankroll")]
    pub struct BetOptions {
        /// The greatest chance of ever losing the bankroll, above 0 and below 1.
        risk: f64 = 0.05, "Risk";
        /// The largest bet is at most so many times the smallest.
        spread: u32 = 12, "Spread", in 1..=MAX_SPREAD;
        /// Every bet is a whole number of chips of this value.
        chip: f64 = 5.0, "Chip", in 0.01..=1e9;
        /// The table's smallest bet, if it is not the one in the report's rules.
        min_bet: Option<f64> = None, "Smallest bet", in 0.0..=1e9;
        /// The table's largest bet, if it is not the one in the report's rules.
        max_bet: Option<f64> = None, "Largest bet", in 0.01..=1e13;
        /// How many rounds are dealt in an hour.
        rounds_per_hour: f64 = 100.0, "Rounds an hour", in 1.0..=1e6;
    }
}

impl BetOptions {
    /// Reads a JSON object of these fields, such as `{"risk": 0.01, "min_bet": 25}`.
    pub fn parse(json: &str) -> Result<Self> {
        let mut options = Self::default();
        options.set_json(json)?;
        options.check().map(|()| options)
    }

    fn check(&self) -> Result<()> {
        check_risk(self.risk)?;
        self.check_ranges()
    }

    /// Rules count in cents, so a limit that comes from them may be far lower than was meant.
    fn note_on_the_limit(&self, report: &Report) -> String {
        let inherited = report.rules().and_then(|it| it.max_bet).filter(|_| self.max_bet.is_none());
        let note = |cents| format!("; the rules' max_bet is {cents} cents, or {}", Cents(cents));
        inherited.map(note).unwrap_or_default()
    }

    /// The fewest and the most chips that a bet may have.
    fn chips_allowed(&self, report: &Report) -> Result<(f64, f64)> {
        let (rules, in_money) = (report.rules().unwrap_or_default(), |cents| cents as f64 / 100.0);
        let least = self.min_bet.unwrap_or(in_money(rules.min_bet));
        let most = self.max_bet.or(rules.max_bet.map(in_money)).unwrap_or(f64::INFINITY);
        // The margins keep a quotient like 0.3 / 0.1 from landing on the wrong side of 3.
        let fewest = (least / self.chip * (1.0 - 1e-14)).ceil().max(1.0);
        let chips = (most / self.chip * (1.0 + 1e-14)).floor().min(MOST_CHIPS);
        if fewest > chips {
            let (chip, note) = (self.chip, self.note_on_the_limit(report));
            let message =
                format!("no bet from {least} to {most} can be made of chips of {chip}{note}");
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
        Ok((fewest, chips))
    }
}

/// The bets for a bankroll, and what they give.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bets {
    /// The bet in money from each count upwards. The lowest count's also holds below it.
    pub ramp: BTreeMap<i32, f64>,
    /// The smallest of those.
    pub unit: f64,
    /// The same rounds under that ramp, in units.
    pub report: Report,
    /// What it earns and risks.
    pub money: Money,
}

impl Report {
    /// The ramp that wins most an hour, with no more than the options' risk of losing the bankroll.
    /// Like [`Report::best_bets`], it never falls, and a rare count shares a neighbour's bet.
    ///
    /// # Errors
    /// [`Reason::OutOfRange`] if no ramp is so safe; the message names the bankroll that is needed.
    /// [`Reason::BadRules`] if none wins, or if the simulation had no count, or had cover.
    pub fn bets_for(&self, bankroll: f64, options: &BetOptions) -> Result<Bets> {
        check::in_range("the bankroll", bankroll, 0.0..=MOST)?;
        options.check()?;
        self.check_bets_may_change()?;
        let (BetOptions { risk, spread, chip, .. }, pools) =
            (*options, pools(&self.by_true_count()));
        let (fewest, most) = options.chips_allowed(self)?;
        let search = Search::new(&pools, self.rounds(), spread, fewest..=most);
        let priced = |chips: &[f64]| {
            let steps = steps(&pools, chips);
            let in_money = |chips: f64| (chips * chip * 1e6).round() / 1e6;
            let (lowest, unit) = (steps[0].1, in_money(steps[0].1));
            let report =
                self.with_bets(BetRamp::new(steps.iter().map(|it| (it.0, it.1 / lowest)))?)?;
            let money = report.money(unit, bankroll, options.rounds_per_hour)?;
            let ramp = steps.iter().map(|&(count, chips)| (count, in_money(chips))).collect();
            Ok(Bets { ramp, unit, report, money })
        };

        let safest = search.safest().ok_or_else(|| {
            let spread = f64::from(spread).min(most / fewest);
            let message = format!(
                "no ramp wins this game with a spread of {}{}",
                (spread * 10.0).round() / 10.0,
                options.note_on_the_limit(self)
            );
            Error::invalid(Reason::BadRules, message)
        })?;
        let smallest: Bets = priced(&safest)?;
        if smallest.money.risk_of_ruin > risk {
            let message = format!(
                "no ramp within the table's limits keeps the risk to {}%; the safest, from {} up, \
                 needs a bankroll of {}",
                (risk * 1e8).round() / 1e6,
                smallest.unit,
                smallest.money.bankroll_for(risk)?.ceil()
            );
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
        priced(&search.most_won(-2.0 * bankroll / chip / risk.ln(), safest))
    }
}

/// Prints like `0:10, 1:25, 2:60: +56.20 an hour, deviation 1210.00, risk of ruin 4.9%`.
impl fmt::Display for Bets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.ramp.iter().map(|(count, bet)| format!("{count}:{bet}"));
        write!(f, "{}: {}", check::joined(steps, ", "), self.money)
    }
}
