//! `to_json`, `from_json`, `pickle` and `copy`, the same for every class.

/// What `__reduce__` returns: a function, and the arguments with which it makes a copy.
pub type Reduced<'py, Arguments> = pyo3::PyResult<(pyo3::Bound<'py, pyo3::PyAny>, Arguments)>;

/// `$save` gives the core's value for `$this`, and `$load` wraps a loaded one.
macro_rules! saveable {
    ($class:ident) => {
        saveable!($class, |this| this.0, Self);
    };
    ($class:ident, |$this:ident| $save:expr, $load:expr) => {
        #[pyo3::pymethods]
        impl $class {
            /// Saves this as JSON text, which any language and any later version can load.
            fn to_json(&self) -> String {
                let $this = self;
                parlour_core::Saved::to_json(&$save)
            }

            /// Loads what `to_json` saved, and checks it.
            #[classmethod]
            fn from_json(
                _class: &pyo3::Bound<'_, pyo3::types::PyType>,
                text: $crate::convert::Text,
            ) -> $crate::error::Result<Self> {
                Ok(parlour_core::Saved::from_json(&text).map($load)?)
            }

            fn __reduce__<'py>(
                &self,
                py: pyo3::Python<'py>,
            ) -> $crate::saving::Reduced<'py, (String,)> {
                Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(),)))
            }
        }
    };
}
pub(crate) use saveable;
