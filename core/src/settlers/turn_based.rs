//! Settlers behind the interface that all the games share.

use super::board::on_grid;
use super::{Action, Bot, Event, Table, View};
use crate::{Result, TurnBased, check};

impl TurnBased for Table {
    type Action = Action;
    type Event = Event;
    type View = View;

    /// Several seats may have to discard, take or answer at once. This is then the first of them.
    fn current_player(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.actor())
    }

    fn seats_to_act(&self) -> Vec<usize> {
        let seats = (self.actor()..self.players()).chain(0..self.actor());
        seats.filter(|&seat| on_grid!(&self.state, state => state.may_act(seat))).collect()
    }

    /// Rolls, ends the turn, declines or cancels if it can. Otherwise the seat must place a free
    /// piece, discard, take or rob, and does so as the simple bot would.
    fn default_action(&self, seat: usize) -> Result<Action> {
        self.check_may_act(seat)?;
        let idle = [Action::Roll, Action::EndTurn, Action::Decline, Action::Cancel];
        let idle =
            idle.into_iter().find(|&action| on_grid!(&self.state, it => it.allows(seat, action)));
        idle.map_or_else(|| self.bot_action(seat, Bot::Simple), Ok)
    }

    /// Offers, and trades that name their rate, are left out. The order is not promised.
    fn legal_actions(&self, seat: usize) -> Result<Vec<Action>> {
        let seat = check::seat(seat, self.players())?;
        Ok(on_grid!(&self.state, state => state.choices(seat).iter().collect()))
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<Vec<Event>> {
        self.act_with(seat, action, None)
    }

    fn view(&self, seat: Option<usize>) -> Result<View> {
        self.view_of(seat.map(|seat| check::seat(seat, self.players())).transpose()?)
    }
}
