//! Plain Python data, which crosses to the core and back as JSON.

use parlour_core::Reason;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::convert::Text;
use crate::error::Result;

pub fn to_json(data: &Bound<'_, PyAny>) -> Result<String> {
    Ok(data.py().import("parlour._plain")?.call_method1("to_json", (data,))?.extract::<Text>()?.0)
}

/// The core's JSON text as plain Python data.
pub fn from_json<'py>(py: Python<'py>, json: &str) -> Result<Bound<'py, PyAny>> {
    Ok(py.import("json")?.call_method1("loads", (json,))?)
}

/// Has the core read keyword options. An unknown name or a wrong type is a `TypeError`, as it is
/// for any other argument.
pub fn read_options<T>(
    options: &Bound<'_, PyAny>,
    read: impl FnOnce(&str) -> parlour_core::Result<T>,
) -> Result<T> {
    read(&to_json(options)?).map_err(|error| match error.reason() {
        Reason::BadJson => PyTypeError::new_err(error.to_string()).into(),
        _ => error.into(),
    })
}

/// A `repr` of rules that names only the options that differ from the defaults.
pub fn rules_repr(py: Python<'_>, options: &str, defaults: &str) -> Result<String> {
    let (options, defaults) = (from_json(py, options)?, from_json(py, defaults)?);
    let mut changed = Vec::new();
    for name in options.try_iter()? {
        let name = name?;
        let value = options.get_item(&name)?;
        if value.ne(defaults.get_item(&name)?)? {
            changed.push(format!("{name}={}", value.repr()?));
        }
    }
    Ok(format!("Rules({})", changed.join(", ")))
}
