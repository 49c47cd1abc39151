mod board;
mod game;
mod item;
mod player;
mod requirement;
mod resources;

use pyo3::prelude::*;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("WONDERS", parlour_core::settlers::WONDERS)?;
    module.add_class::<board::Board>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<item::SpecialItem>()?;
    module.add_class::<player::Player>()?;
    module.add_class::<requirement::Requirement>()?;
    module.add_class::<requirement::Shortfall>()?;
    module.add_class::<resources::Resources>()
}
