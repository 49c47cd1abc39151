//! What every game in play shares: clocks and narration.

use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::convert::{Int, Text, each, wrong_type};
use crate::error::Result;
use crate::{blackjack, rummikub, settlers};

macro_rules! turn_based {
    ($($class:ty),*) => {$(
        #[pymethods]
        impl $class {
            /// Every seat that has a decision, with the current player first. There is none once
            /// the game is over.
            #[getter]
            fn seats_to_act(&self) -> Vec<usize> {
                parlour_core::TurnBased::seats_to_act(&*self.0.lock())
            }

            /// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
            fn default_action(&self, seat: Int) -> Result<String> {
                let action = parlour_core::TurnBased::default_action(&*self.0.lock(), seat.seat()?);
                Ok(action?.to_string())
            }
        }
    )*};
}
turn_based!(blackjack::Table, rummikub::Game, settlers::Table);

/// An event of any game as a line for players: with their names, "You" for the seat `you`, and no
/// coordinates. Without names, the seats go by their numbers.
#[pyfunction]
#[pyo3(signature = (event, names=None, you=None))]
pub fn narrate(
    event: &Bound<'_, PyAny>,
    names: Option<&Bound<'_, PyAny>>,
    you: Option<Int>,
) -> Result<String> {
    let template = event.cast::<PyMapping>().ok().and_then(|it| it.get_item("template").ok());
    let template = template.ok_or_else(|| wrong_type("an event, as act returns them", event))?;
    let names = match names {
        Some(name) if name.extract::<Text>().is_ok() => Err(wrong_type("a list of names", name))?,
        Some(names) => each(names, |name| Ok(name.extract::<Text>()?.0))?,
        None => Vec::new(),
    };
    Ok(parlour_core::narrate(&template.extract::<Text>()?, &names, Int::optional_seat(you)?)?)
}
