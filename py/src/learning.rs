//! What `parlour.envs` is built on. Arrays cross as bytes, so this needs no NumPy.

use parlour_core::learning::{Batch, Environment, later_seed};
use parlour_core::{blackjack, rummikub, settlers};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::convert::{Int, Word};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::warnings::warn;
use crate::{blackjack as py_blackjack, plain, rummikub as py_rummikub, settlers as py_settlers};

type Bytes<'py> = Bound<'py, PyByteArray>;

/// New zeros, which are written on without the GIL.
fn written<'py>(
    py: Python<'py>,
    size: usize,
    write: impl FnOnce(&mut [u8]) -> parlour_core::Result<()> + Send,
) -> Result<Bytes<'py>> {
    let mut outcome = Ok(());
    let bytes = PyByteArray::new_with(py, size, |zeros| {
        outcome = py.detach(|| write(zeros));
        Ok(())
    })?;
    Ok(outcome.map(|()| bytes)?)
}

macro_rules! games {
    ($class:ident of $episodes:ty) => {
        /// Some games that are stepped together.
        #[pyclass(module = "parlour._native.learning", frozen)]
        pub struct $class(Locked<Batch<$episodes>>);

        copyable!($class);

        #[pymethods]
        impl $class {
            fn action_names(&self) -> Vec<String> {
                self.0.lock().action_names().to_vec()
            }

            /// Each part of an observation, with its name, its shape and its greatest value.
            fn parts<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
                let parts = self.0.lock().parts().to_vec();
                plain::write(py, &parts)
            }

            fn seats<'py>(&self, py: Python<'py>) -> Bytes<'py> {
                let seats: Vec<_> = self.0.lock().seats_to_move().map(|seat| seat as u8).collect();
                PyByteArray::new(py, &seats)
            }

            fn masks<'py>(&self, py: Python<'py>) -> Result<Bytes<'py>> {
                let size = {
                    let batch = self.0.lock();
                    batch.games() * batch.action_names().len()
                };
                written(py, size, |rows| {
                    self.0.lock().write_masks(rows);
                    Ok(())
                })
            }

            fn observations<'py>(&self, py: Python<'py>, seat: Option<Int>) -> Result<Bytes<'py>> {
                let seat = Int::optional_seat(seat)?;
                let size = {
                    let batch = self.0.lock();
                    batch.games() * batch.observation_size()
                };
                written(py, size, |rows| self.0.lock().write_observations(seat, rows))
            }

            /// Takes 64-bit integers. Gives the rewards as 32-bit floats, and which games ended or
            /// were cut off.
            fn step<'py>(
                &self,
                py: Python<'py>,
                actions: &[u8],
                restarts: bool,
            ) -> Result<(Bytes<'py>, Bytes<'py>, Bytes<'py>)> {
                let actions: Vec<_> =
                    actions.as_chunks().0.iter().copied().map(i64::from_ne_bytes).collect();
                let results = py.detach(|| self.0.lock().step(&actions, restarts))?;
                let rewards: Vec<_> = results.rewards.iter().map(|it| it.to_ne_bytes()).collect();
                let bytes = |data: &[u8]| PyByteArray::new(py, data);
                Ok((bytes(rewards.as_flattened()), bytes(&results.ended), bytes(&results.cut_off)))
            }

            /// Gives each game a future of its own.
            fn reseed(&self, seed: u64) -> Result<()> {
                Ok(self.0.lock().reseed(seed)?)
            }

            /// Starts the first game's next episode.
            fn restart(&self) -> Result<()> {
                Ok(self.0.lock().change_first(Environment::restart)?)
            }
        }
    };
}

games!(BlackjackGames of blackjack::Episodes);
games!(RummikubGames of rummikub::Episodes);
games!(SettlersGames of settlers::Episodes);

#[pymethods]
impl BlackjackGames {
    #[new]
    fn new(
        py: Python<'_>,
        games: Int,
        rules: &py_blackjack::Rules,
        seed: Int,
        shows_the_shoe: bool,
    ) -> Result<Self> {
        let (games, rules, seed): (_, _, u64) =
            (games.get("games")?, rules.0, seed.get("the seed")?);
        let make =
            |number| blackjack::Episodes::new(rules, later_seed(seed, number), shows_the_shoe);
        let batch = py.detach(|| Batch::new(games, make))?;
        warn(py, &batch.game(0)?.warnings())?;
        Ok(Self(batch.into()))
    }

    /// Ends the first game's round, and returns the reward for losing all that was staked.
    fn forfeit(&self) -> f32 {
        self.0.lock().change_first(blackjack::Episodes::forfeit)
    }

    fn table(&self, number: Int) -> Result<py_blackjack::Table> {
        let number = number.get("the game's number")?;
        Ok(py_blackjack::Table(self.0.lock().game(number)?.table().clone().into()))
    }
}

#[pymethods]
impl RummikubGames {
    #[new]
    fn new(players: Int, rules: &py_rummikub::Rules, seed: Int, moves: Int) -> Result<Self> {
        let (players, seed, moves) =
            (players.get("players")?, seed.get("the seed")?, moves.get("moves")?);
        Ok(Self(Batch::new(1, |_| rummikub::Episodes::new(players, rules.0, seed, moves))?.into()))
    }

    fn game(&self) -> Result<py_rummikub::Game> {
        Ok(py_rummikub::Game(self.0.lock().game(0)?.game().clone().into()))
    }
}

#[pymethods]
impl SettlersGames {
    #[new]
    fn new(
        py: Python<'_>,
        games: Int,
        players: Int,
        rules: &py_settlers::Rules,
        blueprint: Option<&py_settlers::Blueprint>,
        seed: Int,
    ) -> Result<Self> {
        let (games, seed) = (games.get("games")?, seed.get("the seed")?);
        let setup = py_settlers::read_setup(Some(rules), blueprint)?;
        let first = settlers::Episodes::new(players.get("players")?, setup, seed, games as u64)?;
        let make = |number| first.with_seed(later_seed(seed, number));
        Ok(Self(py.detach(|| Batch::new(games, make))?.into()))
    }

    fn bot_actions(&self, py: Python<'_>, bot: Word<settlers::Bot>) -> Result<Vec<usize>> {
        py.detach(|| {
            let batch = self.0.lock();
            (0..batch.games()).map(|number| Ok(batch.game(number)?.bot_action(bot.0)?)).collect()
        })
    }

    fn table(&self, number: Int) -> Result<py_settlers::Table> {
        let number = number.get("the game's number")?;
        Ok(py_settlers::Table(self.0.lock().game(number)?.table().clone().into()))
    }
}

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<BlackjackGames>()?;
    module.add_class::<RummikubGames>()?;
    module.add_class::<SettlersGames>()
}
