//! What `parlour.envs` is built on. Arrays cross as bytes, so this needs no NumPy.

use parlour_core::learning::{Batch, Environment, Results, later_seed};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::convert::{Int, Word};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::plain;
use crate::saving::Reduced;

type Bytes<'py> = Bound<'py, PyByteArray>;
type Outcomes<'py> = (Bytes<'py>, Bytes<'py>, Bytes<'py>);

fn integers(bytes: &[u8]) -> Vec<i64> {
    bytes.as_chunks().0.iter().copied().map(i64::from_ne_bytes).collect()
}

fn floats<'py>(py: Python<'py>, numbers: &[f32]) -> Bytes<'py> {
    PyByteArray::new(
        py,
        numbers.iter().map(|it| it.to_ne_bytes()).collect::<Vec<_>>().as_flattened(),
    )
}

fn outcomes<'py>(py: Python<'py>, Results { rewards, ended, cut_off }: &Results) -> Outcomes<'py> {
    (floats(py, rewards), PyByteArray::new(py, ended), PyByteArray::new(py, cut_off))
}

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
            ) -> Result<Outcomes<'py>> {
                let actions = integers(actions);
                Ok(outcomes(py, &py.detach(|| self.0.lock().step(&actions, restarts))?))
            }

            /// Gives each game a future of its own.
            fn reseed(&self, seed: u64) -> Result<()> {
                Ok(self.0.lock().reseed(seed)?)
            }

            /// Starts a game's next episode.
            fn restart(&self, py: Python<'_>, number: usize) -> Result<()> {
                Ok(py.detach(|| self.0.lock().change(number, Environment::restart))?)
            }

            #[staticmethod]
            fn _restore(py: Python<'_>, json: &str) -> Result<Self> {
                Ok(Self(py.detach(|| Batch::restored(json))?.into()))
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
                let stored = self.0.lock().stored();
                Ok((py.get_type::<Self>().getattr("_restore")?, (stored,)))
            }
        }
    };
}

/// Adds what Gymnasium's vector environments need, for games with one agent.
macro_rules! lone {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// Gives the reward of each game that its action forfeits, and NaN for the others.
            fn step_or_restart<'py>(&self, py: Python<'py>, actions: &[u8]) -> Result<Bytes<'py>> {
                let actions = integers(actions);
                Ok(floats(py, &py.detach(|| self.0.lock().step_or_restart(&actions))?))
            }

            /// What each has earned in its episode so far, and which ended or were cut off.
            fn standing<'py>(&self, py: Python<'py>) -> Outcomes<'py> {
                let standing = self.0.lock().standing();
                outcomes(py, &standing)
            }
        }
    };
}

// These come after the macros, which they use.
mod blackjack;
mod rummikub;
mod settlers;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<blackjack::BlackjackGames>()?;
    module.add_class::<rummikub::RummikubGames>()?;
    module.add_class::<settlers::SettlersGames>()?;
    module.add_class::<settlers::SoloGames>()
}
