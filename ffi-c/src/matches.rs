//! What every game's matches share.

use std::str::FromStr;

use parlour_core::Error;
use parlour_core::matches::{Contest, Entry, Match, Standing};

use crate::boundary::{Outcome, Output, text};
use crate::pointers::Text;

/// How one entry of a match has done. A figure is NaN while there are too few games to give it.
#[repr(C)]
pub struct ParlourStanding {
    pub wins: i32,
    /// From 0 to 1.
    pub win_rate: f64,
    /// The standard error of the win rate.
    pub std_error: f64,
    pub mean_score: f64,
    /// The standard error of the mean score.
    pub score_std_error: f64,
}

impl Output<ParlourStanding> for Standing {
    fn into_c(self) -> ParlourStanding {
        let Self { win_rate, std_error, mean_score, score_std_error, .. } = self;
        ParlourStanding {
            wins: self.wins.into_c(),
            win_rate,
            std_error,
            mean_score,
            score_std_error,
        }
    }
}

/// Each number is a built-in bot, or -1 for one of the caller's own.
pub(crate) fn read_entries<Bot>(
    bots: &[i32],
    read_bot: fn(i32) -> Outcome<Bot>,
) -> Outcome<Vec<Entry<Bot>>> {
    let entry = |(place, &bot): (usize, &i32)| match bot {
        -1 => Ok(Entry::Own(format!("bots[{place}]"))),
        _ => read_bot(bot).map(Entry::BuiltIn),
    };
    bots.iter().enumerate().map(entry).collect()
}

pub(crate) fn act_on_text<G>(contest: &mut Match<G>, action: Text) -> Outcome<()>
where
    G: Contest<Action: FromStr<Err = Error>>,
{
    match text("action", action)?.parse() {
        Ok(action) => Ok(contest.act(action)?),
        Err(error) => Err(error.within(contest.whereabouts()?).into()),
    }
}
