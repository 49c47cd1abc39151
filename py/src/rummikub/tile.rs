use parlour_core::rummikub as core;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{Int, Text};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::saving::saveable;

/// A tile: "Red", "Green", "Yellow" or "Blue" with a value from 1 to 13.
///
/// With no arguments, or if either is invalid, it is the blank tile, "NO COLOR 0". Tiles sort
/// by colour and then value.
#[pyclass(module = "parlour.rummikub", frozen)]
pub struct Tile(pub Locked<core::Tile>);

impl From<core::Tile> for Tile {
    fn from(tile: core::Tile) -> Self {
        Self(tile.into())
    }
}

saveable!(Tile, |this| *this.0.lock(), |tile: core::Tile| tile.into());
copyable!(Tile);

#[pymethods]
impl Tile {
    #[new]
    #[pyo3(signature = (color=None, value=None))]
    fn new(color: Option<&Bound<'_, PyString>>, value: Option<Int>) -> PyResult<Self> {
        let tile = Self::from(core::Tile::default());
        match (color, value) {
            (Some(color), Some(value)) => _ = tile.trade_tiles(color, value),
            (Some(_), None) => return Err(PyTypeError::new_err("a Tile needs a value too")),
            (None, _) => {}
        }
        Ok(tile)
    }

    /// Reads a tile as people type it ("red 5", "R5"). Raises rather than give the blank tile.
    #[staticmethod]
    fn parse(text: Text) -> Result<Self> {
        Ok(text.parse::<core::Tile>()?.into())
    }

    /// The 104 tiles of a game without jokers.
    #[staticmethod]
    fn full_set() -> Vec<Self> {
        core::Tile::full_set().into_iter().map(Self::from).collect()
    }

    /// The name of the colour. Assigning an invalid one raises InvalidValueError.
    #[getter(color)]
    fn color_property(&self) -> &'static str {
        self.get_color()
    }

    #[setter(color)]
    fn assign_color(&self, color: Text) -> Result<()> {
        Ok(self.0.lock().set_color(&color)?)
    }

    /// The number. Assigning an invalid one raises InvalidValueError.
    #[getter(value)]
    fn value_property(&self) -> u8 {
        self.get_value()
    }

    #[setter(value)]
    fn assign_value(&self, value: Int) -> Result<()> {
        Ok(self.0.lock().set_value(value.get("a tile's value")?)?)
    }

    /// Whether this is "NO COLOR 0".
    #[getter]
    fn is_blank(&self) -> bool {
        self.0.lock().is_blank()
    }

    /// The name of the colour, or "NO COLOR".
    fn get_color(&self) -> &'static str {
        self.0.lock().color()
    }

    /// The number, or 0 on the blank tile.
    fn get_value(&self) -> u8 {
        self.0.lock().value()
    }

    /// Changes the colour. Returns False, and changes nothing, if it is invalid or the tile blank.
    fn set_color(&self, color: &Bound<'_, PyString>) -> bool {
        self.assign_color(Text(color.to_string_lossy().into())).is_ok()
    }

    /// Changes the number. Returns False, and changes nothing, if it is invalid or the tile blank.
    fn set_value(&self, value: Int) -> bool {
        self.assign_value(value).is_ok()
    }

    /// Changes both parts at once. Returns False, and changes nothing, if either is invalid.
    fn trade_tiles(&self, color: &Bound<'_, PyString>, value: Int) -> bool {
        let color = color.to_string_lossy();
        value.get("value").and_then(|value| self.0.lock().trade_tiles(&color, value)).is_ok()
    }

    fn __richcmp__(&self, other: &Self, operator: pyo3::basic::CompareOp) -> bool {
        let tile = *self.0.lock();
        operator.matches(tile.cmp(&other.0.lock()))
    }

    fn __str__(&self) -> String {
        self.0.lock().to_string()
    }

    fn __repr__(&self) -> String {
        match *self.0.lock() {
            tile if tile.is_blank() => "Tile()".into(),
            tile => format!("Tile('{}', {})", tile.color(), tile.value()),
        }
    }
}
