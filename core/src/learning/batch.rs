//! Many games that are stepped together.

use super::masks::Masks;
use super::parts::{Describing, Writing};
use super::{Environment, Lone, Mask, Part, Status, later_seed};
use crate::json::bad_json;
use crate::{Error, Reason, Result, check};

const MAX_GAMES: usize = 100_000;
/// In a larger batch, what the games keep of their observations would take too much memory.
const MOST_THAT_KEEP: usize = 20_000;

/// Games of one kind, each with its legal actions. Every output is a row for each game.
#[derive(Clone)]
pub struct Batch<E> {
    games: Vec<E>,
    masks: Masks,
    action_names: Vec<String>,
    parts: Vec<Part>,
}

/// What one step of every game gave.
pub struct Results {
    /// A row for each game, with a place for each seat.
    pub rewards: Vec<f32>,
    /// Whether each game ended by its rules.
    pub ended: Vec<u8>,
    /// Whether each was cut off.
    pub cut_off: Vec<u8>,
}

fn seat_to_move(game: &impl Environment) -> usize {
    if let Status::ToMove(seat) = game.status() { seat } else { 0 }
}

#[inline]
fn find_legal(game: &impl Environment, mut mask: Mask) {
    if matches!(game.status(), Status::ToMove(_)) {
        game.legal(&mut mask);
    }
}

impl<E: Environment> Batch<E> {
    /// Makes 1 to 100,000 games, each from its number.
    pub fn new(games: usize, make: impl FnMut(u64) -> Result<E>) -> Result<Self> {
        let numbers = 0..check::in_range("games", games, 1..=MAX_GAMES)? as u64;
        let games: Vec<_> = numbers.map(make).collect::<Result<_>>()?;
        let action_names = games[0].action_names();
        let mut masks = Masks::new(games.len(), action_names.len());
        games.iter().enumerate().for_each(|(number, game)| find_legal(game, masks.cleared(number)));
        let mut describing = Describing::default();
        games[0].observe(0, &mut describing);
        Ok(Self { action_names, parts: describing.parts, games, masks })
    }

    /// Every game as JSON, for a pickle.
    pub fn stored(&self) -> String {
        serde_json::json!(self.games.iter().map(E::stored).collect::<Vec<_>>()).to_string()
    }

    /// Reads that back.
    pub fn restored(json: &str) -> Result<Self> {
        let stored: Vec<E::Stored> =
            serde_json::from_str(json).map_err(|it| bad_json(it.to_string()))?;
        let (games, mut stored) = (stored.len(), stored.into_iter());
        Self::new(games, |_| E::restored(stored.next().expect("each game has one")))
    }

    /// How many games there are.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// One of them.
    pub fn game(&self, number: usize) -> Result<&E> {
        Ok(&self.games[check::in_range("the game's number", number, 0..=self.games() - 1)?])
    }

    /// Changes a game by other means than a step.
    pub fn change<T>(
        &mut self,
        number: usize,
        change: impl FnOnce(&mut E) -> Result<T>,
    ) -> Result<T> {
        self.game(number)?;
        let result = change(&mut self.games[number]);
        find_legal(&self.games[number], self.masks.cleared(number));
        result
    }

    /// Gives each game a future of its own, which follows from this seed.
    pub fn reseed(&mut self, seed: u64) -> Result<()> {
        (0..)
            .zip(&mut self.games)
            .try_for_each(|(number, game)| game.reseed(later_seed(seed, number)))
    }

    /// What each action's number stands for.
    pub fn action_names(&self) -> &[String] {
        &self.action_names
    }

    /// What an observation is made of, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The length of an observation.
    pub fn observation_size(&self) -> usize {
        self.parts.iter().map(|part| part.shape.iter().product::<usize>()).sum()
    }

    /// The seat to move in each game, or 0 in one that is over.
    pub fn seats_to_move(&self) -> impl Iterator<Item = usize> {
        self.games.iter().map(seat_to_move)
    }

    /// Marks the legal actions, in rows of zeros.
    pub fn write_masks(&self, rows: &mut [u8]) {
        self.masks.write(rows);
    }

    /// Writes what this seat sees, or else the seat to move, on rows of zeros.
    pub fn write_observations(&mut self, seat: Option<usize>, rows: &mut [u8]) -> Result<()> {
        seat.map(|seat| check::seat(seat, self.games[0].seats())).transpose()?;
        let (may_keep, rows) =
            (self.games() <= MOST_THAT_KEEP, rows.chunks_mut(self.observation_size()));
        for (game, row) in self.games.iter_mut().zip(rows) {
            let seat = seat.unwrap_or_else(|| seat_to_move(game));
            if may_keep { game.write(seat, row) } else { game.observe(seat, &mut Writing(row)) }
        }
        Ok(())
    }

    /// Takes an action in every game. With `restarts`, one that is over then starts afresh.
    ///
    /// # Errors
    /// Unless every action is legal, and then no game changes.
    pub fn step(&mut self, actions: &[i64], restarts: bool) -> Result<Results> {
        self.check(actions)?;
        let (games, seats) = (self.games(), self.games[0].seats());
        let mut results = Results {
            rewards: vec![0.0; games * seats],
            ended: vec![0; games],
            cut_off: vec![0; games],
        };
        for (number, (game, &action)) in self.games.iter_mut().zip(actions).enumerate() {
            game.step(action as usize)?;
            if let status @ (Status::Ended | Status::CutOff) = game.status() {
                (0..seats)
                    .for_each(|seat| results.rewards[number * seats + seat] = game.reward(seat));
                results.ended[number] = u8::from(status == Status::Ended);
                results.cut_off[number] = u8::from(status == Status::CutOff);
                if restarts {
                    game.restart()?;
                }
            }
            find_legal(game, self.masks.cleared(number));
        }
        Ok(results)
    }

    fn check(&self, actions: &[i64]) -> Result<()> {
        check::in_range("the number of actions", actions.len(), self.games()..=self.games())?;
        let is_illegal = |&game: &usize| !self.masks.allows(game, actions[game] as usize);
        let Some(number) = (0..self.games()).find(is_illegal) else {
            return Ok(());
        };
        let (action, last) = (actions[number], self.action_names.len() as i64 - 1);
        let error = match check::in_range("an action", action, 0..=last) {
            Err(error) => error,
            Ok(_) if !matches!(self.games[number].status(), Status::ToMove(_)) => {
                Error::illegal(Reason::WrongState, "the episode is over; reset the environment")
            }
            Ok(_) => {
                let name = &self.action_names[action as usize];
                let message =
                    format!("action {action} ({name}) is not legal now; see the action mask");
                Error::illegal(Reason::ActionNotAllowed, message)
            }
        };
        Err(if self.games() > 1 { error.within(format!("game {number}")) } else { error })
    }
}

impl<E: Lone> Batch<E> {
    /// Restarts each game that is over, and takes the action in each other. An illegal one
    /// forfeits its game. Returns the reward for that, or NaN for a game that goes on as usual.
    ///
    /// # Errors
    /// If a number is no action at all, and then no game changes.
    pub fn step_or_restart(&mut self, actions: &[i64]) -> Result<Vec<f32>> {
        check::in_range("the number of actions", actions.len(), self.games()..=self.games())?;
        let numbers = 0..=self.action_names.len() as i64 - 1;
        actions
            .iter()
            .try_for_each(|&it| check::in_range("an action", it, numbers.clone()).map(drop))?;
        let step = |(number, &action): (usize, &i64)| {
            let is_legal = self.masks.allows(number, action as usize);
            self.change(number, |game| match game.status() {
                Status::ToMove(_) if is_legal => game.step(action as usize).map(|()| f32::NAN),
                Status::ToMove(_) => Ok(game.forfeit()),
                _ => game.restart().map(|()| f32::NAN),
            })
        };
        actions.iter().enumerate().map(step).collect()
    }

    /// What each agent has earned in its episode so far, and which episodes are over.
    pub fn standing(&self) -> Results {
        let are = |status| self.games.iter().map(|it| u8::from(it.status() == status)).collect();
        let earned =
            |it: &E| if it.status() == Status::Ended { it.reward(0) } else { it.reward_so_far() };
        let rewards = self.games.iter().map(earned).collect();
        Results { rewards, ended: are(Status::Ended), cut_off: are(Status::CutOff) }
    }
}
