//! Mutable values, shared between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Holds a mutable value of the core. Python code never runs while it is locked.
pub struct Locked<T>(Mutex<T>);

impl<T> Locked<T> {
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> From<T> for Locked<T> {
    fn from(value: T) -> Self {
        Self(Mutex::new(value))
    }
}

impl<T: Clone + PartialEq> PartialEq for Locked<T> {
    fn eq(&self, other: &Self) -> bool {
        let value = self.lock().clone();
        value == *other.lock()
    }
}

/// Gives a class around a `Locked` value a copy that is quicker than saving and loading.
macro_rules! copyable {
    ($class:ident) => {
        #[pyo3::pymethods]
        impl $class {
            fn __copy__(&self) -> Self {
                Self(self.0.lock().clone().into())
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(&self, _memo: &pyo3::Bound<'_, pyo3::PyAny>) -> Self {
                self.__copy__()
            }
        }
    };
}
pub(crate) use copyable;
