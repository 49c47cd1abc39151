//! Settlers in a [`Match`](crate::matches::Match). A seat's score is its victory points.

use super::Bot;
use crate::Result;
use crate::matches::{Contest, Ending};
use crate::settlers::board::on_grid;
use crate::settlers::play::{Action, Setup, Silence, Table};

impl Contest for Table {
    type Bot = Bot;
    type Rules = Setup;

    fn deal(players: usize, setup: &Setup, seed: u64) -> Result<Self> {
        setup.deal(players, Some(seed))
    }

    fn choose(&self, seat: usize, bot: Bot) -> Result<Action> {
        self.bot_action(seat, bot)
    }

    fn let_act(&mut self, seat: usize, bot: Bot) -> Result<()> {
        if seat != self.actor() || self.is_over() {
            self.check_may_act(seat)?;
        }
        self.apply(seat, self.choice_of(bot, seat), None, &mut Silence);
        Ok(())
    }

    fn ending(&self) -> Ending {
        let scores = (0..self.players())
            .map(|seat| on_grid!(&self.state, it => it.points(seat).into()))
            .collect();
        Ending { winner: self.winner(), scores }
    }
}
