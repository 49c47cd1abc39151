mod game;
mod moves;
mod pictures;
mod pieces;
mod reading;
mod rules;
mod solving;
mod tile;

use pyo3::prelude::*;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::Game>()?;
    module.add_class::<moves::Move>()?;
    module.add_class::<moves::Step>()?;
    module.add_class::<pieces::Meld>()?;
    module.add_class::<pieces::Piece>()?;
    module.add_class::<rules::Rules>()?;
    module.add_class::<tile::Tile>()?;
    module.add_function(wrap_pyfunction!(pictures::rack_picture, module)?)?;
    module.add_function(wrap_pyfunction!(pictures::table_picture, module)?)?;
    module.add_function(wrap_pyfunction!(solving::arrange, module)?)?;
    module.add_function(wrap_pyfunction!(solving::check_table, module)?)?;
    module.add_function(wrap_pyfunction!(solving::parse_pieces, module)?)?;
    module.add_function(wrap_pyfunction!(solving::solve, module)?)?;
    module.add_function(wrap_pyfunction!(solving::solve_many, module)?)
}
