pub mod card;
mod deck;
mod images;

use pyo3::prelude::*;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<card::PlayingCard>()?;
    module.add_class::<deck::CardDeck>()?;
    module.add_class::<images::CardImageFactory>()?;
    module.add_function(wrap_pyfunction!(images::back_picture, module)?)?;
    module.add_function(wrap_pyfunction!(images::deck_picture, module)?)?;
    module.add_function(wrap_pyfunction!(images::hand_picture, module)?)
}
