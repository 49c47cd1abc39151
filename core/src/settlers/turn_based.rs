//! Settlers behind the interface that all the games share.

use super::{Action, Bot, Event, Table, View};
use crate::{Result, TurnBased, check};

impl TurnBased for Table {
    type Action = Action;
    type Event = Event;
    type View = View;

    /// Several seats may have to discard, take or answer at once. This is then the first of them.
    fn current_player(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.state.actor)
    }

    fn seats_to_act(&self) -> Vec<usize> {
        let seats = [self.state.actor].into_iter().chain(self.state.rivals(self.state.actor));
        seats.filter(|&seat| self.state.may_act(seat)).collect()
    }

    /// Rolls, ends the turn, declines or cancels if it can. Otherwise the seat must place a free
    /// piece, discard, take or rob, and does so as the simple bot would.
    fn default_action(&self, seat: usize) -> Result<Action> {
        self.state.check_may_act(seat)?;
        let idle = [Action::Roll, Action::EndTurn, Action::Decline, Action::Cancel];
        let idle = idle.into_iter().find(|&action| self.state.allows(seat, action));
        idle.map_or_else(|| self.bot_action(seat, Bot::Simple), Ok)
    }

    /// Offers are too many to list, so they are left out. The order is not promised.
    fn legal_actions(&self, seat: usize) -> Result<Vec<Action>> {
        Ok(self.state.choices(check::seat(seat, self.players())?).iter().collect())
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<Vec<Event>> {
        self.act_with(seat, action, None)
    }

    fn view(&self, seat: Option<usize>) -> Result<View> {
        self.state.view(seat.map(|seat| check::seat(seat, self.players())).transpose()?)
    }
}
