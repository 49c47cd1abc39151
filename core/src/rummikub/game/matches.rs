//! Rummikub in a [`Match`](crate::matches::Match).

use super::{Action, Bot, Game};
use crate::Result;
use crate::matches::{Contest, Ending};
use crate::rummikub::Rules;

impl Contest for Game {
    type Bot = Bot;
    type Rules = Rules;

    fn deal(players: usize, rules: &Rules, seed: u64) -> Result<Self> {
        Self::new(players, *rules, Some(seed))
    }

    fn choose(&self, seat: usize, bot: Bot) -> Result<Action> {
        self.bot_action(seat, bot)
    }

    fn ending(&self) -> Ending {
        Ending { winner: self.winner(), scores: self.scores().unwrap_or_default() }
    }
}
