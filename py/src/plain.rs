//! Plain Python data: dicts, lists, text, numbers and `None`.

use parlour_core::Reason;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList, PyMapping, PyString};
use serde::Serialize;
use serde_json::{Map, Number, Value};

use crate::convert::{Int, Text, invalid, wrong_type};
use crate::error::Result;
use crate::settlers::SpecialItem;

const MAX_SIZE: usize = 200_000;
const MAX_DEPTH: usize = 20;

pub fn write<'py>(py: Python<'py>, value: &impl Serialize) -> Result<Bound<'py, PyAny>> {
    Ok(pythonize::pythonize(py, value).map_err(PyErr::from)?)
}

/// Unlike `depythonize`, this takes NumPy's scalars, fractions and any iterable, and it stops at a
/// list that holds itself or an iterator that never ends.
pub fn read(data: &Bound<'_, PyAny>) -> Result<Value> {
    Reader { size: 0 }.read(data, 0)
}

struct Reader {
    /// The values and characters read so far.
    size: usize,
}

impl Reader {
    fn read(&mut self, data: &Bound<'_, PyAny>, depth: usize) -> Result<Value> {
        let text = data.cast::<PyString>().ok();
        self.size += 1 + text.map_or(Ok(0), |text| text.len())?;
        if self.size > MAX_SIZE || depth > MAX_DEPTH {
            let limits = format!("{MAX_SIZE} values and characters, nested {MAX_DEPTH} deep");
            return Err(invalid(
                Reason::TooLarge,
                format!("the data is over the limit of {limits}"),
            ));
        }
        if text.is_some() {
            Ok(data.extract::<Text>()?.0.into())
        } else if data.is_none() {
            Ok(Value::Null)
        } else if let Ok(flag) = data.cast::<PyBool>() {
            Ok(flag.is_true().into())
        } else if data.is_instance_of::<PyInt>() || data.is_instance_of::<PyFloat>() {
            scalar(data)
        } else if data.is_instance_of::<PyList>() {
            self.read_items(data, depth)
        } else if let Ok(mapping) = data.cast::<PyMapping>() {
            self.read_fields(mapping, depth)
        } else if data.is_instance_of::<SpecialItem>() {
            // The core takes an item's save wherever it takes an item.
            Ok(serde_json::from_str(&data.call_method0("to_json")?.extract::<Text>()?)
                .unwrap_or_default())
        } else if data.hasattr("__iter__")? {
            self.read_items(data, depth)
        } else {
            scalar(data)
        }
    }

    fn read_items(&mut self, items: &Bound<'_, PyAny>, depth: usize) -> Result<Value> {
        items.try_iter()?.map(|item| self.read(&item?, depth + 1)).collect()
    }

    fn read_fields(&mut self, mapping: &Bound<'_, PyMapping>, depth: usize) -> Result<Value> {
        let mut fields = Map::new();
        for key in mapping.try_iter()? {
            let key = key?;
            let name = match self.read(&key, depth + 1)? {
                Value::String(name) => name,
                number => number.to_string(),
            };
            fields.insert(name, self.read(&mapping.get_item(key)?, depth + 1)?);
        }
        Ok(fields.into())
    }
}

fn scalar(data: &Bound<'_, PyAny>) -> Result<Value> {
    // NumPy's booleans would pass for numbers, so they come before any that is not Python's own.
    let is_builtin = data.is_instance_of::<PyInt>() || data.is_instance_of::<PyFloat>();
    if !is_builtin && let Ok(flag) = data.extract::<bool>() {
        return Ok(flag.into());
    }
    if let Ok(Int(whole)) = data.extract() {
        return Ok(Number::from_i128(whole).map_or_else(|| (whole as f64).into(), Value::Number));
    }
    let number = match data.extract::<f64>() {
        Ok(number) => number,
        Err(error) if error.is_instance_of::<PyOverflowError>(data.py()) => f64::INFINITY,
        Err(_) => return Err(wrong_type("a number, text, a list or a mapping", data).into()),
    };
    // The core takes NaN and infinity as text, and refuses them as out of range.
    Ok(Number::from_f64(number).map_or_else(|| number.to_string().into(), Value::Number))
}
