//! What a match needs of a game, and who may play in it.

use std::fmt::{self, Display};

use crate::{Result, TurnBased};

/// A game that bots can compete at.
pub trait Contest: TurnBased<Action: Send + Sync> + Send + Sync {
    /// The built-in bots.
    type Bot: Copy + Display + Send + Sync;
    /// Everything about a game that is the same throughout a match.
    type Rules: Clone + Send + Sync;

    /// A new game.
    fn deal(players: usize, rules: &Self::Rules, seed: u64) -> Result<Self>;

    /// What a built-in bot would do now.
    fn choose(&self, seat: usize, bot: Self::Bot) -> Result<Self::Action>;

    /// Lets a built-in bot act. A game can do this faster than by [`TurnBased::act`], because the
    /// action needs no check and nobody reads the events.
    fn let_act(&mut self, seat: usize, bot: Self::Bot) -> Result<()> {
        self.act(seat, self.choose(seat, bot)?).map(drop)
    }

    /// How the game stands once nobody is to move.
    fn ending(&self) -> Ending;
}

/// How a game ended, by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The seat that won, if any did.
    pub winner: Option<usize>,
    /// Each seat's score.
    pub scores: Vec<i32>,
}

/// A player in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry<Bot> {
    /// One of the library's bots.
    BuiltIn(Bot),
    /// A bot of your own, with its name for messages. You make its moves with [`act`](super::Match::act).
    Own(String),
}

impl<Bot: Display> Display for Entry<Bot> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(bot) => bot.fmt(f),
            Self::Own(name) => name.fmt(f),
        }
    }
}
