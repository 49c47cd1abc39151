//! Plays a position out many times.

use super::Bot;
use crate::matches::{MAX_GAMES, MAX_TURNS};
use crate::random::Random;
use crate::settlers::play::{Silence, Table};
use crate::{Result, check, parallel};

impl Table {
    /// Each seat's share of the wins when one bot plays every seat to the end, 1 to 1,000,000 times.
    /// Each game starts from a new [`Table::guess`] for `seat`. The games are shared among `threads`
    /// threads, or else every core, which does not change the result. A game that is cut off after
    /// 20,000 actions counts for nobody.
    pub fn rollouts(
        &self,
        seat: Option<usize>,
        bot: Bot,
        games: usize,
        seed: u64,
        threads: Option<usize>,
    ) -> Result<Vec<f64>> {
        let mut rollouts = Rollouts::new(self, seat, bot, games, seed)?;
        while !rollouts.advance_briefly(threads)? {}
        Ok(rollouts.shares())
    }
}

/// [`Table::rollouts`] in short steps, between which the caller can stop.
#[doc(hidden)]
pub struct Rollouts {
    table: Table,
    seat: Option<usize>,
    bot: Bot,
    seed: u64,
    games: usize,
    played: usize,
    wins: Vec<usize>,
}

impl Rollouts {
    pub fn new(
        table: &Table,
        seat: Option<usize>,
        bot: Bot,
        games: usize,
        seed: u64,
    ) -> Result<Self> {
        let games = check::in_range("games", games, 1..=MAX_GAMES)?;
        let (table, wins) = (table.guess(seat, Some(seed))?, vec![0; table.players()]);
        Ok(Self { table, seat, bot, seed, games, played: 0, wins })
    }

    /// Returns whether every game has been played.
    pub fn advance_briefly(&mut self, threads: Option<usize>) -> Result<bool> {
        let play = |offset| self.winner_of(self.played + offset);
        for winner in parallel::briefly(self.games - self.played, threads, play)? {
            winner?.into_iter().for_each(|seat| self.wins[seat] += 1);
            self.played += 1;
        }
        Ok(self.played == self.games)
    }

    pub fn shares(&self) -> Vec<f64> {
        self.wins.iter().map(|&wins| wins as f64 / self.games as f64).collect()
    }

    fn winner_of(&self, game: usize) -> Result<Option<usize>> {
        let mut table =
            self.table.guess(self.seat, Some(Random::subseed(self.seed, game as u64)))?;
        while !table.is_over() && (table.actions as usize) < MAX_TURNS {
            let seat = table.actor();
            table.apply(seat, table.choice_of(self.bot, seat), None, &mut Silence);
        }
        Ok(table.winner())
    }
}
