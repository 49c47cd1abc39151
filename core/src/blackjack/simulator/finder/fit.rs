//! Turns the noisy gains at each count into an index.
//!
//! An action's gain is nearly a straight line in the exact true count. So a line is fitted, first
//! to all the decisions and then to those near where it crosses zero.

use strum::VariantArray;

use super::FoundPlay;
use super::study::{Bin, Choice, Notes};
use crate::blackjack::simulator::count::{BINS, COUNTS};
use crate::blackjack::simulator::indices::{Change, Side, Source};
use crate::blackjack::simulator::{Count, IndexPlay};
use crate::blackjack::strategy::{Chart, Play, Row};
use crate::blackjack::total::Value;

/// A slope of fewer standard errors than this could well be luck.
const LEAST_EVIDENCE: f64 = 3.5;
/// In units a round. Below this, a play is not worth the learning.
const LEAST_GAIN: f64 = 1e-6;

struct Line {
    /// The weighted mean of the decisions' richness, and their standard deviation around it.
    middle: f64,
    width: f64,
    /// The gain at the middle, in half units.
    height: f64,
    slope: f64,
}

impl Bin {
    fn mean_richness(&self) -> f64 {
        self.richness as f64 / self.trials.max(1) as f64
    }
}

impl Line {
    fn fitted(bins: &[Bin], closeness: impl Fn(f64) -> f64) -> Self {
        let sum = |of: &dyn Fn(&Bin, f64) -> f64| {
            bins.iter()
                .map(|bin| closeness(bin.mean_richness()) * of(bin, bin.mean_richness()))
                .sum::<f64>()
        };
        let weight = sum(&|bin, _| bin.trials as f64);
        let middle = sum(&|bin, x| bin.trials as f64 * x) / weight;
        let spread = sum(&|bin, x| bin.trials as f64 * (x - middle).powi(2));
        let (height, slope) = (
            sum(&|bin, _| bin.gained as f64) / weight,
            sum(&|bin, x| bin.gained as f64 * (x - middle)) / spread,
        );
        Self { middle, width: (spread / weight).sqrt(), height, slope }
    }

    /// `None` unless the gain clearly depends on the count.
    fn near_its_crossing(bins: &[Bin]) -> Option<Self> {
        let rough = Self::fitted(bins, |_| 1.0);
        let squares: i64 = bins.iter().map(|bin| bin.squares).sum();
        let trials: i64 = bins.iter().map(|bin| bin.trials).sum();
        let slope_error = (squares as f64).sqrt() / (trials as f64 * rough.width);
        (trials >= 100 && rough.slope.abs() > LEAST_EVIDENCE * slope_error).then(|| {
            let deviations = (-rough.height / rough.slope / rough.width).clamp(-3.0, 3.0);
            let crossing = rough.middle + deviations * rough.width;
            Self::fitted(bins, |x| (-((x - crossing) / (2.0 * rough.width)).powi(2)).exp())
        })
    }

    fn at(&self, richness: f64) -> f64 {
        self.height + self.slope * (richness - self.middle)
    }
}

struct Crossing {
    index: i32,
    /// Whether the action is for the counts from the index up, and not for those below it.
    is_rising: bool,
    /// The units gained over the chart, in all the rounds studied.
    gained: f64,
}

/// `aversion` is the units of winnings that a unit of variance costs.
fn crossing(bins: &[Bin; BINS], is_charted: bool, aversion: f64) -> Option<Crossing> {
    let line = Line::near_its_crossing(bins)?;
    // What an action adds to the variance hardly depends on the count.
    let total = |of: fn(&Bin) -> i64| bins.iter().map(of).sum::<i64>() as f64;
    let cost = aversion * total(|bin| bin.added_squares) / total(|bin| bin.trials) / 4.0;
    let gains = bins.map(|bin| {
        bin.staked as f64 * line.at(bin.mean_richness()) / 2.0 - bin.staked_squares as f64 * cost
    });
    let (is_rising, by_the_chart) =
        (line.slope > 0.0, if is_charted { gains.iter().sum() } else { 0.0 });
    let with_index = |bin: usize| {
        let (below, above) = gains.split_at(bin);
        let gained = if is_rising { above } else { below }.iter().sum::<f64>() - by_the_chart;
        Crossing { index: COUNTS.start() + bin as i32, is_rising, gained }
    };
    let occurs = |&bin: &usize| bins[bin].trials > 0;
    (1..BINS).filter(occurs).map(with_index).max_by(|a, b| a.gained.total_cmp(&b.gained))
}

/// The play for one choice in one cell, with the units that it gained.
fn play(
    notes: &Notes,
    chart: &Chart,
    choice: Choice,
    row: Row,
    up: Value,
    aversion: f64,
) -> Option<(IndexPlay, f64)> {
    let cell = chart.cell_in(row, up);
    let unsplit = chart.without_splitting(cell, row.total(), up).play;
    let side = Side::playing;
    let (action, other, is_charted) = match choice {
        Choice::Stand if cell.play.doubles() => return None,
        Choice::Stand => (side(Play::Stand), side(Play::Hit), cell.play.stands()),
        Choice::Double => {
            let [with, without] = [true, false].map(|it| side(Play::new(it, cell.play.stands())));
            (with, without, cell.play.doubles())
        }
        Choice::Split => (side(Play::Split), side(unsplit), cell.play == Play::Split),
        Choice::Surrender => (Side::SURRENDER, side(cell.play), cell.surrenders),
    };
    let Crossing { index, is_rising, gained } =
        crossing(notes.of(choice, row, up), is_charted, aversion)?;
    let (named, otherwise) = match choice {
        // With no `else`, the hand's other plays still decide what it does below the index.
        Choice::Surrender if is_rising => (action, None),
        _ if is_rising => (action, Some(other)),
        _ => (other, Some(action)),
    };
    let change = Some(Change { row, up, named, otherwise, holds_below: false });
    Some((IndexPlay { index, change, source: Source::Own }, gained))
}

pub(super) fn plays(
    notes: &Notes,
    chart: &Chart,
    count: Count,
    rounds: u64,
    aversion: f64,
) -> Vec<FoundPlay> {
    // Insurance wins just when the hand loses, so it leaves the variance much as it was.
    let insurance = crossing(notes.insurance(), false, 0.0).filter(|it| it.is_rising);
    let mut found =
        Vec::from_iter(insurance.map(|it| {
            (IndexPlay { index: it.index, change: None, source: Source::Own }, it.gained)
        }));
    for (row, up) in Row::all().flat_map(|row| (0..10).map(move |up| (row, up))) {
        let in_cell =
            Choice::VARIANTS.iter().filter_map(|&it| play(notes, chart, it, row, up, aversion));
        let (surrenders, others): (Vec<_>, Vec<_>) =
            in_cell.partition(|it| it.0.change.is_some_and(Change::decides_surrender));
        // A later play for a hand would overrule an earlier one, so only the best is kept.
        found.extend(others.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)));
        found.extend(surrenders);
    }
    let found = found.into_iter().map(|(play, gained)| FoundPlay {
        play: IndexPlay { source: Source::Found(count), ..play },
        gain: gained / rounds as f64,
    });
    let mut plays: Vec<_> = found.filter(|it| it.gain >= LEAST_GAIN).collect();
    plays.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    plays
}
