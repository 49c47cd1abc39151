//! Passes the core's warnings on to Python's `warnings` module.

use parlour_core::Warning;
use pyo3::prelude::*;

/// This fails if the user has turned warnings into errors.
pub fn warn(py: Python<'_>, warnings: &[Warning]) -> PyResult<()> {
    for warning in warnings {
        let arguments = (warning.to_string(), warning.reason().as_str());
        py.import("parlour._errors")?.call_method1("warn", arguments)?;
    }
    Ok(())
}
