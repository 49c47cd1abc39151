//! Takes a player's action, and tells what came of it or why it is refused.

use std::fmt;

use super::Event;
use super::narration::tell;
use crate::Result;
use crate::settlers::board::on_grid;
use crate::settlers::play::{Action, Deed, Grant, Outcome, State, Table};

impl<const W: usize> State<W> {
    fn check_action(&self, seat: usize, action: Action, outcome: Option<Outcome>) -> Result<()> {
        // A rival may open an offer, though it has nothing to decide.
        let may_offer = seat < self.players && self.takes_offers_from(seat);
        if !(may_offer && matches!(action, Action::Offer(_))) {
            self.check_may_act(seat)?;
        }
        if !self.allows(seat, action) {
            return Err(self.refusal(seat, action));
        }
        outcome.map_or(Ok(()), |outcome| self.check_outcome(action, outcome))
    }
}

impl Table {
    /// As [`TurnBased::act`](crate::TurnBased::act), with the roll, the card bought or the card
    /// stolen given. That lets a program follow a real game, replay one, or search.
    ///
    /// # Errors
    /// Also [`Reason::BadOutcome`](crate::Reason::BadOutcome), if the action cannot turn out so.
    pub fn act_with(
        &mut self,
        seat: usize,
        action: Action,
        outcome: Option<Outcome>,
    ) -> Result<Vec<Event>> {
        on_grid!(&self.state, state => state.check_action(seat, action, outcome))?;
        let mut deeds = Vec::new();
        self.apply(seat, action, outcome, &mut deeds);
        Ok(self.events_of(deeds))
    }

    /// Gives a seat resources from the bank, or points, for a host's own rules. That can be done
    /// before a roll, and while a seat builds.
    ///
    /// # Errors
    /// If the grant is empty, the bank lacks the cards, the game is in another phase, or the seat
    /// would pass [`Grant::MAX_POINTS`]. The game is then unchanged.
    pub fn grant(&mut self, seat: usize, grant: Grant) -> Result<Vec<Event>> {
        let mut deeds = Vec::new();
        on_grid!(&mut self.state, state => state.grant(seat, grant, &mut deeds)?);
        Ok(self.events_of(deeds))
    }

    fn events_of(&self, deeds: Vec<(usize, Deed)>) -> Vec<Event> {
        let (tiles, plan) =
            on_grid!(&self.state, state => (&state.map.tiles, &state.layout().plan));
        deeds.into_iter().map(|(seat, deed)| tell(plan, tiles, seat, deed)).collect()
    }

    pub(crate) fn check_may_act(&self, seat: usize) -> Result<()> {
        on_grid!(&self.state, state => state.check_may_act(seat))
    }
}

/// Prints like `wonders for 4, seat 0 must place a settlement`, or `classic for 3, won by seat 2`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}, ", self.blueprint().name(), self.players())?;
        match (self.winner(), self.actor()) {
            (Some(winner), _) => write!(f, "won by seat {winner}"),
            (None, seat) => {
                write!(f, "seat {seat} must {}", on_grid!(&self.state, it => it.duty(seat)))
            }
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({self}, after {} actions)", self.actions)
    }
}
