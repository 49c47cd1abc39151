use parlour_core::Reason;
use parlour_core::settlers::{self as core, Resource};
use pyo3::exceptions::{PyAttributeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyString, PyTuple};

use crate::convert::{Int, invalid, numbers, wrong_type};
use crate::error::Result;
use crate::saving::saveable;

/// An amount of each resource. It is immutable, and iterates as clay, ore, sheep, wheat, wood.
///
/// Amounts add and subtract. Taking away more than there is raises InvalidValueError.
#[pyclass(module = "parlour.settlers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Resources(pub core::Resources);

saveable!(Resources);

/// Reads a `Resources`, any five amounts in its order, or a dict of amounts by name.
pub fn read(amounts: &Bound<'_, PyAny>) -> Result<core::Resources> {
    if let Ok(named) = amounts.cast::<PyDict>() {
        let made = amounts.py().get_type::<Resources>().call((), Some(named))?;
        return Ok(made.cast_into::<Resources>().map_err(PyErr::from)?.get().0);
    }
    if amounts.is_instance_of::<PyString>() {
        Err(wrong_type("five amounts, or a dict like {\"ore\": 2}", amounts))?;
    }
    let amounts = numbers("an amount", amounts)?.try_into().map_err(|given: Vec<u32>| {
        let message = format!("resources are 5 amounts, from clay to wood, not {}", given.len());
        invalid(Reason::OutOfRange, message)
    })?;
    Ok(core::Resources::new(amounts)?)
}

/// The boxed game has other names for most of them.
fn not_a_resource(name: &str) -> String {
    let ours = match name {
        "brick" | "bricks" => Resource::Clay,
        "stone" | "rock" => Resource::Ore,
        "wool" => Resource::Sheep,
        "grain" => Resource::Wheat,
        "lumber" | "timber" => Resource::Wood,
        _ => {
            return format!(
                "there is no resource {name:?}; choose from clay, ore, sheep, wheat, wood"
            );
        }
    };
    format!("{name} is called {ours} here")
}

#[pymethods]
impl Resources {
    #[new]
    #[pyo3(
        signature = (clay=Int(0), ore=Int(0), sheep=Int(0), wheat=Int(0), wood=Int(0), **others),
        text_signature = "(clay=0, ore=0, sheep=0, wheat=0, wood=0)"
    )]
    fn new(
        clay: Int,
        ore: Int,
        sheep: Int,
        wheat: Int,
        wood: Int,
        others: Option<&Bound<'_, PyDict>>,
    ) -> Result<Self> {
        if let Some((name, _)) = others.and_then(|others| others.iter().next()) {
            return Err(PyTypeError::new_err(not_a_resource(&name.to_string())).into());
        }
        Ok(Self(core::Resources::new([
            clay.get("clay")?,
            ore.get("ore")?,
            sheep.get("sheep")?,
            wheat.get("wheat")?,
            wood.get("wood")?,
        ])?))
    }

    #[getter]
    fn clay(&self) -> u32 {
        self.0.get(Resource::Clay)
    }

    #[getter]
    fn ore(&self) -> u32 {
        self.0.get(Resource::Ore)
    }

    #[getter]
    fn sheep(&self) -> u32 {
        self.0.get(Resource::Sheep)
    }

    #[getter]
    fn wheat(&self) -> u32 {
        self.0.get(Resource::Wheat)
    }

    #[getter]
    fn wood(&self) -> u32 {
        self.0.get(Resource::Wood)
    }

    /// Whether there is at least as much of everything as in `other`.
    fn contains(&self, other: &Self) -> bool {
        self.0.contains(other.0)
    }

    fn __add__(&self, other: &Self) -> Result<Self> {
        Ok(Self(self.0.plus(other.0)?))
    }

    fn __sub__(&self, other: &Self) -> Result<Self> {
        Ok(Self(self.0.minus(other.0)?))
    }

    fn __getattr__(&self, name: &str) -> PyResult<()> {
        Err(PyAttributeError::new_err(not_a_resource(name)))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, self.0.amounts())?.try_iter()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let held = Resource::ALL.into_iter().filter(|&resource| self.0.get(resource) > 0);
        let arguments: Vec<_> = held.map(|kind| format!("{kind}={}", self.0.get(kind))).collect();
        format!("Resources({})", arguments.join(", "))
    }
}
