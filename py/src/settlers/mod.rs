mod action;
mod blueprint;
mod board;
mod game;
mod item;
mod master;
mod player;
mod requirement;
mod resources;
mod review;
mod rules;
mod search;
mod table;
mod topology;

pub use action::read_action;
pub use blueprint::{Blueprint, read_setup};
pub use item::SpecialItem;
use pyo3::prelude::*;
pub use rules::Rules;
pub use table::Table;
pub use table::{read_grant, read_outcome};

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("WONDERS", parlour_core::settlers::WONDERS)?;
    module.add_class::<action::Action>()?;
    module.add_class::<Blueprint>()?;
    module.add_class::<topology::Topology>()?;
    module.add_class::<board::Board>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<item::SpecialItem>()?;
    module.add_class::<player::Player>()?;
    module.add_class::<requirement::Requirement>()?;
    module.add_class::<requirement::Shortfall>()?;
    module.add_class::<resources::Resources>()?;
    module.add_class::<Rules>()?;
    module.add_class::<master::Master>()?;
    module.add_class::<master::Training>()?;
    module.add_class::<search::Advice>()?;
    module.add_class::<review::Mistake>()?;
    module.add_class::<review::Review>()?;
    module.add_function(wrap_pyfunction!(review::review, module)?)?;
    module.add_class::<table::Table>()?;
    module.add_class::<crate::matches::SettlersMatch>()?;
    module.add_function(wrap_pyfunction!(table::cost_of, module)?)?;
    module.add_function(wrap_pyfunction!(table::resource_picture, module)?)?;
    module.add_function(wrap_pyfunction!(table::seat_picture, module)?)
}
