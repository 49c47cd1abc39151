//! Maps the core's errors to the exceptions in `parlour._errors`.

use parlour_core::ErrorKind;
use pyo3::prelude::*;

pub type Result<T> = std::result::Result<T, Error>;

/// Lets `?` take the core's errors and Python's alike.
pub enum Error {
    Core(parlour_core::Error),
    Python(PyErr),
}

impl Error {
    /// Says which argument the error is about.
    pub fn within(self, part: impl std::fmt::Display) -> Self {
        match self {
            Self::Core(error) => Self::Core(error.within(part)),
            python => python,
        }
    }
}

impl From<parlour_core::Error> for Error {
    fn from(error: parlour_core::Error) -> Self {
        Self::Core(error)
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Core(error) => Python::attach(|py| {
                exception(py, &error).map_or_else(|failure| failure, PyErr::from_value)
            }),
            Error::Python(error) => error,
        }
    }
}

fn exception<'py>(py: Python<'py>, error: &parlour_core::Error) -> PyResult<Bound<'py, PyAny>> {
    let class = match error.kind() {
        ErrorKind::InvalidValue => "InvalidValueError",
        ErrorKind::IllegalMove => "IllegalMoveError",
        ErrorKind::Unsupported => "UnsupportedError",
    };
    let arguments = (error.to_string(), error.reason().as_str(), error.position());
    py.import("parlour._errors")?.getattr(class)?.call1(arguments)
}
