//! Arguments and results that need more care than PyO3's own conversions give.

use std::ops::Deref;
use std::str::FromStr;

use parlour_core::Reason;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyString, PyTuple};

use crate::error::{Error, Result};

/// Stops an endless iterator. The core's own limits are far lower.
const MAX_ITEMS: usize = 10_000;

pub fn invalid(reason: Reason, message: impl Into<String>) -> Error {
    parlour_core::Error::invalid(reason, message).into()
}

pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// A Python integer of any size, but not a `bool`. Beyond `i128`, it saturates.
#[derive(Clone, Copy)]
pub struct Int(pub i128);

impl FromPyObject<'_, '_> for Int {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyBool>() {
            return Err(wrong_type("a number", &object));
        }
        match object.extract::<i64>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => {
                let bound = if object.lt(0)? { i128::MIN } else { i128::MAX };
                Ok(Self(object.extract().unwrap_or(bound)))
            }
            small => Ok(Self(small?.into())),
        }
    }
}

impl Int {
    /// The number as the type that the core takes.
    pub fn get<T: TryFrom<i128>>(self, name: &str) -> parlour_core::Result<T> {
        T::try_from(self.0).map_err(|_| {
            let problem = match self.0 {
                i128::MIN => "is far too small".into(),
                i128::MAX => "is far too large".into(),
                value if value >= 0 => format!("is too large: {value}"),
                value if T::try_from(-1).is_ok() => format!("is too small: {value}"),
                value => format!("may not be negative: {value}"),
            };
            parlour_core::Error::invalid(Reason::OutOfRange, format!("{name} {problem}"))
        })
    }

    /// As [`Int::get`], with `None` or -1 for none.
    pub fn optional<T: TryFrom<i128>>(
        int: Option<Self>,
        name: &str,
    ) -> parlour_core::Result<Option<T>> {
        int.filter(|int| int.0 != -1).map(|int| int.get(name)).transpose()
    }

    pub fn seat(self) -> parlour_core::Result<usize> {
        self.get("seat")
            .map_err(|error| parlour_core::Error::invalid(Reason::BadSeat, error.to_string()))
    }

    pub fn optional_seat(seat: Option<Self>) -> parlour_core::Result<Option<usize>> {
        seat.filter(|seat| seat.0 != -1).map(Self::seat).transpose()
    }

    pub fn seed(seed: Option<Self>) -> parlour_core::Result<Option<u64>> {
        seed.map(|seed| seed.get("seed")).transpose()
    }

    pub fn threads(threads: Option<Self>) -> parlour_core::Result<Option<usize>> {
        threads.map(|count| count.get("threads")).transpose()
    }

    /// The number as an index, if it can be one.
    pub fn index(self) -> Option<usize> {
        self.0.try_into().ok()
    }
}

/// A Python string that is valid Unicode.
pub struct Text(pub String);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let string = object.cast::<PyString>().map_err(|_| wrong_type("a str", &object))?;
        let text = string.to_str();
        Ok(Self(
            text.map_err(|_| invalid(Reason::BadText, "the text holds a lone surrogate"))?.into(),
        ))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A string that names one of the core's choices.
pub struct Word<T>(pub T);

impl<T: FromStr<Err = parlour_core::Error>> FromPyObject<'_, '_> for Word<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(object.extract::<Text>()?.parse().map_err(Error::from)?))
    }
}

/// Visits each item of any iterable.
pub fn for_each<'py>(
    iterable: &Bound<'py, PyAny>,
    mut visit: impl FnMut(&Bound<'py, PyAny>) -> Result<()>,
) -> Result<()> {
    let mut visit_within_limit = |(index, item): (usize, PyResult<_>)| match index {
        MAX_ITEMS => Err(invalid(Reason::TooLarge, format!("a list has over {MAX_ITEMS} items"))),
        _ => visit(&item?),
    };
    // A list is walked without making an iterator object, which the solver's callers notice.
    match iterable.cast_exact::<PyList>() {
        Ok(list) => list.iter().map(Ok).enumerate().try_for_each(&mut visit_within_limit),
        Err(_) if iterable.is_instance_of::<PyDict>() => {
            Err(wrong_type("a sequence", iterable).into())
        }
        Err(_) => iterable.try_iter()?.enumerate().try_for_each(&mut visit_within_limit),
    }
}

/// Converts each item of any iterable.
pub fn each<'py, T>(
    iterable: &Bound<'py, PyAny>,
    mut convert: impl FnMut(&Bound<'py, PyAny>) -> Result<T>,
) -> Result<Vec<T>> {
    let mut converted = Vec::new();
    for_each(iterable, |item| convert(item).map(|item| converted.push(item)))?;
    Ok(converted)
}

pub fn numbers<T: TryFrom<i128>>(name: &str, iterable: &Bound<'_, PyAny>) -> Result<Vec<T>> {
    each(iterable, |item| Ok(item.extract::<Int>()?.get(name)?))
}

/// A result that becomes a tuple, so that nobody edits a copy by mistake.
pub struct Tuple<T>(pub Vec<T>);

impl<T> FromIterator<T> for Tuple<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for Tuple<T> {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyTuple::new(py, self.0)
    }
}
