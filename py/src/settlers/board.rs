use parlour_core::settlers as core;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyMappingProxy};

use crate::convert::{Text, Tuple, numbers};
use crate::error::Result;
use crate::saving::saveable;

/// Where the ports are, and a scenario's lists of nodes, named "N1" to "N9". It is immutable.
#[pyclass(module = "parlour.settlers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Board(pub core::Board);

saveable!(Board);

impl Board {
    fn lists<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let lists = self.0.node_lists();
        lists.map(|(name, nodes)| (name.to_string(), Tuple(nodes.to_vec()))).into_py_dict(py)
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (port_nodes=None, node_lists=None))]
    fn new(
        port_nodes: Option<&Bound<'_, PyAny>>,
        node_lists: Option<&Bound<'_, PyMapping>>,
    ) -> Result<Self> {
        let ports = port_nodes.map(|nodes| numbers("a node", nodes)).transpose()?;
        let mut board = core::Board::new(ports.unwrap_or_default())?;
        for entry in node_lists.map(|lists| lists.items()).transpose()?.into_iter().flatten() {
            let (name, nodes): (Text, Bound<'_, PyAny>) = entry.extract()?;
            board = board.with_node_list(name.parse()?, numbers("a node", &nodes)?)?;
        }
        Ok(Self(board))
    }

    /// The nodes that touch a port.
    #[getter]
    fn port_nodes(&self) -> Tuple<u32> {
        Tuple(self.0.port_nodes().to_vec())
    }

    /// The node lists by name, read-only.
    #[getter]
    fn node_lists<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        Ok(PyMappingProxy::new(py, self.lists(py)?.as_mapping()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Board(port_nodes={:?}, node_lists={})", self.0.port_nodes(), self.lists(py)?))
    }
}
