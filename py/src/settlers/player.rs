use parlour_core::settlers::Holder;
use parlour_core::settlers::live::LivePlayer;
use pyo3::prelude::*;
use pyo3::types::PyMappingProxy;

use super::game::Game;
use super::item::{self, SpecialItem};
use super::resources::{self, Resources};
use crate::convert::{Int, Text, Tuple, numbers};
use crate::error::Result;
use crate::saving::Reduced;

/// A seat of a Game. It is live: every change shows in the game. The setters validate.
#[pyclass(module = "parlour.settlers", frozen, eq)]
#[derive(PartialEq)]
pub struct Player(pub LivePlayer);

#[pymethods]
impl Player {
    #[getter]
    fn seat(&self) -> usize {
        self.0.seat()
    }

    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// The resource cards in hand.
    #[getter]
    fn resources(&self) -> Resources {
        Resources(self.0.with(|player| player.resources()))
    }

    #[setter]
    fn set_resources(&self, resources: &Bound<'_, PyAny>) -> Result<()> {
        let resources = resources::read(resources)?;
        self.0.with(|player| player.set_resources(resources));
        Ok(())
    }

    /// The nodes with a settlement. A city is not a settlement.
    #[getter]
    fn settlements(&self) -> Tuple<u32> {
        Tuple(self.0.with(|player| player.settlements().to_vec()))
    }

    #[setter]
    fn set_settlements(&self, nodes: &Bound<'_, PyAny>) -> Result<()> {
        let nodes = numbers("a node", nodes)?;
        Ok(self.0.with(|player| player.set_settlements(nodes))?)
    }

    /// The nodes with a city.
    #[getter]
    fn cities(&self) -> Tuple<u32> {
        Tuple(self.0.with(|player| player.cities().to_vec()))
    }

    #[setter]
    fn set_cities(&self, nodes: &Bound<'_, PyAny>) -> Result<()> {
        let nodes = numbers("a node", nodes)?;
        Ok(self.0.with(|player| player.set_cities(nodes))?)
    }

    /// The length of this player's longest route of roads and ships.
    #[getter]
    fn longest_route(&self) -> u32 {
        self.0.with(|player| player.longest_route())
    }

    #[setter]
    fn set_longest_route(&self, length: Int) -> Result<()> {
        Ok(self.0.with(|player| player.set_longest_route(length.get("longest_route")?))?)
    }

    /// All victory points, hidden ones included.
    #[getter]
    fn total_vp(&self) -> u32 {
        self.0.with(|player| player.total_vp())
    }

    #[setter]
    fn set_total_vp(&self, points: Int) -> Result<()> {
        Ok(self.0.with(|player| player.set_total_vp(points.get("total_vp")?))?)
    }

    /// The ships not yet placed: 0 to 15.
    #[getter]
    fn ships_left(&self) -> u32 {
        self.0.with(|player| player.ships_left())
    }

    #[setter]
    fn set_ships_left(&self, ships: Int) -> Result<()> {
        Ok(self.0.with(|player| player.set_ships_left(ships.get("ships_left")?))?)
    }

    /// The live item in the player's list, or None if that slot is empty.
    fn special_item(&self, type_key: Text, index: Int) -> Option<SpecialItem> {
        item::listed(self.0.game(), Holder::Player(self.seat()), &type_key, index)
    }

    /// The live items in the player's list, by type key and then by index.
    #[getter]
    fn special_items<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        item::all_listed(py, self.0.game(), Holder::Player(self.seat()))
    }

    /// Fills or clears a slot of the player's list, and makes `item` live.
    fn set_special_item(
        &self,
        type_key: Text,
        index: Int,
        item: Option<&SpecialItem>,
    ) -> Result<()> {
        item::list(self.0.game(), Holder::Player(self.seat()), &type_key, index, item)
    }

    fn __hash__(&self) -> usize {
        self.seat()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Game, usize)> {
        Ok((py.get_type::<Game>().getattr("player")?, (self.game(), self.seat())))
    }

    fn __repr__(&self) -> String {
        format!(
            "<Player in seat {}: {} VP, holds {}>",
            self.seat(),
            self.total_vp(),
            self.resources().0
        )
    }
}
