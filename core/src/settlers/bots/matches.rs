//! Settlers in a [`Match`](crate::matches::Match). A seat's score is its victory points.

use super::Bot;
use crate::Result;
use crate::matches::{Contest, Ending};
use crate::settlers::play::{Action, Rules, Silence, Table};

impl Contest for Table {
    type Bot = Bot;
    type Rules = Rules;

    fn deal(players: usize, rules: &Rules, seed: u64) -> Result<Self> {
        Self::new(players, *rules, Some(seed))
    }

    fn choose(&self, seat: usize, bot: Bot) -> Result<Action> {
        self.bot_action(seat, bot)
    }

    #[inline]
    fn let_act(&mut self, seat: usize, bot: Bot) -> Result<()> {
        if seat != self.state.actor || self.is_over() {
            self.state.check_may_act(seat)?;
        }
        self.apply(seat, self.choice_of(bot, seat), None, &mut Silence);
        Ok(())
    }

    fn ending(&self) -> Ending {
        let scores = (0..self.players()).map(|seat| self.state.points(seat).into()).collect();
        Ending { winner: self.winner(), scores }
    }
}
