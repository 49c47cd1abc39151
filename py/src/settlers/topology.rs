use std::collections::BTreeMap;
use std::str::FromStr;

use parlour_core::settlers as core;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::convert::{Int, Text, each};
use crate::error::Result;

/// How one game's hexes, nodes and edges fit together, the sea included. It never changes.
///
/// Places are given back as text. They may be given as text or as numbers, and an edge as a pair.
#[pyclass(module = "parlour.settlers", frozen)]
pub struct Topology(pub core::Topology);

pub fn name_of(place: &Bound<'_, PyAny>) -> Result<String> {
    let node_or_hex = |place: &Bound<'_, PyAny>| match place.is_instance_of::<PyString>() {
        true => Ok(place.extract::<Text>()?.0),
        false => Ok(format!("{:#05X}", place.extract::<Int>()?.get::<u32>("a place")?)),
    };
    match place.is_instance_of::<PyTuple>() || place.is_instance_of::<PyList>() {
        true => Ok(each(place, node_or_hex)?.join("-")),
        false => node_or_hex(place),
    }
}

fn read_place<T: FromStr<Err = parlour_core::Error>>(place: &Bound<'_, PyAny>) -> Result<T> {
    Ok(name_of(place)?.parse()?)
}

fn names(places: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    places.into_iter().map(|place| place.to_string()).collect()
}

#[pymethods]
impl Topology {
    /// Every hex, from the top left.
    #[getter]
    fn hexes(&self) -> Vec<String> {
        names(self.0.hexes())
    }

    /// Every corner of a hex.
    #[getter]
    fn nodes(&self) -> Vec<String> {
        names(self.0.nodes())
    }

    /// Every side of a hex.
    #[getter]
    fn edges(&self) -> Vec<String> {
        names(self.0.edges())
    }

    /// The nodes of each list, by its name, such as "N1".
    #[getter]
    fn node_lists(&self) -> BTreeMap<String, Vec<String>> {
        self.0
            .node_lists()
            .into_iter()
            .map(|(name, list)| (name.to_string(), names(list.1)))
            .collect()
    }

    /// A resource, or "gold", "desert" or "sea".
    fn terrain_of(&self, hex: &Bound<'_, PyAny>) -> Result<String> {
        Ok(self.0.terrain_of(read_place(hex)?)?.to_string())
    }

    /// The roll that makes a hex yield, or 0.
    fn number_of(&self, hex: &Bound<'_, PyAny>) -> Result<u8> {
        Ok(self.0.number_of(read_place(hex)?)?)
    }

    /// A hex's corners, clockwise from the top.
    fn nodes_of(&self, hex: &Bound<'_, PyAny>) -> Result<Vec<String>> {
        Ok(names(self.0.nodes_of(read_place(hex)?)?))
    }

    /// The hexes that meet at a node.
    fn hexes_of(&self, node: &Bound<'_, PyAny>) -> Result<Vec<String>> {
        Ok(names(self.0.hexes_of(read_place(node)?)?))
    }

    /// The edges that end at a node.
    fn edges_of(&self, node: &Bound<'_, PyAny>) -> Result<Vec<String>> {
        Ok(names(self.0.edges_of(read_place(node)?)?))
    }

    /// The nodes at their other ends, in the same order.
    fn neighbours(&self, node: &Bound<'_, PyAny>) -> Result<Vec<String>> {
        Ok(names(self.0.neighbours(read_place(node)?)?))
    }

    /// An edge's two nodes.
    fn ends(&self, edge: &Bound<'_, PyAny>) -> Result<Vec<String>> {
        Ok(names(self.0.ends(read_place(edge)?)?))
    }

    /// The middle of a place as (x, y), in units of a hex's side, from the left and from the top.
    fn centre(&self, place: &Bound<'_, PyAny>) -> Result<(f64, f64)> {
        Ok(self.0.centre(read_place(place)?)?.into())
    }

    /// The port that a building there would have: a resource, "any" or None.
    fn port_at(&self, node: &Bound<'_, PyAny>) -> Result<Option<String>> {
        Ok(self.0.port_at(read_place(node)?)?.map(|port| port.to_string()))
    }

    /// The index of the region whose hex the node touches, or None.
    fn region_of(&self, node: &Bound<'_, PyAny>) -> Result<Option<usize>> {
        Ok(self.0.region_of(read_place(node)?)?)
    }

    /// The land that meets at a node, the richest first, like "ore 8, wheat 5, sheep 10".
    fn describe(&self, node: &Bound<'_, PyAny>) -> Result<String> {
        Ok(self.0.describe(read_place(node)?)?)
    }

    fn __repr__(&self) -> String {
        format!("<settlers.Topology of {} hexes>", self.0.hexes().len())
    }
}
