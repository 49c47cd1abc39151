//! Takes a player's action, and tells what came of it or why it is refused.

use std::fmt;

use super::Event;
use super::narration::tell;
use crate::Result;
use crate::settlers::play::{Action, Outcome, Table};

impl Table {
    /// As [`TurnBased::act`](crate::TurnBased::act), with the roll, the card bought or the card stolen given. That lets a
    /// program follow a real game, replay one, or search.
    ///
    /// # Errors
    /// Also [`Reason::BadOutcome`](crate::Reason::BadOutcome), if the action cannot turn out so.
    pub fn act_with(
        &mut self,
        seat: usize,
        action: Action,
        outcome: Option<Outcome>,
    ) -> Result<Vec<Event>> {
        self.state.check_may_act(seat)?;
        if !self.state.allows(seat, action) {
            return Err(self.state.refusal(seat, action));
        }
        outcome.map_or(Ok(()), |outcome| self.state.check_outcome(action, outcome))?;
        let mut deeds = Vec::new();
        self.apply(seat, action, outcome, &mut deeds);
        Ok(deeds.into_iter().map(|(seat, deed)| tell(&self.state.map, seat, deed)).collect())
    }
}

/// Prints like `wonders for 4, seat 0 must place a settlement`, or `classic for 3, won by seat 2`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}, ", self.state.rules.scenario, self.players())?;
        match (self.winner(), self.state.actor) {
            (Some(winner), _) => write!(f, "won by seat {winner}"),
            (None, seat) => write!(f, "seat {seat} must {}", self.state.duty(seat)),
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({self}, after {} actions)", self.actions)
    }
}
