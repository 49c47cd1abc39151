use std::collections::BTreeMap;

use parlour_core::{Concern, blackjack as core};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::chart::Chart;
use super::money::Money;
use super::rules::Rules;
use crate::convert::{Int, Tuple};
use crate::error::Result;
use crate::saving::{Reduced, saveable};
use crate::warnings::warn;
use crate::{options, plain};

/// What a simulation found, in units. Rounds that were sat out or watched count, and win nothing.
#[pyclass(module = "parlour.blackjack", frozen, eq)]
#[derive(PartialEq)]
pub struct Report(pub core::Report);

saveable!(Report);

/// Each call warns only of what it brought about.
fn warn_of(py: Python<'_>, report: &core::Report, concern: Concern) -> PyResult<()> {
    warn(py, &Vec::from_iter(report.warnings().into_iter().filter(|it| it.reason() == concern)))
}

#[pymethods]
impl Report {
    #[getter]
    fn rounds(&self) -> u64 {
        self.0.rounds()
    }

    /// The mean winnings of a round.
    #[getter]
    fn ev(&self) -> f64 {
        self.0.ev()
    }

    /// The standard error of `ev`.
    #[getter]
    fn std_error(&self) -> f64 {
        self.0.std_error()
    }

    /// The standard deviation of a round.
    #[getter]
    fn deviation(&self) -> f64 {
        self.0.deviation()
    }

    /// The mean first bet, on all the spots together.
    #[getter]
    fn average_bet(&self) -> f64 {
        self.0.average_bet()
    }

    /// 1e6 * (ev / deviation) ** 2, and negative for a losing game.
    #[getter]
    fn score(&self) -> f64 {
        self.0.score()
    }

    /// The rounds after which the expected result equals one standard deviation. It is infinite for
    /// a game that does not win.
    #[getter]
    fn n0(&self) -> f64 {
        self.0.n0()
    }

    /// The results for each count that occurred, from the lowest.
    #[getter]
    fn by_true_count(&self) -> Tuple<CountResult> {
        self.0.by_true_count().into_iter().map(CountResult::from).collect()
    }

    /// How many rounds were only watched, before `enter_at` was reached. `by_true_count` leaves them
    /// out.
    #[getter]
    fn watched(&self) -> u64 {
        self.0.watched()
    }

    /// The share of the rounds with a bet that won something.
    #[getter]
    fn won(&self) -> f64 {
        self.0.shares().won
    }

    /// The share of them that lost something.
    #[getter]
    fn lost(&self) -> f64 {
        self.0.shares().lost
    }

    /// The share of them that came out even.
    #[getter]
    fn pushed(&self) -> f64 {
        self.0.shares().pushed
    }

    /// The ramp: the bet from each count upwards.
    #[getter]
    fn bets(&self) -> BTreeMap<i32, f64> {
        self.0.bets().steps().collect()
    }

    /// The rules of the game. For a report that was saved in format 1 this is None, and so are
    /// `tags`, `indices` and `options`.
    #[getter]
    fn rules(&self) -> Option<Rules> {
        self.0.rules().map(Rules)
    }

    /// The count's tags by rank, from "A" to "T", or None if there was no count.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let count = self.0.count().ok().flatten();
        count.map(|it| "A23456789T".chars().zip(it.points()).into_py_dict(py)).transpose()
    }

    /// The index plays.
    #[getter]
    fn indices(&self) -> Option<Tuple<String>> {
        self.0.indices().ok().map(|plays| plays.iter().map(ToString::to_string).collect())
    }

    /// The options that make it again, as `simulate` takes them. It raises InvalidValueError for a
    /// report that pools several runs.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> Result<Option<Bound<'py, PyAny>>> {
        self.0.rules().map(|_| plain::write(py, &self.0.options()?.to_given())).transpose()
    }

    /// Those options for each simulation that was added into it. Their reports add up to this one.
    #[getter]
    fn runs<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        plain::write(py, &self.0.runs()?.iter().map(|it| it.to_given()).collect::<Vec<_>>())
    }

    /// The ramp of whole bets from 1 to `spread` that gives these rounds their best SCORE. It never
    /// falls as the count rises.
    fn best_bets(&self, spread: Int) -> Result<BTreeMap<i32, u32>> {
        let ramp = self.0.best_bets(spread.get("the spread")?)?;
        Ok(ramp.steps().map(|(count, bet)| (count, bet as u32)).collect())
    }

    /// The ramp that wins most an hour, with no more than `risk` of ever losing the bankroll.
    ///
    /// Each bet is a whole number of chips of the value `chip`, and at most `spread` times the
    /// smallest. The table's limits are by default those of the report's rules. If no ramp within
    /// them is so safe, the error names the bankroll that is needed.
    #[pyo3(
        signature = (bankroll, risk=0.05, *, spread=Int(12), chip=5.0, min_bet=None, max_bet=None, rounds_per_hour=100.0),
        text_signature = "($self, bankroll, risk=0.05, *, spread=12, chip=5.0, min_bet=None, max_bet=None, rounds_per_hour=100.0)"
    )]
    #[expect(clippy::too_many_arguments)]
    fn bets_for<'py>(
        &self,
        py: Python<'py>,
        bankroll: f64,
        risk: f64,
        spread: Int,
        chip: f64,
        min_bet: Option<f64>,
        max_bet: Option<f64>,
        rounds_per_hour: f64,
    ) -> Result<Bound<'py, PyAny>> {
        let mut options = core::BetOptions::default();
        (options.risk, options.spread, options.chip) = (risk, spread.get("spread")?, chip);
        (options.min_bet, options.max_bet, options.rounds_per_hour) =
            (min_bet, max_bet, rounds_per_hour);
        let core::Bets { ramp, unit, report, .. } =
            py.detach(|| self.0.bets_for(bankroll, &options))?;
        let report = Py::new(py, Self(report))?;
        let money = Money::new(report.clone_ref(py), (unit, bankroll, rounds_per_hour))?;
        Ok(py.import("parlour.blackjack")?.call_method1("Bets", (ramp, unit, report, money))?)
    }

    /// The chart as it was played at this count, with the index plays set into it.
    fn chart_at(&self, count: Int) -> Result<Chart> {
        Ok(Chart(self.0.chart_at(count.get("the count")?)?))
    }

    /// The same rounds under another ramp: exactly what a new simulation with it would give. It
    /// refuses a report that had cover.
    fn with_bets(&self, bets: &Bound<'_, PyAny>) -> Result<Self> {
        let mut given = core::SimulationOptions::default();
        options::set(&mut given, "bets", bets)?;
        let report = self.0.with_bets(given.bets)?;
        warn_of(bets.py(), &report, Concern::HighLowestBet)?;
        Ok(Self(report))
    }

    /// The results for a unit of so much money. Rounds that are sat out or watched take time too.
    #[pyo3(signature = (unit, bankroll, rounds_per_hour=100.0))]
    fn money(this: Py<Self>, unit: f64, bankroll: f64, rounds_per_hour: f64) -> Result<Money> {
        Money::new(this, (unit, bankroll, rounds_per_hour))
    }

    /// The chance of ever losing a bankroll of so many units.
    fn risk_of_ruin(&self, bankroll: f64) -> Result<f64> {
        Ok(self.0.risk_of_ruin(bankroll)?)
    }

    /// A Matplotlib figure of the results by true count. It needs the extra `[plot]`.
    fn plot<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("parlour.blackjack._plot")?.call_method1("by_true_count", (this,))
    }

    /// The report of both runs together. They must be of the same game and system, and should
    /// have different seeds.
    fn __add__(&self, py: Python<'_>, other: &Self) -> Result<Self> {
        let mut sum = self.0.clone();
        sum.merge(&other.0)?;
        warn_of(py, &sum, Concern::SameRounds)?;
        Ok(Self(sum))
    }

    fn __hash__(&self) -> u64 {
        self.0.rounds()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Report: {}>", self.0)
    }
}

/// The rounds that began at one count. `ev`, `std_error` and `variance` are for a bet of one unit
/// on each of the `spots`.
#[pyclass(module = "parlour.blackjack", frozen, eq, get_all)]
#[derive(PartialEq)]
pub struct CountResult {
    true_count: i32,
    rounds: u64,
    frequency: f64,
    bet: f64,
    ev: f64,
    std_error: f64,
    variance: f64,
    spots: u8,
}

impl From<core::CountResult> for CountResult {
    fn from(result: core::CountResult) -> Self {
        let core::CountResult {
            true_count,
            rounds,
            frequency,
            bet,
            ev,
            std_error,
            variance,
            spots,
            ..
        } = result;
        Self { true_count, rounds, frequency, bet, ev, std_error, variance, spots }
    }
}

type Figures = (i32, u64, f64, f64, f64, f64);

#[pymethods]
impl CountResult {
    /// Pickles from 1.0 have no variance and no spots.
    #[staticmethod]
    #[pyo3(signature = (figures, variance=None, spots=1))]
    fn _restore(figures: Figures, variance: Option<f64>, spots: u8) -> Self {
        let (true_count, rounds, frequency, bet, ev, std_error) = figures;
        let variance = variance.unwrap_or(std_error * std_error * rounds as f64);
        Self { true_count, rounds, frequency, bet, ev, std_error, variance, spots }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Figures, f64, u8)> {
        let Self { true_count, rounds, frequency, bet, ev, std_error, variance, spots } = *self;
        let figures = (true_count, rounds, frequency, bet, ev, std_error);
        Ok((py.get_type::<Self>().getattr("_restore")?, (figures, variance, spots)))
    }

    fn __hash__(&self) -> u64 {
        self.rounds
    }

    fn __repr__(&self) -> String {
        let Self { true_count, rounds, ev, .. } = self;
        format!("<CountResult at {true_count:+}: {ev:+.4} over {rounds} rounds>")
    }
}
