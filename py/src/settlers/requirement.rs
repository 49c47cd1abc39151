use parlour_core::settlers as core;
use pyo3::prelude::*;

use crate::convert::Text;
use crate::error::Result;
use crate::saving::saveable;

/// A minimum count of something, with one of the pieces at a location if there is one.
#[pyclass(module = "parlour.settlers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Requirement(pub core::Requirement);

saveable!(Requirement);

#[pymethods]
impl Requirement {
    #[new]
    fn new(text: Text) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    /// Reads a list such as "C@P,5L". The InvalidValueError for a mistake has its `position`.
    #[staticmethod]
    fn parse(spec: Text) -> Result<Vec<Self>> {
        Ok(core::Requirement::parse(&spec)?.into_iter().map(Self).collect())
    }

    /// "S" settlements, "C" cities, "V" victory points or "L" the length of the longest route.
    #[getter]
    fn kind(&self) -> char {
        self.0.kind().letter()
    }

    /// The minimum, over all the player's pieces of this kind wherever they are.
    #[getter]
    fn count(&self) -> u32 {
        self.0.count()
    }

    /// Whether one of them must be at a port.
    #[getter]
    fn at_port(&self) -> bool {
        self.0.at_port()
    }

    /// The node list that one of them must be on, such as "N2".
    #[getter]
    fn at_nodes(&self) -> Option<String> {
        self.0.at_nodes().map(|list| list.to_string())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Requirement('{}')", self.0)
    }
}

/// One thing that keeps a player from an item. It prints like "needs 2 cities, has 1".
#[pyclass(module = "parlour.settlers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Shortfall(pub core::Shortfall);

saveable!(Shortfall);

#[pymethods]
impl Shortfall {
    /// A resource's name, "settlements", "cities", "total_vp" or "longest_route".
    #[getter]
    fn what(&self) -> &'static str {
        self.0.what()
    }

    #[getter]
    fn needed(&self) -> u32 {
        self.0.needed()
    }

    #[getter]
    fn has(&self) -> u32 {
        self.0.has()
    }

    /// Where they are counted, if not everywhere: "P" for a port, or a node list's name.
    #[getter]
    fn location(&self) -> Option<String> {
        self.0.location()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Shortfall: {}>", self.0)
    }
}
