//! The games as environments for learning: numbered actions, and observations that are bytes.
//!
//! This is what Python's `parlour.envs` stands on, and is no part of the promised Rust surface.

mod batch;
mod masks;
mod parts;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Result;
pub use batch::{Batch, Results};
pub use masks::Mask;
pub(crate) use masks::legal_numbers;
pub(crate) use parts::Writing;
pub use parts::{Part, Parts};

/// How an episode stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This seat must act.
    ToMove(usize),
    /// The game is over by its rules.
    Ended,
    /// It has gone on for too long.
    CutOff,
}

/// A game that is played one episode after another.
pub trait Environment: Send + Sized {
    /// What a pickle holds of it.
    type Stored: Serialize + DeserializeOwned;

    /// How many play.
    fn seats(&self) -> usize;

    /// What each number stands for.
    fn action_names(&self) -> Vec<String>;

    /// How this episode stands.
    fn status(&self) -> Status;

    /// Adds the actions of the seat to move to an empty mask.
    fn legal(&self, mask: &mut Mask);

    /// Takes one of those actions.
    fn step(&mut self, action: usize) -> Result<()>;

    /// What a seat has earned, once the episode has ended.
    fn reward(&self, seat: usize) -> f32;

    /// Starts the next episode.
    fn restart(&mut self) -> Result<()>;

    /// Makes all the chance that is still to come follow from this seed.
    fn reseed(&mut self, seed: u64) -> Result<()>;

    /// Writes what a seat's view shows, and nothing more. The parts never change their shapes.
    fn observe(&self, seat: usize, parts: &mut impl Parts);

    /// The same on a row of zeros. It may keep what will make the next one quicker.
    fn write(&mut self, seat: usize, row: &mut [u8]) {
        self.observe(seat, &mut Writing(row));
    }

    /// All that is needed to go on from here.
    fn stored(&self) -> Self::Stored;

    /// Goes on from there.
    fn restored(stored: Self::Stored) -> Result<Self>;
}

/// An environment with one agent, whose illegal actions are punished rather than refused.
pub trait Lone: Environment {
    /// Ends the episode, and returns the reward for that.
    fn forfeit(&mut self) -> f32;

    /// What the agent has earned in an episode that has not ended.
    fn reward_so_far(&self) -> f32 {
        0.0
    }
}

/// The seed of the game that comes so many after the game of `seed`.
///
/// People give their batches neighbouring seeds, and with steps of 1 those would share nearly all
/// their games. This step is 2⁶⁴ over the golden ratio, whose multiples keep far from small numbers.
pub fn later_seed(seed: u64, games: u64) -> u64 {
    seed.wrapping_add(games.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// The winner gets 1, and the others share a loss of 1.
pub(crate) fn reward_for_winning(winner: Option<usize>, seat: usize, seats: usize) -> f32 {
    winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 / (seats - 1) as f32 })
}
