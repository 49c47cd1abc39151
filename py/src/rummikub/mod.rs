mod game;
mod meld;
mod moves;
mod pictures;
mod piece;
mod reading;
mod rules;
mod solving;
mod tile;

pub use game::Game;
pub use game::{read_action, read_bots_action};
use pyo3::prelude::*;
pub use rules::Rules;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::Game>()?;
    module.add_class::<crate::matches::RummikubMatch>()?;
    module.add_class::<moves::Move>()?;
    module.add_class::<moves::Step>()?;
    module.add_class::<meld::Meld>()?;
    pyo3::types::PySequence::register::<meld::Meld>(module.py())?;
    module.add_class::<piece::Piece>()?;
    module.add_class::<rules::Rules>()?;
    module.add_class::<tile::Tile>()?;
    module.add_function(wrap_pyfunction!(pictures::rack_picture, module)?)?;
    module.add_function(wrap_pyfunction!(pictures::table_picture, module)?)?;
    module.add_function(wrap_pyfunction!(solving::arrange, module)?)?;
    module.add_function(wrap_pyfunction!(solving::check_table, module)?)?;
    module.add_function(wrap_pyfunction!(solving::moves, module)?)?;
    module.add_function(wrap_pyfunction!(solving::parse_pieces, module)?)?;
    module.add_function(wrap_pyfunction!(solving::table_warnings, module)?)?;
    module.add_function(wrap_pyfunction!(solving::solve, module)?)?;
    module.add_function(wrap_pyfunction!(solving::solve_many, module)?)
}
