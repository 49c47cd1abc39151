//! The figures of a match.

use std::collections::BTreeMap;

/// How one game of a match ended, by entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The game's number in the match, from 0.
    pub game: usize,
    /// The entry that won, if any did.
    pub winner: Option<usize>,
    /// Each entry's score.
    pub scores: Vec<i32>,
    /// How many actions were taken.
    pub actions: usize,
}

/// How one entry did. The errors allow for the games of one deal being alike. A figure is NaN
/// while there are too few games to give it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// How many games it won.
    pub wins: usize,
    /// Its share of the games, from 0 to 1.
    pub win_rate: f64,
    /// The standard error of that share.
    pub std_error: f64,
    /// Its mean score in a game.
    pub mean_score: f64,
    /// The standard error of that mean.
    pub score_std_error: f64,
}

pub(super) fn of(outcomes: &[Outcome], entries: usize) -> Vec<Standing> {
    // One deal says nothing about how deals differ, so its games are taken to be independent.
    let games_in_a_deal = if outcomes.len() > entries { entries } else { 1 };
    let standing = |entry: usize| {
        let won = |outcome: &Outcome| i64::from(outcome.winner == Some(entry));
        let (win_rate, std_error) = mean_and_error(outcomes, games_in_a_deal, won);
        let (mean_score, score_std_error) =
            mean_and_error(outcomes, games_in_a_deal, |outcome| outcome.scores[entry].into());
        let wins = outcomes.iter().map(won).sum::<i64>() as usize;
        Standing { wins, win_rate, std_error, mean_score, score_std_error }
    };
    (0..entries).map(standing).collect()
}

/// Each deal counts as one sample. The sums are whole numbers, so their order does not matter.
fn mean_and_error(
    outcomes: &[Outcome],
    games_in_a_deal: usize,
    value: impl Fn(&Outcome) -> i64,
) -> (f64, f64) {
    let mut deals = BTreeMap::<usize, (i64, i64)>::new();
    for outcome in outcomes {
        let (games, sum) = deals.entry(outcome.game / games_in_a_deal).or_default();
        (*games, *sum) = (*games + 1, *sum + value(outcome));
    }
    let (games, count) = (outcomes.len() as f64, deals.len() as f64);
    let mean = deals.values().map(|&(_, sum)| sum).sum::<i64>() as f64 / games;
    let squares = deals.values().map(|&(games, sum)| (sum as f64 - mean * games as f64).powi(2));
    (mean, (squares.sum::<f64>() * count / (count - 1.0)).sqrt() / games)
}
