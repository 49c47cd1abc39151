//! Passes the core's warnings on to Python's `warnings` module.

use parlour_core::Warning;
use pyo3::prelude::*;

pub fn as_objects<'py>(py: Python<'py>, warnings: &[Warning]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let object = |warning: &Warning| {
        let arguments = (warning.to_string(), warning.reason().as_str());
        py.import("parlour._errors")?.call_method1("ParlourWarning", arguments)
    };
    warnings.iter().map(object).collect()
}

/// This fails if the user has turned warnings into errors.
pub fn warn(py: Python<'_>, warnings: &[Warning]) -> PyResult<()> {
    for warning in as_objects(py, warnings)? {
        py.import("parlour._errors")?.call_method1("warn", (warning,))?;
    }
    Ok(())
}
