//! The records of a match's games.

use std::fmt::Display;

use super::{Contest, Match};
use crate::{AnyGame, Error, Reason, Record, Result, check};

/// A record of Settlers takes about 50 kB of memory.
const MAX_RECORDED_GAMES: usize = 10_000;

impl<G: Contest<Action: Display> + Into<AnyGame>> Match<G> {
    /// Makes the match keep the actions of its games, for [`Match::record_of`].
    ///
    /// # Errors
    /// If a game has begun, or there are more than 10,000.
    pub fn keep_records(&mut self) -> Result<()> {
        check::at_most(
            "a match that keeps records",
            self.waiting.end,
            MAX_RECORDED_GAMES,
            "games",
        )?;
        if self.playing.is_some() || !self.outcomes.is_empty() {
            return Err(Error::illegal(Reason::WrongState, "the match has already begun"));
        }
        self.keeps_records = true;
        Ok(())
    }

    /// The record of a game, by its number from 0. In game `n`, seat `s` is played by the entry
    /// `(n + s) % entries`.
    ///
    /// # Errors
    /// [`Reason::WrongState`] unless records are kept, and that game was played here to its end.
    pub fn record_of(&self, number: usize) -> Result<Record> {
        let Ok(place) = self.histories.binary_search_by_key(&number, |history| history.0) else {
            let why = if self.keeps_records { "it has not been played" } else { "none are kept" };
            let message = format!("there is no record of game {number}: {why}");
            return Err(Error::illegal(Reason::WrongState, message));
        };
        let mut record = Record::new(self.begin(number)?.game)?;
        for (seat, action) in &self.histories[place].1 {
            record.act(*seat, &action.to_string(), None)?;
        }
        Ok(record)
    }
}
